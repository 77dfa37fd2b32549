"""Build the compact dictionary with which Chinese text is cut into words."""

from collections import Counter
from importlib.resources import files

import regex

from engine.languages import language
from engine.languages.zh.segmenter import DICTIONARY

COMMON_WORDS = 25_000
# Words such as 三个 would tie a numeral to its measure word, which the solver needs to see apart.
_COUNT = regex.compile("[一二两三四五六七八九十百千万几每]+[个只本支张条辆名人天元米次件块盒]")


def dictionary_text(size: int = COMMON_WORDS) -> str:
    """Lines of "word frequency": jieba's most frequent words, and the lexicon's."""
    lines = (files("jieba") / "dict.txt").read_text(encoding="utf-8").splitlines()
    known = Counter({word: int(count) for word, count, _ in map(str.split, lines)})
    chinese = language("zh")
    units = set(chinese.lexicon["numbers"]["units"].split())
    kept = {word: count for word, count in known.most_common(size) if not _COUNT.fullmatch(word)}
    least = min(kept.values())
    words = units | set(chinese.lexicon["school_words"].split())
    words |= {word for noun in chinese.nouns.values() for word in (noun.word, *noun.traits.get("also", ()))}
    words |= {person.name for region in chinese.lexicon["names"] for person in chinese.people(region)}
    kept |= {word: max(known[word], least) for word in words}
    return "".join(f"{word} {count}\n" for word, count in sorted(kept.items()))


if __name__ == "__main__":
    DICTIONARY.write_text(dictionary_text(), encoding="utf-8", newline="\n")
