from types import SimpleNamespace

import msgspec
import pytest

from cardnight.core.errors import Refusal
from cardnight.protocol.from_client import Configure
from cardnight.protocol.table_settings import SHEET_LINES, TableSettings
from cardnight.records.record import record_of
from cardnight.rooms.bots import bot_at
from cardnight.store.rows import Rows, change_between, table_from
from cardnight.table import deal_lifecycle, seats
from cardnight.table.clock import Timing
from cardnight.table.commands import configure
from cardnight.table.messages import info_source, table_info
from cardnight.table.session import TableSession
from cardnight.terminal.text import Names
from tests.table.tables import dealt, lobby

ONE_MOVE = {"hands": ["3S", "4S 5S"]}


def scores(table):
    return list(table.party.match.scores(len(table.party.seats)))


def champions(table):
    return table.party.match.champions(len(table.party.seats))


def won(table):
    return deal_lifecycle.make_move(table, 0, "3S", date=0)


def test_points_run_on_to_the_target_and_then_start_afresh():
    table = dealt("thirteen", ["Ann", "Bo"], setup=ONE_MOVE).with_settings(TableSettings(target=4))
    table = won(table)
    assert (scores(table), champions(table)) == ([2, -2], ())
    table = won(deal_lifecycle.start_deal(table, date=0))
    assert (scores(table), champions(table)) == ([4, -4], (0,))
    assert scores(deal_lifecycle.start_deal(table, date=0)) == [0, 0]


def test_a_hand_that_wins_as_dealt_is_scored():
    setup = {"hands": ["3S", "2S 2C 2D 2H 4S 4C 5S 5C 7S 7C 9S JS KS"]}
    assert scores(dealt("thirteen", ["Ann", "Bo"], setup=setup)) == [-1, 1]


@pytest.mark.parametrize(("winner_leads", "leader"), [(False, 0), (True, 1)])
def test_the_last_winner_may_lead(winner_leads, leader):
    table = dealt("thirteen", ["Ann", "Bo"], setup={"hands": ["3S 4S", "5S"]})
    table = deal_lifecycle.make_move(
        deal_lifecycle.make_move(table, 0, "3S", date=0), 1, "5S", date=0
    )
    table = deal_lifecycle.start_deal(
        table.with_party(settings=TableSettings(winner_leads=winner_leads)), date=0
    )
    assert table.deal.game.to_act == (leader,)


def test_a_score_goes_with_its_player_and_is_not_another_games():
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


def in_lobby_after_a_deal(**settings):
    table = dealt("thirteen", ["Ann", "Bo"], setup=ONE_MOVE, settings=TableSettings(**settings))
    return won(table).with_party(in_lobby=True)


def test_a_match_is_kept_until_another_game_is_dealt():
    other = configure(in_lobby_after_a_deal(target=5), Configure(1, "sequence", 2))
    back = configure(other, Configure(1, "thirteen", 2))
    assert (other.settings.target, back.settings.target, scores(back)) == (None, 5, [2, -2])
    assert deal_lifecycle.start_deal(other, date=0).party.match.for_game("thirteen").scores(2) == (
        0,
        0,
    )


def test_a_new_target_neither_reopens_a_match_nor_decides_one():
    raised = in_lobby_after_a_deal(target=2).with_settings(TableSettings(target=20))
    assert (champions(raised), scores(deal_lifecycle.start_deal(raised, date=0))) == ((0,), [0, 0])
    lowered = in_lobby_after_a_deal(target=20).with_settings(TableSettings(target=1))
    assert (champions(lowered), scores(deal_lifecycle.start_deal(lowered, date=0))) == ((), [2, -2])


def test_the_winner_leads_from_the_lobby_and_from_another_seat():
    table = seats.swap(in_lobby_after_a_deal(winner_leads=True), 0, 1)
    assert (
        deal_lifecycle.start_deal(table, date=0).deal.game.to_act == (table.seat_of("Ann"),) == (1,)
    )


def test_someone_who_sits_down_again_gets_their_own_seat_and_score():
    table = seats.remove_player(seats.remove_player(in_lobby_after_a_deal(), 0), 1)
    table = seats.add_person(table, "Bo", "new key", None)
    assert (table.seat_of("new key"), scores(table)) == (1, [2, -2])


@pytest.mark.parametrize(("name", "you"), [("Cy", None), ("Ann", 0)])
def test_the_terminal_names_a_result_for_those_who_played(name, you):
    table = seats.take_over(won(dealt("thirteen", ["Ann", "Bo"], setup=ONE_MOVE)), 0, name, "new")
    message = msgspec.to_builtins(table_info(info_source(table, TableSession(Timing())))) | {
        "seat": 0
    }
    played = Names(message, as_played=True)
    assert (played[0], played.seat, Names(message)[0]) == ("Ann", you, name)


@pytest.mark.parametrize(("other", "same_hands"), [("Bo", False), ("easy", True)])
def test_a_records_hands_are_dealt_again_only_to_someone_alone(other, same_hands):
    record = record_of(dealt("thirteen", ["Ann", "Bo"], setup=ONE_MOVE).deal.game).to_toml()
    again = deal_lifecycle.start_deal(won(dealt("thirteen", ["Ann", other], record=record)), date=0)
    assert (len(again.deal.game.view(0).hand) == 1) == same_hands == again.party.config.is_arranged


