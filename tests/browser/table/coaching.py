"""A table with the card tracker on, and a search that needs no compiling."""

from contextlib import contextmanager
from types import SimpleNamespace
from unittest.mock import patch

from cardnight.core.contract import Estimate, GameKind
from cardnight.server.kernel_warmer import KernelWarmer
from tests.browser.tables import make_table, visit

SETUPS = {
    "thirteen": {
        "hands": ["3S 4C 5D 6S 7H 8C 9H 9D TD JS QS KD 2H", "4S 6C 8D", "5S 5C 7D", "7S 7C 9C"],
        "first": 0,
    },
    "sequence": {"hands": ["2H 9C JD 5S 8H 7C KD", "9D 8D"], "chips": {"green": "b3 c3"}},
}


def play_with_tracker(page, server, game):
    setup = SETUPS[game]
    visit(page, make_table(server.url, game, players=len(setup["hands"]), setup=setup))
    page.evaluate("""localStorage.setItem("cardnight.settings", '{"tracker": true}')""")
    page.reload()
    page.locator(".tracker b:visible").first.wait_for()


@contextmanager
def level_search():
    """It finds the longest moves best, and all as good as each other."""

    def estimate(view, *_, points):
        moves = sorted(view.legal, key=lambda move: -len(str(move)))
        score = -1.5 if points else None
        return tuple(Estimate(move, 0.42, 0.42, 0, 1, points=score) for move in moves)

    with (
        patch.object(GameKind, "load_search", lambda _: SimpleNamespace(estimate=estimate)),
        patch.object(KernelWarmer, "is_ready", lambda *_: True),
    ):
        yield
