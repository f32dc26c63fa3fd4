"""Measures JSON's depth before it is parsed, so that nothing later recurses far."""

import re
from itertools import accumulate

from cardnight.core.errors import BadArgument
from cardnight.protocol.limits import NESTING

_ALL_BUT_BRACKETS = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[^][{}"]++', re.DOTALL)


def require_shallow(json: str | bytes) -> None:
    raw = json.encode(errors="replace") if isinstance(json, str) else json
    if raw.count(b"[") + raw.count(b"{") <= NESTING:
        return
    steps = (1 if bracket in b"[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub(b"", raw))
    if any(depth > NESTING for depth in accumulate(steps)):
        raise BadArgument("table.refusal.nested_too_deeply")
