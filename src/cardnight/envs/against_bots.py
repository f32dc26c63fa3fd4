"""One seat against built-in bots, as a Gymnasium environment."""

from collections.abc import Mapping
from typing import Any

import gymnasium
import numpy as np
from gymnasium.envs.registration import EnvSpec
from gymnasium.spaces import Discrete
from numpy.typing import NDArray

from cardnight.bots.levels import new_bot, read_level
from cardnight.core.contract import AnyKind, Move
from cardnight.core.errors import BadArgument, IllegalMove
from cardnight.core.game import Game
from cardnight.core.phrases import quoted
from cardnight.envs.base import Observation, observation_space_of
from cardnight.envs.policy_input import PolicyInput, read_action
from cardnight.games import new_game, read_seed

AGENT = 0  # its seat

Info = dict[str, Any]


class SingleAgentEnv(PolicyInput, gymnasium.Env[Any, Any]):
    """`cardnight.envs.single_agent` makes one."""

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012  # as Gymnasium has it

    def __init__(
        self,
        kind: AnyKind,
        players: int | None,
        bots: str,
        render_mode: str | None,
        rules: Mapping[str, Any],
    ) -> None:
        if render_mode not in (None, "ansi"):
            raise BadArgument("envs.refusal.not_ansi", given=quoted(render_mode))
        super().__init__(kind, players, rules)
        self.render_mode = render_mode
        self._level, self._given_rules = read_level(bots), dict(rules)
        self.game: Game[Any] = new_game(kind.name, players, **rules)
        self._running = False
        self.action_space = Discrete(self.action_count)
        self.observation_space = observation_space_of(self._highs, self.action_count)
        arguments = {"name": kind.name, "players": players, "bots": bots, **rules}
        self.spec = EnvSpec(
            f"cardnight/{kind.name}-v0",
            "cardnight.envs:single_agent",
            kwargs={**arguments, "render_mode": render_mode},
        )

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """A deal that ends before the agent's first move is dealt again."""
        super().reset(seed=read_seed(seed))
        self._running = False
        while not self._running:
            deal, choices = self.np_random.integers(2**63, size=2).tolist()
            self.game = new_game(self._kind.name, self.players, deal, **self._given_rules)
            self._bot = new_bot(self._level, choices)
            self._let_bots_play()
        return self._observation(), {}

    def step(self, action: object) -> tuple[Observation, float, bool, bool, Info]:
        """Gymnasium lets any action of the space be given, so a masked one plays at random."""
        if not self._running:
            raise IllegalMove("envs.refusal.not_running")
        number = read_action(action, self.action_count)
        legal = self.legal_actions(self.game.view(AGENT))
        illegal = number not in legal
        self._play(AGENT, legal[self.np_random.choice(list(legal)) if illegal else number])
        self._let_bots_play()
        result = self.game.result
        reward = self._kind.load_encoding().rewards(result, self.players)[AGENT] if result else 0
        return self._observation(), float(reward), not self._running, False, {"illegal": illegal}

    def action_masks(self) -> NDArray[np.bool_]:
        """Under the name that libraries of masked policies look for."""
        return self.observe(self.game.view(AGENT))[1]

    def render(self) -> Any:
        return str(self.game.view(AGENT)) if self.render_mode else None

    def _let_bots_play(self) -> None:
        """Until the agent is to act. Where several seats can, one is drawn, as in a batch."""
        while seats := self.game.to_act:
            seat = seats[self.np_random.integers(len(seats))]
            if seat == AGENT:
                break
            self._play(seat, self._bot.choose(self.game.view(seat)))
        self._running = self.game.result is None

    def _play(self, seat: int, move: Move | None) -> None:
        if move is not None:
            self.game.play(seat, move)

    def _observation(self) -> Observation:
        observation, mask = self.observe(self.game.view(AGENT))
        return {"observation": observation, "action_mask": mask.astype(np.int8)}
