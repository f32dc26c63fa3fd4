"""The client's files: compressed once, cached for good, and never mixed with another version's."""

import gzip
import re

import pytest

from cardnight.api.client_files import WEB
from tests.server.clients import http


@pytest.fixture
def named(server):
    """Every file that the front page names."""
    return re.findall(r'="(static/[^"]+)"', http.get(f"{server.url}/").text)


def test_all_that_the_page_names_is_of_one_version_and_cached_for_good(server, named):
    assert len({path.split("/")[1] for path in named}) == 1
    for path in named:
        answer = http.get(f"{server.url}/{path}")
        assert (answer.status_code, "immutable" in answer.headers["cache-control"]) == (200, True)


@pytest.mark.parametrize("path", ["", "api/games", "static/main.js"])
def test_what_has_no_version_is_asked_about_each_time(server, path):
    first = http.get(f"{server.url}/{path}")
    again = http.get(f"{server.url}/{path}", headers={"If-None-Match": first.headers["etag"]})
    assert first.headers["cache-control"] == "no-cache"
    assert (again.status_code, again.content) == (304, b"")


def test_another_versions_file_is_refused(server):
    assert http.get(f"{server.url}/static/0123456789/main.js").status_code == 404


def test_a_file_is_compressed_for_those_who_ask_and_not_again(server, monkeypatch):
    monkeypatch.delattr(gzip, "compress")
    for encoding in ("gzip", "identity"):
        answer = http.get(f"{server.url}/static/main.js", headers={"Accept-Encoding": encoding})
        assert answer.headers.get("content-encoding", "identity") == encoding
        assert answer.content == (WEB / "main.js").read_bytes()


def test_the_first_pages_styles_come_as_one_file_whose_links_still_hold(server):
    [sheet] = re.findall('rel="stylesheet" href="(.+?)"', http.get(f"{server.url}/").text)
    joined = http.get(f"{server.url}/{sheet}")
    for name in re.findall(
        'rel="stylesheet" href="static/(.+?)"', (WEB / "index.html").read_text()
    ):
        assert (WEB / name).read_bytes() in joined.content
    assert "@import" not in joined.text
    for link in re.findall(r'url\("(.+?)"\)', joined.text):
        assert http.get(joined.url.join(link)).status_code == 200
