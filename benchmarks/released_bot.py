"""A release's `strong`, run from its own commit in a child process.

Run as a script, this is that process, and `cardnight` is the release's. It reads a question a
line, and writes an answer a line. It is told nothing but one seat's view.
"""

import io
import json
import os
import subprocess
import sys
import tarfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import reduce
from operator import or_
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec
import platformdirs
from msgspec.structs import replace

from cardnight.bots.levels import new_bot
from cardnight.core.contract import Event, View
from cardnight.games import GAMES

Answer = tuple[str, float]  # a move, and the seconds of CPU that it took
Chooser = Callable[[View, int], Answer]  # given a view and a seed


def timed_choice(bot: Any, view: View) -> Answer:
    started = time.process_time()
    move = bot.choose(view)
    return str(move), time.process_time() - started


def source_of(commit: str) -> Path:
    """The release's `src`. It stays in the cache folder, so that its kernels compile only once."""
    name = _git("rev-parse", "--verify", "--end-of-options", f"{commit}^{{commit}}")
    home = platformdirs.user_cache_path("cardnight", False, ensure_exists=True)
    folder = home / f"release-{name.decode()[:12]}"
    if not folder.exists():
        archive = io.BytesIO(_git("archive", name.decode().strip(), "src"))
        with TemporaryDirectory(dir=home) as unpacked, tarfile.open(fileobj=archive) as tar:
            tar.extractall(unpacked, filter="data")
            Path(unpacked, "src").rename(folder)
    return folder


@contextmanager
def released_process(source: Path, *arguments: str) -> Iterator[Callable[[str], str]]:
    """Python on the release's code. Gives a function that sends it a line and reads one back."""
    with subprocess.Popen(
        [sys.executable, *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env={**os.environ, "PYTHONPATH": str(source)},
    ) as child:

        def ask(question: str) -> str:
            assert child.stdin
            assert child.stdout
            print(question, file=child.stdin, flush=True)
            answer: str = child.stdout.readline()
            if not answer:
                sys.exit("The release's process has ended.")
            return answer

        yield ask


@contextmanager
def released_strong(source: Path, effort: float, points: bool) -> Iterator[Chooser]:
    with released_process(source, __file__) as ask:

        def choose(view: View, seed: int) -> Answer:
            sent = msgspec.to_builtins(replace(_without_frozen(view), legal=()), enc_hook=str)
            sent["legal"] = list(map(str, view.legal))
            move, seconds = json.loads(ask(json.dumps([sent, seed, effort, points])))
            return move, seconds

        yield choose


def _without_frozen(view: Any) -> Any:
    """The release cannot skip a frozen seat. That seat only ever passed, so it is left out."""
    if not getattr(view, "frozen", ()):
        return view
    kept = [seat for seat in range(len(view.cards_left)) if seat not in view.frozen]

    def renumbered(turns: Any) -> Any:
        return tuple(
            replace(each, seat=kept.index(each.seat)) for each in turns if each.seat in kept
        )

    return replace(
        view,
        seat=kept.index(view.seat),
        turn=kept.index(view.turn),
        cards_left=tuple(view.cards_left[seat] for seat in kept),
        plays=renumbered(view.plays),
        history=tuple(map(renumbered, view.history)),
        passed=tuple(kept.index(seat) for seat in view.passed if seat in kept),
        places=tuple(map(kept.index, view.places)),
        dealer=None,
        events=(),
    )


def _git(*words: str) -> bytes:
    root = Path(__file__).parents[1]
    return subprocess.run(["git", *words], cwd=root, check=True, stdout=subprocess.PIPE).stdout


def _view_from(sent: dict[str, Any]) -> View:
    """The fields, options and events that this version lacks are dropped."""
    kind = GAMES[sent["game"]]
    home = f"cardnight.games.{kind.name}.events"
    known = [each for each in Event.__subclasses__() if each.__module__ == home]
    tags = {each.__struct_config__.tag for each in known}

    def convert(value: object, shape: Any) -> Any:
        return msgspec.convert(value, shape, dec_hook=lambda cls, text: cls(text))

    view: View = convert({**sent, "legal": (), "events": ()}, kind.view_type)
    events = [convert(each, reduce(or_, known)) for each in sent["events"] if each["kind"] in tags]
    return replace(view, legal=tuple(map(kind.read_move, sent["legal"])), events=tuple(events))


def _answer_questions() -> None:
    for line in sys.stdin:
        sent, seed, effort, points = json.loads(line)
        bot: Any = new_bot("strong", seed, effort)
        bot.for_points = points
        print(json.dumps(timed_choice(bot, _view_from(sent))), flush=True)


if __name__ == "__main__":
    _answer_questions()
