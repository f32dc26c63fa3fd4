import asyncio
from dataclasses import replace

import pytest
from msgspec import structs
from rich.cells import cell_len

from cardnight.core.narration import Standing
from cardnight.games.thirteen.narration import place_name
from cardnight.protocol.requests import NewTable
from cardnight.records.reader import read_contents
from cardnight.terminal.app import TableApp
from cardnight.terminal.canvas import Canvas
from cardnight.terminal.local import local_table
from cardnight.terminal.session import Session
from cardnight.terminal.summaries import result_rows
from tests.server.running import QUICK
from tests.terminal.player import against_bots, at, in_a_loop

STILL = replace(QUICK, reaction_scale=1000, bot_turn=1000, lockout=1000)
THIRTEEN = {"hands": ["3S 3C 9H KD", "4S 4C 5D 6H"], "first": 0}
SPEED = {
    "hands": ["8H 9H TH 4D", "QS QC"],
    "draw": ["", ""],
    "centre": ["7S", "2C"],
    "side": ["5S", "5C"],
}


@pytest.mark.parametrize("game", ["thirteen", "sequence", "speed"])
@in_a_loop
@pytest.mark.slow
async def test_a_game_is_played_to_its_end_saved_and_dealt_again(game, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with against_bots(game, name="Ana") as player:
        await player.play_to_end()
        assert player.session.names.word(player.session.outcome.headline) in player.screen
        await player.press("s")
        await player.sees("-1.toml")
        await player.press("s")
        await player.sees("-1-2.toml")
        await player.click("play again")
        await player.sees("deal 2")
    record = read_contents(next(tmp_path.glob("*-1.toml")).read_text(encoding="utf-8"))
    assert (record["game"], record["players"][0]) == (game, "Ana")


@in_a_loop
async def test_thirteen_by_mouse_with_a_refusal_and_a_take_back():
    async with against_bots("thirteen", setup=THIRTEEN, timing=STILL) as player:
        for text in ("3♠", "9♥", "Enter"):
            await player.click(text)
        refusal = await player.session.connection.ask("check", move="3S 9H")
        await player.sees(refusal["message"][:40])
        for text in ("9♥", "3♣", "Play: Pair of 3s"):
            await player.click(text)
        await player.sees("You played: Pair of 3s")
        await player.sees("Bot 2 to play")
        await player.press("u")
        await player.sees("taken back")
        assert len(player.session.view.hand) == 4


@in_a_loop
async def test_a_hint_is_one_key_from_being_played():
    async with against_bots("thirteen", setup={**THIRTEEN, "hands": ["3S 3C", "4S 9D"]}) as player:
        await player.press("h")
        await player.sees("Hint: 3♠ 3♣.")
        await player.press("enter")
        await player.sees("You win!")


@in_a_loop
async def test_sequence_offers_the_choice_of_five_and_marks_chips_by_letter():
    setup = {"hands": ["6S 2H", "3H 4H"], "chips": {"blue": "c1 d1 e1 g1 h1", "green": "a5"}}
    async with against_bots("sequence", setup=setup, timing=STILL) as player:
        await player.sees("▲▲▲")
        await player.pilot.click(offset=(30, 1))
        await player.sees("Lock c1 to g1?")
        await player.press("right")
        await player.sees("Lock d1 to h1?")
        await player.press("enter")
        await player.sees("Sequence, d1–h1!")
        assert player.screen.count("[B]") == 5


@pytest.mark.parametrize(
    ("game", "players", "rules"),
    [("sequence", 12, {}), ("sequence", 12, {"teams": 3}), ("speed", 6, {}), ("thirteen", 4, {})],
)
@in_a_loop
async def test_the_fullest_table_shows_everyone(game, players, rules):
    setup = {"first": 0} if game == "thirteen" else None
    async with against_bots(
        game, players=players, rules=rules, setup=setup, timing=STILL
    ) as player:
        await player.until(lambda: "q quit" in player.screen and "Bot 2" in player.screen)
        if not player.session.result:  # Thirteen can be won as dealt
            assert all(card.face in player.screen for card in player.session.view.hand)
        assert all(f"Bot {seat + 1}" in player.screen for seat in range(1, players))


@in_a_loop
async def test_speed_hides_the_piles_during_the_countdown():
    async with against_bots("speed", setup=SPEED, timing=replace(STILL, countdown=1000)) as player:
        await player.sees("Get ready")
        assert "7♠" not in player.screen


@in_a_loop
async def test_speed_nudges_lays_a_run_and_locks_out():
    timing = replace(STILL, nudge_after=0.05, show_after=0.1, play_for_after=1000)
    async with against_bots(
        "speed", setup=SPEED, rules={"sequences": True}, timing=timing
    ) as player:
        await player.sees(" on 7♠")
        await player.press("r")
        await player.click("8♥")
        await player.sees("You played 8♥ 9♥ 10♥")
        async with asyncio.timeout(60):
            while "Locked out" not in player.screen:
                await player.press("4")


@pytest.mark.parametrize("name", ["[bold]Al[/]", "[/]", "漢字" * 9, "👩‍👩‍👧❤️👍🏽", "Tiến {name}"])
@in_a_loop
async def test_a_name_stays_text_and_keeps_the_layout(name):
    async with against_bots("sequence", players=2, name=name, timing=STILL) as player:
        await player.sees(name if name.isascii() else name[0])
        assert {cell_len(line) for line in str(player.pilot.app.felt.canvas).split("\n")} == {80}


def test_escapes_never_reach_the_canvas_and_wide_characters_are_never_halved():
    canvas = Canvas()
    canvas.put(0, 0, "\x1b[31m\x9b\u202e漢字")
    canvas.put(5, 0, "x")
    assert str(canvas).startswith("[31m x字 ")


@pytest.mark.parametrize("name", ["نیک\u200cنام", "ශ්\u200dරී"])
def test_the_joiners_of_a_script_reach_the_canvas(name):
    canvas = Canvas()
    canvas.put(0, 0, name)
    assert str(canvas).startswith(name)


@in_a_loop
async def test_each_note_of_a_standing_has_a_line():
    async with against_bots("thirteen", setup={**THIRTEEN, "hands": ["3S", "4S"]}) as player:
        await player.play_to_end()
        session, notes = player.session, (place_name(3), place_name(4))
        outcome = structs.replace(session.outcome, standings=(Standing(1, notes),))
        assert result_rows(session, outcome) == [("Bot 2", "3rd"), ("", "4th")]


@in_a_loop
async def test_a_small_window_says_what_it_needs():
    async with (
        local_table(NewTable("sequence"), "easy", None, STILL) as connection,
        at(connection, size=(70, 20)) as player,
    ):
        await player.sees("at least 80 by 24")


@in_a_loop
async def test_leaving_a_game_takes_two_presses():
    async with against_bots("thirteen", setup=THIRTEEN) as player:
        await player.press("q")
        await player.sees("Press q again")
        assert player.pilot.app.return_code is None
        await player.press("q")
        assert player.pilot.app.return_code == 0


@in_a_loop
async def test_a_local_table_never_runs_on_eager_tasks(monkeypatch):
    def factory(loop, coroutine, **options):
        return asyncio.Task(coroutine, loop=loop, **options)

    async def look(pilot):
        await pilot.pause()
        pilot.app.exit([asyncio.get_running_loop().get_task_factory()])

    monkeypatch.setattr(asyncio, "eager_task_factory", factory, raising=False)
    async with local_table(NewTable("sequence"), "easy", None, STILL) as connection:
        app = TableApp(Session(connection))
        assert await app.run_async(headless=True, auto_pilot=look) == [None]


@in_a_loop
async def test_a_chop_shows_its_worth_and_the_result_is_itemised():
    setup = {"hands": ["2H 3S", "9S 9C 9D 9H", "4S 2S", "5S 2D"], "first": 0}
    rules = {"preset": "southern_cards"}
    async with against_bots("thirteen", setup=setup, rules=rules) as player:
        await player.press("right", "enter")
        await player.sees("You pay Bot 2 4: chopped 2♥")
        for line in ("Bot 2 chopped for 4", "Bot 4 pays Bot 2 4: left to rot 2♦"):
            assert line in player.screen, player.screen


@in_a_loop
async def test_the_rules_are_read_without_leaving_the_table():
    async with against_bots("thirteen", setup=THIRTEEN) as player:
        await player.sees("u undo")
        await player.click("rules")
        await player.sees("more lines")
        first_page = player.screen
        await player.press("enter", "end")
        assert "more line" not in player.screen
        await player.press("home")
        assert player.screen == first_page
        await player.press("q")
        await player.sees("hint")
        assert player.session.seq == 0


@in_a_loop
async def test_speed_waits_while_its_rules_are_read():
    async with against_bots("speed", setup=SPEED, timing=STILL) as player:
        pauses = []
        player.session.on_message.append(lambda message: pauses.append(message.get("paused")))
        await player.press("question_mark")
        await player.until(lambda: True in pauses)
        pauses.clear()
        await player.press("escape")
        await player.until(lambda: False in pauses)


@in_a_loop
async def test_a_finished_game_is_reviewed_and_the_next_dealt():
    async with against_bots("thirteen", setup={"hands": ["3S 5C 5D", "KH"], "first": 0}) as player:
        await player.until(lambda: player.session.view.legal)
        await player.press("enter")
        await player.sees("r review")
        await player.press("r")
        await player.sees("Accuracy 0%")
        await player.press("space")
        await player.sees("Better: 5♣ 5♦.")
        await player.press("escape", "n")
        await player.until(lambda: player.session.table["deal"] == 2)
        await player.sees("Your lead")
