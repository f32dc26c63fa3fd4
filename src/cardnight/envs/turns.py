"""A turn game, as an `AECEnv`."""

from typing import Any

from pettingzoo import AECEnv

from cardnight.core.errors import IllegalMove
from cardnight.envs.base import CardEnv
from cardnight.envs.policy_input import read_action


class TurnEnv(CardEnv, AECEnv):  # type: ignore[misc]  # PettingZoo ships no types
    """Every agent stays until the deal ends, as only then is its reward known."""

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._deal(seed)
        self.rewards = self._rewards()
        self._cumulative_rewards = self._rewards()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.possible_agents[self.game.to_act[0]]

    def step(self, action: object) -> None:
        """Make a move. An action that the mask forbids raises, and changes nothing."""
        self._require_deal()
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        number = read_action(action, self._action_count)
        move = self.legal_actions(agent).get(number)
        if move is None:
            raise IllegalMove("envs.refusal.masked_action", action=number, agent=agent)
        self.game.play(self._seat_of(agent), move)
        if self.game.result:
            self.rewards = self._rewards()
            self._accumulate_rewards()
            self.terminations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection = self.possible_agents[self.game.to_act[0]]
        self._show()
