"""Whether a record's cards follow from its commitment."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import zip_longest

from msgspec import Struct

from cardnight.core.cards import Card, Cards
from cardnight.core.errors import Refusal
from cardnight.core.phrases import Phrase, phrase, quoted
from cardnight.core.proof import Proof, commitment_to, deal_key
from cardnight.core.shuffler import KeyedShuffler
from cardnight.records.contents import Contents, checksum_of
from cardnight.records.playback import dealt, play_move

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
    if record.proof is not None:
        try:
            _check(record, record.proof)
        except Refusal as fault:
            return Verdict(False, phrase("record.verdict.failed", cause=fault.phrase))
    if record.from_setup:
        return Verdict(None, phrase("record.verdict.arranged"))
    if record.proof is None:
        return Verdict(None, phrase("record.verdict.no_proof"))
    return Verdict(True, phrase("record.verdict.verified", commitment=record.proof.commitment))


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
