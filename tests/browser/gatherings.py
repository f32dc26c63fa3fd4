"""A table of people, of whom some have a browser and the rest a bare socket."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.players.thirteen import tap
from tests.browser.tables import make_table
from tests.server.clients import Client

SHORT_DEAL = {"hands": ["3S 9H KD", "4S 5S 6D", "7S 8S JD"], "first": 0}
ONE_MOVE = {"hands": ["9H", "4S 5S", "6S 7S"], "first": 0}
NAMES = ["Ann", "Bo", "Cy"]


@contextmanager
def gatherings(server):
    """Yields a maker of tables. `table.connect(seat)` gives a socket, closed at the end."""
    clients = []

    def gather(game="thirteen", names=NAMES, **arguments):
        table = make_table(server.url, game, names=names, **arguments)

        def connect(seat):
            clients.append(Client(f"{server.url}/api/tables/{table.code}", table.tokens[seat]))
            return clients[-1].at(0)

        table.connect = connect
        return table

    try:
        yield gather
    finally:
        for client in clients:
            client.close()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def badge(page, seat):
    return page.locator(f".screen .seat[data-seat='{seat}']")


def play(page, card):
    tap(page, card)
    page.locator(".controls .play[data-state=ready][aria-disabled=false]").click()


def expect_seq(page, seq):
    expect(page.locator(".screen")).to_have_attribute("data-seq", str(seq))


def open_menu(page, entry):
    button(page, "Menu").click()
    sheet = page.locator("dialog.menu")
    button(sheet, entry).click()
    return sheet
