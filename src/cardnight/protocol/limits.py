"""The most that a server takes. Each is well above what real play needs."""

BODY_BYTES = 64 * 1024
FRAME_BYTES = 4 * 1024
NAME_CHARACTERS = 24
ID_CHARACTERS = 64
HELLO_SECONDS = 10.0
UNSENT_FRAMES = 256  # to one socket
CLAIMS = 24  # waiting at one table
REVIEWS = 4  # under way at once, taking turns on one thread
REVIEW_MOVES = 600  # in a record that is reviewed
HELD_MOVES = 64  # of one seat
SEARCHES_A_THREAD = 24  # queued; a bot beyond that plays from its heuristics
