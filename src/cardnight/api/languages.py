"""The languages on offer: one for each folder of `locales/`."""

import re
from html import escape
from pathlib import Path

from cardnight.core.phrases import catalogue

LOCALES = Path(__file__).parents[1] / "locales"
# English comes first, which makes it the browser's last resort.
LANGUAGES = sorted(
    (path.parent.name for path in LOCALES.glob("*/language.toml")),
    key=lambda language: (language != "en", language),
)

# The files of phrases that the first page does without.
FETCHED_APART = frozenset(
    (
        "building",
        "arena",
        "client",
        "coach",
        "daily",
        "envs",
        "judge",
        "lessons",
        "progress",
        "puzzles",
        "review",
        "rulebook",
        "terminal",
        "tournaments",
        "watch",
    )
)

_NO_SCRIPT = '<p lang="{language}">{no_script}</p>'
_UNREACHABLE = (
    '<template lang="{language}" data-name="{name}" data-too-old="{too_old}" data-needs="{needs}">'
    "<h1>{title}</h1><p>{help}</p>"
    '<button class="button primary" type="button">{again}</button></template>'
)


def language_among(accept_language: str) -> str:
    """The first on offer of those that a browser accepts."""
    accepted = re.findall(r"(?:^|,)\s*([a-z]+)", accept_language.lower())
    return next((language for language in accepted if language in LANGUAGES), LANGUAGES[0])


def phrases_in(language: str) -> dict[str, str]:
    """English stands in for whatever has no translation."""
    return catalogue("en") | catalogue(language)


def part_of(language: str, part: str | None) -> dict[str, str]:
    """One of the files that are fetched apart, or else all the rest."""
    return {
        key: template
        for key, template in phrases_in(language).items()
        if (file := key.partition(".")[0]) == part or not (part or file in FETCHED_APART)
    }


def with_notices(page: str) -> str:
    """`page` with what it must be able to say, in every language, before it has any phrases."""
    for mark, markup in (("<!-- no script -->", _NO_SCRIPT), ("<!-- languages -->", _UNREACHABLE)):
        page = page.replace(mark, "".join(_filled(markup, language) for language in LANGUAGES))
    return page


def _filled(markup: str, language: str) -> str:
    words = {
        key.rpartition(".")[2]: escape(text)
        for key, text in phrases_in(language).items()
        if key.startswith("language.")
    }
    return markup.format(language=language, **words)
