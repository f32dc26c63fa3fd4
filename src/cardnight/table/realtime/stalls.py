"""What a real-time table does when it has been still for a while."""

from typing import Literal

from cardnight.bots.levels import new_bot
from cardnight.core.contract import Move
from cardnight.table.deal import Deal

Step = Literal["nudge", "show", "play"]


class Stall:
    """The steps come by the clock alone, so they say nothing of other seats' cards."""

    def __init__(self, since: float, waits: dict[Step, float]) -> None:
        self.reached: Step | None = None
        self._steps = [(since + wait, step) for step, wait in waits.items()]

    @property
    def next_at(self) -> float | None:
        return self._steps[0][0] if self._steps else None

    def take_due_step(self, now: float) -> Step | None:
        if not self._steps or self._steps[0][0] > now:
            return None
        _, self.reached = self._steps.pop(0)
        return self.reached


def overlooked_move(deal: Deal, seat: int) -> Move | None:
    """A move that would get the game going. It is never a foul or a gamble."""
    return new_bot("easy").choose(deal.game.view(seat))
