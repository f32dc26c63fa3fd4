import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from cardnight.records.record import Race
from tests.browser.axe import assert_accessible
from tests.browser.gatherings import button, expect_seq, play
from tests.browser.pages.test_replay import choose, scrolls_sideways
from tests.browser.players.thirteen import tap
from tests.browser.tables import end_screen
from tests.browser.watching import PHONE
from tests.records.made import proved
from tests.review.records import LAST_CARD, recorded
from tests.review.test_pace import MOVES, SETUP
from tests.server.reviews import endless_reviews, stream, unseen


@pytest.fixture(scope="module", autouse=True)
def compiled(server):
    """On a new machine, that takes longer than a page is waited for."""
    assert server.backend.workers.searches.warmer.wait_for("thirteen")


def win_with_the_pair(page):
    tap(page, "5C")
    play(page, "5D")
    expect(page.locator(".hand [data-card='5D']")).to_have_count(0)
    play(page, "3S")
    expect(end_screen(page)).to_contain_text("You win")


def test_from_a_finished_game_to_its_review_and_another_try(page, open_table):
    table = open_table("thirteen", setup=LAST_CARD[1], bots="normal")
    play(page, "3S")
    end_screen(page).get_by_role("link", name="Review").click()
    moment = page.locator(".review-moment")
    expect(moment).to_contain_text("Better: 5♣ 5♦.")
    expect(page.get_by_label("Whose moves")).to_have_value("0")
    expect(page.locator(".review-seats")).to_contain_text("Accuracy 0%")
    expect(page.locator(".review-seats")).to_contain_text(
        "The deal gave a chance of 100% (par 50%)"
    )
    page.get_by_text("How this is worked out").click()
    expect(page.get_by_text("Accuracy is the average mark")).to_be_visible()
    assert_accessible(page)

    plot = page.get_by_role("img", name="Winning chances")
    plot.click(position={"x": plot.bounding_box()["width"] - 2, "y": 20})
    expect_seq(page, 2)
    button(moment, "Show").click()
    expect_seq(page, 0)

    button(moment, "Try it from here").click()
    page.wait_for_url(re.compile(f"/t/(?!{table.code})"))
    win_with_the_pair(page)


def test_a_later_seat_is_tried_in_that_seat(page):
    setup = {"hands": ["4S KH", "3S 5C 5D 2H"], "first": 0}
    page.goto("review")
    choose(page, recorded("thirteen", setup, ["0: 4S", "1: 2H", "0: pass", "1: 3S"]).to_toml())
    button(page.locator(".review-moment", has_text="Move 4, Bo"), "Try it from here").click()
    page.wait_for_url(re.compile("/t/"))
    win_with_the_pair(page)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_file_of_speed_goes_from_its_replay_to_its_review(new_page, scheme):
    page, names = new_page(PHONE, color_scheme=scheme), ["<i>Ann</i>", "Bo"]
    extras = {"times": [1500, 5000, 5100], "races": [Race(0, 0, 12)]}
    page.goto("replay")
    choose(page, recorded("speed", SETUP, MOVES, names, **extras).to_toml())
    page.get_by_role("link", name="Review").click()
    for told in ("usually 1500 ms", "K♦ could be played for 3.5 s", "Bo beat <i>Ann</i> by 12"):
        expect(page.locator(".review-panel")).to_contain_text(told)
    assert not scrolls_sideways(page)
    assert_accessible(page)


def test_a_bad_file_is_explained_and_an_untimed_one_says_so(new_page):
    page = new_page(expected_errors=["status of 400"])
    page.goto("review")
    choose(page, recorded(*LAST_CARD).to_toml().replace("1: KH", "1: AH"))
    expect(page.get_by_role("alert")).to_contain_text("1: AH")
    choose(page, recorded("speed", SETUP, MOVES).to_toml())
    expect(page.locator(".review-panel")).to_contain_text("has no times")


def test_a_file_outlasts_back_and_a_reload_but_not_a_wish_for_another(page):
    page.goto("review")
    choose(page, recorded(*LAST_CARD).to_toml())
    moment = page.locator(".review-moment")
    button(moment, "Try it from here").click()
    page.wait_for_url(re.compile("/t/"))
    for come_back in (page.go_back, page.reload):
        come_back()
        expect(moment).to_contain_text("Better: 5♣ 5♦.")
    page.get_by_role("link", name="Review a game").click()
    expect(button(page, "Choose a file")).to_be_visible()


def test_a_reader_with_no_name_is_spoken_of_grammatically(page, open_table):
    open_table("thirteen", setup={"hands": ["3S", "4S 5S"], "first": 0})
    play(page, "3S")
    end_screen(page).get_by_role("link", name="Review").click()
    expect(page.locator(".review-seats")).to_contain_text("Player 1 (you)")
    page.keyboard.press("End")
    expect(page.locator(".replay-result h2")).to_contain_text("Player 1 wins")


@pytest.mark.parametrize("path", ["replay", "review"])
def test_a_changed_record_gets_the_cause_that_verify_gives(page, path):
    _, record = proved("speed")
    changed = replace(record, moves=record.moves[:-1])
    page.goto(path)
    choose(page, changed.to_toml())
    assert "moves do not match" in str(changed.verify())
    expect(page.get_by_text(str(changed.verify()))).to_be_visible()


def test_a_record_cut_short_is_explained_in_vietnamese(new_page):
    page = new_page(locale="vi-VN", expected_errors=["status of 400"])
    page.goto("review")
    file = {"name": "game.toml", "mimeType": "text/plain", "buffer": b'moves = [\n"0: 3S",\n'}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_role("alert")).to_contain_text("tệp đã bị cắt cụt")


def test_a_review_that_waits_shows_its_place(page, server, monkeypatch):
    with endless_reviews(server, monkeypatch) as gate:
        with stream(server), stream(server) as second:
            assert next(second)["ahead"] == 1
            page.goto("review")
            choose(page, unseen())
            expect(page.get_by_text("Waiting: 2 reviews are ahead of yours.")).to_be_visible()
        gate.set()
        expect(page.get_by_text("Looking at move")).to_be_visible()
        page.goto("rules")
