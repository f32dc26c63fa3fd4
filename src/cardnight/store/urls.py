"""Checks a service's address before a driver sees it, since drivers quote what they misread."""

import re

_SHAPE = re.compile(r"(?P<scheme>[a-z]+)://(?:[^/?#@]*@)?[^@]*")


def is_url(text: str, *schemes: str) -> bool:
    """False too where a password's own @, /, ? or # would be taken for the end of it."""
    found = _SHAPE.fullmatch(text)
    return bool(found and found["scheme"] in schemes and text.isprintable())
