"""Plays Thirteen by clicking, from what the page shows."""

from tests.browser.players.pressing import moved_on

# Overlapped cards show their top left corner.
CORNER = {"x": 12, "y": 20}


def tap(page, *cards):
    for card in cards:
        page.locator(f".hand button:has([data-card='{card}'])").click(position=CORNER)


def act(page):
    """Tries the lit cards that look likeliest, and passes if the button turns them down."""
    screen = page.locator(".screen.thirteen[data-your-turn]")
    if not screen.count():
        return False
    seq = screen.get_attribute("data-seq")
    tap(page, *_cards(page, ".hand [aria-pressed=true]"))
    lit = _cards(page, ".hand button:not([data-idle])")
    needed = len(_cards(page, ".to-beat"))
    chosen = lit[:1] if needed <= 1 else lit[-needed:]
    tap(page, *chosen)

    button = page.locator(".controls .play")
    page.wait_for_function("() => document.querySelector('.controls .play[aria-busy=false]')")
    if button.get_attribute("data-state") == "ready":
        button.click()
    else:
        tap(page, *chosen)
        page.locator(".controls .pass").click()
    moved_on(page, seq)
    return True


def _cards(page, within):
    return page.locator(f"{within} .card").evaluate_all("all => all.map(c => c.dataset.card)")
