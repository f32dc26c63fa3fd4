"""From a file as somebody saved it to its text."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader
from os import PathLike
from pathlib import Path

from cardnight.core.phrases import quoted
from cardnight.records.errors import BadRecord

LARGEST_RECORD = 2**20  # bytes
ENCODINGS = ["utf_8", "cp1252"]
ENCODINGS += [f"utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")]

_LINE_END = re.compile(r"\r\r\n|\r\n?")
_FENCE = re.compile(r"^ *+```\w* *$", re.MULTILINE)


def bytes_at(path: str | PathLike[str]) -> bytes:
    """The file's start: all of a record, and just enough of anything larger to refuse it."""
    with opened(path) as stream:
        return stream.read(LARGEST_RECORD + 1)


def path_of(given: str | PathLike[str]) -> Path:
    """Refuses what cannot be a file's path."""
    if not isinstance(given, str | PathLike):
        raise BadRecord("record.refusal.not_a_path", given=quoted(given))
    file = Path(given)
    if os.path.isdir(file):  # noqa: PTH112 - `Path.is_dir` raises for a name that is too long
        raise BadRecord("record.refusal.is_a_folder", name=quoted(file.name or str(file)))
    return file


@contextmanager
def opened(path: str | PathLike[str]) -> Iterator[BufferedReader]:
    """The file, to read. A failure to open or read it is a refusal that names it."""
    file = path_of(path)
    name = quoted(file.name)
    try:
        with file.open("rb") as stream:
            yield stream
    except FileNotFoundError:
        raise BadRecord("record.refusal.no_such_file", name=name) from None
    except BadRecord:
        raise
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise BadRecord("record.refusal.cannot_open", name=name, cause=cause) from None


def text_of(given: bytes | str) -> str:
    """The text, with plain line ends and without the marks that editors put around it."""
    if not isinstance(given, bytes | bytearray | str):
        raise BadRecord("record.refusal.not_text")
    if len(given) > LARGEST_RECORD or (
        isinstance(given, str) and len(given.encode(errors="replace")) > LARGEST_RECORD
    ):
        raise BadRecord("record.refusal.record_too_large")
    text = given if isinstance(given, str) else _decoded(given)
    text = text.lstrip("\ufeff").rstrip("\0\x1a")
    if "\0" in text:
        raise BadRecord("record.refusal.not_text")
    if not text.strip():
        raise BadRecord("record.refusal.empty_record")
    return _without_fence(_LINE_END.sub("\n", text))


def _without_fence(text: str) -> str:
    """A record copied from a chat may come in a Markdown fence. Its lines keep their numbers."""
    return _FENCE.sub("", text) if text.lstrip().startswith("```") else text


def _decoded(raw: bytes) -> str:
    from charset_normalizer import from_bytes  # slow to import, and most programs read no record

    # Cards and digests are not prose, and names may be stranger still. So little is too odd to be
    # text, and UTF-8, which we write, is preferred: by likelihood, "Zoë™" would read as cp1252.
    matches = from_bytes(raw, cp_isolation=ENCODINGS, threshold=1.0)
    match = next((each for each in matches if each.encoding == "utf_8"), matches.best())
    if match is None:
        raise BadRecord("record.refusal.not_text")
    return str(match)
