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
    assert network_hosts(adapters) == ["192.168.1.20", "10.0.0.5", "172.17.0.1"]
