"""What a batch and a single-agent environment share: how a view looks to a policy."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cardnight.core.contract import AnyKind, Move, View
from cardnight.core.errors import BadArgument
from cardnight.core.options import read_rules
from cardnight.core.phrases import quoted
from cardnight.games import new_game


class PolicyInput:
    def __init__(self, kind: AnyKind, players: int | None, rules: Mapping[str, Any]) -> None:
        read_rules(kind.rules_type, rules)  # `new_game` would take a setup among them
        sample = new_game(kind.name, players, 0, **rules)
        view = sample.view(0)
        self._kind, self._rules = kind, view.rules
        self.players = sample.players
        self.action_count = kind.load_actions().action_count(view)
        self.layout: dict[str, slice] = {}
        self._highs: list[int] = []
        for name, (values, most) in kind.load_encoding().features(view).items():
            self.layout[name] = slice(len(self._highs), len(self._highs) + len(values))
            self._highs += [most] * len(values)

    def legal_actions(self, view: View) -> Mapping[int, Move | None]:
        """Each action that is legal in a view of the library's, with its move. `None` is a wait."""
        if not isinstance(view, self._kind.view_type):
            raise BadArgument("envs.refusal.other_view", given=quoted(view))
        return self._kind.load_actions().legal_actions(view)

    def observe(self, view: View) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        """The observation and the action mask for a view of the library's."""
        actions = list(self.legal_actions(view))
        features = self._kind.load_encoding().features(view).values()
        observation = np.array([value for each in features for value in each.values], np.float32)
        if view.rules != self._rules or len(observation) != len(self._highs):
            raise BadArgument("envs.refusal.other_view", given=quoted(view))
        mask = np.zeros(self.action_count, np.bool_)
        mask[actions] = True
        return observation, mask
