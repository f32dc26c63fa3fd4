"""The most that a server takes. Each is well above what real play needs."""

from typing import NamedTuple

from cardnight.records import lenient_toml, text


class Rate(NamedTuple):
    at_once: int
    a_second: float  # after those


# What comes in
HEAD_BYTES = 64 * 1024  # of a request whose headers have not ended
BODY_BYTES = 64 * 1024
FRAME_BYTES = 4 * 1024
NESTING = 32  # brackets within brackets, in JSON
NAME_CHARACTERS = 24
ID_CHARACTERS = 64
RECORD_BYTES = text.LARGEST_RECORD
RECORD_MOVES = lenient_toml.MOST_MOVES
RECORD_NESTING = lenient_toml.DEEPEST
REVIEW_MOVES = 600  # in a record that is reviewed
PRELUDE_MOVES = REVIEW_MOVES  # that a table plays on from; it replays them at each deal

# How long a client may take
HEAD_SECONDS = 20.0
BODY_SECONDS = 30.0
HELLO_SECONDS = 10.0
UNREAD_SECONDS = 10.0  # with the line to it full

# One socket
MESSAGES = Rate(300, 50)  # answers to the server's pings are free
MESSAGES_A_VIEW = 4  # earned on top, so a program may play as fast as it is answered
UNANSWERED = 128  # then it is not read until an answer has gone out
UNANSWERED_SECONDS = 10.0  # of that; then it is closed
UNSENT_BYTES = 1024 * 1024

# One table
SPECTATORS = 200
SOCKETS_A_SEAT = 16
CLAIMS = 24  # waiting for the host
HELD_MOVES = 64  # of one seat
TABLE_JOBS = 1024  # waiting; then it takes no request and no new socket

# One player
DEVICES = 20  # then the oldest is signed out
BLOCKS = 200
SEATS_A_CLAIM = 100
GAMES_A_PAGE = 30
LINK_SECONDS = 600

# One tournament
ENTRANTS = 200
ROUNDS = 20
DEALS_A_ROUND = 20
TITLE_CHARACTERS = 60  # of its name, its season's, or the reason for a correction
TOURNAMENTS_A_SEASON = 100

# One address, which a whole school may share
TABLES = Rate(300, 0.5)
WRONG_CODES = Rate(200, 0.1)
PLAYERS = Rate(300, 0.5)  # new ones
SIGN_INS = Rate(60, 0.05)  # by link or phrase, right or wrong
PLAYER_CHANGES = Rate(1000, 5)  # each is a write
REQUESTS = Rate(6000, 200)  # and new sockets
COSTLY_REQUESTS = Rate(2000, 5)  # a look back at one game is five of them
QR_CODES = Rate(1000, 5)
SOCKETS = 1000
ADDRESSES = 20_000  # that each counter remembers

# The whole server
OPEN_TABLES = 200  # listed at once
SITE_QUERIES = 2000  # queued, about players, results and pairing
BACKGROUND_JOBS = 512  # queued: replays, rounds, QR codes, and records to read or write
REVIEWS = 256  # different records in the queue
SEARCHES_A_THREAD = 24  # queued; beyond that a bot plays by its policy, with no search
