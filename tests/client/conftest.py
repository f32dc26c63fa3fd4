from tests.server.conftest import make_table, server

__all__ = ["make_table", "server"]
