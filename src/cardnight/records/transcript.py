"""A replay as lines of text, for a terminal."""

import re
from collections.abc import Iterator

from msgspec.structs import asdict

from cardnight.core.cards import CARDS, faces
from cardnight.core.narration import in_english
from cardnight.core.phrases import LONGEST_QUOTE, Phrase, catalogue, phrase
from cardnight.core.text import is_blank, printable
from cardnight.games import GAMES
from cardnight.records.replay import Replay

# News that a move's notation does not tell.
_REMARKED = ("thirteen.screen.event.chopped_for", "thirteen.screen.event.froze")
_CARD = re.compile("|".join(CARDS))
_BETWEEN_JOINERS = re.compile("[^\u200c\u200d]+")  # some scripts need their joiners


def shown_names(players: tuple[str, ...]) -> list[str]:
    return [_inert(name) or _said("player", seat=seat) for seat, name in enumerate(players)]


def transcript(replay: Replay) -> Iterator[str]:
    names = shown_names(replay.players)
    yield from _heading(replay)
    yield ""
    yield from _opening(replay, names)
    if len(replay.steps) > 1:
        yield ""
        yield from _moves(replay, names)
    yield ""
    yield from _ending(replay, names)


def _heading(replay: Replay) -> Iterator[str]:
    yield str(phrase(f"{replay.game}.title"))
    if replay.date:
        yield _said("date", date=replay.date.replace("T", " ").replace("+00:00", " UTC"))
    if replay.table:
        yield _said("table", code=replay.table)
    changed = [
        f"{option.name} = {str(replay.rules[option.name]).lower()}"
        for option in GAMES[replay.game].options
        if replay.rules[option.name] != option.default
    ]
    if changed:
        yield _said("rules", rules=", ".join(changed))


def _opening(replay: Replay, names: list[str]) -> Iterator[str]:
    from rich.cells import cell_len, set_cell_size  # here, to keep it out of `--help`

    opening = replay.steps[0]
    rows = list(zip(names, opening.hands, strict=True))
    for field, cards in asdict(opening.view).items():
        if label := catalogue("en").get(f"record.face_up.{field}"):
            rows.append((label, cards))
    width = max(cell_len(name) for name, _ in rows)
    yield _said("setup" if replay.from_setup else "deal")
    for name, cards in rows:
        yield f"  {set_cell_size(name, width)}  {faces(cards)}"


def _moves(replay: Replay, names: list[str]) -> Iterator[str]:
    from rich.cells import cell_len, set_cell_size

    width, digits = max(map(cell_len, names)), len(str(len(replay.steps) - 1))
    remarks: dict[int, list[str]] = {}
    for race in replay.races:
        remark = _said("race", name=names[race.loser], ms=race.margin)
        remarks.setdefault(race.move + 1, []).append(remark)
    yield _said("moves")
    for number, step in enumerate(replay.steps):
        if step.seat is not None and step.move is not None:
            clock = [] if step.at is None else [f"{step.at / 1000:6.2f} s"]
            move = _CARD.sub(lambda card: CARDS[card[0]].face, step.move)
            cells = [*clock, set_cell_size(names[step.seat], width), move, *remarks.get(number, ())]
            yield f"  {number:{digits}}. {'  '.join(cells)}"
            for news in step.narration.news:
                if news.key in _REMARKED:
                    yield f"  {'':{digits}}  {in_english(news, names)}"


def _ending(replay: Replay, names: list[str]) -> Iterator[str]:
    game, result, outcome = replay.game, replay.result, replay.steps[-1].narration.outcome
    if result is None or outcome is None:
        yield _said("unfinished")
        return
    winners = ", ".join(names[seat] for seat in result.winners)
    yield _said("won", winners=winners, count=len(result.winners)) if winners else _said("drawn")
    yield str(phrase(f"{game}.reason.{result.reason}", winners=winners))
    for line in outcome.ledger:
        yield f"  {in_english(line.sentence, names)} {faces(line.cards)}".rstrip()
    if any(result.score(seat) != (seat in result.winners) for seat in range(len(names))):
        scores = (f"{name} {result.score(seat):+}" for seat, name in enumerate(names))
        yield _said("points", points=", ".join(scores))


def _said(name: str, /, **details: str | int) -> str:
    return str(Phrase(f"record.transcript.{name}", dict(details)))


def _inert(name: str) -> str:
    """A name that can neither steer the terminal nor flood it."""
    name = " ".join(name.split())
    shown = _BETWEEN_JOINERS.sub(lambda run: printable(run[0]), name[:LONGEST_QUOTE])
    return "" if is_blank(name) else shown + "…" * (len(name) > LONGEST_QUOTE)
