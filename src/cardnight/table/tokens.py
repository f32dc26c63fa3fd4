"""Table codes, and the tokens that prove who is asking."""

import hashlib
import secrets
from typing import NewType

from cardnight.core.reading import folded
from cardnight.core.shuffler import KEY_BYTES

# No vowels, so no words; nothing that looks or sounds like another character.
CODE_ALPHABET = "CFHJKLMQRWXY234679"
CODE_LENGTH = 6

# A token's hash. It is all that a table keeps of a token.
Key = NewType("Key", str)


def new_code() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))


def read_code(typed: str) -> str:
    """A code in any letter case, with any spaces or hyphens."""
    return folded(typed[: 4 * CODE_LENGTH]).upper()


def could_be_code(code: str) -> bool:
    """A database driver takes a NUL or half a character for a failure of its own."""
    return code.isascii() and code.isalnum()


def new_token() -> str:
    return secrets.token_urlsafe(24)


def new_secret() -> bytes:
    return secrets.token_bytes(KEY_BYTES)


def key_of(token: str) -> Key:
    return Key(hashlib.sha256(token.encode()).hexdigest())
