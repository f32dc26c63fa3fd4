"""Whole games with no pointer, heard through the live region."""

from playwright.sync_api import expect

from tests.browser.players.pressing import tab_to
from tests.browser.tables import end_screen

LISTEN = """() => {
    window.heard = [];
    new MutationObserver((changes) => {
        for (const { addedNodes } of changes) heard.push(addedNodes[0]?.textContent);
    }).observe(document.querySelector(".screen [role=status]"), {childList: true, subtree: true});
}"""


def play_by_keys(page, in_turn, move):
    """Returns all that was announced."""
    page.evaluate(LISTEN)
    screen = page.locator(".screen")
    for _ in range(200):
        page.locator(f"{in_turn}, .screen[data-over]").first.wait_for()
        if screen.get_attribute("data-over") is not None:
            break
        seq = screen.get_attribute("data-seq")
        move(page)
        expect(screen).not_to_have_attribute("data-seq", seq)
    expect(end_screen(page).locator(":focus")).to_have_count(1)
    return "\n".join(page.evaluate("heard.filter(Boolean)"))


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def thirteen_move(page):
    """The lowest single that will do, or a pass."""
    idle = page.locator(".hand button").evaluate_all("all => all.map(b => 'idle' in b.dataset)")
    if all(idle):
        tab_to(page, ".pass")
        expect(page.locator(".pass")).to_be_enabled()
        return press(page, "Enter")
    tab_to(page, ".hand button")
    return press(page, "Home", *["ArrowRight"] * idle.index(False), "Space", "Enter")


def sequence_move(page):
    if not page.locator(".actions .primary").count():
        tab_to(page, ".hand button")
        press(page, "Home", "Enter")
        while page.locator(".hand :focus").count():  # this card has nowhere to go
            press(page, "ArrowRight", "Enter")
        if page.locator(".space:focus").count():
            press(page, "Enter")
    if page.locator(".actions .primary").count():
        tab_to(page, ".actions .primary")
        press(page, "Enter")


def test_thirteen(page, open_table):
    setup = {"hands": ["3S 5D 9C KH", "4S 8D 2H"], "first": 0}
    open_table("thirteen", setup=setup)
    heard = play_by_keys(page, "[data-your-turn]", thirteen_move)
    for words in ("You played: Single 3♠.", "Bot 2 played", "Bot 2 to play", "Your turn"):
        assert words in heard


def test_sequence(page, open_table):
    open_table("sequence", players=2, rules={"sequences_to_win": 1})
    heard = play_by_keys(page, ".seat[data-yours][data-turn]", sequence_move)
    for words in ("You played", "Bot 2 played", "Bot 2 to play", "Your turn", "Sequence, "):
        assert words in heard
