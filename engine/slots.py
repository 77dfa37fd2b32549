"""Slots: the places in a sentence that a name, noun or number fills. docs/stories.md has the syntax."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from engine.stories.rules import KINDS, Gloss

SLOT = re.compile(r"(\{[^{}]*})")
ANSWERS = ("ans", "rest")

_CHOICE = re.compile(r"\{(\w+)\?([^|]*(?:\|[^|]*){1,2})}")
_FILLED = re.compile(r"\{(?:(\w+) )?(\w+)(~?)(?::([\w-]+))?}")


@dataclass(frozen=True)
class Slot:
    """`{n T:form}` has a number and a subject; `{n}` and `{A~}` only one of them; `{A?he|she}` has options."""

    number: str = ""
    subject: str = ""
    form: str = ""
    pronoun: bool = False
    options: tuple[str, ...] = ()


def is_number(name: str) -> bool:
    return name in ANSWERS or (len(name) == 1 and name.islower())


@cache
def slot(text: str) -> Slot:
    """Raises `ValueError` for text that is no slot."""
    if choice := _CHOICE.fullmatch(text):
        name, options = choice[1], tuple(choice[2].split("|"))
        return Slot(number=name, options=options) if is_number(name) else Slot(subject=name, options=options)
    if not (filled := _FILLED.fullmatch(text)):
        raise ValueError(f"{text} is not a slot")
    if is_number(filled[2]):
        return Slot(number=filled[2])
    return Slot(filled[1] or "", filled[2], filled[4] or "", bool(filled[3]))


def slots_in(sentence: str) -> list[Slot]:
    return [slot(text) for text in SLOT.findall(sentence)]


def answer_slot(slots: Iterable[Slot]) -> Slot:
    """The slot that gives the answer with what it counts, or an empty one."""
    return next((each for each in slots if each.number == "ans" and each.subject), Slot())


def slot_fault(sentence: str, gloss: Gloss, offered: set[str], answers: int = 0) -> str:
    """Why a sentence cannot stand for a gloss, or "". With `answers`, it is the question's answer sentence."""
    slots = slots_in(sentence)
    named = {
        name for each in slots for name in (each.number, each.subject) if len(name) == 1 or name in ANSWERS
    }
    if stray := named - offered - set(ANSWERS[:answers]):
        return f"uses {', '.join(sorted(stray))}, which its rule does not have"
    stated = Counter(each.number for each in slots if each.number and not each.options)
    if answers:
        return "" if all(stated[name] == 1 for name in ANSWERS[:answers]) else "must give each answer once"
    if stated != Counter(name for name in gloss.mentions if is_number(name)):
        return "must state each number of its gloss once, and no other"
    subjects = {each.subject for each in slots if not each.options}
    missing = [name for name in gloss.mentions if name in KINDS and name not in subjects]
    return f"leaves out {', '.join(missing)}" if missing else ""
