"""Writes the rules into the manual's game pages: `python -m cardnight.rulebook.manual docs`."""

import json
import re
import textwrap
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

import click

from cardnight.core.contract import AnyKind
from cardnight.core.options import Option, Value
from cardnight.core.phrases import one_of, phrase
from cardnight.games import GAMES
from cardnight.rulebook.source import Paragraph, rulebook_of, title_of

START = "<!-- From rulebook.toml. To rewrite: python -m cardnight.rulebook.manual docs -->"
END = "<!-- End of the generated rules. -->"
WIDTH = 100

_GENERATED = re.compile(f"{re.escape(START)}.*{re.escape(END)}", re.DOTALL)


def refreshed(page: str, kind: AnyKind) -> str:
    """`page`, with the rules under every option between its markers."""
    blocks = [START, "## How to play", *_sections(kind), "## Options", _options(kind), END]
    page, found = _GENERATED.subn(lambda _: "\n\n".join(blocks), page)
    if not found:
        raise click.ClickException(f"{kind.name}.md needs the lines {START} and {END}")
    return page


def _sections(kind: AnyKind) -> Iterator[str]:
    for name, paragraphs in rulebook_of(kind.name).items():
        yield f"### {title_of(kind.name, name)}"
        for when, alike in groupby(paragraphs, lambda paragraph: paragraph.when):
            blocks = [block for each in alike for block in _blocks(kind, name, each)]
            if when:
                condition = " and ".join(_condition(*each) for each in when.items())
                quote = "\n\n".join([f"**With {condition}**", *blocks])
                yield "\n".join(f"> {line}".rstrip() for line in quote.splitlines())
            else:
                yield from blocks


def _condition(name: str, values: list[Value]) -> str:
    if name == "players":
        return f"{one_of(values)} players"
    return str(one_of(f"`{name} = {json.dumps(value)}`" for value in values))


def _blocks(kind: AnyKind, section: str, paragraph: Paragraph) -> Iterator[str]:
    counts = paragraph.count
    count = one_of(sorted(set(counts.values()))) if counts else None
    mark = f" *({phrase('rulebook.ruling')})*" if paragraph.ruling else ""
    words = f"{paragraph.words(kind.name, section, count)}{mark}"
    yield textwrap.fill(words, WIDTH, break_on_hyphens=False)
    if counts:
        label = phrase(f"rulebook.{kind.name}.{section}.counted")
        yield _table(["Players", *counts], [label, *counts.values()])
    if paragraph.examples:
        yield "\n".join(f"- {example.sentence}" for example in paragraph.examples)


def _options(kind: AnyKind) -> str:
    rows: list[list[object]] = [
        [
            f"`{option.name}`",
            _values(option),
            "By the table" if option.default is None else f"`{json.dumps(option.default)}`",
            phrase(f"{kind.name}.option.{option.name}.help"),
        ]
        for option in kind.options
    ]
    return _table(["Option", "Values", "Default", "Meaning"], *rows)


def _values(option: Option) -> str:
    if option.bounds:
        return " to ".join(f"`{bound}`" for bound in option.bounds)
    return ", ".join(f"`{json.dumps(choice)}`" for choice in option.choices)


def _table(head: list[object], *rows: list[object]) -> str:
    first, *others = (f"| {' | '.join(map(str, row))} |" for row in (head, *rows))
    return "\n".join([first, "|---" * len(head) + "|", *others])


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(folder: Path) -> None:
    """Rewrite the rules in FOLDER's page for each game."""
    for kind in GAMES.values():
        page = folder / f"{kind.name}.md"
        if not page.is_file():
            raise click.FileError(str(page), "there is no such page")
        page.write_text(refreshed(page.read_text("utf-8"), kind), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
