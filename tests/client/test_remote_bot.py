"""`seat_bot` at a real server."""

import socket
from contextlib import ExitStack, asynccontextmanager
from urllib.parse import urlsplit

import pytest

import cardnight
from cardnight.client.errors import NetworkError
from cardnight.client.remote_bot import _bot_and_reaction, play_at
from cardnight.client.transport import Network
from tests.client.hosting import dealing, link_of, seats_of
from tests.server.clients import TableHandle, http
from tests.server.running import running_server, wait_until

SHORT = {"hands": ["3S 3H", "4S 5S 6S"], "first": 1}
LINE = {"hands": ["3S", "JC JD"], "chips": {"green": "b6 c6 d6 e6"}, "first": 1}
SPRINT = {"hands": ["KS KC", "7H 8H"], "centre": ["6S", "3D"]}


def first_move(view):
    return view.legal[0]


@pytest.fixture
def short_table(make_table):
    return make_table("thirteen", ["normal"], start=False, setup=SHORT)


@pytest.mark.parametrize(
    ("game", "more"),
    [
        ("thirteen", {"players": 2}),
        ("sequence", {"setup": LINE, "rules": {"sequences_to_win": 1}}),
        ("speed", {"setup": SPRINT}),
    ],
)
def test_a_built_in_bot_plays_to_the_result_that_the_record_has(server, make_table, game, more):
    table = make_table(game, ["normal"], start=False, **more)
    with dealing(server, table) as link:
        result = cardnight.seat_bot(link, cardnight.new_bot("normal", seed=1), name="Mine")
    deal = server.backend.rooms._rooms[table.code].table.deal
    assert result == deal.game.result
    assert deal.origin.names[1] == "Mine"
    assert deal.origin.contributions[1] in http.get(f"{table.api}/record").text


class Spied(Network):
    """Loses the answer to each move once, if `lossy`."""

    def __init__(self, lossy=False):
        self.lossy, self.sent, self.lost = lossy, [], set()

    @asynccontextmanager
    async def open(self, url):
        async with super().open(url) as self.socket:
            yield self

    async def send(self, frame):
        self.sent.append(frame)
        await self.socket.send(frame)

    async def recv(self):
        frame = await self.socket.recv()
        if self.lossy and '"accepted"' in frame and frame not in self.lost:
            self.lost.add(frame)
            raise NetworkError
        return frame


def test_a_move_whose_answer_is_lost_is_made_once(server, short_table):
    line = Spied(lossy=True)
    with dealing(server, short_table) as link:
        result = play_at(link, lambda view: "6♠ 5♠ 4♠", None, line)
    moves = [frame for frame in line.sent if '"move"' in frame]
    assert (result.winners, len(moves), len(set(moves))) == ((1,), 2, 1)


def test_pings_are_answered_while_the_bot_thinks(server, make_table):
    table, line = make_table("speed", ["Host"], start=False, setup=SPRINT), Spied()

    def pongs():
        return sum('"pong"' in frame for frame in line.sent)

    def ponder(view):
        if len(view.hand) == 2:
            before = pongs()
            wait_until(lambda: pongs() > before)
        return view.legal[0]

    with dealing(server, table) as link:
        assert play_at(link, ponder, None, line).winners == (1,)


def test_a_bot_that_waits_is_asked_again(server, make_table):
    table, waits = make_table("speed", ["Host"], start=False, setup=SPRINT), [None]
    with dealing(server, table) as link:
        result = cardnight.seat_bot(link, lambda view: waits.pop() if waits else view.legal[0])
    assert result.winners == (1,)


@pytest.mark.parametrize(
    ("bot", "error", "cause"),
    [
        (lambda view: 1 / 0, ZeroDivisionError, "zero"),
        (lambda view: "2H", cardnight.IllegalMove, "don't hold 2♥"),
        (lambda view: None, cardnight.IllegalMove, "None"),
        (lambda view: "x" * 9000, cardnight.IllegalMove, "at most 200"),
    ],
)
def test_a_bot_that_fails_gives_up_its_seat(server, short_table, bot, error, cause):
    with dealing(server, short_table) as link, pytest.raises(error, match=cause):
        cardnight.seat_bot(link, bot)
    wait_until(lambda: seats_of(short_table)[1]["bot"])


def test_a_bot_that_is_removed_says_so(server, short_table):
    def removed(view):
        assert (
            short_table.connect(short_table.host_token).ask("remove", seat=1)["type"] == "accepted"
        )
        return view.legal[0]

    with dealing(server, short_table) as link, pytest.raises(ValueError, match="somebody else"):
        cardnight.seat_bot(link, removed)


def test_what_stops_a_bot_from_sitting_down_is_named(server, make_table):
    full = link_of(make_table("speed", ["One", "Two"]))
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        for link, bot, code in [
            (full, first_move, "table_full"),
            (full, "normal", "not_a_bot"),
            (f"{server.url}/t/CCCCCC", first_move, "no_such_table"),
            (f"127.0.0.1:{deaf.getsockname()[1]}/t/CCCCCC", first_move, "unreachable"),
        ]:
            with pytest.raises(ValueError, match=r"\w") as refusal:
                cardnight.seat_bot(link, bot)
            assert refusal.value.code == code


def test_a_bot_plays_on_after_the_server_restarts(tmp_path):
    with ExitStack() as servers:
        server = servers.enter_context(running_server(data=tmp_path))
        table = TableHandle(server.url, "thirteen", ["normal"], start=False, setup=SHORT)

        def restart_then_win(view):
            servers.close()
            servers.enter_context(running_server(port=urlsplit(server.url).port, data=tmp_path))
            return "4S 5S 6S"

        with dealing(server, table) as link:
            assert cardnight.seat_bot(link, restart_then_win).winners == (1,)


class Hasty:
    reaction = -1

    def choose(self, view):
        return view.legal[0]


@pytest.mark.parametrize(
    ("bot", "cause"), [(3, "not 3"), (dict, "choose"), (lambda: 3, "choose"), (Hasty, "seconds")]
)
def test_what_is_no_bot_is_refused_before_it_takes_a_seat(bot, cause):
    with pytest.raises(ValueError, match=cause):
        play_at("http://127.0.0.1/t/NOWHERE", bot, None, transport=object())


def test_a_bot_pauses_only_if_it_has_a_reaction():
    def patient(view):
        return None

    assert _bot_and_reaction(patient)[1] == _bot_and_reaction(cardnight.new_bot())[1] == 0
    patient.reaction = 0.25
    assert _bot_and_reaction(patient)[1] == 0.25


def test_a_function_with_only_defaults_makes_the_bot():
    def make(depth=3):
        return cardnight.new_bot("easy")

    view = cardnight.new_game("thirteen", setup=SHORT).view(1)
    assert _bot_and_reaction(make)[0].choose(view) in view.legal
