"""Find the known words that a loose phonetic spelling may mean."""

from bisect import bisect_left, bisect_right
from functools import cache, lru_cache
from heapq import nsmallest
from pathlib import Path

from rapidfuzz import process
from rapidfuzz.distance import OSA

from engine.errors import GanithaError
from resources import FOLDER

MOST = 5
_SLIPS_FROM = 4  # in a shorter spelling, one wrong letter could be any word
_RANKS_A_LETTER = 4  # a word may be this many times less common if it is one letter nearer to what was typed


def list_path(name: str) -> Path:
    return FOLDER / "keyboards" / f"{name}.txt"


def read_list(name: str) -> list[str]:
    try:
        return list_path(name).read_text(encoding="utf-8").splitlines()
    except (OSError, UnicodeError) as error:
        raise GanithaError(
            f"The word list {name}.txt is missing or damaged. Install Ganitha again."
        ) from error


@cache
def _words(method: str) -> tuple[list[str], list[str], list[int]]:
    """Loose spellings in order, with their words and counts."""
    fields = " ".join(read_list(f"{method}-words")).split()
    return fields[::3], fields[1::3], list(map(int, fields[2::3]))


@lru_cache(maxsize=64)
def suggestions(method: str, loose: str, exact: str) -> tuple[str, ...]:
    """Words that sound the same, then words that begin so, then words one slip away."""
    spellings, words, counts = _words(method)

    def starting(prefix: str) -> range:
        return range(bisect_left(spellings, prefix), bisect_left(spellings, prefix + "\x7f"))

    same = range(bisect_left(spellings, loose), bisect_right(spellings, loose))
    found = sorted(same, key=lambda at: -counts[at] / _RANKS_A_LETTER ** OSA.distance(exact, words[at]))
    found += nsmallest(MOST, range(same.stop, starting(loose).stop), key=lambda at: -counts[at])
    if len(found) <= MOST and len(loose) >= _SLIPS_FROM:
        near = starting(loose[0])
        slips = process.extract(
            loose, spellings[near.start : near.stop], scorer=OSA.distance, score_cutoff=1, limit=None
        )
        found += sorted((near[place] for _, _, place in slips), key=lambda at: -counts[at])
    return tuple(dict.fromkeys(words[at] for at in found if words[at] != exact))[:MOST]
