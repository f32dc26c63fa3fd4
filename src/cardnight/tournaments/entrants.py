"""Entering a tournament, leaving it, finding a partner, and having a score corrected."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from cardnight.core.errors import BadArgument
from cardnight.protocol import limits
from cardnight.table.errors import NotNow
from cardnight.table.seats import read_name
from cardnight.table.tokens import Key
from cardnight.tournaments.plan import read_title
from cardnight.tournaments.tournament import Entrant, Tournament


class EntrantChange(Struct, frozen=True, forbid_unknown_fields=True):
    """An entrant may change their own, but for the correction. The organiser may change any."""

    sits_out: bool | None = None  # from the next round on
    partner: int | None = None
    correction: Annotated[int, Meta(ge=-10_000, le=10_000)] | None = None  # in place of the last
    reason: str | None = None


def enter(tournament: Tournament, typed: str, key: Key) -> Tournament:
    """Asked again with the same key, it changes nothing."""
    if tournament.entrant_with(key):
        return tournament
    if (name := read_name(typed)) is None:
        raise BadArgument("tournaments.refusal.no_name")
    tournament.require_rounds_left()
    if len(tournament.entrants) >= limits.ENTRANTS:
        raise NotNow("tournaments.refusal.field_full", limit=limits.ENTRANTS)
    if any(each.name and each.name.casefold() == name.casefold() for each in tournament.entrants):
        raise NotNow("tournaments.refusal.name_taken", name=name)
    entrant = Entrant(tournament.entered + 1, name, key)
    return replace(tournament, entrants=(*tournament.entrants, entrant), entered=entrant.id)


def change_entrant(
    tournament: Tournament, asker: Key | None, id: int, wanted: EntrantChange
) -> Tournament:
    entrant = _require_own(tournament, asker, id)
    if wanted.correction is not None:
        tournament.require_organiser(asker)
        reason = read_title(wanted.reason) if wanted.correction else None
        tournament = tournament.with_entrant(id, correction=wanted.correction, reason=reason)
    if wanted.sits_out is not None:
        tournament = tournament.with_entrant(id, sits_out=wanted.sits_out)
    if wanted.partner not in (None, entrant.partner):
        if tournament.rounds:  # a partner may have points to share
            tournament.require_organiser(asker)
        tournament = _choose_partner(
            tournament, entrant, tournament.require_entrant(wanted.partner)
        )
    return tournament


def withdraw(tournament: Tournament, asker: Key | None, id: int) -> Tournament:
    """Whoever has played stays in the standings, since others' tie-breaks rest on them."""
    entrant = _require_own(tournament, asker, id)
    if tournament.has_been_seated(id):
        raise NotNow("tournaments.refusal.has_played")
    others = _single(tournament, entrant).entrants
    return replace(tournament, entrants=tuple(each for each in others if each.id != id))


def give_new_key(tournament: Tournament, asker: Key | None, id: int, key: Key) -> Tournament:
    """For somebody whose phone has died."""
    tournament.require_organiser(asker)
    return tournament.with_entrant(tournament.require_entrant(id).id, key=key)


def pair_off(tournament: Tournament) -> Tournament:
    """Those with no partner yet, in the order in which they entered. An odd one has a bot."""
    single = [each.id for each in tournament.entrants if each.partner is None and not each.sits_out]
    for one, other in zip(single[::2], single[1::2], strict=False):
        tournament = _paired(tournament, one, other)
    return tournament


def _choose_partner(tournament: Tournament, one: Entrant, other: Entrant) -> Tournament:
    if not tournament.plan.pairs:
        raise NotNow("tournaments.refusal.no_pairs")
    if other.partner is not None or other is one:
        raise NotNow("tournaments.refusal.partner_taken")
    if one.partner is not None and tournament.rounds:
        raise NotNow("tournaments.refusal.pair_fixed")
    return _paired(_single(tournament, one), one.id, other.id)


def _paired(tournament: Tournament, one: int, other: int) -> Tournament:
    return tournament.with_entrant(one, partner=other).with_entrant(other, partner=one)


def _single(tournament: Tournament, entrant: Entrant) -> Tournament:
    if entrant.partner is None:
        return tournament
    return tournament.with_entrant(entrant.id, partner=None).with_entrant(
        entrant.partner, partner=None
    )


def _require_own(tournament: Tournament, asker: Key | None, id: int) -> Entrant:
    if (entrant := tournament.require_entrant(id)).key != asker:
        tournament.require_organiser(asker)
    return entrant
