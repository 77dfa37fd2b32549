"""A problem's topic words: its domain, and up to four of its nouns."""

import random
from collections import Counter
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

Words = tuple[str, ...]
OTHER = "other"
ENTITIES = 4
_FEWEST, _PUREST = 8, 0.6  # a keyword's problems, and the share of them that are in its domain


def domain_rules(labelled: Sequence[tuple[Words, str]]) -> dict[str, str]:
    """Keyword → domain, in the order to try them. Each is the surest on the problems that earlier ones leave."""
    left = [(set(words), name) for words, name in labelled]
    counts = Counter(word for words, _ in left for word in words)
    pairs = Counter((word, name) for words, name in left if name != OTHER for word in words)
    rules: dict[str, str] = {}
    while True:
        pairs = Counter({pair: count for pair, count in pairs.items() if count >= _FEWEST})
        best = max(pairs, key=lambda pair: (pairs[pair] / (counts[pair[0]] + 2), pair), default=None)
        if not best or pairs[best] < _PUREST * counts[best[0]]:
            return rules
        keyword, rules[keyword] = best
        for words, name in left:
            if keyword in words:
                counts.subtract(words)
                pairs.subtract((word, name) for word in words)
        left = [row for row in left if keyword not in row[0]]


def domain(words: Words, rules: dict[str, str]) -> str:
    present = set(words)
    return next((name for keyword, name in rules.items() if keyword in present), OTHER)


@cache
def _nouns() -> frozenset[str]:
    lines = (files("jieba") / "dict.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(word for word, _, tag in map(str.split, lines) if tag.startswith("n"))


def nouns(words: Words) -> Words:
    return tuple(word for word in dict.fromkeys(words) if word in _nouns())


def topic_words(name: str, entities: Words, rng: random.Random) -> Words:
    """The nouns are drawn at random, so their order tells nothing about the text."""
    return (f"<{name}>", *rng.sample(entities, min(ENTITIES, len(entities))))
