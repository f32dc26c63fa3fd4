"""Games and views as text and as SVG."""

from collections import Counter
from random import Random
from xml.etree import ElementTree

import pytest

from cardnight import new_game
from cardnight.core import svg
from cardnight.core.cards import faces
from tests.contract.playing import play_randomly
from tests.contract.test_secrets import reshuffled
from tests.contract.variants import VARIANTS

# One set of rules for each game and number of players.
TABLES = {(each.name, each.players): each for each in VARIANTS}
each_table = pytest.mark.parametrize("variant", TABLES.values(), ids=str)


def words_in(drawn):
    root = ElementTree.fromstring(drawn._repr_svg_())
    return [text.text for text in root.findall(".//{*}text")]


@pytest.fixture
def cards_in(monkeypatch):
    """Counts the cards that a picture draws face up."""
    drawn, draw = [], svg.playing_card

    def noting(card, *more, **named):
        drawn.append(card)
        return draw(card, *more, **named)

    def cards_in(shown):
        drawn.clear()
        shown._repr_svg_()
        return Counter(filter(None, drawn))

    monkeypatch.setattr(svg, "playing_card", noting)
    return cards_in


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_a_game_shows_every_hand_and_a_view_only_its_own(name, players, cards_in):
    game = new_game(name, players=players, seed=1)
    play_randomly(game, Random(1), 5)
    hands, spectator = [game.view(seat).hand for seat in range(players)], game.view(None)
    table = Counter(getattr(spectator, "tops", ()) + getattr(spectator, "pile", ()))
    assert cards_in(spectator) == table
    assert cards_in(game.view(1)) == table + Counter(hands[1])
    assert cards_in(game) == sum(map(Counter, hands), table)
    for seat, hand in enumerate(hands):
        assert f"Seat {seat} holds {faces(hand)}" in str(game).splitlines()
        assert f"Seat {seat}" in words_in(spectator)
    assert f"Your hand: {faces(hands[1])}" in str(game.view(1)).splitlines()
    assert repr(game) == f"<Game {name}: {players} players, 5 moves>"


@each_table
def test_a_views_pictures_stay_the_same_when_all_that_is_hidden_is_reshuffled(variant, rng):
    other_pictures = 0
    for game in variant.some_positions(rng, 2):
        for seat in (None, rng.randrange(game.players)):
            twin = reshuffled(variant, game, seat, rng)
            assert str(twin.view(seat)) == str(game.view(seat))
            assert twin.view(seat)._repr_svg_() == game.view(seat)._repr_svg_()
            other_pictures += str(twin) != str(game)
    assert other_pictures


@each_table
def test_the_last_line_tells_when_the_game_is_over(variant, rng):
    *earlier, game = variant.some_positions(rng, 2)
    view = game.view(0)
    assert str(view).splitlines()[-1] == words_in(view)[-1]
    assert str(view).endswith(" over")
    assert ("win" if game.result.winners else "draw") in words_in(game)[-1]
    assert not any(str(each.view(0)).endswith(" over") for each in earlier if not each.result)


def test_words_stay_text():
    assert ElementTree.fromstring(svg.words("<b>&", 0, 0)).text == "<b>&"
