"""Whether a record's cards follow from its commitment, and its result from its moves."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import zip_longest

from msgspec import Struct

from cardnight.core.cards import Card, Cards
from cardnight.core.contract import Result
from cardnight.core.errors import Refusal
from cardnight.core.phrases import Phrase, phrase, quoted
from cardnight.core.proof import Proof, commitment_to, deal_key
from cardnight.core.shuffler import KeyedShuffler
from cardnight.records.contents import Contents, checksum_of, stated_result
from cardnight.records.errors import place
from cardnight.records.playback import dealt, play_move, positions

_HEX = re.compile(r"[0-9a-f]{64}")


class Verdict(Struct, frozen=True):
    """True only for a verified deal. `str(verdict)` says why, or why not."""

    verified: bool | None  # None: there was no shuffled deal with a proof to check
    reason: Phrase

    def __bool__(self) -> bool:
        return self.verified is True

    def __str__(self) -> str:
        return str(self.reason)


def verify(record: Contents) -> Verdict:
    if fault := _fault_in(record):
        return Verdict(False, phrase("record.verdict.failed", cause=fault))
    if record.from_setup:
        return Verdict(None, phrase("record.verdict.arranged"))
    if record.proof is None:
        return Verdict(None, phrase("record.verdict.no_proof"))
    return Verdict(True, phrase("record.verdict.verified", commitment=record.proof.commitment))


def discrepancy(record: Contents, result: Result | None) -> Phrase | None:
    """How the record's stated result differs from `result`, which its moves gave."""
    if not record.result:
        return None
    if result is None:
        return phrase("record.result.unfinished", place=place(record.lines.get("result")))
    due = stated_result(result)
    for key, given in record.result.items():
        if (tuple(sorted(given)) if key == "winners" else given) != due[key]:
            return phrase(
                "record.result.differs",
                place=place(record.lines.get(key)),
                key=key,
                given=_shown(given),
                due=_shown(due[key]),
            )
    return None


def _shown(value: str | tuple[int, ...]) -> str:
    return quoted(value if isinstance(value, str) else list(value))


def _fault_in(record: Contents) -> Phrase | None:
    try:
        if record.proof is not None:
            _check(record, record.proof)
        if not record.result:
            return None
        *_, game = positions(record)
    except Refusal as fault:
        return fault.phrase
    return discrepancy(record, game.result)


def _check(record: Contents, proof: Proof) -> None:
    shuffler = _ComparingShuffler(_shuffler_of(proof, len(record.players)), record.shuffles)
    game = dealt(record, shuffler)
    for index in range(len(record.moves)):
        play_move(record, index, game)
    for label in record.shuffles:
        if label not in shuffler.compared:
            raise Refusal("record.refusal.surplus_shuffle", label=quoted(label))
    if record.checksum not in (None, checksum_of(record.moves)):
        raise Refusal("record.refusal.moves_changed")


def _shuffler_of(proof: Proof, players: int) -> KeyedShuffler:
    if not _HEX.fullmatch(proof.secret):
        raise Refusal("record.refusal.malformed_secret")
    secret = bytes.fromhex(proof.secret)
    if commitment_to(secret) != proof.commitment:
        raise Refusal("record.refusal.wrong_commitment", actual=commitment_to(secret))
    if len(proof.contributions) != players:
        raise Refusal(
            "record.refusal.wrong_contribution_count",
            given=len(proof.contributions),
            players=players,
        )
    for seat, contribution in enumerate(proof.contributions):
        if contribution and not _HEX.fullmatch(contribution):
            raise Refusal("record.refusal.malformed_contribution", seat=seat)
    return KeyedShuffler(deal_key(secret, proof.contributions))


@dataclass
class _ComparingShuffler:
    source: KeyedShuffler
    recorded: dict[str, Cards]
    compared: set[str] = field(default_factory=set)

    def shuffled(self, cards: Iterable[Card], label: str) -> Cards:
        if label not in self.recorded:
            raise Refusal("record.refusal.missing_shuffle", label=quoted(label))
        order = self.source.shuffled(cards, label)
        nothing = phrase("record.no_card")
        pairs = zip_longest(self.recorded[label], order, fillvalue=nothing)
        for number, (given, due) in enumerate(pairs, 1):
            if given != due:
                raise Refusal(
                    "record.refusal.shuffle_differs",
                    label=quoted(label),
                    number=number,
                    given=given,
                    due=due,
                )
        self.compared.add(label)
        return order
