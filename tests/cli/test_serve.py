import signal
import socket
import sys

import pytest

from tests.cli.processes import cardnight, serving
from tests.server.clients import TableHandle, http
from tests.server.running import PATIENCE, wait_until


@pytest.mark.slow
def test_it_serves_on_loopback_and_takes_the_next_port_when_the_default_is_busy(tmp_path):
    with serving() as first, serving("--data", tmp_path) as second:
        assert first.url != second.url
        for server in (first, second):
            assert server.url.startswith("http://127.0.0.1:80")
            assert http.get(f"{server.url}/healthz").status_code == 200


@pytest.mark.skipif(sys.platform == "win32", reason="Needs POSIX signals.")
def test_ctrl_c_stops_it_cleanly_in_the_middle_of_a_game():
    with serving("--port", 0) as server:
        TableHandle(server.url, "speed", ["Ann", "easy"]).player(0).at(0)
        server.send_signal(signal.SIGINT)
        assert server.wait(PATIENCE) == 0
        assert server.stdout.read().splitlines()[1:] == ["Stopped."]


def test_it_opens_the_browser_at_its_address(tmp_path):
    opened = tmp_path / "opened"
    script = tmp_path / "browser.py"
    script.write_text(f"import sys; open({str(opened)!r}, 'w').write(sys.argv[1])")
    browser = f'"{sys.executable}" "{script}" %s'
    with serving(CARDNIGHT_PORT="0", CARDNIGHT_NO_BROWSER="0", BROWSER=browser) as server:
        assert wait_until(lambda: opened.exists() and opened.read_text()) == server.url


def test_a_named_port_that_is_busy_is_refused():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = cardnight("serve", "--no-browser", "--port", port)
    assert done.returncode == 2
    assert f"Port {port} is in use" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["--port", "70000"], "65535"), (["--host", "a..b"], "a..b"), (["shuffle"], "shuffle")],
)
def test_a_bad_argument_is_named(arguments, cause):
    done = cardnight(*arguments)
    assert done.returncode == 2
    assert cause in done.stderr
    assert "Traceback" not in done.stderr
