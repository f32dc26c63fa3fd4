from dataclasses import replace

import msgspec
import pytest

from cardnight import Record, new_game, record_of
from cardnight.core.cards import DECK
from tests.records.made import BY_HAND, NAMES, fixture, proved


def fault_in(record):
    verdict = Record.parse(record.to_toml()).verify()
    assert verdict.verified is False
    assert not verdict
    return str(verdict)


def with_proof(record, **changes):
    return replace(record, proof=msgspec.structs.replace(record.proof, **changes))


def altered(digits):
    return ("1" if digits[0] == "0" else "0") + digits[1:]


@pytest.fixture(params=NAMES)
def record(request):
    return Record.parse(fixture(request.param))


def test_version_1_verifies(record):
    assert record.verify()
    assert record.proof.commitment in str(record.verify())


def test_a_changed_secret_or_commitment_fails(record):
    proof = record.proof
    assert "does not match" in fault_in(with_proof(record, secret=altered(proof.secret)))
    assert "does not match" in fault_in(with_proof(record, commitment=altered(proof.commitment)))
    assert "secret is not 64 hex" in fault_in(with_proof(record, secret=proof.secret[1:]))


def test_a_changed_contribution_fails(record):
    first, *others = record.proof.contributions
    for given, said in [
        ((altered(first), *others), "the contributions give"),
        (("", *others), "the contributions give"),
        ((*others, first), "the contributions give"),
        ((first, *others[1:]), "contributions, but it has"),
        (("é", *others), "contribution of seat 0"),
    ]:
        assert said in fault_in(with_proof(record, contributions=given))


def test_any_changed_card_of_any_shuffle_fails(record):
    for label, cards in record.shuffles.items():
        for index, card in enumerate(cards):
            other = DECK[card == DECK[0]]
            changed = {label: (*cards[:index], other, *cards[index + 1 :])}
            verdict = replace(record, shuffles=record.shuffles | changed).verify()
            assert not verdict
            assert f"Card {index + 1} of the shuffle “{label}” is {other.face}" in str(verdict)


def test_a_missing_surplus_or_short_shuffle_fails(record):
    *kept, (label, cards) = record.shuffles.items()
    assert f"needs the shuffle “{label}”" in fault_in(replace(record, shuffles=dict(kept)))
    assert "is missing" in fault_in(replace(record, shuffles={}))
    surplus = record.shuffles | {"reshuffle 9": cards}
    assert "“reshuffle 9” that its game never made" in fault_in(replace(record, shuffles=surplus))
    short = record.shuffles | {label: cards[:-1]}
    assert "is nothing in the record" in fault_in(replace(record, shuffles=short))


def test_a_changed_move_fails_even_if_it_is_legal():
    record = Record.parse(fixture("thirteen"))
    game, faults = record.replay(), []
    for index, (seat, made) in reversed(list(enumerate(record.moves))):
        game.undo()
        for move in [move for move in map(str, game.legal_moves(seat)) if move != made][:2]:
            moves = (*record.moves[:index], (seat, move), *record.moves[index + 1 :])
            faults.append(fault_in(replace(record, moves=moves)))
    assert any("checksum" in fault for fault in faults)
    assert any("is not legal" in fault for fault in faults)


@pytest.mark.parametrize(
    ("unproved", "said"),
    [
        (record_of(new_game("speed", seed=1)), "no proof"),
        (Record.parse(BY_HAND), "arranged by a setup"),
        (proved("sequence", setup={"hands": ["2S", "9H"]})[1], "arranged by a setup"),
    ],
)
def test_what_cannot_be_proved_says_so(unproved, said):
    verdict = unproved.verify()
    assert (bool(verdict), verdict.verified) == (False, None)
    assert said in str(verdict)


def test_a_deal_that_the_last_winner_leads_verifies():
    assert proved("thirteen", setup={"first": 1})[1].verify()
