"""What the model writes: the rest of a problem with slots, its answer sentence, and the expression that it means."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from engine.errors import GanithaError
from engine.expressions.parser import parse
from engine.expressions.tree import Expression
from engine.languages.language import Language
from engine.languages.tagging import tag
from engine.models.continuer import Word
from engine.models.prompts import piece_tokens
from engine.slots import SLOT, slot

ANSWER, MEANING = "{=>}", "{=}"  # the words that open the answer sentence and the expression
STATED = "abcde"  # the opening's own numbers, in order
GUARD = re.compile(r"\{(\w+)!([^{}]+)}")  # what a letter must be, or the most that a number may be


@dataclass(frozen=True)
class Script:
    text: str
    answer_sentence: str
    expression: Expression


def script_of(words: Sequence[str]) -> Script | None:
    marks = [
        mark for word in words for mark in SLOT.findall(word) if mark in (ANSWER, MEANING) or "frame!" in mark
    ]
    if marks != [ANSWER, MEANING]:
        return None
    text, _, rest = "".join(words).partition(ANSWER)
    answer, _, expression = rest.partition(MEANING)
    try:
        return Script(text, answer, parse(expression))
    except GanithaError:
        return None


def words_of(text: str, language: Language) -> list[str]:
    """Each keeps the space before it. A slot is one word."""
    if language.space:
        return piece_tokens(text)
    parts = SLOT.split(text)
    return [
        word
        for at, part in enumerate(parts)
        for word in ([part] if at % 2 else language.split(part))
        if word.strip()
    ]


@lru_cache(maxsize=50_000)
def described(word: str, language: Language) -> Word:
    bare = word.strip()
    if not SLOT.fullmatch(bare):
        return Word(word, bare.casefold(), tag(bare, language.code))
    counts = bare not in (ANSWER, MEANING) and not GUARD.fullmatch(bare) and slot(bare).number
    return Word(word, bare, "NUM" if counts else "")
