from tests.server.site.regulars import assert_counted_once, play_through_kills_at_ends
from tests.store.places import InPostgres


def test_rated_deals_count_once_while_two_nodes_are_killed_in_turn(start_node, database):
    nodes = [start_node(), start_node()]

    def restart(kills):
        nodes[kills % 2].kill()
        nodes[kills % 2] = start_node()
        return [node.url for node in nodes]

    regulars = play_through_kills_at_ends([node.url for node in nodes], restart, games=3)
    assert_counted_once(regulars, InPostgres(database), games=3)
