from pathlib import Path

import pytest
from click.testing import CliRunner

from cardnight.cli import cardnight
from cardnight.games import GAMES
from cardnight.rulebook import manual, plain_rules

DOCS = Path(__file__).parents[2] / "docs"


def rules(*arguments):
    return CliRunner().invoke(cardnight, ["rules", *arguments])


def printed(*arguments):
    ran = rules(*arguments)
    assert ran.exit_code == 0, ran.output
    return " ".join(ran.stdout.split())


@pytest.mark.parametrize("name", GAMES)
def test_the_manual_is_up_to_date(name):
    page = (DOCS / f"{name}.md").read_text("utf-8")
    assert page == manual.refreshed(page, GAMES[name]), "python -m cardnight.rulebook.manual docs"


def test_rewriting_the_manual_keeps_what_is_outside_the_markers(tmp_path):
    for name in GAMES:
        (tmp_path / f"{name}.md").write_text(f"Before\n{manual.START}stale{manual.END}\nAfter\n")
    assert CliRunner().invoke(manual.main, [str(tmp_path)]).exit_code == 0
    page = (tmp_path / "speed.md").read_text("utf-8")
    assert (page[:7], page[-7:]) == ("Before\n", "\nAfter\n")
    assert "stale" not in page
    assert "**With `jokers = true`**" in page


@pytest.mark.parametrize("name", GAMES)
def test_the_command_gives_every_section_and_option(name):
    text = printed(name)
    for title, paragraphs in plain_rules(name):
        assert " ".join(" ".join((title, *paragraphs)).split()) in text
    for option in GAMES[name].options:
        assert f"--{option.name.replace('_', '-')}" in text


@pytest.mark.parametrize(
    ("game", "flags", "words"),
    [
        ("speed", "--jokers", "Allowed: Joker on 9♣"),
        ("speed", "--players 5", "uses 3 decks"),
        ("sequence", "--teams 3", "Sequence for 3 players"),
        ("sequence", "--players 9", "first team to make a sequence wins"),
        ("Tiến Lên", "--bombs southern", "only with four or more pairs"),
        ("thirteen", "--play-out --players 3", "places score +2, 0,"),
    ],
)
def test_only_the_rules_in_force_are_given(game, flags, words):
    assert words in printed(game, *flags.split())
    assert words not in printed(game)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("poker", "no game called"),
        ("sequence --players 5", "not 5"),
        ("sequence --players 4 --teams 3", "teams"),
        ("speed --bombs southern", "--bombs"),
    ],
)
def test_a_table_that_cannot_be_dealt_is_bad_input(arguments, cause):
    ran = rules(*arguments.split())
    assert (ran.exit_code, ran.stdout) == (2, "")
    assert cause in ran.stderr
