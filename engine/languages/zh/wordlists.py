"""The word lists and tables of resources/finders/zh.yaml, and patterns that are made of them."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import regex

from resources import read_yaml

_NAMES = regex.compile(r"<<([\w ]+)>>")


@cache
def _tables() -> Any:
    return read_yaml("finders/zh.yaml")


def table(name: str) -> Any:
    return _tables()[name]


@cache
def rows(name: str) -> list[list[str]]:
    found = table(name)
    lines = [found] if isinstance(found, str) else found.values() if isinstance(found, dict) else found
    return [line.split() for line in lines]


@cache
def listed(*names: str) -> frozenset[str]:
    return frozenset(word for name in names for row in rows(name) for word in row)


@cache
def pattern(template: str) -> regex.Pattern[str]:
    """In a template, <<one two>> is any word of those lists, the longest first. Never put typed text in one."""

    def either(names: regex.Match[str]) -> str:
        words = sorted(listed(*names[1].split()), key=lambda word: (-len(word), word))
        return f"(?:{'|'.join(words)})"

    return regex.compile(_NAMES.sub(either, template), regex.V1)


def is_verb(word: str, lists: str) -> bool:
    """Whether a verb is in one of these lists, with or without its complement."""
    return bool(pattern(f"<<{lists}>><<complements>>?").fullmatch(word))


def last_named(text: str, name: str) -> str:
    """The last word of a table that the text holds."""
    return str(["", *pattern(f"<<{name}>>").findall(text)][-1])


def matching(name: str, *texts: str) -> Iterator[list[str]]:
    """The rest of each row whose first word is a pattern that one of the texts holds. A dash is an empty word."""
    for template, *words in rows(name):
        if any(map(pattern(template).search, texts)):
            yield [word.strip("-") for word in words]


def row_of(word: str, name: str) -> list[str]:
    return next((row for row in rows(name) if word in row), [])


def counterpart(word: str, name: str) -> str:
    """The next word of its row, or for the last the one before."""
    row = row_of(word, name)
    return [*row, row[-2]][row.index(word) + 1] if row else ""
