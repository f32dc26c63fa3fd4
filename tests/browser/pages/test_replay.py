import random

import pytest
from playwright.sync_api import expect

import cardnight
from cardnight.records.record import Race, record_of
from tests.browser.axe import assert_accessible
from tests.browser.gatherings import button, expect_seq, gatherings
from tests.browser.watching import DESKTOP, PHONE, PHONE_SIDEWAYS

SHORT_GAMES = {
    "thirteen": ({"hands": ["3S 9H", "4S 5S"], "first": 0}, ["0: 3S", "1: pass", "0: 9H"]),
    "speed": ({"hands": ["8H 9C", "KD 2D"], "centre": ["7D", "QC"]}, ["0: 8H@0", "1: KD@1"]),
}
HANDS = """() => [...document.querySelectorAll(".open-hand")]
    .sort((a, b) => a.dataset.of - b.dataset.of)
    .map((hand) => [...hand.querySelectorAll(".card")].map((card) => card.dataset.card))"""
OUT_OF_SIGHT = """() => {
    const area = document.querySelector(".replay-area").getBoundingClientRect();
    return [...document.querySelectorAll(".open-hand > span")].filter((card) => {
        const { left, right, top, bottom, width } = card.getBoundingClientRect();
        return width < 8 || left < area.left || right > area.right
            || top < area.top || bottom > area.bottom;
    }).length;
}"""


def played(name, players=None, moves=10_000):
    game = cardnight.new_game(name, players=players, seed=3)
    bot = cardnight.new_bot("easy", seed=3)
    while game.result is None and len(game.history) < moves:
        view = game.view(game.to_act[0])
        game.play(view.seat, bot.choose(view) or view.legal[0])
    return game


def short(name, names=("Ann", "Bo"), **extras):
    setup, moves = SHORT_GAMES[name]
    game = cardnight.new_game(name, setup=setup)
    for seat, move in (each.split(": ") for each in moves):
        game.play(int(seat), move)
    return record_of(game, names, **extras).to_toml()


def hands_of(game):
    return [[str(card) for card in game.view(seat).hand] for seat in range(game.players)]


def choose(page, record):
    content = record.encode() if isinstance(record, str) else record
    with page.expect_file_chooser() as chooser:
        button(page, "Choose a file").click()
    chooser.value.set_files({"name": "game.toml", "mimeType": "text/plain", "buffer": content})


def open_file(page, record):
    page.goto("replay")
    choose(page, record)
    expect_seq(page, 0)


def downloaded(page):
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    return download.value.path().read_bytes()


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


@pytest.fixture
def gather(server):
    with gatherings(server) as make:
        yield make


@pytest.mark.parametrize("name", ["speed", "sequence", "thirteen"])
def test_a_file_shows_the_result_and_every_hand_on_the_way_back(page, name):
    game = played(name)
    names = ["Ann", "Bo", "Cy", "Di"][: game.players]
    open_file(page, record_of(game, names).to_toml())
    expect(page.locator(".replay-moves li")).to_have_count(len(game.history) + 1)
    expect(page.locator(".status-prompt")).to_be_hidden()
    expect(page.locator(".replay-result")).to_be_hidden()
    button(page, "Last move").click()
    expect(page.locator(".replay-line")).to_have_text(f"{names[game.result.winners[0]]} wins")
    expect(page.locator(".replay-result ol li")).to_have_count(game.players)
    assert_accessible(page)
    for _ in range(3):
        expect_seq(page, len(game.history))
        assert page.evaluate(HANDS) == hands_of(game)
        game.undo()
        page.keyboard.press("ArrowLeft")
    expect(page.locator(".replay-result, .speed-shout").locator("visible=true")).to_have_count(0)


@pytest.mark.parametrize("name", ["speed", "sequence", "thirteen"])
def test_a_finished_table_replays_verified_and_downloads(page, gather, name):
    rules = {"sequences_to_win": 1} if name == "sequence" else {}
    table = gather(name, names=["Ann"], players=2, rules=rules)
    table.connect(0).play_to_end(random.Random(1))
    page.goto(f"replay/{table.code}?deal=1")
    expect(page.locator(".screen .seat[data-seat='0']")).to_contain_text("Ann")
    expect(page.locator(".replay-proof summary")).to_have_text("Deal verified The shuffle only")
    page.keyboard.press("End")
    expect(page.locator(".replay-result")).to_be_visible()
    record = downloaded(page)
    assert record == page.request.get(f"api/tables/{table.code}/record").body()

    commitment = page.locator(".replay-proof code").text_content()
    open_file(page, record.replace(commitment.encode(), b"0" * 64))
    expect(page.locator(".replay-proof summary")).to_have_text("This record fails its check")


def test_a_table_without_a_finished_deal_says_so(new_page, gather):
    page = new_page(expected_errors=["409"])
    table = gather()
    page.goto(f"replay/{table.code}")
    refusal = page.request.get(f"api/tables/{table.code}/record").json()["message"]
    expect(page.get_by_role("alert")).to_have_text(refusal)


