import pytest

from cardnight.client.invites import read_invite


@pytest.mark.parametrize(
    ("link", "socket"),
    [
        ("http://127.0.0.1:8013/t/K7MQ4X", "ws://127.0.0.1:8013"),
        ("HTTPS://cards.example/t/night/t/K7MQ4X/?from=chat#top", "wss://cards.example/t/night"),
        (" <cards.example:8013/t/K7MQ4X>.\n", "ws://cards.example:8013"),
        ("Join me: http://127.0.0.1:8013/t/K7MQ4X!", "ws://127.0.0.1:8013"),
        ("Vào đây:https://cards.example/T/K7MQ4X, nhé", "wss://cards.example"),
        ("See https://a.example, then “cards.example/t/K7MQ4X”?", "ws://cards.example"),
        ("http://[::1]:8013/bài/t/K7MQ4X", "ws://[::1]:8013/b%C3%A0i"),
    ],
)
def test_a_link_is_read_as_pasted(link, socket):
    assert read_invite(link).socket == f"{socket}/api/tables/K7MQ4X/socket"


@pytest.mark.parametrize(
    "link",
    [None, "", "K7MQ4X", "http://a.example/", "ftp://a.example/t/K7", "a:b/t/K7", "a b/t/K7"],
)
def test_anything_else_is_refused(link):
    with pytest.raises(ValueError, match="not an invite link"):
        read_invite(link)
