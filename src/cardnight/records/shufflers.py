"""One shuffler takes notes for a record, and the other reads them back."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from cardnight.core.cards import Card, Cards
from cardnight.core.phrases import quoted
from cardnight.core.shuffler import Shuffler
from cardnight.records.errors import BadRecord, place


@dataclass
class NotingShuffler:
    source: Shuffler
    noted: dict[str, Cards] = field(default_factory=dict)

    def shuffled(self, cards: Iterable[Card], label: str) -> Cards:
        self.noted[label] = self.source.shuffled(cards, label)
        return self.noted[label]


@dataclass
class RecordedShuffler:
    """Gives the recorded order. Where none fits it refuses if `strict`, or else asks `spare`."""

    orders: dict[str, Cards]
    lines: dict[str | int, int]
    spare: Shuffler
    strict: bool

    def shuffled(self, cards: Iterable[Card], label: str) -> Cards:
        needed, order = Counter(cards), self.orders.get(label)
        if order is not None and Counter(order) == needed:
            return order
        if not self.strict:
            return self.spare.shuffled(needed.elements(), label)
        if order is None:
            raise BadRecord("record.refusal.missing_shuffle", label=quoted(label))
        given = Counter(order)
        card = next(iter((given - needed) or (needed - given)))
        raise BadRecord(
            "record.refusal.wrong_cards",
            place=place(self.lines.get(label.replace(" ", "_"))),
            label=quoted(label),
            card=card,
            given=given[card],
            needed=needed[card],
        )
