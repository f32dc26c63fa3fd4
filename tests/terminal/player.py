"""Drives the full-screen client as a player would."""

import asyncio
import functools
from contextlib import asynccontextmanager

from cardnight.games import kind_named
from cardnight.protocol.requests import NewTable
from cardnight.terminal.app import TableApp
from cardnight.terminal.local import local_table
from cardnight.terminal.session import Session
from tests.server.running import QUICK

PATIENCE = 60


def in_a_loop(test):
    @functools.wraps(test)
    def run(*arguments, **named):
        asyncio.run(test(*arguments, **named))

    return run


class Player:
    def __init__(self, pilot):
        self.pilot, self.session = pilot, pilot.app.session
        self.press = pilot.press

    @property
    def screen(self):
        return "\n".join(self.pilot.app.felt.render_line(y).text for y in range(24))

    async def until(self, condition):
        try:
            async with asyncio.timeout(PATIENCE):
                while not condition():  # noqa: ASYNC110 (it watches the screen)
                    await asyncio.sleep(0.01)
        except TimeoutError:
            raise AssertionError(f"Gave up waiting at\n{self.screen}") from None

    async def sees(self, text):
        await self.until(lambda: text in self.screen)

    async def click(self, text):
        """Its last showing."""
        await self.sees(text)
        *above, line = self.screen[: self.screen.rindex(text)].split("\n")
        await self.pilot.click(offset=(len(line), len(above)))

    async def play_to_end(self):
        session = self.session
        while True:
            await self.until(lambda: session.result or (session.view and session.view.legal))
            if session.result:
                return await self.sees("save record")
            seq = session.seq
            await self.press(*KEYS[session.view.game](self))
            if not kind_named(session.view.game).real_time:
                await self.until(lambda seq=seq: session.seq != seq)


def _thirteen(player):
    return ["tab", "enter"] if any(move.cards for move in player.session.view.legal) else ["p"]


def _sequence(player):
    view = player.session.view
    move = view.legal[0]
    if hasattr(move, "space"):
        plays = [each for each in view.legal if str(each).startswith(f"{move.card}@{move.space}")]
        return [str(view.hand.index(move.card) + 1), *["enter"] * (1 + (len(plays) > 1))]
    return ["p" if str(move) == "pass" else "x"]


def _speed(player):
    held = player.pilot.app.window.screen._hand.cards
    cards = getattr(player.session.view.legal[0], "cards", None)
    if cards is None:
        return ["space"]
    return [str(held.index(cards[0]) + 1) if cards[0] in held else "escape"]


KEYS = {"thirteen": _thirteen, "sequence": _sequence, "speed": _speed}


@asynccontextmanager
async def at(connection, size=(80, 24)):
    async with TableApp(Session(connection)).run_test(size=size) as pilot:
        player = Player(pilot)
        await player.until(lambda: player.session.view or player.session.in_lobby)
        yield player


@asynccontextmanager
async def against_bots(game, *, name=None, timing=QUICK, level="normal", **table):
    async with (
        local_table(NewTable(game, **table), level, name, timing) as connection,
        at(connection) as player,
    ):
        yield player
