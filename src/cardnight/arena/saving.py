"""Keeps a match's records: a file each in a folder, or a line each in one file."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile

import msgspec

from cardnight.arena.match import Match
from cardnight.arena.outcomes import PlayedDeal
from cardnight.core.errors import BadArgument
from cardnight.core.phrases import quoted
from cardnight.records.json_lines import line_of


class RecordFolder:
    def __init__(self, folder: Path, match: Match) -> None:
        self._folder = folder
        # Matches can share a folder: only the same bots, rules and seed give the same names.
        terms = repr(msgspec.structs.replace(match, deals=0, folder="", move_time=0, load_time=0))
        self._prefix = f"{match.game}-{hashlib.sha256(terms.encode()).hexdigest()[:8]}"
        with _writing(folder):
            folder.mkdir(parents=True, exist_ok=True)
            TemporaryFile(dir=folder).close()

    def save(self, deal: PlayedDeal) -> None:
        with _writing(self._folder):
            for game in deal.outcomes:
                assert game.record
                game.record.write(self._folder / f"{self._prefix}-{game.number:05}.toml")


class GamesFile:
    """An earlier file of that name is kept until there is a deal to put in its place."""

    def __init__(self, path: Path) -> None:
        self._path, self._mode = path, "wb"
        with _writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.open("ab").close()

    def save(self, deal: PlayedDeal) -> None:
        lines = [line_of(game.record) + "\n" for game in deal.outcomes if game.record]
        with _writing(self._path), self._path.open(self._mode) as file:
            file.write("".join(lines).encode())
        self._mode = "ab"


def keepers_for(
    match: Match, folder: Path | None, file: Path | None
) -> list[RecordFolder | GamesFile]:
    in_a_folder = [RecordFolder(folder.expanduser(), match)] if folder else []
    return [*in_a_folder, *([GamesFile(file.expanduser())] if file else [])]


def without_records(deal: PlayedDeal) -> PlayedDeal:
    """Once saved, they need no longer take up memory."""
    outcomes = tuple(msgspec.structs.replace(game, record=None) for game in deal.outcomes)
    return msgspec.structs.replace(deal, outcomes=outcomes)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        place, cause = quoted(str(path)), error.strerror or ""
        raise BadArgument("arena.refusal.cannot_save", place=place, cause=cause) from None
