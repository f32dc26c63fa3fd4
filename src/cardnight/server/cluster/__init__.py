"""Many servers on one PostgreSQL database. One owns a table, and the others relay to it.

There is one way to recover from any failure: a node gives up its lease and every table with it,
and begins again under a new name. The sockets stay open meanwhile.
"""
