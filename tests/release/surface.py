"""What the manual names, as sets of short facts: a release's must all still be true."""

import inspect
import json
import re
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from click.testing import CliRunner

import cardnight
from cardnight.cli import cardnight as program
from tests.cli.processes import serving
from tests.server.clients import TableHandle, bearer, http
from tests.server.running import QUICK, running_server
from tests.services import free_port

SHORT_DEAL = {"hands": ["3S 9H KD", "4S 5S"], "first": 0}
ONE_MOVE = {"hands": ["3S", "4S"]}
RECORD = """format = 1
game = "thirteen"
players = ["North", "East"]
moves = ["0: 3S", "1: pass", "0: TH"]
[setup]
hands = ["3S TH", "4S 5S"]
"""
FUNCTIONS = "new_game new_bot simulate record_of read_record seat_bot"
CLASSES = "Bot Game Record MoveError IllegalMove UnreadableMove"
MEMBERS = {
    "game": "to_act legal_moves play view events history result undo copy",
    "bot": "choose",
    "record": "game players moves seed times races rules setup shuffles proof "
    "parse to_toml write replay verify",
    "env": "layout legal_actions view action_of game",
    "envs": "make",
    "move": "cards",
    "card": "rank",
}
PAGES = "/ /judge /replay /review /t/CODE /replay/CODE /review/CODE /learn/speed /watch/speed"


def library():
    game, env = cardnight.new_game("thirteen", setup=SHORT_DEAL), cardnight.envs.make("thirteen")
    env.reset(seed=1)
    move = game.legal_moves(0)[0]
    owners = {"game": game, "bot": cardnight.new_bot(), "record": cardnight.record_of(game)}
    owners |= {"env": env, "envs": cardnight.envs, "move": move, "card": move.cards[0]}
    for name in cardnight.__all__:
        yield f"cardnight exports {name}"
    for name in CLASSES.split():
        for base in (ValueError, cardnight.MoveError, object):
            if issubclass(getattr(cardnight, name), base):
                yield f"{name} is a subclass of {base.__name__}"
    for name in FUNCTIONS.split():
        yield from _arguments(name, getattr(cardnight, name))
    for owner, names in MEMBERS.items():
        for name in names.split():
            yield f"{owner} has {name}"
            if inspect.isroutine(member := getattr(owners[owner], name)):
                yield from _arguments(f"{owner}.{name}", member)


def _arguments(name, function):
    given = inspect.signature(function).parameters.values()
    named = [each for each in given if each.kind is not each.VAR_KEYWORD]
    yield f"{name} needs ({', '.join(each.name for each in named if each.default is each.empty)})"
    if len(named) < len(given):
        yield f"{name} takes rules as keywords"
    for place, each in enumerate(named):
        default = "" if each.default is each.empty else f"={each.default!r}"
        yield f"{name} takes {each.name}{default}"
        if each.kind is not each.KEYWORD_ONLY:
            yield f"{name} takes {each.name} in place {place}"


def commands():
    for name, command in program.commands.items():
        for place, each in enumerate(command.get_params(click.Context(command))):
            if isinstance(each, click.Argument):
                yield f"{name} takes argument {place}"
            else:
                yield from _flag(name, each)
    with TemporaryDirectory() as folder:
        (record := Path(folder, "record.toml")).write_text(RECORD, encoding="utf-8")
        for name, *arguments in (
            ("replay", str(record)),
            ("review", str(record)),
            ("arena", "thirteen", "easy", "random", "--games=4", "--seed=1", "--jobs=1"),
        ):
            done = CliRunner().invoke(program, [name, *arguments, "--json"])
            yield from _fields(f"{name} --json", json.loads(done.stdout))


def _flag(command, option):
    for flag in (*option.opts, *option.secondary_opts):
        yield f"{command} {flag}{'' if option.is_flag else ' VALUE'}"
        for choice in getattr(option.type, "choices", ()):
            yield f"{command} {flag} {choice}"
        if option.envvar:
            yield f"{command} {flag} is also {option.envvar}"