def match_info(table):
    return table_info(info_source(table, TableSession(Timing()))).match


def test_a_match_of_deals_ends_with_its_last_and_the_next_has_a_clean_sheet():
    table = won(dealt("thirteen", ["Ann", "Bo"], setup=ONE_MOVE, settings=TableSettings(deals=2)))
    assert champions(table) == ()
    table = won(deal_lifecycle.start_deal(table, date=0))
    assert champions(table) == (0,)
    assert [(each.deal, each.points) for each in match_info(table).sheet] == [
        (1, (2, -2)),
        (2, (2, -2)),
    ]
    table = deal_lifecycle.start_deal(table, date=0)
    assert (match_info(table).sheet, table.settings.deals) == ((), 2)


@pytest.mark.parametrize("deals", [None, 3])
def test_a_stored_deals_record_says_whether_it_was_of_a_match(deals):
    table = lobby("thirteen", ["Ann", "Bo"], setup=ONE_MOVE, settings=TableSettings(deals=deals))
    stored = change_between(None, deal_lifecycle.start_deal(table, date=1000))
    table = won(table_from("CODE", Rows(stored.party, [stored.deal], [], [])))
    assert ("match = true" in table.deal.record().to_toml()) == bool(deals)


@pytest.mark.parametrize(("date", "winners"), [(1599, ()), (1600, (0,))])
def test_a_timed_match_is_stored_and_ends_with_the_deal_in_play(date, winners):
    table = lobby("thirteen", ["Ann", "Bo"], setup=ONE_MOVE, settings=TableSettings(minutes=10))
    stored = change_between(None, deal_lifecycle.start_deal(table, date=1000))
    table = table_from("CODE", Rows(stored.party, [stored.deal], [], []))
    assert match_info(table).ends_at == 1600
    assert champions(deal_lifecycle.make_move(table, 0, "3S", date=date)) == winners


def test_a_move_neither_stores_nor_rebuilds_the_sheet_and_the_sheet_has_a_limit():
    table = dealt("thirteen", ["Ann", "Bo"], setup={"hands": ["3S 4S", "5S"]})
    for _ in range(SHEET_LINES + 1):
        table = deal_lifecycle.start_deal(
            deal_lifecycle.make_move(won(table), 1, "5S", date=0), date=0
        )
    before, moved = match_info(table), won(table)
    assert (before.played, len(before.sheet)) == (SHEET_LINES + 1, SHEET_LINES)
    assert change_between(table, moved).party is None
    assert match_info(moved).sheet is before.sheet


@pytest.mark.parametrize("end", [None, "target", "deals", "minutes"])
def test_bots_play_for_points_in_any_kind_of_match(end):
    table = lobby("thirteen", ["Ann", "easy"], settings=TableSettings(**{end: 5} if end else {}))
    bot = bot_at(table, "easy", SimpleNamespace(effort=1))
    assert bot.objective == ("points" if end else None)


@pytest.mark.parametrize("preset", ["southern", "southern_cards"])
def test_in_the_south_the_winner_leads_unless_the_win_was_instant_or_the_host_objects(preset):
    def next_leader(hands, moves, **settings):
        wanted = {"rules": {"preset": preset}, "settings": TableSettings(**settings)}
        table = dealt("thirteen", ["Ann", "Bo"], setup={"hands": hands}, **wanted)
        for seat, move in enumerate(moves):
            table = deal_lifecycle.make_move(table, seat, move, date=0)
        return deal_lifecycle.start_deal(table, date=0).deal.origin.config.setup.get("first")

    assert next_leader(["3S 4S", "5S"], ["3S", "5S"]) == 1
    assert next_leader(["3S 4S", "5S"], ["3S", "5S"], winner_leads=False) is None
    assert next_leader(["3S", "2S 2C 2D 2H 4S 4C 5S 5C 7S 7C 9S JS KS"], []) is None


def test_who_leads_follows_a_change_of_preset():
    table = lobby("thirteen", ["Ann", "Bo"], settings=TableSettings(winner_leads=False))
    for preset, leads in [("southern", True), ("classic", False)]:
        table = configure(table, Configure(1, "thirteen", 2, {"preset": preset}))
        assert table.settings.winner_leads is leads


@pytest.mark.parametrize(
    ("game", "rules", "targets"),
    [
        ("speed", {}, (3, 5, 10, 20)),
        ("thirteen", {}, (30, 50, 100, 200)),
        ("thirteen", {"preset": "southern"}, (10, 20, 30, 50)),
        ("thirteen", {"preset": "southern_cards"}, (50, 100, 200, 300)),
        ("thirteen", {"preset": "southern_cards", "penalty": 10}, (200, 300, 500, 1000)),
    ],
)
def test_targets_suit_the_scoring(game, rules, targets):
    assert match_info(lobby(game, [], players=4, rules=rules)).targets == targets
