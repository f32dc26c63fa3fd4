"""Every claim of a rulebook is tried in a real game, at every table where it is shown."""

from functools import cache
from itertools import pairwise, product

import pytest

from cardnight import new_game
from cardnight.core.cards import DECK
from cardnight.core.errors import BadArgument, IllegalMove
from cardnight.core.phrases import catalogue
from cardnight.games import GAMES
from cardnight.games.speed.deal import pack_for
from cardnight.rulebook import rules_in_force
from cardnight.rulebook.source import Example, rulebook_of


@cache
def tables(name):
    return list(every_table(name))


def every_table(name):
    kind = GAMES[name]
    names = [option.name for option in kind.options]
    choices = [each.choices[:1] if each.bounds else each.choices for each in kind.options]
    for players, *values in product(kind.player_counts, *choices):
        try:
            yield rules_in_force(name, players, dict(zip(names, values, strict=True)))
        except BadArgument as refusal:
            if refusal.code != "uneven_teams":
                raise


def rules_at(table):
    return [rule for section in table.sections for rule in section.rules]


def spare_cards(example):
    return [card for card in DECK if card not in f"{example.cards} {example.pile}".split()]


def attempt(game, move):
    try:
        game.play(0, move)
    except IllegalMove as refusal:
        if refusal.code == "card_not_held":
            raise
        return "refused"
    return "stands"


def tried_in_speed(example, table):
    spare, others = spare_cards(example), table.players - 1
    hands = [f"{example.cards} {spare.pop()}", *(spare.pop() for _ in range(others))]
    centre = [example.pile, *(spare.pop() for _ in range(others))]
    game = new_game("speed", setup={"hands": hands, "centre": centre}, **table.options)
    return attempt(game, f"{example.cards}@0")


def tried_in_sequence(example, table):
    """We are blue. Green locks its five by placing the last of them just before our turn."""
    theirs = example.theirs.split()
    last = theirs.pop() if example.locked else None
    hands = [example.cards, *spare_cards(example)[: table.players - 1]]
    if last:
        hands[1] += " JC"
    chips = {"blue": example.ours, "green": " ".join(theirs)}
    setup = {"hands": hands, "chips": chips, "first": 1 if last else 0}
    game = new_game("sequence", seed=1, setup=setup, **table.options)
    if last:
        game.play(1, f"JC@{last}")
        while (seat := game.to_act[0]) != 0:
            game.play(seat, game.legal_moves(seat)[0])
    assert {example.at, *example.ours.split(), *theirs} <= set(example.spaces.split())
    if attempt(game, f"{example.cards}@{example.at}") == "refused":
        return "refused"
    return ("stands", "one_sequence", "two_sequences")[len(game.view(0).sequences)]


def tried_in_thirteen(example, table):
    cards, spare = example.cards.split(), spare_cards(example)
    if example.claim == "rising":
        steps = [Example(high, "stands", pile=low) for low, high in pairwise(cards)]
        return "rising" if {tried_in_thirteen(step, table) for step in steps} == {"stands"} else ""
    if example.claim == "wins":
        filler = [card for card in spare if card.suit == "H"][: 13 - len(cards)]
        other = next(card for card in spare if card not in filler)
        hands = [" ".join(cards + filler), other]
        game = new_game("thirteen", setup={"hands": hands}, **table.options)
        return "wins" if game.result else "refused"

    # For a pass, seat 2 first leads a 3. Seat 1 lays the pile, and seat 2 lets it go.
    hands = [f"{example.cards} 3C", f"{example.pile} 3D", "3H JD"]
    first = 2 if example.passed else 1 if example.pile else 0
    game = new_game("thirteen", setup={"hands": hands, "first": first}, **table.options)
    if example.passed:
        game.play(2, "3H")
        game.play(0, "pass")
    if example.pile:
        game.play(1, example.pile)
        game.play(2, "pass")
    return attempt(game, example.cards)


TRIALS = {"speed": tried_in_speed, "sequence": tried_in_sequence, "thirteen": tried_in_thirteen}


@pytest.mark.parametrize("name", GAMES)
def test_every_example_is_true_wherever_it_is_shown(name):
    tried = set()
    for table in tables(name):
        if name == "thirteen" and table.players != 3:
            continue  # its trials seat their own players, so the other counts would repeat them
        for example, sentence in (each for rule in rules_at(table) for each in rule.examples):
            assert TRIALS[name](example, table) == example.claim, (str(sentence), table.options)
            tried.add(example)
    paragraphs = [each for section in rulebook_of(name).values() for each in section]
    assert tried == {example for each in paragraphs for example in each.examples}


@pytest.mark.parametrize("name", GAMES)
def test_every_phrase_of_a_rulebook_is_shown_at_some_table(name):
    shown = set()
    for table in tables(name):
        phrases = [section.title for section in table.sections]
        phrases += [rule.words for rule in rules_at(table)]
        assert all(map(str, phrases))
        shown |= {each.key for each in phrases}
    keys = [key for key in catalogue("en") if key.startswith(f"rulebook.{name}.")]
    written = {key.removesuffix(".one").removesuffix(".other") for key in keys}
    assert shown == {key for key in written if not key.endswith(".counted")}


@pytest.mark.parametrize("name", GAMES)
def test_every_choice_of_an_option_changes_the_rules_shown(name):
    for option in GAMES[name].options:
        beside = {"scoring": "southern"} if option.name == "penalty" else {}
        books = [rules_in_force(name, None, {option.name: c, **beside}) for c in option.choices]
        assert len({repr(book.sections) for book in books}) == len(option.choices), option.name


def count_in(table):
    (count,) = (rule.words.details["count"] for rule in rules_at(table) if rule.words.details)
    return count


def test_the_counts_are_those_of_a_real_deal():
    for players in GAMES["sequence"].player_counts:
        hand = new_game("sequence", players).view(0).hand
        assert count_in(rules_in_force("sequence", players)) == len(hand)
    for players in GAMES["speed"].player_counts:
        pack = pack_for(players, GAMES["speed"].rules_type())
        assert count_in(rules_in_force("speed", players)) * len(DECK) == len(pack)


@pytest.mark.parametrize("penalty", [1, 3])
def test_the_prices_are_those_of_a_real_deal(penalty):
    rules = {"scoring": "southern", "penalty": penalty, "instant_wins": "off"}
    table = rules_in_force("thirteen", 2, rules)
    (stated,) = (rule.words.details for rule in rules_at(table) if rule.words.details)
    held = {"black": "2C", "red": "2D", "quad": "9S 9C 9D 9H"}
    for length, name in enumerate(("three", "four", "five", "six"), 3):
        held[name] = " ".join(f"{rank}S {rank}C" for rank in "456789"[:length])
    paid = {}
    for name, cards in held.items():
        game = new_game("thirteen", setup={"hands": ["3S", cards]}, **rules)
        game.play(0, "3S")
        (paid[name],) = (each.amount for each in game.result.payments if each.reason == "rot")
    assert stated == paid
