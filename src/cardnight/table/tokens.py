"""Table codes, and the tokens that prove who is asking."""

import hashlib
import secrets
import unicodedata
from typing import NewType

from cardnight.core.reading import folded
from cardnight.core.shuffler import KEY_BYTES

# No vowels, so no words; nothing that looks or sounds like another character.
CODE_ALPHABET = "CFHJKLMQRWXY234679"
CODE_LENGTH = 6

# A Telex keyboard makes `Ư` of W, and a tone mark of an F, J, R or X after a vowel.
_TELEX_TONES = str.maketrans("\u0300\u0323\u0309\u0303", "FJRX")

# A token's hash. It is all that a table keeps of a token.
Key = NewType("Key", str)


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(length))


def read_code(typed: str) -> str:
    """A code in any letter case, with any spaces or hyphens, or as Telex has changed it."""
    keys = unicodedata.normalize("NFKD", typed[: 4 * CODE_LENGTH]).upper()
    return folded(keys.replace("U\u031b", "W").translate(_TELEX_TONES)).upper()


def could_be_code(code: str) -> bool:
    """A database driver takes a NUL or half a character for a failure of its own."""
    return code.isascii() and code.isalnum()


def new_token() -> str:
    return secrets.token_urlsafe(24)


def new_secret() -> bytes:
    return secrets.token_bytes(KEY_BYTES)


def key_of(token: str) -> Key:
    return Key(hashlib.sha256(token.encode()).hexdigest())
