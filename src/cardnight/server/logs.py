"""One line an event, with no secret and nothing that a player wrote."""

import logging
import re
import time
import traceback
from collections.abc import Iterable
from pathlib import Path

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cardnight.core.text import printable

log = logging.getLogger(__name__)

FRAMES_SHOWN = 6
_PRIVATE = re.compile(
    r"""(?<=://)\S*(?=@)             # a URL's user and password
      | (?<=password=)(?:'[^']*'|\S+)
      | (?<=Bearer\ )\S+
      | (?<![\w-])[\w-]{32}(?![\w-]) # the shape of a token
      | (?<=“).*(?=”)                # input that a refusal quotes
    """,
    re.VERBOSE | re.DOTALL | re.IGNORECASE | re.ASCII,
)


def start_logging(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(OneLine())
    chosen = logging.getLevelNamesMapping()[level.upper()]
    # Below warnings, libraries write out whole frames and headers, tokens included.
    logging.basicConfig(level=max(chosen, logging.WARNING), handlers=[handler])
    logging.getLogger("cardnight").setLevel(chosen)
    logging.captureWarnings(True)


class OneLine(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        text = record.getMessage()
        if record.name == "asyncio":  # it goes on to list arguments and results
            text = re.split(r"[(<\n]", text)[0]
        text = " ".join(_PRIVATE.sub("***", text).split())
        if record.exc_info and (error := record.exc_info[1]):
            text += f": {', from '.join(map(_placed, _chain(error)))}"
        when = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(record.created))
        return f"{when} {record.levelname} {printable(text)}"


def _chain(first: BaseException) -> Iterable[BaseException]:
    chain: list[BaseException] = []
    error: BaseException | None = first
    while error is not None and error not in chain:
        chain.append(error)
        error = error.exceptions[0] if isinstance(error, BaseExceptionGroup) else error.__cause__
    return chain


def _placed(error: BaseException) -> str:
    """Its kind and where it arose. Its message could hold anything."""
    frames = reversed(traceback.extract_tb(error.__traceback__, -FRAMES_SHOWN))
    places = [f"{'/'.join(Path(each.filename).parts[-2:])}:{each.lineno}" for each in frames]
    return type(error).__name__ + (f" at {' < '.join(places)}" if places else "")


class RequestLog:
    """Names the route and not the path, which is the asker's text and holds a table's code."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def noting(message: Message) -> None:
            if message["type"] == "http.response.start":
                route = getattr(scope.get("route"), "path", "-")
                log.debug("%s %s %s", scope["method"], route, message["status"])
            await send(message)

        wanted = scope["type"] == "http" and log.isEnabledFor(logging.DEBUG)
        await self._app(scope, receive, noting if wanted else send)
