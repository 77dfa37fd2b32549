"""What the model writes: the rest of a problem with slots, its answer sentence, and the expression that it means."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from engine.errors import GanithaError
from engine.expressions.parser import parse
from engine.expressions.tree import Expression
from engine.slots import SLOT

ANSWER, MEANING = "{=>}", "{=}"  # the words that open the answer sentence and the expression
STATED = "abcde"  # the opening's own numbers, in order
TEXT = "text"  # what a guard names when it asks for a sign in the opening
GUARD = re.compile(r"\{(\w+)!([^{}]+)}")  # what a letter must be, or a limit on a number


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
