"""The browser's shuffler and dealers are twins of the library's, and both match the manual."""

import hashlib
import json
import re
import tomllib
from pathlib import Path
from random import Random

import pytest

from cardnight.core.cards import CARDS
from cardnight.core.game import Game
from cardnight.core.proof import commitment_to, deal_key
from cardnight.core.shuffler import KeyedShuffler
from cardnight.games import GAMES
from tests.contract.variants import VARIANTS

MANUAL = (Path(__file__).parents[3] / "docs/fair-play.md").read_text(encoding="utf-8")
VECTORS = tomllib.loads(re.search(r"```toml\n(\[\[vector.*?)```", MANUAL, re.DOTALL)[1])["vector"]


@pytest.fixture
def run(page):
    """Evaluates an expression of `given` and of what the named modules export, as `own`."""
    page.goto("./")

    def run_(modules, expression, given=None):
        return page.evaluate(
            f"""async ([modules, given]) => {{
                const loaded = await Promise.all(modules.map((js) => importClient(`${{js}}`)));
                const own = Object.assign({{}}, ...loaded);
                return {expression};
            }}""",
            [modules, given],
        )

    return run_


@pytest.mark.parametrize("vector", VECTORS, ids=lambda vector: vector["label"])
def test_both_shufflers_give_the_vectors_in_the_manual(run, vector):
    order = vector["order"].split()
    expected = [vector["commitment"], vector["key"], order]

    secret = bytes.fromhex(vector["secret"])
    key = deal_key(secret, vector["contributions"])
    shuffled = KeyedShuffler(key).shuffled(map(CARDS.get, sorted(order)), vector["label"])
    assert [commitment_to(secret), key.hex(), list(shuffled)] == expected

    in_browser = """[
        own.commitmentTo(given.secret),
        own.toHex(own.dealKey(given.secret, given.contributions)),
        own.shuffler(own.dealKey(given.secret, given.contributions))(given.cards, given.label)]"""
    modules = ["fairness/shuffler.js", "fairness/hex.js"]
    assert run(modules, in_browser, {**vector, "cards": sorted(order)}) == expected


def test_sha256_is_right_on_both_sides_of_each_block_boundary(run):
    messages = [Random(size).randbytes(size) for size in (*range(200), 845)]
    digests = run(
        ["fairness/sha256.js", "fairness/hex.js"],
        "given.map((hex) => own.toHex(own.sha256(own.fromHex(hex))))",
        [message.hex() for message in messages],
    )
    assert digests == [hashlib.sha256(message).hexdigest() for message in messages]


def test_a_word_that_would_favour_the_first_cards_is_skipped(run):
    limit = 2**32 - 2**32 % 52
    assert run(["fairness/shuffler.js"], "own.below(52, given.values())", [limit, limit - 1]) == 51


def every_table(kind):
    """A game for each number of players and each allowed choice of options."""
    random = Random(0)
    for variant in (each for each in VARIANTS if each.name == kind.name):
        players, rules, key = variant.players, variant.rules, random.randbytes(32)
        game = Game(kind, KeyedShuffler(key), players, rules, None)
        yield {"key": list(key), "players": players, "rules": rules}, game


@pytest.mark.parametrize("name", GAMES)
def test_the_browser_deals_the_hands_that_the_library_deals(run, name):
    tables, games = zip(*every_table(GAMES[name]), strict=True)
    assert {game.players for game in games} == set(GAMES[name].player_counts)
    dealt = run(
        ["fairness/shuffler.js", f"games/{name}/deal.js"],
        """JSON.stringify(given.map(({key, players, rules}) =>
            own.hands(own.shuffler(Uint8Array.from(key)), players, rules).map((hand) => hand.sort())
        ))""",
        list(tables),
    )
    assert json.loads(dealt) == [
        [sorted(game.view(seat).hand) for seat in range(game.players)] for game in games
    ]


def test_only_the_latest_notes_are_kept_and_a_damaged_one_is_started_afresh(run, page):
    page.evaluate("localStorage.setItem('cardnight.deal.1.TABLE', '{damaged')")
    numbers = run(
        ["fairness/deal-log.js", "ui/storage.js"],
        """given.map((deal) => own.amend("TABLE", deal, (note) => { note.begun = deal; }))
            && own.savedKeys("deal.").map((key) => parseInt(key))""",
        list(range(1, 61)),
    )
    assert sorted(numbers) == list(range(11, 61))