def routes():
    facts = []
    with running_server() as server:

        def ask(method, route, token=None, code="", **body):
            url = server.url + route.replace("CODE", code)
            answer = http.request(method, url, headers=bearer(token), **body)
            kind = answer.headers.get("content-type", "").partition(";")[0]
            name = f"{method} {route} {answer.status_code}"
            facts.append(f"{name} {kind}".strip())
            if kind == "text/event-stream":
                last = re.findall(r"^data: (.*)", answer.text, re.MULTILINE)[-1]
                facts.extend(_fields(name, json.loads(last)))
            elif kind == "application/json" and "/phrases/" not in route:
                facts.extend(_fields(name, answer.json()))
            return answer

        _ask_of_a_table(ask, server.url)
        for route in ("/healthz", "/api/games", "/api/phrases/en", "/api/phrases/vi?part=lessons"):
            ask("GET", route)
        for route in ("/api/replays", "/api/reviews"):
            ask("POST", route, content=RECORD)
        ask("POST", "/api/replays", content="not a record")
        ask("POST", "/api/tables", json={"game": "thirteen", "record": RECORD, "after": 1})
        ask("POST", "/api/rounds/thirteen")
        ask("POST", "/api/rulebook", json={"game": "speed", "players": 3, "rules": {}})
        judged = {"game": "thirteen", "play": "4S", "pile": "3S", "passed": False, "rules": {}}
        ask("POST", "/api/judge", json=judged)
        ask("GET", "/api/lessons/thirteen")
        ask("POST", "/api/lessons/thirteen/ranks", json={"move": "pass", "earlier": []})
    return facts


def _ask_of_a_table(ask, url):
    body = {"game": "thirteen", "players": 2, "rules": {}, "setup": SHORT_DEAL, "house": {}}
    made = ask("POST", "/api/tables", json=body).json()
    code, host = made["code"], made["host_token"]

    def post(path, token=None, **body):
        return ask("POST", f"/api/tables/CODE/{path}", token, code, json=body)

    token = post("seats", name="Ann").json()["token"]
    post("seats", host, bot="easy")
    post("seats", name="Late")
    commitment = ask("GET", "/api/tables/CODE", code=code).json()["next_commitment"]
    post("contributions", token, commitment=commitment, contribution="5e" * 32)
    post("start")
    post("start", host)
    post("claims", seat=1, name="Bo")
    for path in ("record", "invite", "qr.svg"):
        ask("GET", f"/api/tables/CODE/{path}", code=code)
    for page in (*PAGES.split(), "/rules/speed"):
        ask("GET", page, code=code)
    ask("GET", "/api/tables/CODE", code="ZZZZZZ")
    with closing(TableHandle(url, "thirteen", ["Ann", "Bo"], setup=ONE_MOVE)) as won:
        won.player(0).move("3S")
        ask("GET", "/api/tables/CODE/record?deal=1", code=won.code)


def messages():
    hurried = replace(QUICK, clock_scale=0.01, nudge_after=0.05, show_after=0.1)
    with running_server(hurried) as server:
        for scene in (_an_evening, _a_turn_timed_out, _a_still_game_of_speed):
            yield from scene(server.url)


