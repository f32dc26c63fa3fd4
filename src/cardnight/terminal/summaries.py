"""The lobby and the result in words, for the full screen and for plain lines."""

import time

from cardnight.client.messages import Message
from cardnight.core.cards import faces
from cardnight.core.narration import Outcome
from cardnight.games import kind_named
from cardnight.protocol.table_settings import SHEET_LINES
from cardnight.terminal.session import Session
from cardnight.terminal.text import Names, say


def title_of(session: Session) -> str:
    return say(f"{kind_named(session.table['game']).name}.title")


def lobby_rows(session: Session) -> list[tuple[str, str]]:
    """A name and a note for each seat."""
    names, rows = session.names, []
    scores = session.table.get("scores", ())
    for seat, sitter in enumerate(session.table["seats"]):
        score = say("evening.score.total", score=scores[seat]) if any(scores) else ""
        if sitter is None:
            rows.append((say("web.lobby.free"), score))
            continue
        notes = (
            say("evening.players.you") if seat == names.seat and sitter["name"] else "",
            sitter["host"] and say("evening.players.host"),
            sitter["bot"] and say("terminal.lobby.bot", level=sitter["bot"]),
            names.absence(seat),
            score,
        )
        rows.append((names[seat], ", ".join(filter(None, notes))))
    return rows


def lobby_prompt(session: Session) -> str:
    if free := session.table["seats"].count(None):
        return say("web.lobby.waiting", count=free)
    return say("terminal.lobby.ready" if session.table["hosting"] else "web.lobby.full")


def house_rules(session: Session) -> list[str]:
    """The options that are not at their defaults, and whether the cards were arranged."""
    kind, rules = kind_named(session.table["game"]), session.table["rules"]
    told = [say("web.table.from_setup")] if session.table["from_setup"] else []
    for option in kind.options:
        if (value := rules.get(option.name, option.default)) != option.default:
            shown = say(f"terminal.lobby.{'on' if value else 'off'}")
            label = say(f"{kind.name}.option.{option.name}.label")
            told.append(f"{label}: {shown if isinstance(value, bool) else value}")
    return told


def result_rows(
    session: Session, outcome: Outcome, deals: int = SHEET_LINES
) -> list[tuple[str, str]]:
    """A name and a note for each seat, best first. Its further notes have rows with no name.

    The last is its part of the score sheet, for the latest `deals`.
    """
    table, names, rows = session.table, session.names, []
    # After a first deal, the running score would only repeat the result.
    scored = table["deal"] > 1 or any(map(table["house"].get, ("target", "deals", "minutes")))
    sheet = [dict(enumerate(each["points"])) for each in table.get("match", {}).get("sheet", ())]
    for standing in outcome.standings:
        seat, (note, *further) = standing.seat, map(names.word, standing.notes)
        place = names.word(standing.place) if standing.place else ""
        score = say("evening.score.total", score=table["seats"][seat]["score"]) if scored else ""
        rows.append((names[seat], " · ".join(filter(None, (place, note, score)))))
        rows += [("", each) for each in further]
        if len(sheet) > 1:
            points = " ".join(f"{line.get(seat, 0):+}" for line in sheet[-deals:])
            cut = "… " if table["match"]["played"] > deals else ""
            rows.append(("", say("terminal.by_deal", points=cut + points)))
    return rows


def ledger_lines(session: Session, outcome: Outcome) -> list[str]:
    word = session.names.word
    return [f"{word(line.sentence)} {faces(line.cards)}".rstrip() for line in outcome.ledger]


def match_line(session: Session) -> str:
    names = Names(session.table, as_played=True)
    champions = [names[seat] for seat in session.table["champions"]]
    if names.seat in session.table["champions"]:
        return say("evening.score.you_champion")
    if champions:
        return say("evening.score.champions", count=len(champions), names=", ".join(champions))
    return _match_end(session.table["house"], session.table.get("match", {}))


def _match_end(house: Message, match: Message) -> str:
    target, deals, minutes = map(house.get, ("target", "deals", "minutes"))
    played, ends_at = match.get("played", 0), match.get("ends_at")
    if (deals and played + 1 >= deals) or (ends_at and ends_at <= time.time()):
        return say("evening.score.last_deal")
    clock = time.strftime("%H:%M", time.localtime(ends_at))
    sentences = (
        target and say("evening.score.target", target=target),
        deals and say("evening.score.deals", played=played, deals=deals),
        say("evening.score.minutes", minutes=minutes) if minutes and not ends_at else "",
        ends_at and say("evening.score.until", time=clock),
    )
    return " ".join(filter(None, sentences))
