"""Finds the programs that tests need, or skips the test and says how to get them."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

BROWSER_SETTING = "CARDNIGHT_TEST_BROWSER"
BROWSER_COMMANDS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
MAC_BROWSERS = (
    "Chromium.app/Contents/MacOS/Chromium",
    "Google Chrome.app/Contents/MacOS/Google Chrome",
)
WINDOWS_BROWSERS = (
    "Chromium/Application/chrome.exe",
    "Google/Chrome/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
)


def chromium_path():
    """The browser for Playwright's `executable_path`."""
    if chosen := os.environ.get(BROWSER_SETTING):
        return shutil.which(chosen) or pytest.fail(
            f"{BROWSER_SETTING} is {chosen}, which is not a program.", pytrace=False
        )
    return find_chromium() or pytest.skip(
        "This test needs Chromium or Chrome. Install one (on Debian: apt install chromium), "
        f"or set {BROWSER_SETTING} to its path."
    )


def git_path():
    return shutil.which("git") or pytest.skip("This test needs git. Install it, and run again.")


@cache
def find_chromium():
    installed = (shutil.which(place) for place in _usual_places())
    return next(filter(None, installed), None) or _playwright_download()


def _usual_places():
    yield from BROWSER_COMMANDS
    for folder in (Path("/Applications"), Path.home() / "Applications"):
        yield from (str(folder / browser) for browser in MAC_BROWSERS)
    for variable in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"):
        if folder := os.environ.get(variable):
            yield from (str(Path(folder, browser)) for browser in WINDOWS_BROWSERS)


def _playwright_download():
    def ask():
        with sync_playwright() as playwright:
            return playwright.chromium.executable_path

    # A thread can run only one Playwright, and the caller's may have started its own.
    with ThreadPoolExecutor(1) as thread:
        return shutil.which(thread.submit(ask).result())
