"""Reads the flags that say where a server stands: its data, path, public address and proxies."""

import ipaddress
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import click
import platformdirs

from cardnight.core.phrases import quoted

# Under one of these, a path with its prefix could not be told from one without.
# The pages about players are left out, since a site of 0.1.0 may have their names as its prefix.
OWN_PATHS = frozenset(
    ("api", "healthz", "judge", "learn", "replay", "review", "rules", "static", "t", "watch")
)
_SEGMENT = re.compile(r"(?!\.+$)[\w.~-]+", re.ASCII)
_HOST = re.compile(r"[\w.-]+|[0-9a-f:.]+", re.ASCII)
_USUAL_PORTS = {"http": 80, "https": 443}


class _FlagOrVariable(click.Option):
    def handle_parse_result(
        self, ctx: click.Context, opts: Mapping[str, Any], args: list[str]
    ) -> tuple[Any, list[str]]:
        """A bad value is blamed on the variable, if that is where it came from."""
        try:
            return super().handle_parse_result(ctx, opts, args)
        except click.BadParameter as error:
            if self.name not in opts:
                error.param_hint = f"the environment variable {self.envvar}"
            raise


def flag(name: str, **settings: Any) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """An option that is also a variable: `--no-browser` is `CARDNIGHT_NO_BROWSER`."""
    variable = f"CARDNIGHT{name[1:].replace('-', '_').upper()}"
    return click.option(name, cls=_FlagOrVariable, envvar=variable, **settings)


data_flag = flag(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder that tables are kept in. By default, one in your data folder.",
)


def data_folder(given: Path | str | None) -> Path:
    return Path(given).expanduser() if given else platformdirs.user_data_path("cardnight", False)


def read_app_folder(typed: str) -> Path:
    from cardnight.api.client_files import APP_MARK

    if not ((folder := Path(typed).expanduser()) / APP_MARK).is_file():
        raise click.BadParameter(f"{quoted(typed)} has no app in it. `cardnight site` writes one.")
    return folder


def read_root_path(typed: str) -> str:
    """`cards`, `/cards` and `/cards/` are all `/cards`."""
    if not (path := typed.strip().strip("/")):
        return ""
    segments = path.split("/")
    if not all(map(_SEGMENT.fullmatch, segments)):
        raise click.BadParameter(
            f"{quoted(typed)} is not a path like /cards. Use a-z, A-Z, 0-9 and - _ . ~ in it."
        )
    if segments[0] in OWN_PATHS:
        raise click.BadParameter(f"Cardnight uses /{segments[0]} itself. Choose another path.")
    return f"/{path}"


def read_public_url(typed: str) -> str:
    """As a browser would write it, with no slash at the end."""
    # The value is not repeated, since it may hold a password.
    unreadable = click.BadParameter("It must be an address like https://example.org/cards.")
    try:
        parts = urlsplit(typed.strip())
        host = (parts.hostname or "").removesuffix(".").encode("idna").decode()
        port = parts.port
    except ValueError:
        raise unreadable from None
    if parts.scheme not in _USUAL_PORTS or not _HOST.fullmatch(host) or port == 0:
        raise unreadable
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise click.BadParameter("It starts every invite link, so it can have no user, ? or #.")
    place = f"[{host}]" if ":" in host else host
    if port not in (None, _USUAL_PORTS[parts.scheme]):
        place += f":{port}"
    return f"{parts.scheme}://{place}{read_root_path(parts.path)}"


def read_proxies(typed: str) -> list[ipaddress.IPv4Network | ipaddress.IPv6Network]:
    networks = []
    for each in typed.replace(",", " ").split():
        try:
            networks.append(ipaddress.ip_network(each.strip("[]"), strict=False))
        except ValueError:
            raise click.BadParameter(
                f"{quoted(each)} is not an address like 127.0.0.1 or a network like 10.0.0.0/8."
            ) from None
    return networks


def agreed(root_path: str | None, public_url: str | None) -> tuple[str, str | None]:
    """The root path and the public address, each completed by the other."""
    if not public_url:
        return root_path or "", None
    implied = urlsplit(public_url).path
    if implied and root_path and implied != root_path:
        raise click.UsageError(
            f"--root-path is {root_path}, but --public-url ends in {implied}. Leave out the first."
        )
    path = implied or root_path or ""
    return path, public_url.removesuffix(implied) + path
