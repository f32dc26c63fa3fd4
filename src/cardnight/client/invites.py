"""Invite links, and the addresses that follow from them."""

import re
import unicodedata
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import quote, unquote, urlsplit

from cardnight.core.errors import BadArgument
from cardnight.core.phrases import quoted

LONGEST_LINK = 2000

_PATH = re.compile(r"(?P<prefix>.*)/t/(?P<code>[\w%-]+)/?", re.IGNORECASE)
# Among other words, a link is told by its scheme, or by a host with a dot or a port.
_IN_A_MESSAGE = re.compile(
    r"(?:https?://\S+?|(?<!\S)[<(\"'“]?[\w-]+(?:\.[\w-]+|:\d+)+(?:/\S*?)?)/t/[\w%-]+/?(?![\w/%-])",
    re.IGNORECASE,
)
_AROUND_A_LINK = "<>()\"'“”.,!"
_SIGN_IN = re.compile(r"(?P<site>\S+)/me/sign-in#link=(?P<secret>[\w-]+)")
_HOST = re.compile(r"[\w.:\[\]-]+")


class TableAddress(NamedTuple):
    host: str
    api: str  # the table's own route

    @property
    def socket(self) -> str:
        return f"ws{self.api.removeprefix('http')}/socket"

    @property
    def site(self) -> str:
        return self.api.rpartition("/api/tables/")[0]


def read_sign_in_link(link: str) -> tuple[TableAddress, str]:
    """An address on its site, and its secret, which no refusal repeats."""
    with suppress(BadArgument):
        if found := _SIGN_IN.fullmatch(link[:LONGEST_LINK].strip().strip(_AROUND_A_LINK)):
            return read_invite(f"{found['site']}/t/ANY"), found["secret"]
    raise BadArgument("client.refusal.bad_sign_in_link")


def read_invite(link: object) -> TableAddress:
    """Takes a link as it is pasted: in a message or in quotes, with a query, or with no `http://`."""
    refusal = BadArgument("client.refusal.bad_link", given=quoted(link))
    if not isinstance(link, str) or len(link) > LONGEST_LINK:
        raise refusal
    text = unicodedata.normalize("NFC", link)
    found = _IN_A_MESSAGE.search(text)
    text = (found[0] if found else text).strip().strip(_AROUND_A_LINK)
    try:
        parts = urlsplit(text if "://" in text else f"http://{text}")
        is_address = parts.hostname and parts.port != 0 and _HOST.fullmatch(parts.netloc)
    except ValueError:
        raise refusal from None
    path = _PATH.fullmatch(parts.path)
    if not (path and is_address and parts.scheme in ("http", "https")):
        raise refusal
    root = f"{parts.scheme}://{parts.netloc}{quote(path['prefix'], safe='/%')}"
    return TableAddress(parts.netloc, f"{root}/api/tables/{quote(unquote(path['code']), safe='')}")
