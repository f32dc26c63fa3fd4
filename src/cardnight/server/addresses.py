"""Where this server can be reached, and the address to give to friends."""

import ipaddress
import re
import socket
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

import ifaddr

from cardnight.protocol.requests import Invite

LOOPBACK = "127.0.0.1"
# Adapters, by name, that lead only to this machine's own containers and virtual machines.
_INWARD = re.compile(
    r"^(docker|br-[0-9a-f]{12}|veth(?!ernet)|virbr|vmnet|vboxnet|lx[cd]br|podman|cni|flannel)"
    r"|vmware virtual|host-only|\((wsl|default switch)"
)
# Seldom the home network. But a shared connection is a `bridge`, and friends may be on a VPN.
_DOUBTFUL = re.compile(r"^(bridge|br-|vethernet|u?tun|tap|wg|zt|ppp)|virtual|tunnel|vpn|tailscale")
_CONTAINER_MARKS = (Path("/.dockerenv"), Path("/run/.containerenv"))
# Where Docker and Podman put a container that does not share its host's network.
_CONTAINER_NETWORKS = tuple(
    map(ipaddress.IPv4Network, ("172.16.0.0/12", "192.168.65.0/24", "10.88.0.0/15", "10.0.2.0/24"))
)


@dataclass(frozen=True)
class Addresses:
    on_network: str | None = None  # where other devices find this server, if they can
    public: str | None = None  # the operator's word, which settles it

    def invite(self, asked_at: str, code: str) -> Invite:
        return self.link(asked_at, f"t/{code}")

    def link(self, asked_at: str, path: str) -> Invite:
        """A link made at `localhost` would lead a friend to their own phone."""
        if self.public:
            return Invite(f"{self.public}/{path}", reachable=not _is_local(self.public))
        if not _is_local(asked_at):
            return Invite(f"{asked_at}{path}", reachable=True)
        if self.on_network:
            return Invite(f"{self.on_network}{urlsplit(asked_at).path}{path}", reachable=True)
        return Invite(f"{asked_at}{path}", reachable=False)


def _is_local(url: str) -> bool:
    return is_loopback(urlsplit(url).hostname or "")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def network_hosts(adapters: Iterable[ifaddr.Adapter], in_container: bool = False) -> list[str]:
    """The IPv4 addresses that a phone might reach, the likeliest to be on its network first."""
    found = [
        (bool(_DOUBTFUL.search(name)), ipaddress.IPv4Address(each.ip))
        for adapter in adapters
        if not _INWARD.search(name := adapter.nice_name.lower())
        for each in adapter.ips
        if each.is_IPv4
    ]
    found.sort(key=lambda each: (each[0], not each[1].is_private, each[1].packed[0] != 192))
    hidden = _CONTAINER_NETWORKS if in_container else ()
    return [
        str(ip)
        for _, ip in found
        if not (ip.is_loopback or ip.is_link_local or any(ip in each for each in hidden))
    ]


def local_url(listener: socket.socket) -> str:
    """Where a browser on this machine finds the server."""
    host, port = listener.getsockname()[:2]
    return _url({"0.0.0.0": LOOPBACK, "::": "::1"}.get(host, host), port)


def is_on_loopback(listener: socket.socket) -> bool:
    return is_loopback(listener.getsockname()[0])


def network_urls(listener: socket.socket) -> list[str]:
    """Where other devices may find it, the likeliest first."""
    host, port = listener.getsockname()[:2]
    if host == "0.0.0.0":
        in_container = any(mark.exists() for mark in _CONTAINER_MARKS)
        return [_url(each, port) for each in network_hosts(ifaddr.get_adapters(), in_container)]
    return [] if host == "::" or is_loopback(host) else [_url(host, port)]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
