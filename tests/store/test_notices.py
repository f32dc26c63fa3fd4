"""A table's notice of trouble lasts as long as the trouble."""

from dataclasses import replace

from cardnight.store.sqlite import SqliteDatabase
from cardnight.table.errors import Unavailable
from tests.server.clients import TableHandle
from tests.server.running import QUICK, running_server


def test_an_idle_tables_notice_clears_once_the_disk_has_room(monkeypatch):
    def full(*_):
        raise Unavailable("store.refusal.disk_full")

    with running_server(replace(QUICK, idle_after=0.4, store_patience=0.4)) as server:
        table = TableHandle(server.url, "thirteen", ["Ann", "Bo"], start=False)
        ann = table.player(0)
        ann.next("table")
        with monkeypatch.context() as patch:
            patch.setattr(SqliteDatabase, "_transaction", full)
            assert ann.ask("rename", name="An")["code"] == "disk_full"
            ann.until(lambda: ann.table["trouble"])
        ann.until(lambda: ann.table["trouble"] is None)
        table.close()
