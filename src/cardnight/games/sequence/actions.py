"""The encoding's actions already mean the same in every position."""

from cardnight.games.sequence import encoding
from cardnight.games.sequence.moves import SequenceMove
from cardnight.games.sequence.view import SequenceView

action_count = encoding.action_count


def legal_actions(view: SequenceView) -> dict[int, SequenceMove]:
    return {encoding.action_of(view, move): move for move in view.legal}
