"""Many games at once, on a compiled kernel."""

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cardnight.bots.simulation import MOST_THREADS, read_count
from cardnight.core.bits import Ints
from cardnight.core.contract import AnyKind, Move
from cardnight.core.errors import IllegalMove, UnreadableMove
from cardnight.core.game import whole_number
from cardnight.core.phrases import quoted
from cardnight.core.stepping import DEAL, MOST_MOVES, Flags, Floats
from cardnight.envs.policy_input import PolicyInput
from cardnight.games import read_seed

MOST_GAMES = 100_000


class Step(NamedTuple):
    """Each array has a row for each game. The next step writes over them."""

    seat: Ints  # who acts next
    observation: Floats
    action_mask: Flags
    rewards: Floats  # by seat, of the game that has just ended
    done: Flags  # the first three are then of the next deal


class Batch(PolicyInput):
    """`cardnight.envs.batch` makes one."""

    def __init__(
        self,
        kind: AnyKind,
        size: int,
        players: int | None,
        seed: int | None,
        threads: int,
        rules: Mapping[str, Any],
    ) -> None:
        self.size = size = read_count("size", size, 1, MOST_GAMES)
        threads = min(size, read_count("threads", threads, 1, MOST_THREADS))
        seed = read_seed(seed)
        super().__init__(kind, players, rules)
        self._blank = kind.load_batch().blank_game(self.players, self._rules)
        self._games = np.tile(self._blank, (size, 1))
        self._legal = np.zeros((size, (self.action_count + 63) // 64), np.int64)  # as bits
        self._arrays = Step(
            np.zeros(size, np.int64),
            np.zeros((size, len(self._highs)), np.float32),
            np.zeros((size, self.action_count), np.bool_),
            np.zeros((size, self.players), np.float32),
            np.zeros(size, np.bool_),
        )
        self._rows = np.arange(size)
        edges = (size * thread // threads for thread in range(threads + 1))
        self._shares = [slice(*ends) for ends in pairwise(edges)]
        self._dealt = False
        self._seed(seed)

    def reset(self, seed: int | None = None) -> Step:
        """Deal every game afresh. With a seed, as a new batch with that seed would."""
        if seed is not None:
            self._seed(read_seed(seed))
        step = self._advance(np.full(self.size, DEAL, np.int64))
        self._dealt = True
        return step

    def step(self, actions: ArrayLike) -> Step:
        """Make one action in each game. If any is not legal, it raises and no game changes."""
        return self._advance(self._checked(self._read(actions), self._rows))

    def move(self, game: int, action: int) -> Move | None:
        """The move that a legal action would make in that game now. `None` is a wait."""
        row = read_count("game", game, 0, self.size - 1)
        number = whole_number(action)
        if number is None:
            raise self._not_an_action(action, row)
        self._checked(np.array([number]), self._rows[row : row + 1])
        return self._kind.load_batch().move_of(self._games[row], number)

    def _seed(self, seed: int | None) -> None:
        """Each game has its own dice, so threads change nothing."""
        random = Random(seed)
        self._games[:, self._kind.load_batch().DICE] = [random.getrandbits(63) for _ in self._rows]

    def _read(self, given: ArrayLike) -> NDArray[Any]:
        try:
            actions = np.array(given)  # a copy, which nobody can change once it is checked
        except (TypeError, ValueError):
            actions = np.array(None)
        if actions.shape != (self.size,) or actions.dtype.kind not in "iu":
            raise UnreadableMove("envs.refusal.not_actions", size=self.size, given=quoted(given))
        return actions

    def _checked(self, given: NDArray[Any], rows: Ints) -> Ints:
        """A kernel checks no index, so nothing but a legal action may reach it."""
        if not self._dealt:
            raise IllegalMove("envs.refusal.not_running")
        outside = (given < 0) | (given >= self.action_count)
        if outside.any():
            raise self._not_an_action(int(given[outside][0]), int(rows[outside][0]))
        actions = given.astype(np.int64, copy=False)
        allowed = self._legal[rows, actions >> 6] >> (actions & 63) & 1
        if not allowed.all():
            first = allowed.argmin()
            raise IllegalMove(
                "envs.refusal.masked_in_game", action=int(actions[first]), game=int(rows[first])
            )
        return actions

    def _not_an_action(self, given: object, game: int) -> UnreadableMove:
        last = self.action_count - 1
        return UnreadableMove(
            "envs.refusal.not_an_action_in_game", given=quoted(given), game=game, last=last
        )

    def _advance(self, actions: Ints) -> Step:
        kernel, arrays = self._kind.load_batch(), (self._games, actions, self._legal, *self._arrays)

        def advance(share: slice) -> None:
            moves = np.empty(MOST_MOVES, np.int64)
            kernel.advance(self._blank, moves, *(array[share] for array in arrays))

        if len(self._shares) == 1:
            advance(self._shares[0])
        else:
            with ThreadPoolExecutor(len(self._shares)) as pool:
                list(pool.map(advance, self._shares))
        # Views, so that a caller who reshapes one leaves the kernel's own as it was.
        return Step._make(array.view() for array in self._arrays)
