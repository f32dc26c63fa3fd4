"""An evening in one browser, which leaves something under every key that the pages store."""

from contextlib import closing
from random import Random

from playwright.sync_api import expect

from tests.browser.lobbies import dealt, play_with_friends, press, sit_down
from tests.browser.tables import end_screen, make_table, play_now, visit
from tests.server.clients import Client
from tests.server.running import wait_until

SWITCHES = ("Sound and vibration", "Four-colour deck", "Left-handed layout", "Reduce motion")


def code_at(page):
    return page.url.rsplit("/", 1)[1]


def stored(page):
    return page.evaluate("({ ...localStorage })")


def hand_of(page):
    return page.locator(".hand .card").evaluate_all("all => all.map((card) => card.dataset.card)")


def spend_an_evening(page, url):
    """Returns the tables' codes, what the pages showed, and what they stored."""
    codes = {}
    play_with_friends(page, "sequence")
    sit_down(page, "Tiến")
    codes["lobby"] = code_at(page)
    play_with_friends(page, "thirteen")
    press(page, "Use this screen as the table")
    codes["shared"] = code_at(page)
    codes["passed_round"] = _on_this_device(page, "sequence")
    codes["face_to_face"] = _on_this_device(page, "speed", "Face to face")

    play_now(page, "thirteen")
    codes["verified"] = code_at(page)
    _play_out(page, url)
    expect(end_screen(page).locator(".seal summary")).to_have_text("Deal verified")

    wins = 0
    while wins < 2:
        visit(page, make_table(url, "speed", house={"reaction": 5000}))
        wins += _play_out(page, url)["winners"] == [0]
    codes["best"] = code_at(page)
    best = end_screen(page).locator(".figures > div").filter(has_text="2 wins against 5 s bots")
    best = best.locator("dd").first.inner_text()

    hands = ["4H 5S 9C KS 2D", "3S 6S 7S 8D"]
    table = make_table(url, "thirteen", bots=None, setup={"hands": hands, "first": 1})
    codes["arranged"] = table.code
    visit(page, table)
    with closing(Client(f"{url}/api/tables/{table.code}", table.tokens[1])) as rival:
        rival.move("3S")
        page.locator(".screen[data-your-turn]").wait_for()
        page.locator(".controls .pass").click()
        rival.at(2).move("6S")
    press(page, "Sort by suit")
    page.locator(".hand button").first.drag_to(page.locator(".hand button").nth(2))
    wait_until(lambda: "cards" in stored(page).get("cardnight.thirteen_orders", ""))
    order = hand_of(page)

    page.goto("./")
    press(page, "Settings")
    page.get_by_role("radio", name="Dark").check()
    for name in SWITCHES:
        page.get_by_role("dialog").get_by_role("switch", name=name).click()
    press(page, "Done")
    page.get_by_role("combobox").first.select_option("vi")
    expect(page.locator("html")).to_have_attribute("lang", "vi")
    return {"codes": codes, "best": best, "order": order, "stored": stored(page)}


def _on_this_device(page, game, arrangement=None):
    page.goto("./")
    press(page.locator(f"[data-game={game}]"), "On this device")
    dialog = page.locator("dialog[open]")
    if arrangement:
        dialog.get_by_label(arrangement).check()
    for seat, name in enumerate(("Ana", "Bo"), 1):
        dialog.get_by_label(f"Seat {seat}", exact=True).fill(name)
    press(dialog, "Deal")
    dealt(page)
    return code_at(page)


def _play_out(page, url):
    """On a bare socket for the page's seat, which is quicker than clicks."""
    code = code_at(page)
    token = stored(page)[f"cardnight.token.{code}"]
    with closing(Client(f"{url}/api/tables/{code}", token)) as client:
        result = client.play_to_end(Random(0))
    end_screen(page).wait_for()
    return result
