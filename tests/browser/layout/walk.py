"""Every page and table state. To add one, add a line to `ADDRESSES` or a function like the rest.

A function takes a page, the server and the page's phrases. It yields a name at each state.
"""

import json

import cardnight
from cardnight.games import GAMES
from cardnight.records.record import record_of
from tests.browser.games.test_southern import SETUP, STACK_AND_FROST, turns
from tests.browser.gatherings import button, expect_seq, gatherings, play
from tests.browser.pages.test_replay import played
from tests.browser.players.thirteen import tap
from tests.browser.table.coaching import level_search, play_with_tracker
from tests.browser.tables import end_screen, make_table, play_to_end, visit
from tests.review.records import LAST_CARD, recorded
from tests.server.site.players import PlayerHandle, quick_game

# A laptop, then what phones leave once the browser has drawn its bars. Pages open at the last.
SIZES = [(1280, 720), (740, 360), (568, 320), (412, 600), (320, 568), (360, 560), (375, 553)]
LOCALES = {"en": "en-GB", "vi": "vi-VN"}
NAMES = ("Nguyễn", "Ana", "Bo", "Cy")
LONG_NAME = "Nguyễn Thị Phương Thường"
TABLE = ".screen[data-seq]"

# Each with what to wait for.
ADDRESSES = {
    "judge": ".judge-deck",
    "replay": ".button",
    "review": ".button",
    "me": ".players .button",
    "me/sign-in": ".players .button",
    "find": ".find-choice",
    "tournament": ".tournament-form",
    "puzzles": ".puzzle-themes",
    "puzzles/thirteen?id=9ff3e2": TABLE,  # the longest clue
    "puzzles/sequence?id=e9523d": TABLE,  # the longest clue
    "leaderboard": ".players-grid",
    "daily": ".players-panel",
    **{f"rules/{game}": "h2" for game in GAMES},
    **{f"watch/{game}": ".watch-reason" for game in GAMES},
    **{f"learn/{game}": TABLE for game in GAMES},
    "learn/thirteen?step=passing": TABLE,
    "learn/thirteen?step=double_run": TABLE,
    "learn/thirteen?step=instant_win": TABLE,
    "learn/sequence?step=dead": TABLE,
    "learn/speed?step=runs": TABLE,
}
AS_DEALT = {
    "thirteen": {"instant_wins": "off"},
    "speed": {"sequences": True, "jokers": True},
    "sequence": {},
}
NEARLY_WON = {
    "thirteen": {"setup": {"hands": ["9H", "4S 5S", "6S 7S", "8S 8C"], "first": 0}},
    "speed": {
        "setup": {
            "hands": ["6H", "KS KC"],
            "draw": ["", ""],
            "centre": ["5S", "9D"],
            "side": ["2C", "2D"],
        }
    },
    "sequence": {
        "rules": {"sequences_to_win": 1},
        "setup": {
            "hands": ["5S 9H 8H 7H 6H 4D 3D", "KH QH 9C 8C 7C 6D 5D"],
            "chips": {"blue": "b1 c1 d1"},
            "first": 0,
        },
    },
}

WALKS = {}


def walk(*cases):
    """Lists a function in `WALKS`, once for each tuple of further arguments."""

    def register(function):
        for case in cases or [()]:
            name = "-".join(map(str, [function.__name__, *case]))
            WALKS[name] = lambda *given, case=case: function(*given, *case)
        return function

    return register


@walk(*[(path,) for path in ADDRESSES])
def address(page, server, words, path):
    page.goto(path)
    page.locator(ADDRESSES[path]).first.wait_for()
    if path.startswith("watch"):
        button(page, words["replay.button.pause"]).press("Enter")
    yield ""


@walk()
def front(page, server, words):
    page.goto("./")
    page.locator(".tile").first.wait_for()
    yield ""
    for number, opener in enumerate(page.locator("button[aria-haspopup=dialog]").all()):
        opener.press("Enter")
        page.locator("dialog[open]").wait_for()
        yield f"form {number}"
        page.keyboard.press("Escape")
        page.locator("dialog[open]").wait_for(state="hidden")


@walk(("thirteen", 4), ("speed", 6), ("sequence", 12))
def lobby(page, server, words, game, players):
    visit(page, make_table(server.url, game, players=players, names=NAMES[:2], start=False))
    yield "invite"
    button(page, words["lobby.seats.fill"]).press("Enter")
    page.get_by_text(words["web.lobby.free"]).first.wait_for(state="hidden")
    button(page, words["lobby.seats.start"]).scroll_into_view_if_needed()
    yield "full"
    button(page, words["lobby.rules.change"]).press("Enter")
    button(page, words["lobby.rules.done"]).scroll_into_view_if_needed()
    yield "rules"


