"""A function that answers at an address, with no web framework."""

import re
from collections.abc import Callable
from typing import Literal, NamedTuple
from urllib.parse import unquote

from cardnight.core.errors import Refusal
from cardnight.protocol.codec import read_body


class Endpoint(NamedTuple):
    method: Literal["GET", "POST"]
    path: str  # each {part} of it is an argument
    function: Callable[..., object]
    body: type | None = None  # the argument `asked`: a struct, or `bytes` for a record
    # A server runs only what is quick on its event loop, and allows less of what is costly.
    effort: Literal["quick", "slow", "costly"] = "quick"

    def match(self, method: str, path: str) -> dict[str, str] | None:
        found = re.fullmatch(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", self.path), path)
        if found is None or method != self.method:
            return None
        return {name: unquote(part) for name, part in found.groupdict().items()}

    def call(self, parts: dict[str, str], body: bytes) -> object:
        if self.body is None:
            return self.function(**parts)
        return self.function(
            **parts, asked=body if self.body is bytes else read_body(body, self.body)
        )


def error_body(refusal: Refusal) -> dict[str, object]:
    return {"code": refusal.code, "message": str(refusal), "phrase": refusal.phrase}
