import json
from random import Random

import pytest

from cardnight.client.messages import result_in, view_in
from cardnight.core.contract import in_notation
from cardnight.protocol.codec import encode
from tests.contract.variants import VARIANTS


def types_in(value):
    """A card equals its text, so equality alone would not show that it is a card."""
    if hasattr(value, "__struct_fields__"):
        return type(value), [types_in(getattr(value, name)) for name in value.__struct_fields__]
    if isinstance(value, dict):
        return [types_in(item) for item in value.items()]
    return [types_in(each) for each in value] if isinstance(value, tuple) else type(value)


@pytest.mark.parametrize("variant", VARIANTS[::7], ids=str)
def test_a_view_comes_off_the_wire_as_it_went_on(variant):
    for game in variant.some_positions(Random(str(variant)), 15):
        view = game.view(game.to_act[0] if game.to_act else None)
        update = json.loads(encode({"view": in_notation(view), "result": game.result}))
        assert (view_in(update), result_in(update)) == (view, game.result)
        assert types_in(view_in(update)) == types_in(view)
