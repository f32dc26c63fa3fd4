"""How a view looks to a policy, and how its action is read. It needs no Gymnasium."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cardnight.core.contract import AnyKind, Encoding, Move, View
from cardnight.core.errors import BadArgument, UnreadableMove
from cardnight.core.game import whole_number
from cardnight.core.options import read_rules
from cardnight.core.phrases import quoted
from cardnight.games import new_game


def layout_of(encoding: Encoding, view: View) -> tuple[dict[str, slice], list[int]]:
    """Where each part lies in an observation, and the most that each number can be."""
    layout: dict[str, slice] = {}
    highs: list[int] = []
    for name, (values, most) in encoding.features(view).items():
        layout[name] = slice(len(highs), len(highs) + len(values))
        highs += [most] * len(values)
    return layout, highs


def observation_of(encoding: Encoding, view: View) -> NDArray[np.float32]:
    features = encoding.features(view).values()
    return np.array([value for each in features for value in each.values], np.float32)


def read_action(given: object, action_count: int) -> int:
    action, last = whole_number(given), action_count - 1
    if action is None or not 0 <= action <= last:
        raise UnreadableMove("envs.refusal.not_an_action", given=quoted(given), last=last)
    return action


class PolicyInput:
    """What a batch and a single-agent environment share."""

    def __init__(self, kind: AnyKind, players: int | None, rules: Mapping[str, Any]) -> None:
        read_rules(kind.rules_type, rules)  # `new_game` would take a setup among them
        sample = new_game(kind.name, players, 0, **rules)
        view = sample.view(0)
        self._kind, self._rules = kind, view.rules
        self.players = sample.players
        self.action_count = kind.load_actions().action_count(view)
        self.layout, self._highs = layout_of(kind.load_encoding(), view)

    def legal_actions(self, view: View) -> Mapping[int, Move | None]:
        """Each action that is legal in a view of the library's, with its move. `None` is a wait."""
        if not isinstance(view, self._kind.view_type):
            raise BadArgument("envs.refusal.other_view", given=quoted(view))
        return self._kind.load_actions().legal_actions(view)

    def observe(self, view: View) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        """The observation and the action mask for a view of the library's."""
        actions = list(self.legal_actions(view))
        observation = observation_of(self._kind.load_encoding(), view)
        if view.rules != self._rules or len(observation) != len(self._highs):
            raise BadArgument("envs.refusal.other_view", given=quoted(view))
        mask = np.zeros(self.action_count, np.bool_)
        mask[actions] = True
        return observation, mask
