"""Tables to leave in a database, and what a server says of them."""

from contextlib import ExitStack, closing
from random import Random
from uuid import uuid4

from tests.server.clients import Client, TableHandle, http

NAMES = ["Tiến 🂡", 'O\'Hara "%s" \\']
NO_INSTANT_WINS = {"instant_wins": "off"}
# These tell of the moment, not of what is stored.
PASSING = ("away", "watchers", "starts_in", "turn_ends_in", "id")


def play(clients, rng, moves=5000):
    """Random moves by people who hold every seat, until the result or for so many."""
    for _ in range(moves):
        seq = max(client.update["seq"] for client in clients)
        able = [client for client in clients if client.at(seq).view["legal"]]
        if clients[0].update["result"]:
            break
        mover = rng.choice(able)
        # An id that the database already holds would be taken for a second try of that move.
        answer = mover.move(rng.choice(mover.view["legal"]), id=uuid4().hex)
        assert answer["type"] == "accepted", answer
        mover.at(seq + 1)
        for late in able:
            # In Speed, whoever meant to play on the same pile may now have lost a race.
            if late is not mover and (lost := _no_longer_legal(late, seq)):
                late.move(lost, id=uuid4().hex, seq=seq)


def _no_longer_legal(client, seq):
    before = client.view["legal"]
    now = client.at(seq + 1).view["legal"]
    return next((move for move in before if "@" in move and move not in now), None)


def under_way(client, deal=1):
    """Waits out the opening."""
    client.at(0).until(lambda: client.update["deal"] >= deal)
    if client.view["game"] == "speed":
        client.until(lambda: not client.update["starts_in"])
    return client


def fill(url):
    """Returns each table's code and tokens, under a name that says what is particular to it."""
    rng, made = Random(1), {}
    with ExitStack() as stack:

        def table(label, *arguments, **body):
            made[label] = stack.enter_context(closing(TableHandle(url, *arguments, **body)))
            return made[label]

        for game, rules in (
            ("speed", {"doubles": True}),
            ("sequence", {"sequences_to_win": 1}),
            ("thirteen", NO_INSTANT_WINS | {"bombs": "southern"}),
        ):
            house = {"target": 50, "winner_leads": True, "hints": True}
            _deal_and_a_half(table(game, game, NAMES, False, rules=rules, house=house), rng)

        alone = table("take-back", "thirteen", ["Ann", "easy"], rules=NO_INSTANT_WINS).player(0)
        for _ in range(2):
            seq = alone.able().update["seq"]
            alone.move(alone.view["legal"][-1])
            alone.at(seq + 1)
        assert alone.able().ask("take_back")["type"] == "accepted"

        setup = {"hands": ["2S 3S", "9H"], "chips": {"blue": "c1 d1 e1"}}
        table("setup", "sequence", NAMES, setup=setup)
        record = http.get(f"{made['thirteen'].api}/record").text
        played_on = table("from-a-record", "thirteen", record=record, after=3)
        played_on.tokens = [played_on.sit(name) for name in NAMES]
        played_on.post("start", played_on.host_token).raise_for_status()
        table("lobby", "speed", ["Ann", "strong"], False, players=3, house={"reaction": 900})
    return {
        label: {"code": each.code, "host": each.host_token, "tokens": [*filter(None, each.tokens)]}
        for label, each in made.items()
    }


def _deal_and_a_half(table, rng):
    clients = [table.player(seat) for seat in range(len(NAMES))]
    for deal, moves in ((1, 5000), (2, 9)):
        commitment = http.get(table.api).json()["next_commitment"]
        mine = {"commitment": commitment, "contribution": rng.randbytes(32).hex()}
        table.post("contributions", table.tokens[0], **mine).raise_for_status()
        table.post("start", table.host_token).raise_for_status()
        play([under_way(client, deal) for client in clients], rng, moves)


def answers(url, code, host, tokens):
    """What the host and each person are told on connecting, and the finished deals' records."""
    api, told = f"{url}/api/tables/{code}", []
    for token in (host, *tokens):
        with closing(Client(api, token)) as client:
            told.append({"table": client.next("table")})
            if client.table["deal"]:
                told[-1]["view"] = under_way(client).update
            if client.table["deal"] and token == host:
                told[-1]["history"] = client.ask("history")
    finished = client.table["deal"] - (client.table["phase"] == "playing")
    records = [http.get(f"{api}/record?deal={deal + 1}").text for deal in range(finished)]
    return {"told": _lasting(told), "records": records}


def _lasting(value):
    if isinstance(value, dict):
        return {key: _lasting(each) for key, each in value.items() if key not in PASSING}
    return list(map(_lasting, value)) if isinstance(value, list) else value
