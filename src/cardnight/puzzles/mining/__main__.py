"""`python -m cardnight.puzzles.mining GAME FILE [--seed N]`"""

import argparse
import gzip
from pathlib import Path

import msgspec

from cardnight.puzzles.collection import THEMES, Collection
from cardnight.puzzles.mining.miner import mine

parser = argparse.ArgumentParser(description="Mine puzzles from games between bots.")
parser.add_argument("game", choices=THEMES)
parser.add_argument("file", type=Path)
parser.add_argument("--seed", type=int, default=0)
wanted = parser.parse_args()
collection = Collection(1, wanted.game, wanted.seed, tuple(mine(wanted.game, wanted.seed)))
wanted.file.write_bytes(gzip.compress(msgspec.json.encode(collection), mtime=0))
