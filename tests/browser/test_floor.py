"""The oldest browsers: the check that holds the client to them, and what players are told."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from cardnight.core.phrases import catalogue

ROOT = Path(__file__).parents[2]
TOO_NEW = {
    "css": {
        "light-dark": "a { --ink: light-dark(#000, #fff); }",
        "popover-open": "a:popover-open { color: red; }",
        "kbd": "a { kbd { color: red; } }",
        "css-subgrid": "a { grid-template-columns: subgrid; }",
    },
    "js": {
        "groupBy": "Object.groupBy([], String);",
        "AbortSignal.any": "AbortSignal.any([]);",
        "showPopover": "picker.showPopover();",
        "closedby": "el('dialog', { closedby: 'any' });",
        "requestIdleCallback": "requestIdleCallback(draw);",
    },
}


@pytest.mark.slow
@pytest.mark.parametrize("kind", TOO_NEW)
def test_the_check_names_what_is_too_new(kind):
    npm = shutil.which("npm")
    if not (npm and (ROOT / "node_modules").exists()):
        pytest.skip("This test needs Node, and `npm ci`.")
    checked = subprocess.run(
        [npm, "run", f"floor:{kind}", "--", "--stdin", f"--stdin-filename=sample.{kind}"],
        input="\n".join(TOO_NEW[kind].values()),
        capture_output=True,
        encoding="utf-8",
        cwd=ROOT,
    )
    assert checked.returncode != 0
    assert [name for name in TOO_NEW[kind] if name not in checked.stdout + checked.stderr] == []


def test_players_are_told_the_floor_that_is_checked():
    floor = json.loads((ROOT / "package.json").read_text("utf-8"))["browserslist"]
    notices = [catalogue(language)["language.notice.needs"] for language in ("en", "vi")]
    for text in (*notices, (ROOT / "README.md").read_text("utf-8")):
        assert all(browser in text for browser in floor)
