"""The demo rounds, played by clicking what the coach points at."""

import re

import pytest
from playwright.sync_api import expect

from cardnight.core.phrases import catalogue
from cardnight.games import GAMES
from cardnight.lessons.lesson import lesson_of
from tests.browser.axe import assert_accessible
from tests.browser.layout.walk import SIZES
from tests.browser.players.pressing import settled, tab_to
from tests.browser.players.thirteen import CORNER, tap
from tests.browser.watching import PHONE

ENGLISH = catalogue("en")
DOUBLE_TAP_MS = 250
LOCALES = {"en": "en-US", "vi": "vi-VN"}
# A legal move that is not the one asked for: its step, what to press, and its explanation.
WRONG = {
    "speed": ("ace", [".speed-hand button:has([data-card='8S'])"], "not_the_ace"),
    "sequence": ("spaces", [".hand button:has([data-card='7H'])", "[data-space=i5]"], "far_away"),
    "thirteen": ("suits", [".controls .pass"], "passed"),
}
OVERFLOWING = """texts => {
    const [words, remark, task] = ["words", "remark", "task"].map(
        (name) => document.querySelector(`.lesson-${name}`));
    return texts.filter((pair) => {
        [remark.textContent, task.textContent] = pair;
        return words.scrollHeight > words.clientHeight;
    });
}"""


def remark(page):
    return page.locator(".lesson-remark")


def follow_the_pointer(page):
    seq = page.locator(".screen").get_attribute("data-seq")
    page.locator(".lesson-show").click()
    settled(page)
    if seq != "0":
        page.wait_for_timeout(DOUBLE_TAP_MS)  # the new card may lie where the last one did
    cards = page.locator(".card-button[data-pointed]").all()
    controls = page.locator("[data-pointed]:not(.card-button)").all()
    for card in cards:
        card.click(position=CORNER)
    for control in controls:
        control.click()
    confirm = ".actions .primary, .controls .play[data-state=ready][aria-busy=false]"
    moved = f".screen:not([data-seq='{seq}'])"
    page.locator(f"{confirm}, {moved}").first.wait_for()
    if not page.locator(moved).count():
        page.locator(confirm).click()
    page.locator(moved).wait_for()


@pytest.mark.parametrize("language", LOCALES)
@pytest.mark.parametrize("game", GAMES)
def test_a_newcomer_errs_finishes_the_round_and_lands_in_a_real_game(new_page, game, language):
    page, words = new_page(PHONE, locale=LOCALES[language]), catalogue(language)
    page.goto(f"learn/{game}")
    wrong_step, presses, objection = WRONG[game]
    for step in lesson_of(GAMES[game]).steps:
        key = f"lessons.{game}.{step.name}"
        expect(page.locator(".lesson-card h2")).to_have_text(words[f"{key}.title"])
        if step.name == wrong_step:
            for selector in presses:
                page.locator(selector).click()
            expect(remark(page)).to_have_text(words[f"{key}.wrong.{objection}"])
            expect(page.locator(".screen")).to_have_attribute("data-seq", "0")
        seq = 0
        for task in step.tasks:
            page.locator(f".screen[data-seq='{seq}']").wait_for()
            follow_the_pointer(page)
            seq += 1 + len(task.after)
        expect(remark(page)).to_have_text(words[f"{key}.{'done' if step.tasks else 'teach'}"])
        page.get_by_role("button", name=words["lessons.coach.next"], exact=True).click()
    page.get_by_role("button", name=words["lessons.coach.play"]).click()
    page.locator(f".table-page .screen.{game}[data-seq]").wait_for()
    table = page.request.get(f"api/tables/{page.url.rpartition('/')[2]}").json()
    assert not table["from_setup"]
    assert {seat["bot"] for seat in table["seats"][1:]} == {"easy"}


def test_illegal_tries_are_refused_by_the_rules_and_the_second_brings_a_pointer(page):
    page.goto("learn/thirteen?step=pairs")
    pointed = page.locator("[data-pointed] .card")
    for cards, pointers in ((["KD"], 0), (["4C", "4H"], 2)):
        tap(page, *cards)
        button = page.locator(".play[data-state=refused][aria-busy=false]")
        refusal = button.text_content()
        button.click(force=True)
        expect(remark(page)).to_have_text(refusal)
        expect(pointed).to_have_count(pointers)
        expect(page.locator(".hand [aria-pressed=true]")).to_have_count(0)
    assert pointed.evaluate_all("all => all.map(card => card.dataset.card)") == ["8S", "8H"]
    assert_accessible(page)


def test_a_step_is_played_by_keyboard(page):
    page.goto("learn/thirteen?step=opening")
    expect(page.locator(".lesson-card h2")).to_be_focused()
    tab_to(page, ".hand button")
    page.keyboard.press("Space")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Next")).to_be_focused()
    assert_accessible(page)
    page.keyboard.press("Enter")
    expect(page.locator(".lesson-card")).to_have_attribute("data-step", "pairs")


def test_show_me_takes_the_keyboard_to_the_move(page):
    page.goto("learn/speed?step=flip")
    page.get_by_role("button", name="Show me").press("Enter")
    page.keyboard.press("Space")
    expect(remark(page)).to_have_text(ENGLISH["lessons.speed.flip.done"])


def test_steps_and_extras_can_be_skipped_and_a_reload_keeps_the_place(page):
    page.goto("learn/speed?step=call")
    card = page.locator(".lesson-card")
    page.get_by_role("button", name="Back").click()
    page.reload()
    expect(card).to_have_attribute("data-step", "flip")
    for name in ("Skip", "Skip", "Skip extras"):
        page.get_by_role("button", name=name, exact=True).click()
    expect(remark(page)).to_have_text(ENGLISH["lessons.speed.ready.teach"])


def test_a_try_that_cannot_reach_the_server_can_be_made_again(new_page):
    page = new_page(expected_errors=["ERR_FAILED"])
    page.goto("learn/speed")
    page.route("**/api/lessons/speed/up", lambda route: route.abort(), times=1)
    page.locator(".speed-hand button:has([data-card='8H'])").click()
    expect(remark(page)).to_have_text(ENGLISH["web.trouble.unreachable"])
    page.wait_for_timeout(500)  # or it would be the second half of a double tap
    follow_the_pointer(page)
    expect(remark(page)).to_have_text(ENGLISH["lessons.speed.up.done"])


def test_an_unknown_game_is_named(new_page):
    page = new_page(expected_errors=["status of 400"])
    page.goto("learn/poker")
    expect(page.locator("main")).to_contain_text("“poker”")


def test_all_that_the_coach_says_fits_the_card(page):
    page.goto("learn/sequence")
    page.locator(".screen[data-seq]").wait_for()
    pairs = []
    for words in map(catalogue, LOCALES):
        steps = {found[1] for key in words if (found := re.match(r"(lessons\..+\.)teach", key))}
        for step in steps:
            own = {key.removeprefix(step): words[key] for key in words if key.startswith(step)}
            tasks = [own[key] for key in own if key.startswith(("ask", "hint"))] or [""]
            remarks = [own[key] for key in own if key.startswith(("teach", "wrong"))]
            pairs += [(said, task) for said in remarks for task in tasks]
            pairs.append((own.get("done", ""), ""))
    assert pairs
    for width, height in (PHONE, *SIZES):
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(OVERFLOWING, pairs) == [], width
