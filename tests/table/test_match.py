import pytest

from cardnight.core.errors import Refusal
from cardnight.protocol.from_client import Configure
from cardnight.protocol.table_settings import TableSettings
from cardnight.table import deal_lifecycle, seats
from cardnight.table.commands import configure
from cardnight.table.match import champions
from tests.table.tables import dealt, lobby

ONE_MOVE = {"hands": ["3S", "4S 5S"]}


def scores(table):
    return [player.score for player in table.party.seats]


def won(table):
    return deal_lifecycle.make_move(table, 0, "3S")


def test_points_run_on_to_the_target_and_then_start_afresh():
    table = dealt("thirteen", ["Ann", "Bo"], setup=ONE_MOVE).with_party(
        settings=TableSettings(target=4)
    )
    table = won(table)
    assert (scores(table), champions(table)) == ([2, -2], ())
    table = won(deal_lifecycle.start_deal(table))
    assert (scores(table), champions(table)) == ([4, -4], (0,))
    assert scores(deal_lifecycle.start_deal(table)) == [0, 0]


def test_a_hand_that_wins_as_dealt_is_scored():
    setup = {"hands": ["3S", "2S 2C 2D 2H 4S 4C 5S 5C 7S 7C 9S JS KS"]}
    assert scores(dealt("thirteen", ["Ann", "Bo"], setup=setup)) == [-1, 1]


@pytest.mark.parametrize(("winner_leads", "leader"), [(False, 0), (True, 1)])
def test_the_last_winner_may_lead(winner_leads, leader):
    table = dealt("thirteen", ["Ann", "Bo"], setup={"hands": ["3S 4S", "5S"]})
    table = deal_lifecycle.make_move(deal_lifecycle.make_move(table, 0, "3S"), 1, "5S")
    table = deal_lifecycle.start_deal(
        table.with_party(settings=TableSettings(winner_leads=winner_leads))
    )
    assert table.deal.game.to_act == (leader,)


def test_a_score_goes_with_its_player_and_ends_with_its_game():
    table = won(dealt("thirteen", ["Ann", "Bo"], setup=ONE_MOVE)).with_party(in_lobby=True)
    table = seats.swap(table, 0, 1)
    assert (table.seat_of("Ann"), scores(table)) == (1, [-2, 2])
    table = configure(table, Configure(1, "speed"))
    assert (scores(table), table.party.config.setup) == ([0, 0], None)


def test_a_smaller_table_loses_bots_and_never_people():
    table = lobby("speed", ["easy", "Ann", "normal", "Bo", "Cy"], players=6)
    smaller = configure(table, Configure(1, "thirteen", 4))
    assert [player.bot or player.name for player in smaller.party.seats] == [
        "easy",
        "Ann",
        "Bo",
        "Cy",
    ]
    with pytest.raises(Refusal, match="3 people are seated"):
        configure(table, Configure(1, "speed", 2))