def _an_evening(url):
    with closing(TableHandle(url, "sequence", ["Ann", "Bo"], start=False)) as table:
        host, bo = table.connect(table.host_token), table.player(1)
        for type, fields in (
            ("configure", {"game": "thirteen", "players": 3, "rules": {"play_out": True}}),
            ("house", {"house": {"turn_clock": 600, "target": 9, "winner_leads": True}}),
            ("add_bot", {"level": "easy", "seat": 2}),
            ("swap", {"seat": 0, "other": 2}),
            ("remove", {"seat": 0}),
        ):
            yield _answer(host, type, **fields)
        yield _answer(bo, "rename", name="Bob")
        for reaction in ("clap", "laugh", "wow", "ouch", "hurry", "thanks"):
            yield f"{_answer(bo, 'react', reaction=reaction)} ({reaction})"
        yield from _heard(_got(bo.until(lambda: _got(bo, "reaction")), "reaction"))
        yield _answer(bo, "start")
        yield _answer(bo, "leave")

    with closing(TableHandle(url, "thirteen", ["Ann", "easy"], False, setup=SHORT_DEAL)) as table:
        host, ann = table.connect(table.host_token), table.player(0)
        yield _answer(host, "start")
        ann.able().send(type="hint", id="hint")
        yield from _heard(ann.next("hint"))
        for type, fields in (("check", {"move": "3S"}), ("check", {"move": "2H"}), ("history", {})):
            yield from _heard(ann.ask(type, **fields))
        ann.send(type="ping", id="ping")
        yield from _heard(ann.next("pong", id="ping"))
        yield from _heard(ann.move("KD"))
        yield _answer(ann.at(2), "move", seq=0, move="3S")
        yield _answer(ann, "take_back")
        table.connect(table.post("claims", seat=1, name="Bo").json()["token"])
        yield from _heard(host.until(lambda: host.table["claims"]).table)
        yield _answer(host, "admit", claim=host.table["claims"][0]["id"], allow=False)

    with closing(TableHandle(url, "thirteen", ["Ann", "Bo"], setup=ONE_MOVE)) as table:
        host, ann, bo = table.connect(table.host_token), table.player(0), table.player(1)
        ann.move("3S")
        yield from _heard(ann.at(1).update)
        yield _answer(host, "hand_over", seat=1)
        yield _answer(bo, "back")
        yield _answer(ann, "rematch")
        yield _answer(host, "lobby")


def _a_turn_timed_out(url):
    house = {"turn_clock": 5}
    with closing(
        TableHandle(url, "thirteen", ["Ann", "Bo"], setup=SHORT_DEAL, house=house)
    ) as table:
        yield from _heard(table.player(0).next("timed_out"))


def _a_still_game_of_speed(url):
    setup = {"hands": ["6S 9S TS", "9H QH"], "centre": ["5C", "2C"]}
    with closing(TableHandle(url, "speed", ["Ann", "Bo"], setup=setup)) as table:
        ann = table.player(0)
        yield from _heard(ann.next("nudge", move="6S@0"))
        for _ in range(10):
            if not _got(ann, "lockout"):
                ann.move("9S@0")
        yield from _heard(_got(ann, "lockout"))
        table.player(1)
        ann.until(lambda: _got(ann, "connections") and _got(ann, "ping"))
        yield from (f"connections has {field}" for field in _got(ann, "connections"))
        yield from _heard(_got(ann, "ping"))


def _answer(client, type, **fields):
    answer = client.ask(type, **fields)
    return f"{type}({', '.join(fields)}) is {answer.get('code', answer['type'])}"


def _got(client, type):
    return next((each for each in map(json.loads, client.frames) if each["type"] == type), None)


def _heard(message):
    return _fields(message["type"], message)


def _fields(name, value, depth=2):
    """The name and JSON type of each field, and of the fields of those."""
    if isinstance(value, list):
        for each in value:
            yield from _fields(f"{name}[]", each, depth)
    elif isinstance(value, dict) and depth:
        for key, each in value.items():
            yield f"{name} .{key}"
            if each is not None:
                yield f"{name} .{key} is {type(each).__name__}"
            yield from _fields(f"{name} .{key}", each, depth - 1)


def metrics():
    port = free_port()
    with serving("--port", 0, "--metrics-port", port) as server:
        http.get(f"{server.url.rstrip('/')}/api/tables/ZZZZZZ")
        text = http.get(f"http://127.0.0.1:{port}/metrics").text
    yield from re.findall(r"^# TYPE (cardnight_\w+(?<!_created) \w+)", text, re.MULTILINE)
    yield from re.findall(r"^(cardnight_\w+_total\{\w+)=", text, re.MULTILINE)


SURFACES = {each.__name__: each for each in (library, commands, routes, messages, metrics)}
