"""Plays Sequence by clicking."""

from tests.browser.players.pressing import moved_on


def act(page):
    """Makes one move, if it is this page's turn."""
    turn = page.locator(".sequence .seat[data-yours][data-turn]")
    seq = page.locator(".screen").get_attribute("data-seq")
    if not turn.count():
        return False
    confirm = page.locator(".actions .primary")
    if not confirm.count():  # "Pass" is offered unasked
        choose_a_move(page, confirm)
    # An exchange, a jack and a choice of five wait to be confirmed.
    if confirm.count():
        confirm.click()
    moved_on(page, seq)
    return True


def choose_a_move(page, confirm):
    lit = page.locator(".space[data-lit]")
    for card in page.locator(".hand button").all():
        if card.get_attribute("aria-pressed") != "true":
            card.click()
        if confirm.count():
            return
        if lit.count():
            lit.first.click()
            return
