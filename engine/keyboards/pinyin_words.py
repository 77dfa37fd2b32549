"""The pinyin dictionary: which words a run of keys may spell, and how likely each is after another.

A cost is a negative log probability, in tenths.
"""

import math
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, lru_cache

from engine.keyboards.suggestions import read_list

START, NUMBER = "^", "0"  # what stands for the word before, at the start of a clause and after a number
SCALE = 10
ABBREVIATED = 45  # the cost of each syllable that is typed only in part
LONGEST_WORD = 6
_VOWELS = "aeiouv"

Syllable = tuple[str, bool]  # its keys, and whether they are all of it


class Dictionary:
    """Words are filed by the first letters of their syllables, and a line is parsed when first needed."""

    def __init__(self) -> None:
        syllables, *lines = read_list("pinyin-words")
        self.syllables = frozenset(syllables.split())
        self._beginnings = {each[:end] for each in self.syllables for end in range(1, len(each) + 1)}
        self._lines = dict(line.split("\t") for line in lines)
        self._initials = list(self._lines)
        self._pair_lines = dict(line.split("\t") for line in read_list("pinyin-pairs"))
        self._filed = cache(self._parse_words)
        self._followers = cache(self._parse_pairs)
        self.words = lru_cache(maxsize=4096)(self._words)

    def last_word(self, text: str) -> str:
        """The word that `text` ends in, as `cost` takes it."""
        text = text.rstrip(" ")
        if text[-1:].isdigit():
            return NUMBER
        if not text[-1:].isalpha():
            return START
        return next((text[-size:] for size in range(4, 0, -1) if text[-size:] in self._pair_lines), "")

    def cost(self, previous: str, word: str, alone: float) -> float:
        """The cost of `word` after `previous`, given its cost alone."""
        if previous not in self._pair_lines:
            return alone
        gains, rest = self._followers(previous)
        return alone + gains.get(word, rest)

    def _parse_pairs(self, previous: str) -> tuple[dict[str, int], int]:
        rest, *fields = self._pair_lines[previous].split()
        return dict(zip(fields[::2], map(int, fields[1::2]), strict=True)), int(rest)

    def _parse_words(self, initials: str) -> list[tuple[str, ...]]:
        """For each word: the rest of each syllable, the word, and its cost."""
        fields = self._lines.get(initials, "").split()
        return [
            (*endings.split("'"), word, cost)
            for word, endings, cost in zip(fields[::3], fields[1::3], fields[2::3], strict=True)
        ]

    def _words(self, keys: str, last: bool) -> tuple[tuple[str, int, bool], ...]:
        """Each word that is all of `keys`, its cost, and whether it is spelled in full; the cheapest first.

        `last` says that no keys follow, so that the final syllable may be unfinished.
        """
        found: dict[str, tuple[int, bool]] = {}
        for reading in self._readings(keys, last, ""):
            entries = self._filed("".join(syllable[0] for syllable, _ in reading))
            for place, (syllable, whole) in enumerate(reading):
                ending = syllable[1:]
                if whole:
                    entries = [entry for entry in entries if entry[place] == ending]
                elif ending:
                    entries = [entry for entry in entries if entry[place].startswith(ending)]
            extra = ABBREVIATED * sum(not whole for _, whole in reading)
            for entry in entries:
                word, cost = entry[-2], int(entry[-1]) + extra
                if word not in found or cost < found[word][0]:
                    found[word] = cost, not extra
        return tuple(sorted(((word, *rest) for word, rest in found.items()), key=lambda each: each[1]))

    def _readings(self, keys: str, last: bool, initials: str) -> Iterator[tuple[Syllable, ...]]:
        """The ways to cut keys into syllables whose first letters begin some word."""
        keys = keys.lstrip("'") if initials else keys
        if not keys:
            yield ()
            return
        initials += keys[0]
        place = bisect_left(self._initials, initials)
        if place == len(self._initials) or not self._initials[place].startswith(initials):
            return
        for end in range(1, len(keys) + 1):
            syllable, rest = keys[:end], keys[end:]
            if syllable not in self._beginnings:
                break
            initial = (end == 1 or syllable in ("zh", "ch", "sh")) and (not rest or rest[0] not in _VOWELS)
            ways = [True] * (syllable in self.syllables) + [False] * (initial or (last and not rest))
            for following in self._readings(rest, last, initials) if ways else ():
                yield from (((syllable, whole), *following) for whole in ways)


def cost_of(probability: float) -> int:
    return round(-SCALE * math.log(probability))


@cache
def dictionary() -> Dictionary:
    return Dictionary()