def test_buttons_keys_slider_and_list_agree(page):
    open_file(page, short("thirteen"))
    rows = page.locator(".replay-moves button")
    for act, step in [
        (lambda: page.keyboard.press("ArrowLeft"), 0),
        (button(page, "Next move").click, 1),
        (lambda: page.keyboard.press("ArrowRight"), 2),
        (button(page, "Previous move").click, 1),
        (rows.nth(3).click, 3),
        (lambda: page.keyboard.press("ArrowUp"), 2),
        (button(page, "First move").click, 0),
        (lambda: page.get_by_role("slider").fill("2"), 2),
        (lambda: page.get_by_role("slider").press("ArrowLeft"), 1),
    ]:
        act()
        expect_seq(page, step)
        expect(page.get_by_role("slider")).to_have_value(str(step))
        expect(rows.nth(step)).to_have_attribute("aria-current", "step")
    expect(rows.nth(2)).to_contain_text("Bo passed")


@pytest.mark.parametrize("rate", [0.5, 1, 2])
def test_speed_plays_in_real_time_and_marks_races(page, rate):
    page.clock.install(time=0)
    open_file(page, short("speed", times=[4000, 4400], races=[Race(0, 1, 40)]))
    page.clock.pause_at(3600)
    page.get_by_label("Pace").select_option(f"{rate:g}")
    button(page, "Play").click()
    for wait, step in [(3900, 0), (200, 1)]:
        page.clock.run_for(int(wait / rate))
        expect_seq(page, step)
    expect(page.locator(".replay-line")).to_have_text("Race: Ann beat Bo by 40 ms.")
    expect(page.locator(".replay-position")).to_contain_text("0:04.0")
    expect(page.locator(".replay-mark")).to_have_count(1)

    button(page, "Pause").click()
    page.clock.run_for(5000)
    expect_seq(page, 1)
    button(page, "Play").click()
    page.clock.run_for(int(450 / rate))
    expect_seq(page, 2)
    expect(page.locator(".replay-line")).to_contain_text("unfinished")
    expect(button(page, "Play")).to_be_visible()


def test_a_utf_16_file_reads_the_same_and_names_stay_text(page):
    name = "<img src=x>Lên"
    record = short("thirteen", (name, "Bo")).replace("\n", "\r\n").encode("utf-16")
    open_file(page, record)
    button(page, "Last move").click()
    expect(page.locator(".replay-line")).to_contain_text(name)
    expect(page.locator(".replay-moves li").nth(1)).to_contain_text(name)
    expect(page.locator(".replay img")).to_have_count(0)
    assert downloaded(page) == record


def test_a_broken_file_names_the_move_and_a_mended_one_opens(new_page):
    page = new_page(PHONE, expected_errors=["Failed to load resource"])
    broken = short("thirteen").replace("0: 9H", "0: KD")
    page.goto("./")
    page.get_by_role("link", name="Open a record").click()
    choose(page, broken)
    refusal = page.request.post("api/replays", data=broken.encode()).json()["message"]
    expect(page.get_by_role("alert")).to_have_text(f"game.toml: {refusal}")
    assert_accessible(page)
    assert not scrolls_sideways(page)
    choose(page, short("thirteen"))
    expect_seq(page, 0)


def test_a_file_over_the_limit_is_never_sent(page):
    sent = []
    page.on("request", lambda request: sent.append(request.method))
    page.goto("replay")
    choose(page, b"#" * (2**20 + 1))
    expect(page.get_by_role("alert")).to_contain_text("over 1 MB")
    assert set(sent) == {"GET"}


def test_a_dropped_file_opens_even_over_another(page):
    page.goto("replay")
    button(page, "Choose a file").wait_for()
    for name in SHORT_GAMES:
        page.evaluate(
            """(text) => {
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File([text], "game.toml"));
                document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
            }""",
            short(name),
        )
        expect(page.locator(f".screen.{name}")).to_be_visible()


@pytest.mark.parametrize(
    ("name", "players"),
    [("speed", 2), ("speed", 6), ("sequence", 3), ("sequence", 12), ("thirteen", 4)],
)
def test_every_card_is_in_sight_on_every_screen(page, name, players):
    names = [f"Bartholomew Long {seat}" for seat in range(players)]
    open_file(page, record_of(played(name, players, moves=1), names).to_toml())
    for width, height in (DESKTOP, PHONE_SIDEWAYS, PHONE):
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(OUT_OF_SIGHT) == 0, (width, height)
        assert not scrolls_sideways(page)


def test_another_page_can_build_on_the_viewer(page):
    page.goto("replay")
    button(page, "Choose a file").wait_for()
    heard = page.evaluate(
        """async (body) => {
            const { viewer } = await importClient("pages/replay/viewer.js");
            const replay = await (await fetch("api/replays", { method: "POST", body })).json();
            const { games } = await (await fetch("api/games")).json();
            const heard = [];
            const shown = await viewer(replay, {
                game: games.find(({ name }) => name === replay.game),
                parent: document.body,
                panel: Object.assign(document.createElement("p"), { textContent: "A graph" }),
                commentary: (step) => `About ${step}`,
                onStep: (step) => heard.push(step),
            });
            shown.goTo(99);
            shown.goTo(1);
            return heard;
        }""",
        short("thirteen"),
    )
    assert heard == [0, 3, 1]
    expect(page.locator(".replay-line")).to_have_text("About 1")
    expect(page.locator(".replay-side")).to_contain_text("A graph")
