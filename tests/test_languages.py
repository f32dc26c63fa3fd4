"""Every language says all that the browser can say in English, with the same details."""

import re
import unicodedata
from string import Formatter

import pytest

from cardnight.api import languages
from cardnight.api.languages import LANGUAGES, LOCALES, phrases_in, with_notices
from cardnight.core.phrases import catalogue

ENGLISH_ONLY = {"arena", "building", "client", "drawing", "envs", "terminal"}
FOLDERS = sorted(folder.name for folder in LOCALES.iterdir() if folder.is_dir())
FILES = sorted({path.stem for path in LOCALES.glob("*/*.toml")} - ENGLISH_ONLY)
# Names, units and borrowed words, which a translation may leave as they are.
UNIVERSAL = {"cardnight", "speed", "sequence", "menu", "ms", "ha"}

each_file = pytest.mark.parametrize(
    ("language", "file"), [(each, file) for each in FOLDERS if each != "en" for file in FILES]
)


def phrases_of(language, file):
    return {key: text for key, text in catalogue(language).items() if key.startswith(f"{file}.")}


def pairs(language, file):
    english, translated = phrases_of("en", file), phrases_of(language, file)
    return [(key, english[key], translated[key]) for key in english if key in translated]


def placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


def words(template):
    return set(re.findall(r"\b[^\W\d]{2,}\b", re.sub(r"\{\w+\}", "", template).lower()))


def test_every_folder_is_on_offer_under_its_own_name():
    assert sorted(LANGUAGES) == FOLDERS
    assert len({catalogue(language)["language.name"] for language in FOLDERS}) == len(FOLDERS) > 1


@each_file
def test_no_key_is_missing_or_surplus(language, file):
    assert phrases_of(language, file).keys() == phrases_of("en", file).keys()


@each_file
def test_the_placeholders_are_the_same(language, file):
    differing = [
        key
        for key, english, translated in pairs(language, file)
        if placeholders(english) != placeholders(translated)
    ]
    assert differing == []


@each_file
def test_nothing_is_left_in_english(language, file):
    copies = [
        key
        for key, english, translated in pairs(language, file)
        if words(english) == words(translated) and words(english) - UNIVERSAL
    ]
    assert copies == []


@each_file
def test_no_phrase_is_blank_or_has_loose_accents(language, file):
    for key, english, translated in pairs(language, file):
        assert bool(translated.strip()) == bool(english.strip()), key
        assert unicodedata.is_normalized("NFC", translated), key


def test_a_language_that_has_only_its_name_is_offered_and_falls_back_to_english(monkeypatch):
    catalogues = {"en": catalogue("en"), "xx": {"language.name": 'X "<&'}}
    monkeypatch.setattr(languages, "catalogue", catalogues.get)
    monkeypatch.setattr(languages, "LANGUAGES", list(catalogues))
    assert phrases_in("xx") == catalogue("en") | catalogues["xx"]
    offer = with_notices("<!-- languages -->").partition('<template lang="xx" ')[2]
    assert offer.startswith('data-name="X &quot;&lt;&amp;" data-too-old="This browser is too old')
    assert "><h1>Cardnight isn" in offer
