"""The browser checks each deal by itself, and says no more than it knows."""

import json
import tomllib
from contextlib import closing
from random import Random

import pytest
from playwright.sync_api import expect

from cardnight.core.proof import commitment_to
from tests.browser.axe import assert_accessible
from tests.browser.chromium import launch
from tests.browser.gatherings import ONE_MOVE, open_menu
from tests.browser.lobbies import dealt, press
from tests.browser.tables import NO_INSTANT_WINS, end_screen, make_table, play_now, visit
from tests.browser.test_hotseat import start_from_the_front_page
from tests.browser.watching import PHONE, PHONE_SIDEWAYS, scrolls, watched_page
from tests.server.clients import Client, bearer, http
from tests.server.running import wait_until

VERIFIED, PARTLY = "Deal verified", "Deal partly checked"
OTHER = "5e" * 32


def code_at(page):
    return page.url.rsplit("/", 1)[1]


def kept(page, key):
    return page.evaluate("(key) => localStorage.getItem(`cardnight.${key}`)", key)


def seat_of(page, server):
    """A bare socket for the page's seat, which plays faster than clicks do."""
    code = code_at(page)
    return closing(Client(f"{server.url}/api/tables/{code}", kept(page, f"token.{code}")))


def play_out(page, server):
    with seat_of(page, server) as client:
        client.play_to_end(Random(0))


def contributed(page, deal):
    wait_until(lambda: '"accepted":true' in (kept(page, f"deal.{deal}.{code_at(page)}") or ""))


def expect_seal(page, title, words=""):
    seal = end_screen(page).locator(".seal")
    expect(seal.locator("summary")).to_have_text(title)
    expect(seal.locator("p")).to_contain_text(words)
    return seal


def sit_in_lobby(page, server, game="thirteen", rules=NO_INSTANT_WINS):
    table = make_table(server.url, game, players=2, rules=rules, start=False)
    as_host(server, table, "seats", bot="normal")
    visit(page, table)
    return table


def as_host(server, table, route, **body):
    url = f"{server.url}/api/tables/{table.code}/{route}"
    http.post(url, json=body, headers=bearer(table.host_token)).raise_for_status()


def deal_in(page, server, **arguments):
    table = sit_in_lobby(page, server, **arguments)
    contributed(page, 1)
    as_host(server, table, "start")
    dealt(page)
    return table


@pytest.mark.parametrize(
    ("game", "rules"),
    [("speed", {"jokers": True}), ("sequence", {"sequences_to_win": 1}), ("thirteen", {})],
)
def test_each_game_is_verified(page, server, game, rules):
    deal_in(page, server, game=game, rules=rules)
    play_out(page, server)
    expect_seal(page, VERIFIED, "redone the shuffle")


def test_play_now_is_verified_over_plain_http(browser, named_server):
    url = named_server.url.replace("127.0.0.1", "cardnight.test")
    flags = ["--host-resolver-rules=MAP cardnight.test 127.0.0.1", "--no-proxy-server"]
    with launch(browser.browser_type, *flags) as mapped:
        page, faults = watched_page(mapped, url, PHONE)
        play_now(page, "thirteen")
        assert page.evaluate("crypto.subtle === undefined")
        play_out(page, named_server)
        expect_seal(page, VERIFIED)
        assert faults == []


def test_every_seat_of_a_shared_device_contributes_and_is_verified(page, server):
    start_from_the_front_page(page, "thirteen", ["Ana", "Bo"], players=2)
    dealt(page)
    code = code_at(page)
    wait_until(lambda: kept(page, f"deal.1.{code}").count('"shown"') == 2)
    api = f"{server.url}/api/tables/{code}"
    tokens = json.loads(kept(page, f"company.{code}"))["tokens"]
    with closing(Client(api, tokens[0])) as ana, closing(Client(api, tokens[1])) as bo:
        seq = 0
        while ana.at(seq) and bo.at(seq) and not ana.update["result"]:
            mover = ana if ana.view["legal"] else bo
            seq = mover.update["seq"] + 1
            mover.move(max(mover.view["legal"], key=lambda move: move != "pass"))
        assert len(set(ana.update["ending"]["proof"]["contributions"]) - {""}) == 2
    expect_seal(page, VERIFIED)


