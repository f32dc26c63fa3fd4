"""What a server costs under load, from a second process. Exits with 1 if a target is missed."""

import argparse
import resource
import sys

import uvloop
from load import classroom, growth, nodes, pages, stalls, steady, turnover

PARTS = {
    "bare": steady.beside_bare,
    "stalls": stalls.longest_stalls,
    "limit": steady.limit,
    "pages": pages.first_and_return_visits,
    "class": classroom.a_class_at_once,
    "speed": steady.speed,
    "nodes": nodes.two_nodes,
    "tables": growth.more_tables,
    "deals": growth.more_deals,
    "memory": turnover.come_and_go,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--seconds", type=int, default=15, help="of steady play, in each part")
    arguments = parser.parse_args()
    if arguments.seconds < 3:
        parser.error("it takes at least 3 seconds")
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    met = [uvloop.run(PARTS[part](arguments.seconds)) for part in arguments.parts]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
