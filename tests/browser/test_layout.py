"""Every page and table state is legible and in reach on small phones, in both languages."""

import pytest

from cardnight.core.phrases import catalogue
from tests.browser.layout.measures import layout_faults
from tests.browser.layout.walk import LOCALES, SIZES, WALKS
from tests.browser.tables import make_table, visit

RESTYLE = """(css) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    document.adoptedStyleSheets = [sheet];
}"""


@pytest.fixture(autouse=True)
def _same_first_deal(monkeypatch):
    """So that a fault shows on every run."""
    monkeypatch.setattr("cardnight.table.table.new_secret", lambda: bytes(32))


@pytest.mark.parametrize("language", LOCALES)
@pytest.mark.parametrize("name", WALKS)
def test_everything_fits(new_page, server, name, language):
    page, faults = new_page(SIZES[-1], locale=LOCALES[language]), {}
    for state in WALKS[name](page, server, catalogue(language)):
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            faults[state, width, height] = layout_faults(page)
    assert faults
    assert {where: found for where, found in faults.items() if found} == {}


def test_the_measures_notice_each_kind_of_fault(new_page, server):
    page = new_page(SIZES[-1])
    visit(page, make_table(server.url, "sequence", names=["Nguyễn"], bots=None))
    for css, fault in {
        ".board { height: 100px !important }": "space of",
        ".hand { --card-width: 20px !important }": "card of 20 px",
        ".hand button { margin-right: -40px }": "cardStep of",
        ".seat-name { font-size: 9px }": "text of 9 px",
        ".seat-name { padding: 0; line-height: 0.6 }": "Nguyễn: taller than",
        ".seat-name { width: 20px }": "Nguyễn: wider than",
        ".hand { translate: 0 -150px }": "board: overlaps",
        ".piles { translate: 0 100px }": "off the table",
        ".bar-icon { translate: 100px }": "out of reach",
    }.items():
        page.evaluate(RESTYLE, css)
        assert fault in " ".join(layout_faults(page)), css


def test_face_to_face_a_six_reads_as_a_six_from_both_sides(page, server):
    next(WALKS["shared_speed-face_to_face"](page, server, catalogue("en")))
    index, line, colour, own_colour, own_line = page.locator(".speed-centre").first.evaluate(
        """(pile) => {
            const far = getComputedStyle(pile, "::after");
            const near = getComputedStyle(pile.lastElementChild, "::after");
            const rank = getComputedStyle(pile.lastElementChild.querySelector(".rank-stroke"));
            return [far.content, far.textDecorationLine, far.color, rank.stroke,
                near.backgroundColor];
        }"""
    )
    assert "6♥" in index
    assert line == "underline"
    assert colour == own_colour == own_line


def test_a_crowded_replay_numbers_its_seats(page, server):
    next(WALKS["replay-sequence-12"](page, server, catalogue("en")))
    marks = page.locator(".holder").evaluate_all(
        "all => all.map((holder) => getComputedStyle(holder, '::before').content)"
    )
    assert sorted(int(mark.split('"')[1]) for mark in marks) == list(range(1, 13))
