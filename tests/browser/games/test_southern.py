"""A southern match on phones, in Vietnamese: chops, frozen seats, rot, and who pays whom."""

import re

import pytest
from playwright.sync_api import expect

from cardnight.core.phrases import catalogue
from tests.browser.axe import assert_accessible
from tests.browser.games.test_thirteen import cards_in, player
from tests.browser.gatherings import button, expect_seq, gatherings
from tests.browser.players.thirteen import tap
from tests.browser.tables import end_screen, visit
from tests.browser.watching import PHONE

WORDS = catalogue("vi")
NAMES = ("An", "Bình", "Chi", "Dũng")
PAIRS, NINES, JACKS = "4S 4C 5S 5C 6S 6C", "9S 9C 9D 9H", "JS JC JD JH"
SETUP = {"hands": ["3S KD 2H", f"{PAIRS} 7H", f"{NINES} TH", f"8D {JACKS} 2S 2D"], "first": 0}

# The same hands three times over. After the first deal, its winner leads.
STACK_AND_FROST = f"0 2H, 1 {PAIRS}, 2 {NINES}, 3 pass, 0 pass, 1 pass, 2 TH, 0 KD, 1 pass, 0 3S"
OUT_ON_A_CHOP = (
    f"2 TH, 3 2S, 0 2H, 1 {PAIRS}, 2 {NINES}, 3 {JACKS}, 0 pass, 1 pass, "
    "3 8D, 0 KD, 1 pass, 3 2D, 0 pass, 1 pass, 0 3S"
)
TWO_FROZEN = f"2 {NINES}, 3 {JACKS}, 0 pass, 1 pass, 2 pass, 3 8D, 0 pass, 1 pass, 2 TH"
POINTS = [[1, -6, 16, -11], [-1, -7, 7, 1], [-6, -7, 9, 4]]


def turns(moves):
    return [(int(turn[0]), turn[2:]) for turn in moves.split(", ")]


def play(pages, moves):
    for seat, move in moves:
        page = pages[seat]
        seq = int(page.locator(".screen[data-your-turn]").get_attribute("data-seq"))
        if move == "pass":
            page.locator(".pass[aria-disabled=false]").click()
        else:
            tap(page, *move.split())
            page.locator(".play[data-state=ready][aria-disabled=false]").click()
        for each in pages:
            expect_seq(each, seq + 1)


def numbers(cells):
    texts = cells.all_text_contents()
    return [int(re.search(r"-?\d+", text.replace("−", "-"))[0]) for text in texts]


def ledger_sums(within, reader=None):
    """What each seat comes to, by the sentences that `reader` is shown."""
    seats = {name: seat for seat, name in enumerate(NAMES)} | {"Bạn": reader, "bạn": reader}
    sums = [0] * len(NAMES)
    within.locator(".ledger").wait_for()
    for line in within.locator(".ledger p").all_text_contents():
        payer, payee, amount = re.match(r"(\w+) trả (\w+) (\d+)", line).groups()
        sums[seats[payer]] -= int(amount)
        sums[seats[payee]] += int(amount)
    return sums


def assert_adds_up(pages, deals):
    totals = [sum(column) for column in zip(*POINTS[:deals], strict=True)]
    for seat, page in enumerate(pages):
        ending = end_screen(page)
        assert ledger_sums(ending, seat) == POINTS[deals - 1]
        rows = [ending.locator(f".standings li:has(bdi:text-is('{name}'))") for name in NAMES]
        assert [numbers(row.locator(".standing-note"))[0] for row in rows] == POINTS[deals - 1]
        assert [numbers(row.locator(".total"))[0] for row in rows] == totals
        if deals > 1:
            lines = ending.locator(".score-sheet tr:has(td)").all()
            assert [numbers(line.locator("td")) for line in lines] == [*POINTS[:deals], totals]


def open_menu(page, entry):
    button(page, WORDS["evening.menu.open"]).click()
    sheet = page.locator("dialog.menu")
    button(sheet, WORDS[f"evening.menu.{entry}"]).click()
    return sheet


def deal_again(pages):
    """The host's press deals at once."""
    button(end_screen(pages[0]), WORDS["web.ending.again"]).click()
    for page in pages:
        page.locator(".screen[data-seq]:not([data-over])").wait_for()


@pytest.fixture
def table(server):
    with gatherings(server) as gather:
        table = gather(names=NAMES, setup=SETUP, rules={"preset": "southern"})
        house = {"deals": 3, "winner_leads": True}
        assert table.connect(0).ask("house", house=house)["type"] == "accepted"
    return table


def test_a_match_of_three_deals_adds_up_on_every_phone(new_page, table):
    an, binh, chi, dung = pages = [new_page(PHONE, locale="vi-VN") for _ in NAMES]
    for seat, page in enumerate(pages):
        visit(page, table, seat)

    moves = turns(STACK_AND_FROST)
    play(pages, moves[:2])
    expect(an.locator(".bomb > *")).to_have_text(["Chặt!", "+2", "Bạn phải trả"])
    play(pages, moves[2:3])
    chi.reload()
    for page in (an, chi):
        expect(page.locator(".bomb > *")).to_have_text(["Chặt chồng!", "+5", "Bình phải trả"])
    assert_accessible(an)

    play(pages, moves[3:7])
    dung.reload()
    for page in (an, dung):
        expect(page.locator(".balance")).to_have_text(["", "−5", "+5", ""])
        expect(page.locator("[data-frozen] .seat-name")).to_have_text("Dũng")
        expect(player(page, 3).locator(".tag")).to_have_text("Cóng")
    assert_accessible(dung)
    expect(an.locator("[data-card=JS], [data-card='2S'], .ledger")).to_have_count(0)

    play(pages, moves[7:])
    assert_adds_up(pages, deals=1)
    assert cards_in(end_screen(an), ".ledger li:has-text('thối')") == f"{JACKS} 2S 2D".split()
    assert_accessible(an)

    deal_again(pages)
    expect(an.locator("[data-frozen], .balance:visible")).to_have_count(0)
    moves = turns(OUT_ON_A_CHOP)
    play(pages, moves[:6])
    expect(an.locator(".bomb")).to_have_text("Chặt!")  # what a seat went out on is worth nothing
    play(pages, moves[6:])
    assert_adds_up(pages, deals=2)

    deal_again(pages)
    play(pages, turns(TWO_FROZEN))
    assert_adds_up(pages, deals=3)
    expect(end_screen(binh)).to_contain_text("Chi thắng trận!")
    for page in pages:
        button(end_screen(page), WORDS["web.ending.look"]).click()
    assert ledger_sums(open_menu(an, "history"), 0) == POINTS[2]

    binh.goto(f"replay/{table.code}?deal=1")
    binh.locator(".replay-moves button").nth(3).click()
    expect(binh.locator(".bomb > *")).to_have_text(["Chặt chồng!", "+5", "Bình phải trả"])
    button(binh, WORDS["replay.button.last"]).click()
    assert ledger_sums(binh) == POINTS[0]
    expect(binh.locator("[data-frozen] .seat-name")).to_have_text("Dũng")
