import pytest
from ifaddr import IP, Adapter

from cardnight.server.addresses import network_hosts


def adapter(name, address):
    return Adapter(name, name, [IP(address, 24, name)])


def test_the_home_network_comes_before_containers_and_tunnels():
    adapters = [
        adapter("lo", "127.0.0.1"),
        adapter("docker0", "172.17.0.1"),
        adapter("eth1", "169.254.3.4"),
        adapter("eth0", "10.0.0.5"),
        adapter("wlan0", "192.168.1.20"),
        adapter("wlan0", ("fe80::1", 0, 2)),
    ]
    assert network_hosts(adapters) == ["192.168.1.20", "10.0.0.5"]


@pytest.mark.parametrize(
    ("name", "is_listed"),
    [
        ("bridge100", True),
        ("utun3", True),
        ("Hyper-V Virtual Ethernet Adapter #2", True),
        ("Microsoft Wi-Fi Direct Virtual Adapter", True),
        ("TAP-Windows Adapter V9", True),
        ("vEthernet (WSL)", False),
        ("VirtualBox Host-Only Ethernet Adapter", False),
        ("VMware Virtual Ethernet Adapter for VMnet8", False),
        ("virbr0", False),
        ("br-0123456789ab", False),
    ],
)
def test_a_virtual_adapter_comes_last_or_not_at_all(name, is_listed):
    adapters = [adapter(name, "192.168.64.1"), adapter("Intel(R) Wi-Fi 6 AX201", "10.0.0.5")]
    assert network_hosts(adapters) == ["10.0.0.5", *["192.168.64.1"] * is_listed]


def test_a_containers_own_address_is_not_offered():
    private, shared = [adapter("eth0", "172.17.0.2")], [adapter("eth0", "192.168.1.20")]
    assert network_hosts(private, in_container=True) == []
    assert network_hosts(private) == ["172.17.0.2"]
    assert network_hosts(shared, in_container=True) == ["192.168.1.20"]
