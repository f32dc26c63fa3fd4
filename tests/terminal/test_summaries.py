from types import SimpleNamespace

import msgspec

from cardnight.protocol.codec import encode
from cardnight.protocol.table_settings import TableSettings
from cardnight.table.clock import Timing
from cardnight.table.deal_lifecycle import make_move, start_deal
from cardnight.table.messages import info_source, table_info
from cardnight.table.session import TableSession
from cardnight.terminal.summaries import match_line, result_rows
from cardnight.terminal.text import Names
from tests.table.tables import lobby


def test_a_result_tells_how_the_match_stands_and_each_seats_deals():
    setup, settings = {"hands": ["3S", "4S 5S"]}, TableSettings(deals=5)
    table = lobby("thirteen", ["Ann", "Bo"], setup=setup, settings=settings)
    for _ in range(3):
        table = make_move(start_deal(table, date=0), 0, "3S", date=0)
    info = msgspec.json.decode(encode(table_info(info_source(table, TableSession(Timing())))))
    session, game = SimpleNamespace(table=info, names=Names(info)), table.deal.game
    outcome = table.party.config.kind.narrator.outcome(game.view(None), game.result)
    assert match_line(session) == "3 of 5 deals played."
    assert ("", "By deal: -2 -2 -2") in result_rows(session, outcome)
    assert ("", "By deal: … +2 +2") in result_rows(session, outcome, deals=2)
