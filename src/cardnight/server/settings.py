"""What the operator of a server has chosen."""

from dataclasses import dataclass
from ipaddress import IPv4Network, IPv6Network
from pathlib import Path

from cardnight.table.errors import NotAllowed


@dataclass(frozen=True)
class Settings:
    rate_limit: bool = True
    keep_days: int | None = None  # before an unused table is deleted
    public_play: bool = True  # strangers are paired, and tables listed
    tunnelled: bool = False  # friends come through `--share`
    on_loopback: bool = True  # it listens to this machine only
    root_path: str = ""  # "/cards", with no slash at the end
    public_url: str | None = None  # "https://example.org/cards", likewise
    offline_app: Path | None = None  # the folder that `cardnight site` wrote
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...] = ()

    def require_public_play(self) -> None:
        if not self.public_play:
            raise NotAllowed("players.refusal.public_play_off")


DEFAULTS = Settings()
