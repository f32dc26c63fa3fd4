"""Whatever is printed as a move is read back as that move."""

import re
from itertools import product
from random import Random
from unicodedata import normalize

import numpy as np
import pytest

from cardnight import Refusal, new_game
from cardnight.core.cards import JOKER
from cardnight.core.phrases import Phrase, catalogue, phrase
from cardnight.games import GAMES
from cardnight.games.sequence import moves as sequence
from cardnight.games.speed import moves as speed
from cardnight.games.thirteen import moves as thirteen
from cardnight.records.record import Record, record_of
from cardnight.records.replay import replay_of
from cardnight.records.transcript import transcript
from cardnight.review.verdicts import _worded
from cardnight.terminal.games import screen_for
from tests.contract.playing import play_randomly

RULES = {"speed": {"jokers": True, "sequences": True}, "sequence": {}, "thirteen": {}}
# Too rare to count on in a few games.
RARE = {
    "speed": ["JK 8H@1", "catch", "speed", "flip"],
    "sequence": ["JD@e6 g4-c8", "TH@f7 c7-g7", "dead TS", "pass"],
    "thirteen": [" ".join(rank + suit for suit in "SCDH") for rank in "3456789TJQKA2"],
}


def worded(said, language):
    if not isinstance(said, Phrase):
        return said
    details = {name: worded(each, language) for name, each in said.details.items()}
    return catalogue(language)[said.key].format_map(details)


def hints(move, language):
    """As the browser words them."""

    def say(key, **details):
        return worded(phrase(f"hints.move.{key}", **details), language)

    def shown(cards):
        joker = catalogue(language)["web.card.joker"]
        return " ".join(joker if card == JOKER else card.face for card in cards)

    match move:
        case speed.Play(cards, pile):
            return [say("on_pile", cards=shown(cards), number=pile + 1)]
        case sequence.Play(card, space, ends):
            ways = [say(way, card=card, space=space) for way in ("on_space", "off_space")]
            return [say("locking", move=way, ends="-".join(ends)) if ends else way for way in ways]
        case sequence.Exchange(card):
            return [say("exchange", card=card)]
        case thirteen.Play(cards) if cards:
            return [shown(cards)]
    return [say(str(move))]


def wordings(kind, view, move):
    yield screen_for(kind.name).name_move(view, move)
    for language in ("en", "vi"):
        yield from hints(move, language)
        if not kind.real_time:
            yield worded(_worded(move).words, language)
        # The names of pairs and runs leave out the suits.
        if kind.name_move and (name := kind.name_move(move)).key.endswith(
            ("pass", "single", "four")
        ):
            yield worded(name, language)


def spellings(text):
    apart = normalize("NFD", text)
    bare = re.sub("[\u0300-\u036f]", "", apart).replace("đ", "d").replace("Đ", "D")
    return {text, apart, bare, text.lower(), text.upper(), f"{text}."}


@pytest.mark.parametrize(("name", "seed"), list(product(GAMES, range(3))))
def test_a_printed_move_is_read_back(name, seed):
    kind, game = GAMES[name], new_game(name, seed=seed, **RULES[name])
    play_randomly(game, Random(seed))
    played = [move for _, move in game.history]
    for move in {*played, *map(kind.read_move, RARE[name])}:
        for text in wordings(kind, game.view(0), move):
            for typed in spellings(text):
                assert kind.read_move(typed) == move, typed

    lines = "\n".join(transcript(replay_of(record_of(game))))
    listed = re.findall(r"^ +\d+\. .+?  (.+)$", lines, re.MULTILINE)
    assert list(map(kind.read_move, listed)) == played


@pytest.mark.parametrize("language", ["en", "vi"])
def test_the_example_in_a_refusal_can_be_played(language):
    example = re.search(r"\w\w@\w+", catalogue(language)["sequence.refusal.unreadable"])[0]
    game = new_game("sequence", setup={"hands": [example[:2], "2S"]})
    assert example in map(str, game.legal_moves(0))


def test_a_record_and_its_setup_may_be_in_words():
    record = Record.parse("""
        format = 1
        game = "Tiến Lên"
        players = ["An", "Bo"]
        moves = ["0: ba bích", "1: bỏ lượt", "0: Four 5s"]
        [setup]
        hands = ["ba bích, tứ quý 5", "[As Ad]"]
    """)
    assert record.moves == ((0, "3S"), (1, "pass"), (0, "5S 5C 5D 5H"))
    assert record.replay().result.winners == (0,)


def test_a_speed_refusal_quotes_the_word_as_typed():
    with pytest.raises(Refusal, match="“Ngựa” is not a card"):
        GAMES["speed"].read_move("bảy cơ, Ngựa lên chồng 1")


def test_a_line_of_chips_is_not_taken_for_its_ends():
    with pytest.raises(Refusal, match="“B2-e2”"):
        new_game("sequence", setup={"hands": ["2S", "3S"], "chips": {"blue": "B2-e2"}})


def test_numpy_scalars_count_as_their_values():
    def record(number, boolean):
        setup = {"hands": ["2S", "3S"], "first": number(1)}
        games = (
            new_game("sequence", seed=1, setup=setup, sequences_to_win=number(1)),
            new_game("speed", seed=1, jokers=boolean(True)),
        )
        return [record_of(game).to_toml() for game in games]

    assert record(np.int64, np.bool_) == record(int, bool)
