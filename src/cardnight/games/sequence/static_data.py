"""What a client needs to draw Sequence: the board, and which jack does what."""

from cardnight.games.sequence.board import COLUMNS, ROWS
from cardnight.games.sequence.cards import ONE_EYED_JACKS, TWO_EYED_JACKS

STATIC_DATA = {
    "board": [
        [
            {"space": f"{column}{number}", "card": card}
            for column, card in zip(COLUMNS, row, strict=True)
        ]
        for number, row in enumerate(ROWS, start=1)
    ],
    "jacks": {
        **dict.fromkeys(sorted(TWO_EYED_JACKS), "two_eyed"),
        **dict.fromkeys(sorted(ONE_EYED_JACKS), "one_eyed"),
    },
}
