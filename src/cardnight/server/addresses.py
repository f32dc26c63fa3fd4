"""Where this server can be reached, and the address to give to friends."""

import ipaddress
import socket
from collections.abc import Iterable
from dataclasses import dataclass
from urllib.parse import urlsplit

import ifaddr

from cardnight.protocol.requests import Invite

LOOPBACK = "127.0.0.1"
# Containers, virtual machines and tunnels have addresses that no phone can reach.
_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "vir",
    "vmnet",
    "vmware",
    "vbox",
    "hyper-v",
    "tun",
    "utun",
    "wg",
)


@dataclass(frozen=True)
class Addresses:
    on_network: str | None = None  # where other devices find this server, if they can
    public: str | None = None  # the operator's word, which settles it

    def invite(self, asked_at: str, code: str) -> Invite:
        """A link made at `localhost` would lead a friend to their own phone."""
        if self.public:
            return Invite(f"{self.public}/t/{code}", reachable=not _is_local(self.public))
        if not _is_local(asked_at):
            return Invite(f"{asked_at}t/{code}", reachable=True)
        if self.on_network:
            return Invite(f"{self.on_network}{urlsplit(asked_at).path}t/{code}", reachable=True)
        return Invite(f"{asked_at}t/{code}", reachable=False)


def _is_local(url: str) -> bool:
    return is_loopback(urlsplit(url).hostname or "")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def network_hosts(adapters: Iterable[ifaddr.Adapter] | None = None) -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be on the home network first."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), ipaddress.IPv4Address(each.ip))
        for adapter in (ifaddr.get_adapters() if adapters is None else adapters)
        for each in adapter.ips
        if each.is_IPv4
    ]
    found.sort(key=lambda each: (each[0], not each[1].is_private, each[1].packed[0] != 192))
    return [str(ip) for _, ip in found if not (ip.is_loopback or ip.is_link_local)]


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
        return [_url(each, port) for each in network_hosts()]
    return [] if host == "::" or is_loopback(host) else [_url(host, port)]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
