import pytest

from cardnight.games.sequence.fives import FIVES
from tests.games.sequence.positions import legal, play, position, refusal


def test_the_board_has_192_lines_of_five():
    assert len({five.mask for five in FIVES}) == 2 * 60 + 2 * 36


@pytest.mark.parametrize(
    "line", ["c5 d5 e5 f5 g5", "e2 e3 e4 e5 e6", "c3 d4 e5 f6 g7", "g3 f4 e5 d6 c7", "b9 c8 d7 e6"]
)
def test_a_first_sequence_is_locked_and_wins_only_if_one_is_enough(line):
    last, *chips = line.split()
    game = play(position("JD", "JS", blue=" ".join(chips)), f"JD@{last}")
    assert game.result is None
    assert set(game.view(None).locked) == set(line.split())
    assert refusal(game, f"JS@{last}").code == "chip_locked"

    game = position("JD", "JS", blue=" ".join(chips), rules={"sequences_to_win": 1})
    assert play(game, f"JD@{last}").result.reason == "one_sequence"


def test_a_corner_counts_for_both_teams_at_once():
    game = position("JD", "JC", blue="b1 c1 d1", green="a2 a3 a4")
    made = play(game, "JD@e1", "JC@a5").view(None).sequences
    assert [(five.team, five.spaces[0]) for five in made] == [("blue", "a1"), ("green", "a1")]


def test_the_choice_is_among_the_fives_with_the_new_chip():
    game = position("6H", "2S", blue="a5 b5 c5 e5 f5 g5")
    assert legal(game) == ["6H@d5 a5-e5", "6H@d5 b5-f5", "6H@d5 c5-g5", "6H@i6"]
    refused = refusal(game, "6H@d5 d5-h5")
    assert (refused.code, "a5-e5, b5-f5 or c5-g5" in str(refused)) == ("wrong_five", True)
    assert play(game.copy(), "6H@d5").view(0).locked == ("a5", "b5", "c5", "d5", "e5")
    assert play(game, "6H@d5 b5-f5").view(0).locked == ("b5", "c5", "d5", "e5", "f5")


def test_there_is_no_choice_when_the_line_wins():
    game = position("6H", "2S", blue="b5 c5 e5 f5 g5", rules={"sequences_to_win": 1})
    assert legal(game) == ["6H@d5", "6H@i6"]


@pytest.mark.parametrize("five", ["a5-e5", "b5-f5", "c5-g5", "d5-h5"])
def test_nine_in_a_row_is_two_whichever_five_were_locked(five):
    game = position("JD JC", "2S", blue="a5 b5 c5 e5 f5 g5 h5")
    assert play(game, f"JD@d5 {five}").result is None
    assert play(game, "2S@b1", "JC@i5").result.reason == "two_sequences"
    assert [made.spaces[0] for made in game.view(0).sequences] == ["a5", "e5"]


def test_a_longer_line_locks_no_more():
    game = play(position("JD JC", "2S", blue="b5 c5 d5 e5"), "JD@f5", "2S@b1", "JC@g5")
    assert game.result is None
    assert "g5" not in game.view(0).locked


def test_a_second_sequence_may_cross_the_first_and_the_whole_team_wins():
    game = position("JD", "2S", "JC", "3S", blue="b5 c5 d5 e5 c3 c4 c6")
    assert play(game, "JD@f5", "2S@b1", "JC@c7").result.winners == (0, 2)
    assert game.view(0).turn is None


def test_three_teams_may_play_for_two_sequences():
    game = position("JD", "2S", "3S", blue="b5 c5 d5 e5", rules={"sequences_to_win": 2})
    assert play(game, "JD@f5").result is None