def test_a_reload_and_a_rematch_are_verified_and_a_late_device_says_less(page, new_page, server):
    table = deal_in(page, server)
    with seat_of(page, server) as client:
        client.able().move(next(move for move in client.view["legal"] if " " not in move))
        page.reload()
        dealt(page)
        late, watcher = new_page(), new_page()
        visit(late, table)
        visit(watcher, table, seat=None)
        client.play_to_end(Random(0))
        first = client.update["ending"]["proof"]["contributions"][0]
    expect_seal(page, VERIFIED)
    expect_seal(late, PARTLY, "joined after your seat’s first move")
    expect_seal(watcher, PARTLY, "You were watching")
    visit(afterwards := new_page(), table, seat=None)
    expect_seal(afterwards, "Deal not checked", "came after the deal had ended")
    for other in (late, watcher, afterwards):
        other.close()

    contributed(page, 2)
    assert first not in kept(page, f"deal.2.{table.code}")
    end_screen(page).locator(".primary").click()
    wait_until(lambda: '"shown"' in kept(page, f"deal.2.{table.code}"))
    play_out(page, server)
    expect(end_screen(page).get_by_role("link", name="Replay")).to_have_attribute(
        "href", f"replay/{table.code}?deal=2"
    )
    expect_seal(page, VERIFIED)


def test_a_contribution_that_comes_too_late_is_no_failure(page, server):
    held = []
    page.route("**/contributions", lambda route: held.append(route), times=1)
    table = sit_in_lobby(page, server)
    wait_until(lambda: page.evaluate("true") and held)
    as_host(server, table, "start")
    dealt(page)
    with page.expect_response(lambda response: response.status == 409):
        held[0].continue_()
    play_out(page, server)
    expect_seal(page, PARTLY, "didn’t reach the table in time")


def test_arranged_cards_are_not_called_verified(page, server, open_table):
    open_table("thirteen", setup=ONE_MOVE)
    play_out(page, server)
    expect_seal(page, PARTLY, "arranged beforehand")


def in_proof(change):
    return lambda message: message.get("ending") and change(message["ending"]["proof"])


def contribution_of(seat):
    return in_proof(lambda proof: proof["contributions"].__setitem__(seat, OTHER))


def another_secret_and_its_commitment(message):
    if message["type"] == "view":
        message["commitment"] = commitment = commitment_to(bytes.fromhex(OTHER))
        in_proof(lambda proof: proof.update(secret=OTHER, commitment=commitment))(message)


def another_card(message):
    if message["type"] == "view" and len(hand := message["view"]["hand"]) == 13:
        hand[-1] = next(
            rank + suit for rank in "2AKQ" for suit in "HDCS" if rank + suit not in hand
        )


LIES = {
    "secret": (in_proof(lambda proof: proof.update(secret=OTHER)), "isn’t the one it locked in"),
    "commitment": (another_secret_and_its_commitment, "changed the secret"),
    "contribution": (contribution_of(0), "left it out of the shuffle"),
    "bot": (contribution_of(1), "in a bot’s name"),
    "extra seat": (in_proof(lambda proof: proof["contributions"].append("")), "proper proof"),
    "no proof": (lambda message: message.pop("ending", None), "proper proof"),
    "hand": (another_card, "aren’t those that the shuffle gives"),
}


def rewrite_frames(page, lie):
    def connect(client):
        def downward(text):
            lie(message := json.loads(text))
            client.send(json.dumps(message))

        client.connect_to_server().on_message(downward)

    page.route_web_socket("**/socket", connect)


@pytest.mark.parametrize("name", LIES)
def test_a_lying_server_is_caught(page, server, name):
    lie, words = LIES[name]
    rewrite_frames(page, lie)
    deal_in(page, server)
    play_out(page, server)
    seal = expect_seal(page, "This deal failed its check", words)
    expect(seal.get_by_role("alert")).to_be_in_viewport()
    if name == "hand":
        assert_accessible(page)


def test_the_end_screen_and_the_menu_offer_the_replay_and_the_record(new_page, server):
    page = new_page(PHONE)
    table = deal_in(page, server)
    play_out(page, server)
    seal = expect_seal(page, VERIFIED)
    for width, height in (PHONE_SIDEWAYS, PHONE):
        page.set_viewport_size({"width": width, "height": height})
        for offer in end_screen(page).locator("summary, a").all():
            expect(offer).to_be_in_viewport(ratio=1)
        assert not scrolls(page)
    seal.locator("summary").press("Enter")
    expect(seal.locator("p")).to_be_visible()
    assert_accessible(page)

    with page.expect_download() as download:
        end_screen(page).get_by_role("link", name="Download record").click()
    record = download.value.path().read_text(encoding="utf-8")
    assert tomllib.loads(record)["game"] == "thirteen"
    assert json.loads(kept(page, f"deal.1.{table.code}"))["commitment"] in record

    page.keyboard.press("Escape")
    links = open_menu(page, "Finished deals").get_by_role("link")
    assert links.evaluate_all("(all) => all.map((link) => link.getAttribute('href'))") == [
        f"review/{table.code}?deal=1",
        f"replay/{table.code}?deal=1",
        f"api/tables/{table.code}/record?deal=1",
        f"challenge/{table.code}?deal=1",
    ]
    assert_accessible(page)
    press(page, "Close")
