"""Getting into a table as people do."""

from playwright.sync_api import expect


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def play_with_friends(page, game):
    """Makes a table from the front page, and returns the link that its lobby offers."""
    page.goto("./")
    press(page.locator(f"[data-game={game}]"), "Play with friends")
    return page.get_by_label("Link to this table").input_value()


def sit_down(page, name, link=None):
    if link:
        page.goto(link)
    page.get_by_label("Your name").fill(name)
    press(page, "Sit down")
    expect(page.get_by_role("button", name="Leave seat")).to_be_visible()


def choose(page, group, choice):
    page.get_by_role("group", name=group).get_by_label(str(choice), exact=True).check()


def names(page):
    return page.locator(".lobby .place-name")


def table_at(page):
    """The `table` message, as a stranger gets it."""
    return page.request.get(f"api/tables/{page.url.rsplit('/', 1)[1]}").json()


def dealt(page):
    page.locator(".screen[data-seq]").wait_for()