@walk(*[("thirteen", n) for n in (2, 4)], *[("speed", n) for n in (2, 4, 6)], ("sequence", 12))
def dealt(page, server, words, game, players):
    arguments = {"players": players, "rules": AS_DEALT[game], "names": NAMES[:players]}
    table = make_table(server.url, game, bots=None, **arguments)
    visit(page, table, seat=None)
    yield "watched"
    visit(page, table)
    yield "seated"


@walk()
def three_teams(page, server, words):
    visit(page, make_table(server.url, "sequence", players=12, rules={"teams": 3}, bots=None))
    yield ""


@walk()
def sequence_choices(page, server, words):
    chips = {"green": "b1 g9", "blue": "b2 c2 d2 e2 g2 h2"}
    setup = {"hands": ["JS JD 2S AH TH QC KD", "3S"], "chips": chips, "first": 0}
    visit(page, make_table(server.url, "sequence", bots=None, names=NAMES[:2], setup=setup))
    yield "tags"
    page.locator(".hand button:has([data-card=AH])").press("Enter")
    page.locator(".space[data-lit]").first.press("Enter")
    page.locator(".five").first.wait_for()
    yield "which five"


@walk(("thirteen",), ("sequence",))
def hint(page, server, words, game):
    visit(page, make_table(server.url, game, **NEARLY_WON[game]))
    page.locator("[data-tool=hint]").press("Enter")
    page.locator(".coach-note").wait_for()
    yield ""


@walk(("thirteen",), ("sequence",))
def coached(page, server, words, game):
    """The tracker, and then a hint with three choices."""
    play_with_tracker(page, server, game)
    yield "tracker"
    with level_search():
        page.keyboard.press("h")
        page.locator(".coach-note li").first.wait_for()
    yield "choices"
    page.evaluate("localStorage.removeItem('cardnight.settings')")


@walk(*[(game,) for game in GAMES])
def ending(page, server, words, game):
    visit(page, make_table(server.url, game, names=NAMES[:1], **NEARLY_WON[game]))
    play_to_end(page, game)
    yield ""


@walk()
def menu(page, server, words):
    visit(page, make_table(server.url, "thirteen", **NEARLY_WON["thirteen"]))
    play(page, "9H")
    button(end_screen(page), words["web.ending.look"]).press("Enter")
    yield "closed"
    button(page, words["evening.menu.open"]).press("Enter")
    yield "open"
    sheet = page.locator("dialog.menu")
    panels = ("players", "score", "history", "deals", "invite", "house", "copy", "transfer")
    for panel in (*panels, "leave"):
        button(sheet, words[f"evening.menu.{panel}"]).press("Enter")
        page.get_by_role("heading", name=words[f"evening.menu.{panel}"]).first.wait_for()
        yield panel
        button(sheet, words["evening.menu.back"]).press("Enter")


@walk()
def match(page, server, words):
    house = {"deals": 4, "minutes": 30, "target": 100}
    visit(
        page, make_table(server.url, "thirteen", names=NAMES, house=house, **NEARLY_WON["thirteen"])
    )
    play(page, "9H")
    button(end_screen(page), words["web.ending.again"]).press("Enter")
    end_screen(page).wait_for(state="hidden")
    play(page, "9H")
    end_screen(page).wait_for()
    yield "line"
    page.keyboard.press("Escape")
    for entry in ("open", "score"):
        button(page, words[f"evening.menu.{entry}"]).press("Enter")
    page.locator("dialog.menu .score-sheet").scroll_into_view_if_needed()
    yield "sheet"


@walk()
def presets(page, server, words):
    page.goto("./")
    button(page.locator("[data-game=thirteen]"), words["web.front.options"]).press("Enter")
    page.get_by_label(words["lobby.preset.southern_cards.label"]).check()
    yield "folded"
    page.get_by_text(words["lobby.preset.options"]).press("Enter")
    page.get_by_role(
        "group", name=words["thirteen.option.penalty.label"]
    ).scroll_into_view_if_needed()
    yield "unfolded"


@walk()
def refused_play(page, server, words):
    setup = {"hands": ["3S 4C 4D 5H 6S 7S 8C 9H TD JS QS KD 2H", "4S", "5S"], "first": 0}
    rules = AS_DEALT["thirteen"]
    visit(page, make_table(server.url, "thirteen", bots=None, setup=setup, rules=rules))
    tap(page, "3S", "KD")
    page.locator(".play[data-state=refused]").wait_for()
    yield ""


