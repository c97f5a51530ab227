"""Many small choices as one short word of letters and digits, whose case doesn't matter."""

import re
import zlib
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
WORD = re.compile("[0-9a-zA-Z]{1,1000}")


class Packer:
    """Each choice is one digit of a number, in a base that is how many there were to pick from."""

    def __init__(self) -> None:
        self.number = 0
        self._place = 1

    def put(self, choice: T, among: Sequence[T]) -> None:
        self.number += self._place * among.index(choice)
        self._place *= len(among)


class Unpacker:
    """Gives back a `Packer`'s choices, in the same order. `number` is what is still unread."""

    def __init__(self, number: int) -> None:
        self.number = number

    def take(self, among: Sequence[T]) -> T:
        self.number, index = divmod(self.number, len(among))
        return among[index]


def sealed(number: int, check_digits: int, about: str = "") -> str:
    """The number in base 36, ending in a checksum of it and of what it is `about`."""
    room = len(DIGITS) ** check_digits
    rest = number * room + zlib.crc32(f"{about}/{number:x}".encode()) % room
    word = ""
    while rest or len(word) < check_digits:
        rest, digit = divmod(rest, len(DIGITS))
        word = DIGITS[digit] + word
    return word


def unsealed(word: str, check_digits: int, about: str = "") -> int | None:
    """The number that was `sealed`, or `None` if the word is damaged."""
    if not WORD.fullmatch(word):
        return None
    number = int(word[:-check_digits] or "0", len(DIGITS))
    return number if sealed(number, check_digits, about) == word.lower() else None
