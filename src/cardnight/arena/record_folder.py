"""Keeps a match's records in a folder."""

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


class RecordFolder:
    def __init__(self, folder: Path, match: Match) -> None:
        self._folder = folder
        # Matches can share a folder: only the same bots, rules and seed give the same names.
        terms = repr(msgspec.structs.replace(match, deals=0, folder=""))
        self._prefix = f"{match.game}-{hashlib.sha256(terms.encode()).hexdigest()[:8]}"
        with self._writing():
            folder.mkdir(parents=True, exist_ok=True)
            TemporaryFile(dir=folder).close()

    def save(self, deal: PlayedDeal) -> PlayedDeal:
        """Returns the deal without its records, which need no longer take up memory."""
        with self._writing():
            for game in deal.outcomes:
                path = self._folder / f"{self._prefix}-{game.number:05}.toml"
                path.write_bytes((game.record or "").encode())
        outcomes = tuple(msgspec.structs.replace(game, record=None) for game in deal.outcomes)
        return msgspec.structs.replace(deal, outcomes=outcomes)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            folder, cause = quoted(str(self._folder)), error.strerror or ""
            raise BadArgument("arena.refusal.cannot_save", folder=folder, cause=cause) from None
