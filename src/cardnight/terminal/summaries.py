"""The lobby and the result in words, for the full screen and for plain lines."""

from cardnight.core.contract import Result
from cardnight.games import kind_named
from cardnight.terminal.sitting import Sitting
from cardnight.terminal.text import say


def title_of(sitting: Sitting) -> str:
    return say(f"{kind_named(sitting.table['game']).name}.title")


def lobby_rows(sitting: Sitting) -> list[tuple[str, str]]:
    """A name and a note for each seat."""
    names, rows = sitting.names, []
    for seat, sitter in enumerate(sitting.table["seats"]):
        if sitter is None:
            rows.append((say("web.lobby.free"), ""))
            continue
        notes = (
            say("evening.players.you") if seat == names.seat and sitter["name"] else "",
            sitter["host"] and say("evening.players.host"),
            sitter["bot"] and say("terminal.lobby.bot", level=sitter["bot"]),
            names.absence(seat),
        )
        rows.append((names[seat], ", ".join(filter(None, notes))))
    return rows


def lobby_prompt(sitting: Sitting) -> str:
    if free := sitting.table["seats"].count(None):
        return say("web.lobby.waiting", count=free)
    return say("terminal.lobby.ready" if sitting.table["hosting"] else "web.lobby.full")


def house_rules(sitting: Sitting) -> list[str]:
    """The options that are not at their defaults, and whether the cards were arranged."""
    kind, rules = kind_named(sitting.table["game"]), sitting.table["rules"]
    told = [say("web.table.from_setup")] if sitting.table["from_setup"] else []
    for option in kind.options:
        if (value := rules.get(option.name, option.default)) != option.default:
            shown = say(f"terminal.lobby.{'on' if value else 'off'}")
            label = say(f"{kind.name}.option.{option.name}.label")
            told.append(f"{label}: {shown if isinstance(value, bool) else value}")
    return told


def result_rows(sitting: Sitting, result: Result) -> list[tuple[str, str]]:
    """A name and a note for each seat, best first. After a first deal a score says nothing new."""
    table, names, rows = sitting.table, sitting.names, []
    for seat, note in sitting.words.standings(result):
        score = say("evening.score.total", score=table["seats"][seat]["score"])
        scored = table["deal"] > 1 or table["house"]["target"]
        rows.append((names[seat], f"{note} · {score}" if scored else note))
    return rows


def match_line(sitting: Sitting) -> str:
    champions = [sitting.names[seat] for seat in sitting.table["champions"]]
    if sitting.table["seat"] in sitting.table["champions"]:
        return say("evening.score.you_champion")
    if champions:
        return say("evening.score.champions", count=len(champions), names=", ".join(champions))
    return ""
