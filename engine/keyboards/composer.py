"""What every input method does: hold the keys of a half-typed word, and give text to commit."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cache
from typing import Any

from resources import read_yaml

PAGE = 7  # candidates shown at once
LONGEST = 64  # keys held before the text is committed, which bounds the work of a key stroke
WITHIN_NUMBERS = ".,/:"
_AFTER_NUMBER = re.compile(r"\d ?\Z")


@cache
def table(method: str) -> Mapping[str, Any]:
    found: Mapping[str, Any] = read_yaml(f"keyboards/{method}.yaml")
    return found


class Composer(ABC):
    """Methods that return a string return the text to commit, which may be empty."""

    numbered = False  # whether digits choose candidates

    def __init__(self, method: str) -> None:
        self.table = table(method)
        self.keys = ""
        self.before = ""  # the text in front of the half-typed word
        self.highlighted = 0

    @property
    @abstractmethod
    def preedit(self) -> str:
        """The half-typed text, as the field shows it."""

    @property
    def candidates(self) -> tuple[str, ...]:
        return ()

    @property
    def settled(self) -> str:
        """The start of the pre-edit that is already chosen. The candidates are for the rest."""
        return ""

    @property
    def page(self) -> range:
        """The places of the candidates in view."""
        first = self.highlighted - self.highlighted % PAGE
        return range(first, min(first + PAGE, len(self.candidates)))

    @abstractmethod
    def legend(self, key: str) -> str:
        """What to print on a key of the on-screen keyboard."""

    @abstractmethod
    def flush(self) -> str:
        """End the word as it stands."""

    @abstractmethod
    def _press(self, key: str) -> str: ...

    def press(self, key: str, before: str = "") -> str:
        """Take one printable character. `before` is the text in front of the cursor, without the pre-edit."""
        if not self.keys:
            self.before = before
        # Where a layout has letters on these keys, 2.5, 1,000, 3/4 and 8:30 must still be numbers.
        if (
            key.isdigit()
            and len(self.keys) == 1
            and self.keys in WITHIN_NUMBERS
            and self.before[-1:].isdigit()
        ):
            return self.as_latin() + key
        full = self.flush() if len(self.keys) >= LONGEST else ""
        self.before += full
        return full + self._press(key)

    def choose(self, place: int) -> str:
        chosen = self.candidates[place]
        self.cancel()
        return chosen

    def move(self, steps: int) -> None:
        self.highlighted = max(0, min(self.highlighted + steps, len(self.candidates) - 1))

    def turn(self, pages: int) -> None:
        first = self.page.start + pages * PAGE
        if 0 <= first < len(self.candidates):
            self.highlighted = first

    def backspace(self) -> None:
        self.keys, self.highlighted = self.keys[:-1], 0

    def cancel(self) -> None:
        self.keys, self.highlighted = "", 0

    def as_latin(self) -> str:
        """End the word as the keys that were typed."""
        keys = self.keys
        self.cancel()
        return keys

    def enter(self) -> tuple[str, bool]:
        """What Enter commits, and whether that is all it does."""
        chose = self.highlighted > 0
        return self.flush(), chose

    def reopen(self, before: str, key: str) -> int:
        """Take back the end of `before` if `key` would change it, and say how many characters that is."""
        return 0

    def with_alt(self, key: str) -> str:
        """The keys that Alt and this key stand for, if any."""
        return ""

    def warm_up(self) -> None:
        """Read the word lists now, so that the first key stroke does not wait."""
        self.press("a")
        _ = self.candidates
        self.cancel()

    @property
    def _is_symbol(self) -> bool:
        """Whether the keys are `Rs.`, or a unit such as `kg` after a number."""
        is_unit = self.keys in self.table["units"] and _AFTER_NUMBER.search(self.before[-2:]) is not None
        return is_unit or self.keys in self.table["symbols"]
