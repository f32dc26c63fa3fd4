"""Reads every byte that a seat and a spectator are sent."""

import re
from random import Random

import pytest

from cardnight.core.cards import CARDS
from cardnight.table.deal import Deal

CARD = re.compile(r"(?<![\w-])(?:[2-9TJQKA][SCDH]|(?:10|[2-9JQKA])[♠♣♦♥])(?![\w-])")
NOTATION = {card.face: card for card in CARDS.values()}


def cards_in(frame):
    return {NOTATION.get(found, found) for found in CARD.findall(frame)}


def known_by_move(deal, seat):
    """After each move, the cards that the seat has held or has seen shown."""
    game, known = Deal.replay(deal.origin).game, set()
    for made in (None, *deal.moves):
        if made:
            game.play(made.seat, made.move)
        known |= cards_in(repr(game.events))
        known |= set() if seat is None else set(game._state.hands[seat])
        yield set(known)


@pytest.mark.parametrize("game", ["speed", "sequence", "thirteen"])
def test_no_hidden_card_secret_or_token_is_sent(server, make_table, game):
    table = make_table(game, ["Ann", "normal"])
    watcher, ann = table.connect(), table.player(0).at(0)
    assert ann.move("pass", seq=-1)["type"] == ann.move("?" * 300)["type"] == "refused"
    returned = table.player(0).at(0)
    ann.play_to_end(Random(2))
    stored = server.backend.rooms._rooms[table.code].table
    deal = stored.deal

    for client, seat in ((ann, 0), (returned, 0), (watcher, None)):
        client.until(lambda client=client: client.update and client.update["result"])
        known, seq, seen = list(known_by_move(deal, seat)), 0, set()
        for frame in client.frames:
            if found := re.search(r'"seq":(\d+)', frame):
                seq = int(found[1])
            assert cards_in(frame) <= known[seq]
            assert table.host_token not in frame
            assert table.tokens[0] not in frame
            assert seq == len(deal.moves) or deal.origin.secret.hex() not in frame
            assert stored.party.next_secret.hex() not in frame
            seen |= cards_in(frame)
        assert seen
