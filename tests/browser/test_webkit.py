"""Each game is played to its end in WebKit, which is the engine of every iPhone's browser."""

import os
import shutil
import subprocess
import time

import pytest
from selenium.webdriver import ActionChains, WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.actions.mouse_button import MouseButton
from selenium.webdriver.support.wait import WebDriverWait

from cardnight.games import GAMES
from tests.browser.tables import LONGEST_GAME_SECONDS, make_table

pytestmark = pytest.mark.slow

# The first kind that the page has is pressed next. Those of one kind take turns.
PRESSES = {
    "speed": [
        "[data-call=speed].primary",
        ".speed-hand [data-playable]",
        "[data-call=flip].primary",
    ],
    "sequence": [
        ".actions .primary",
        ".screen:has(.seat[data-yours][data-turn]) .space[data-lit]",
        ".screen:has(.seat[data-yours][data-turn]) .hand button[aria-pressed=false]",
    ],
    "thirteen": [
        "[data-your-turn] .pass[aria-disabled=false]",
        "[data-your-turn] .play[data-state=ready]",
        "[data-your-turn]:not(:has(.hand [aria-pressed=true])) .hand button:not([data-idle])",
    ],
}
# Near the top left corner, which an overlapped card still shows.
NEXT_PRESS = """
    if (document.querySelector("[data-settling]")) return null;
    const [selectors, presses] = arguments;
    const found = selectors.map((each) => document.querySelectorAll(each)).find((all) => all[0]);
    const box = found?.[presses % found.length].getBoundingClientRect();
    return box ? [Math.round(box.x + 12), Math.round(box.y + 16)] : null;
"""
REDUCE_MOTION = """
    localStorage["cardnight.settings"] = '{"motion": "reduced", "sound": false}';
    document.documentElement.dataset.motion = "reduced";
"""
NOTE_ERRORS = """
    window.errors = [];
    addEventListener("error", ({ message }) => errors.push(message));
    addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
    console.error = (error) => errors.push(String(error));
"""


@pytest.fixture(scope="module")
def webkit():
    driver, xvfb = shutil.which("WebKitWebDriver"), shutil.which("Xvfb")
    if not (driver and xvfb):
        pytest.skip("This test needs WebKitGTK. On Debian: apt install webkit2gtk-driver xvfb")
    command = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = f":{screen.stdout.readline().strip()}"
            # With no graphics card, compositing would take most of the time.
            env = {**os.environ, "DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
            service = WebKitGTKService(driver, env=env)
            with WebKitGTK(WebKitGTKOptions(), service) as browser:
                yield browser
        finally:
            screen.terminate()


def shows(browser, selector):
    return browser.execute_script("return !!document.querySelector(arguments[0])", selector)


def click(browser, place):
    actions = ActionChains(browser, duration=0)
    actions.w3c_actions.pointer_action.move_to_location(*place).click(button=MouseButton.LEFT)
    actions.perform()


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_to_its_end(webkit, server, game):
    table = make_table(server.url, game, players=2)
    webkit.get(f"{table.url}#seat={table.tokens[0]}")
    webkit.execute_script(NOTE_ERRORS)
    webkit.execute_script(REDUCE_MOTION)
    WebDriverWait(webkit, 30).until(lambda _: shows(webkit, ".screen[data-seq]"))
    felt = "return getComputedStyle(document.querySelector('.felt')).backgroundColor"
    assert webkit.execute_script(felt) == "rgb(26, 96, 77)"

    deadline, presses = time.monotonic() + LONGEST_GAME_SECONDS, 0
    while not shows(webkit, "dialog.ending[open]"):
        assert time.monotonic() < deadline, f"The game of {game} did not end."
        if place := webkit.execute_script(NEXT_PRESS, PRESSES[game], presses):
            click(webkit, place)
            presses += 1
        time.sleep(0.05)
    assert presses > 0
    WebDriverWait(webkit, 30).until(lambda _: shows(webkit, ".seal[data-grade]"))
    assert not shows(webkit, ".seal[data-grade=failed]")
    assert webkit.execute_script("return errors") == []
