import shlex
from random import Random

import pytest
from click.testing import CliRunner

from cardnight import new_game
from cardnight.cli import cardnight
from cardnight.games import GAMES
from cardnight.games.thirteen.holdings import combinations_in
from cardnight.rulebook.judge import typed_cards, verdict

NINES = "9S 9C 9D 9H"
THREE_PAIRS = "4S,4D,5C,5H,6S,6C"


def judge(arguments):
    return CliRunner().invoke(cardnight, ["judge", *shlex.split(arguments)])


@pytest.mark.parametrize(
    ("arguments", "status", "why"),
    [
        ("3S 4D 5H", 0, "Run of 3, 3 to 5 can lead"),
        ("--pile '9S 9D' '9C 9H'", 0, "9♥ is above 9♦, as suits climb"),
        ("--pile 9S --pile 9D TS TC", 0, "10♣ is above 9♦."),
        (f"--pile 2H {NINES}", 0, "beats 2♥ under classic rules"),
        (f"--pile 2S,2H {NINES} --bombs southern", 0, "under southern rules"),
        (f"--pile 2H --passed {NINES}", 0, "bomb beats"),
        (f"--pile 8S8C8D8H --passed {NINES}", 0, "only if a 2 was bombed earlier"),
        ("--pile 9D --passed --no-pass-locks-out KH", 0, "K♥ is above 9♦"),
        ("KS AS 2S --twos-in-runs", 0, "can lead"),
        ("--pile 9D Pass", 0, "may pass"),
        ("--pile 9D bỏ lượt", 0, "may pass"),
        ("--pile 'heo cơ' tứ quý 5", 0, "Four 5s"),
        (f"--pile 2C {NINES} --scoring southern", 0, "owner 1 point."),
        (f"--pile 2S,2H {NINES} --preset southern_cards", 0, "owner 6 points."),
        (f"--pile {THREE_PAIRS} {NINES} --preset southern", 0, "3 points. If the pile was itself"),
        (f"--pile 2H {NINES} --preset southern", 0, "Nothing is paid if they went out"),
        (f"--pile 2H --passed --no-bomb-after-pass {NINES}", 1, "pile is cleared. It would"),
        ("pass", 1, "can't pass"),
        ("--pile 9H 9D", 1, "9♦ is below the pile's 9♥"),
        ("--pile 9S 9D TS TC", 1, "The pile: 9♠. The play: 9♦ 10♠ 10♣."),
        ("3S 5D", 1, "must be a pair"),
        ("KS AS 2S", 1, "would stand with “2s in runs: on”"),
        (f"--pile {THREE_PAIRS} {NINES}", 1, "would stand with “Bombs: Southern”"),
        ("--pile 9D --passed KH", 1, "sit out"),
        ("--pile 2S --passed 2H", 1, "play a bomb or pass again"),
        (f"--pile 2H --passed --bombs southern {NINES}", 1, "four or more pairs"),
        ("--pile QS,KS,AS --twos-in-runs 3S", 1, "run of 3"),
        ("--pile KS,AS,2S --twos-in-runs 3S", 1, "run of 3"),
        ("9S 9♠", 2, "The play names 9♠ twice"),
        ("--pile 'TS 10s' JS JC", 2, "The pile names 10♠ twice"),
        ("--pile 9S 9s", 2, "9♠ is named twice, in the pile and in the play"),
        ("1S", 2, "“1S” is not a card"),
        ("--pile 9X 9S", 2, "“9X” is not a card"),
        ("joker", 2, "no jokers"),
        ("--pile 3S,5D 9S 9C", 2, "The pile, 3♠ 5♦, is no play"),
        ("--pile KS,AS,2S 3S", 2, "is no play under these rules"),
        ("--pile 9S", 2, "Name the cards"),
        ("3S" * 200, 2, "too long"),
        ("3S --jokers", 2, "--jokers"),
    ],
)
def test_the_judge_always_says_why(arguments, status, why):
    ran = judge(f"thirteen {arguments}")
    assert ran.exit_code == status, ran.output
    assert why in (ran.stderr if status == 2 else ran.stdout)


@pytest.mark.parametrize("arguments", ["2S 2H --preset southern", f"2H {NINES}"])
def test_only_a_chop_under_southern_scoring_has_a_price(arguments):
    ran = judge(f"thirteen --pile {arguments}")
    assert (ran.exit_code, "costs" in ran.stdout) == (0, False)


def test_a_game_with_no_judge_says_which_has_one():
    ran = judge("speed 7H")
    assert ran.exit_code == 2
    assert "Speed has no judge. There is one for thirteen." in ran.stderr


@pytest.mark.parametrize(
    "text",
    [
        "TH JS QD",
        "10h,js, qd",
        "10♥️ J♠️ Q♦️",
        "10hjsqd",
        "10H-JS-QD",
        "['10H', 'JS', 'QD']",
        "ten of hearts, Jack of Spades and the queen of diamonds",
        "10 cơ, bồi bích, đầm rô",
    ],
)
def test_cards_are_read_as_people_type_them(text):
    assert typed_cards(text) == ("TH", "JS", "QD")


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.slow
def test_the_judge_agrees_with_a_real_game(seed):
    kind, random = GAMES["thirteen"], Random(seed)
    options = {option.name: random.choice(option.choices) for option in kind.options}
    options |= {"instant_wins": "off", "open_with_lowest": False}
    game = new_game("thirteen", seed=seed, **options)
    while game.to_act:
        view = game.view(game.to_act[0])
        legal, pile = {move.cards for move in view.legal}, " ".join(view.pile or ())
        for play in (*combinations_in(view.hand, 1), *combinations_in(view.hand, 2)):
            ruled = verdict(kind, pile, " ".join(play.cards), options, view.seat in view.passed)
            assert ruled.stands == (play.cards in legal), ruled
        game.play(view.seat, random.choice(view.legal))
