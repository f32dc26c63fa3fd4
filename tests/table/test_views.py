"""A move's views share their encoding, and each must still be exactly its own seat's."""

import json
from random import Random

import pytest

from cardnight.protocol.codec import encode
from cardnight.protocol.requests import NewTable
from cardnight.table.config import read_config
from cardnight.table.deal import Deal, Origin
from cardnight.table.messages import Viewpoint, view_updates


@pytest.mark.parametrize("game", ["speed", "sequence", "thirteen"])
def test_each_seat_is_sent_the_view_that_the_rules_give_it(game):
    config, random = read_config(NewTable(game=game)), Random(0)
    nobody = ("",) * config.players
    deal = Deal.replay(
        Origin(
            number=1,
            first_seq=0,
            config=config,
            secret=bytes(32),
            contributions=nobody,
            names=nobody,
        )
    )
    while not deal.game.result:
        mover = random.choice(deal.game.to_act)
        deal = deal.after(mover, random.choice(deal.game.legal_moves(mover)))
        seats = random.sample([None, *range(config.players)], random.randint(1, config.players))
        wanted = [(Viewpoint(1, deal.seq, seat, False, None, False, False), 0) for seat in seats]
        sent = [json.loads(encode(each))["view"] for each in view_updates(deal, wanted, 0)]
        assert sent == [json.loads(deal.game.view(seat).to_json()) for seat in seats]
