"""What each game says, as the terminal words it."""

import pytest

from cardnight import new_game
from cardnight.games import GAMES
from cardnight.terminal.text import Names
from tests.contract.variants import Variant

PEOPLE = ["Ana", "Bo", "Cy", "Di", "Ed", "Flo"]


def told(game, seat):
    """The news, the prompt with a star if it is urgent, and the outcome's lines."""
    seats = [{"name": name} for name in PEOPLE[: game.players]]
    word = Names({"seat": seat, "seats": seats}).word
    narration = GAMES[game.name].narrator.narrate(game.view(seat), game.result)
    prompt, lines = narration.prompt, []
    if outcome := narration.outcome:
        lines = [word(outcome.headline), word(outcome.reason)]
        for each in outcome.standings:
            parts = map(word, filter(None, (each.place, *each.notes)))
            lines.append(f"{PEOPLE[each.seat]}: {', '.join(parts)}")
    return " ".join(map(word, narration.news)), word(prompt.sentence) + "*" * prompt.urgent, lines


@pytest.mark.parametrize("name", GAMES)
def test_every_position_can_be_worded_for_every_seat(name, rng):
    kind = GAMES[name]
    house_rules = {option.name: True for option in kind.options if option.default is False}
    for players, rules in ((2, {}), (4, house_rules)):
        for game in Variant(name, players, rules).positions(rng):
            for seat in (None, 0, 1):
                _, prompt, ending = told(game, seat)
                assert len(ending) == (players + 2 if game.result else 0)
                if not kind.real_time:
                    assert prompt.endswith("*") == (seat in game.to_act)


def test_thirteen_gives_places_only_when_all_were_played_for():
    setup = {"hands": ["3S", "4S 9D", "5H"], "first": 0}
    game = new_game("thirteen", setup=setup)
    assert told(game, 0)[:2] == ("You lead.", "Your lead: play anything*")
    assert told(game, 1)[:2] == ("Ana leads.", "Ana to lead")
    game.play(0, "3S")
    assert told(game, 0)[2][2:] == ["Ana: +3 points", "Cy: −1 point", "Bo: −2 points"]

    game = new_game("thirteen", setup=setup, play_out=True)
    for seat, move in enumerate(["3S", "4S", "5H"]):
        game.play(seat, move)
    assert told(game, 1)[2][2:] == [
        "Ana: 1st, +2 points",
        "Cy: 2nd, 0 points",
        "Bo: 3rd, −2 points",
    ]


def test_sequence_tells_the_cut_and_who_is_next_of_more_than_two():
    for players, suffix in ((2, ""), (3, ", then you")):
        game = new_game("sequence", players, seed=1)
        (turn,) = game.to_act
        news, prompt, _ = told(game, (turn + 1) % players)
        assert news.startswith("The cut: ")
        assert prompt == f"{PEOPLE[turn]} to play{suffix}"


def test_of_several_cuts_only_the_deciding_one_is_told():
    games = [new_game("sequence", 3, seed=seed) for seed in range(40)]
    assert max(sum(event.kind == "cut" for event in game.events) for game in games) > 1
    assert {told(game, 0)[0].count("The cut: ") for game in games} == {1}


def test_a_team_wins_together():
    setup = {"hands": ["6S", "3H", "4H", "5H"], "chips": {"blue": "c1 d1 e1 g1"}}
    game = new_game("sequence", setup=setup, sequences_to_win=1)
    game.play(0, "6S@f1")
    headlines = [told(game, seat)[2][0] for seat in (2, 1, None)]
    assert headlines == ["Your team wins!", "Blue wins", "Blue wins"]
    assert told(game, 1)[2][2:4] == ["Ana: Blue, 1 sequence", "Cy: Blue, 1 sequence"]


def test_speed_from_a_flip_to_the_call():
    piles = {"draw": ["", ""], "centre": ["2S", "2C"], "side": ["7S", "5C"]}
    game = new_game("speed", setup={"hands": ["8H", "QS QC"], **piles})
    assert told(game, 0)[:2] == ("", "Nobody can play. Flip!*")
    game.play(1, "flip")
    assert told(game, 0)[0] == "Bo flipped 7♠ and 5♣"
    game.play(0, "8H@0")
    assert told(game, 0)[:2] == ("You played 8♥", "Slap the side piles: “Speed!”*")
    assert told(game, 1)[1] == "Ana is out, but has yet to call"
    game.play(0, "speed")
    reason = "You ran out of cards and called “Speed!” first."
    ending = ["You win!", reason, "Ana: No cards", "Bo: 2 cards left"]
    assert told(game, 0) == ("You called “Speed!”", "Game over", ending)
