import pytest
from msgspec.structs import replace

from cardnight.games.sequence.notation import read_move
from tests.games.sequence.positions import crowded, legal, play, position, refusal
from tests.games.sequence.probe import all_cards


def test_a_turn_discards_places_and_draws():
    game = position("7H 7H 2S", "3S", draw="KD", green="b1")
    assert legal(game) == ["7H@i5", "7H@d6", "2S@g9"]
    view = play(game, "7H@d6").view(0)
    assert (view.hand, view.discards, view.turn) == (("7H", "2S", "KD"), ("7H",), 1)
    assert view.chips == {"b1": "green", "d6": "blue"}
    assert view.last_move.space == "d6"
    assert view.targets["7H"] == ("i5",)


@pytest.mark.parametrize("jack", ["JD", "JC"])
def test_a_two_eyed_jack_goes_on_any_free_space(jack):
    assert len(legal(position(jack, "2S", blue="b1", green="c1"))) == 94


@pytest.mark.parametrize("jack", ["JH", "JS"])
def test_a_one_eyed_jack_removes_a_chip_of_either_other_team(jack):
    game = position(jack, "2S", "3S", blue="b1", green="c1", red="d1")
    assert legal(game) == [f"{jack}@c1", f"{jack}@d1"]
    assert play(game, f"{jack}@d1").view(0).chips == {"b1": "blue", "c1": "green"}
    assert (game.events[0].kind, game.events[0].team) == ("removed", "red")


@pytest.mark.parametrize(
    ("move", "code", "named"),
    [
        ("9C@a5", "card_not_held", "9♣"),
        ("dead 9C", "card_not_held", "9♣"),
        ("JD@a1", "corner", "Corners"),
        ("JS@j10", "corner", "Corners"),
        ("7H@e6", "wrong_space", "d6"),
        ("7H@i5", "space_taken", "i5"),
        ("JD@b1", "space_taken", "b1"),
        ("2S@b1", "card_is_dead", "2♠"),
        ("JS@e6", "no_chip", "e6"),
        ("JS@i5", "own_chip", "i5"),
        ("7H@d6 d6-h6", "no_choice_of_five", "7H@d6"),
        ("dead JS", "jack_never_dead", "Jacks"),
        ("dead 7H", "not_dead", "d6"),
        ("pass", "must_play", "play"),
        ("hello", "unreadable", "hello"),
        ("", "unreadable", "7H@d6"),
        ("7H", "missing_space", "7♥"),
        ("7H@k11", "unknown_space", "k11"),
        ("bảy cơ vào ô K 11", "unknown_space", "“K 11”"),
    ],
)
def test_refusals_name_their_cause(move, code, named):
    refused = refusal(position("7H 2S JD JS", "3S", blue="i5", green="b1 g9"), move)
    assert refused.code == code
    assert named in str(refused)


def test_only_the_seat_in_turn_may_move():
    game = position("2S", "3S")
    assert game.legal_moves(1) == ()
    assert refusal(game, "3S@c1", seat=1).code == "not_your_turn"


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("7h@E6", "7H@e6"),
        (" 10♥️  f7 ", "TH@f7"),
        ("10♡, f7", "TH@f7"),
        ("d6 7H", "7H@d6"),
        ("js @ c10", "JS@c10"),
        ("7H e6 G6–C6", "7H@e6 c6-g6"),
        ("JD@e6 c8 g4", "JD@e6 g4-c8"),
        ("Dead 10♠", "dead TS"),
        (" PASS ", "pass"),
        ("6♥ on d5", "6H@d5"),
        ("seven of hearts at D6", "7H@d6"),
        ("át rô ô g8", "AD@g8"),
        ("2 co d5", "2H@d5"),
        ("2C o d5", "2C@d5"),
        ("doi bay co", "dead 7H"),
        ("bo luot", "pass"),
    ],
)
def test_moves_are_read_as_people_type_them(typed, written):
    assert str(read_move(typed)) == written


def test_one_dead_card_a_turn_may_be_exchanged():
    game = position("2S 3S 9C", "4S", draw="KD", green="b1 g9 c1 f9")
    assert game.view(0).dead == ("2S", "3S")
    play(game, "dead 2S")
    assert (game.to_act, game.view(0).hand) == ((0,), ("3S", "9C", "KD"))
    assert refusal(game, "dead 3S").code == "already_exchanged"
    assert "dead 3S" in legal(play(game, "9C@a5", "4S@d1"))


def test_a_dead_card_lives_again_when_a_chip_is_removed():
    game = play(position("2S", "JS", first=1, blue="b1 g9"), "JS@b1")
    assert legal(game) == ["2S@b1"]


def test_play_goes_on_with_an_empty_draw_pile_and_a_hand_of_dead_cards():
    game = position("2S 3S", "4S", green="b1 g9 c1 f9")
    game._state = replace(game._state, draw=(), discards=game._state.hands[0][1:])
    cards = sorted(all_cards(game._state))
    assert refusal(game, "pass").code == "must_exchange"
    play(game, "dead 2S")
    assert [event.kind for event in game.events] == ["exchanged", "reshuffled"]
    assert legal(game) == ["pass"]
    play(game, "pass", "4S@d1")
    assert game.result is None
    assert sorted(all_cards(game._state)) == cards


def test_running_out_of_chips_never_blocks_a_move():
    red = crowded()["blue"]
    assert len(red.split()) > 35
    game = position("2S", "3S", "JD", first=2, red=red)
    assert len(legal(game)) == 96 - len(red.split())


def test_a_full_board_is_a_draw():
    game = play(position("JD", "2S", draw="3S", **crowded("e5")), "JD@e5")
    assert (game.result.winners, game.result.reason) == ((), "board_full")


@pytest.mark.parametrize(("other", "drawn"), [("JS", "3S"), ("3S", "JH")])
def test_a_one_eyed_jack_held_or_just_drawn_keeps_a_full_board_going(other, drawn):
    assert play(position("JD", other, draw=drawn, **crowded("e5")), "JD@e5").result is None


def test_a_setup_in_which_nobody_can_ever_move_is_a_draw():
    game = play(position("JS", "JH"), "pass")
    assert game.result is None
    assert (play(game, "pass").result.winners, game.result.reason) == ((), "all_passed")


def test_passes_after_exchanges_end_nothing_since_the_hands_change():
    game = position("2S", "3S", draw="2S 3S", green="b1 g9 c1 f9")
    assert play(game, "dead 2S", "pass", "dead 3S", "pass").result is None
