from hashlib import sha256

import pytest

from tests.cli.processes import cardnight
from tests.release.frozen import frozen, restore_database
from tests.server.running import running_server

WAS = frozen("terminal")


def seat_file(url):
    """The release named it after the table's address, and no test can count on the same port."""
    address = f"{url}/api/tables/{WAS['code']}".lower()
    return f"seats/{sha256(address.encode()).hexdigest()[:32]}.json"


@pytest.mark.slow
def test_joining_returns_to_the_seat_that_the_release_kept(tmp_path):
    assert seat_file(WAS["url"]) == WAS["file"]
    with running_server(data=restore_database(tmp_path / "server")) as server:
        (tmp_path / "seats").mkdir()
        (tmp_path / seat_file(server.url)).write_text(WAS["text"], encoding="utf-8")
        link = f"{server.url}/t/{WAS['code']}"
        done = cardnight("join", link, input="quit\n", CARDNIGHT_DATA=str(tmp_path))
    # The table is full, so without its token the command would only watch.
    assert (done.returncode, done.stderr) == (0, "")
    assert "Your seat is kept" in done.stdout