@walk((None,), (3,))
def southern(page, server, words, seat):
    """As a spectator, and as the seat that freezes."""
    with gatherings(server) as gather:
        table = gather(names=NAMES, setup=SETUP, rules={"preset": "southern"})
        clients = [table.connect(each) for each in range(len(NAMES))]
        clients[0].ask("house", house={"deals": 3})
        visit(page, table, seat)
        for seq, (mover, move) in enumerate(turns(STACK_AND_FROST), 1):
            clients[mover].at(seq - 1).move(move)
            expect_seq(page, seq)
            if state := {2: "chop", 3: "stack", 7: "frozen"}.get(seq):
                yield state
        end_screen(page).wait_for()
        yield "ending"


@walk()
def southern_replay(page, server, words):
    game = cardnight.new_game("thirteen", setup=SETUP, preset="southern")
    for seat, move in turns(STACK_AND_FROST):
        game.play(seat, move)
    open_record(page, "replay", record_of(game, NAMES))
    page.locator(".replay-moves button").nth(3).dispatch_event("click")
    yield "stack"
    button(page, words["replay.button.last"]).press("Enter")
    yield "last"


def share(page, table, arrangement=None):
    company = json.dumps({"tokens": list(table.tokens.values()), "arrangement": arrangement})
    page.add_init_script(f"localStorage.setItem('cardnight.company.{table.code}', '{company}')")
    visit(page, table)


@walk(("thirteen", 4), ("sequence", 2))
def hand_over(page, server, words, game, players):
    arguments = {"players": players, "names": NAMES[:players], "rules": AS_DEALT[game]}
    share(page, make_table(server.url, game, **arguments))
    page.locator(".handover button").wait_for()
    yield ""


@walk(("face_to_face",), ("side_by_side",))
def shared_speed(page, server, words, arrangement):
    hands = ["7H 8C 2D KS 4H", "5D TC 3S QH AD"]
    setup = {"hands": hands, "centre": ["6H", "9C"], "side": ["4D", "4C"]}
    share(page, make_table(server.url, "speed", names=NAMES[:2], setup=setup), arrangement)
    page.locator("[data-playable]").first.wait_for()
    yield ""


def open_record(page, path, record):
    page.goto(path)
    file = {"name": "game.toml", "mimeType": "text/plain", "buffer": record.to_toml().encode()}
    page.locator("input[type=file]").set_input_files(file)
    page.locator(TABLE).wait_for()


@walk(("thirteen", 4), ("speed", 2), ("speed", 6), ("sequence", 3), ("sequence", 12))
def replay(page, server, words, game, players):
    names = [*NAMES[:2], *(words["device.start.seat"].format(number=n + 1) for n in range(2, 12))]
    open_record(page, "replay", record_of(played(game, players, moves=3), names[:players]))
    yield "first"
    button(page, words["replay.button.last"]).press("Enter")
    yield "last"


@walk()
def review(page, server, words):
    assert server.backend.workers.searches.warmer.wait_for("thirteen")
    open_record(page, "review", recorded(*LAST_CARD))
    yield ""


@walk()
def search(page, server, words):
    page.route("**/api/pairings/*", lambda route: route.fulfill(json={"code": None}))
    page.goto("find/thirteen")
    page.locator(".find-search").wait_for()
    yield "offer"
    button(page, words["progress.find.start"]).press("Enter")
    page.locator(".find-search [role=status]").wait_for()
    page.locator(".find-search .players-note:not(:empty)").wait_for()
    yield "waiting"


@walk()
def player(page, server, words):
    own, friend = PlayerHandle(server.url, NAMES[0]), PlayerHandle(server.url)
    quick_game(own, friend, (NAMES[0], LONG_NAME))
    for game in ("speed", "sequence"):
        own.play_rated(game)
    own.ask("PATCH", "players/me", {"name": LONG_NAME, "shows": ["ratings", "statistics"]})
    seat = own.get(own.ticket)
    page.context.add_cookies(
        [{"name": "cardnight-player-x", "value": own.token, "url": server.url}]
    )
    for path in ("me", "me/progress", f"player/{own.id}", "me/profile"):
        page.goto(path)
        page.locator(".players h2").first.wait_for()
        yield path.replace(own.id, "")
    for key, shown in {
        "devices.add": ".link-box",
        "phrase.make": ".players-phrase",
        "data.delete": "dialog[open]",
    }.items():
        button(page, words[f"progress.{key}"]).press("Enter")
        page.locator(shown).wait_for()
        yield key
    page.goto(f"t/{seat['code']}#seat={seat['token']}")
    end_screen(page).locator(".readiness:not(:empty)").wait_for()
    yield "rated ending"
