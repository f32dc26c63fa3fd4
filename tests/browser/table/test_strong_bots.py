import pytest
from playwright.sync_api import expect

from cardnight.bots.levels import BuiltInBot, new_bot
from cardnight.games import GAMES
from tests.browser.lobbies import choose, dealt, press, table_at
from tests.browser.tables import play_to_end


@pytest.mark.parametrize("game", GAMES)
def test_a_game_against_strong_bots(page, server, monkeypatch, game):
    searched, search = [], BuiltInBot.estimates
    monkeypatch.setattr(
        BuiltInBot, "estimates", lambda *given: searched.append(1) or search(*given)
    )
    needs_search = new_bot("strong").needs_worker(GAMES[game])
    assert not needs_search or server.backend.workers.searches.warmer.wait_for(game)

    page.goto("./")
    press(page.locator(f"[data-game={game}]"), "Options")
    choose(page, "Bots", "Strong")
    if game == "thirteen":  # or the deal might be won before anyone moves
        page.locator(".single-options summary").click()
        choose(page, "Instant wins", "Off")
    press(page, "Deal")
    dealt(page)
    expect(play_to_end(page, game)).to_contain_text("Play again")
    assert {seat["bot"] for seat in table_at(page)["seats"]} == {None, "strong"}
    assert bool(searched) == needs_search
