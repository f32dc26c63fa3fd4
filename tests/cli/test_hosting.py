"""The flags of a server that faces the world."""

import re
import signal
import socket
import sys
from contextlib import ExitStack, suppress

import pytest
from click.testing import CliRunner
from prometheus_client.parser import text_string_to_metric_families

from cardnight.cli import cardnight as command
from cardnight.cli.hosting_flags import agreed, read_public_url, read_root_path
from tests.cli.processes import cardnight, serving
from tests.server.clients import TableHandle, bearer, http
from tests.server.running import PATIENCE, wait_until

SETUP = {"hands": ["3S 9H", "4S 5S"], "first": 0}


@pytest.mark.parametrize(
    ("path", "url", "read"),
    [
        ("cards/", None, ("/cards", None)),
        ("/", "HTTPS://Example.org:443/", ("", "https://example.org")),
        ("", " https://example.org/a/b/ ", ("/a/b", "https://example.org/a/b")),
        ("/cards", "http://[::1]:81", ("/cards", "http://[::1]:81/cards")),
        ("/cards", "https://bài.test/cards", ("/cards", "https://xn--bi-jia.test/cards")),
    ],
)
def test_addresses_are_read_as_people_type_them(path, url, read):
    assert agreed(read_root_path(path), url and read_public_url(url)) == read


@pytest.mark.parametrize("as_variable", [False, True])
@pytest.mark.parametrize(
    ("flag", "value", "cause"),
    [
        ("root-path", '/a"b', "like /cards"),
        ("root-path", "/a/../b", "like /cards"),
        ("root-path", "/api", "uses /api itself"),
        ("public-url", "example.org", "like https://"),
        ("public-url", "https://example.org:x", "like https://"),
        ("public-url", "https://a..b", "like https://"),
        ("public-url", "https://ann:hush@example.org", "no user"),
        ("trusted-proxy", "127.0.0.1,nginx", "“nginx” is not an address"),
        ("metrics-port", "70000", "65535"),
        ("log-level", "loud", "'debug'"),
    ],
)
def test_a_bad_value_is_explained(flag, value, cause, as_variable):
    variables = {f"CARDNIGHT_{flag.upper().replace('-', '_')}": value} if as_variable else {}
    arguments = [] if as_variable else [f"--{flag}", value]
    done = CliRunner().invoke(command, ["serve", *arguments], env=variables)
    assert done.exit_code == 2
    assert next(iter(variables), f"--{flag}") in done.stderr
    assert cause in done.stderr
    assert "hush" not in done.stderr


@pytest.mark.slow
def test_flags_that_cannot_be_met_are_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        for arguments, cause in [
            (["--root-path", "/a", "--public-url", "https://example.org/b"], "ends in /b"),
            (["--port", port, "--metrics-port", port], "must differ"),
            (["--port", 0, "--metrics-port", port], "Cannot serve metrics"),
        ]:
            done = cardnight("serve", "--no-browser", *arguments)
            assert done.returncode == 2
            assert cause in done.stderr


def figures(url):
    return {
        " ".join([sample.name.removeprefix("cardnight_"), *sample.labels.values()]): sample.value
        for family in text_string_to_metric_families(http.get(url).text)
        for sample in family.samples
    }


def test_metrics_are_on_a_port_of_their_own_and_name_no_table():
    with serving("--port", 0, CARDNIGHT_METRICS_PORT="0") as server:
        url = re.search(r"http://127\.0\.0\.1:\S+", server.stdout.readline())[0]
        table = TableHandle(server.url, "thirteen", ["Ann", "Bo"], setup=SETUP)
        ann = table.player(0)
        ann.socket.send("[" * 2000)
        refused = ann.move("4S")
        assert ann.move("3S")["type"] == ann.ask("react", reaction="wow")["type"] == "accepted"
        assert http.get(f"{server.url}/metrics").status_code == 404
        seen = figures(url)
        ones = ["tables_in_memory", "sockets", "moves_total", "healthy", "refusals_total not_found"]
        assert {seen[name] for name in [*ones, f"refusals_total {refused['code']}"]} == {1}
        assert (seen["answer_seconds_count"], seen["queued_searches"]) == (2, 0)
        assert seen["store_seconds_count"] >= 5
        assert table.code not in http.get(url).text
        table.close()
        wait_until(lambda: figures(url)["sockets"] == 0)


@pytest.mark.skipif(sys.platform == "win32", reason="Needs POSIX signals.")
@pytest.mark.slow
def test_sigterm_stops_it_cleanly_and_its_fullest_log_holds_nothing_private():
    variables = {
        "CARDNIGHT_PUBLIC_URL": "https://cardnight.test/cards/",
        "CARDNIGHT_TRUSTED_PROXY": "127.0.0.1, 10.0.0.0/8 ::1",
    }
    with serving("--port", 0, "--log-level", "DEBUG", **variables) as server:
        assert server.url.endswith("/cards/")
        table = TableHandle(server.url.rstrip("/"), "thirteen", ["Ann Oakes", "Bo"], setup=SETUP)
        table.player(0).move("Oakes")
        token = table.tokens[0]
        http.get(f"{server.url}Oakes?token={token}", headers=bearer(token))
        http.get(server.url, headers={"host": "oakes.test"})
        server.send_signal(signal.SIGTERM)
        assert server.wait(PATIENCE) == 0
        public, _, *logged, last = server.stdout.read().splitlines()
    assert (public, last) == ("Players open https://cardnight.test/cards/", "Stopped.")
    assert all(re.match(r"[\d-]+T[\d:]+Z (DEBUG|INFO) ", line) for line in logged)
    log = "\n".join(logged)
    assert "POST /api/tables/{code}/seats 201" in log
    assert "foreign_host" in log
    assert not any(text in log for text in (token, table.host_token, table.code, "akes", "***"))


def with_open_files(soft, hard):
    limit = f"import resource; resource.setrlimit(resource.RLIMIT_NOFILE, ({soft}, {hard}))"
    return [sys.executable, "-c", f"{limit}; from cardnight.cli import main; main()"]


@pytest.mark.slow
@pytest.mark.parametrize(("hard", "warnings"), [(1024, 0), (100, 1)])
def test_open_files_are_raised_to_the_hard_limit_and_reaching_that_is_logged(hard, warnings):
    with serving("--port", 0, command=with_open_files(64, hard)) as server, ExitStack() as lines:
        address, answered = ("127.0.0.1", int(server.url.rpartition(":")[2])), 0
        with suppress(OSError):
            for _ in range(120):
                line = lines.enter_context(socket.create_connection(address, 2))
                line.sendall(b"GET /healthz HTTP/1.1\r\n\r\n")
                answered += line.recv(4096).startswith(b"HTTP/1.1 200")
        server.kill()
        assert server.stdout.read().count("open files allowed") == warnings
    assert answered > 64
    assert (answered == 120) == (hard > 120)
