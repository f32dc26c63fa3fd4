"""Pressing things as a careful player does."""

MOST_TABS = 20


def settled(page):
    """Waits out the moment in which a press would be taken for a slip."""
    page.locator(".screen:not([data-settling])").wait_for()


def moved_on(page, seq):
    """Waits for a view later than `seq`. It looks every frame, where `expect` backs off."""
    page.wait_for_function("seq => document.querySelector('.screen').dataset.seq !== seq", arg=seq)


def tab_to(page, selector):
    for _ in range(MOST_TABS):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never comes to {selector}.")
