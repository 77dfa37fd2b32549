"""Vary and damage finished text: other names and things, an idle number, and flaws."""

import random
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache

import regex

from engine.checking.numbers import numerals
from engine.expressions.parser import parse
from engine.expressions.tree import numbers
from engine.languages import language
from engine.languages.language import Person
from engine.stories.world import regions
from engine.training.examples import Example

_WORDS = regex.compile(r"[\p{L}\p{M}\u200d]+")
_SENTENCES = regex.compile(r"(?<=(?:[\p{L}\p{M}]{3}|\d)[.!?] |[。．？！；，])")
_CLAUSES = regex.compile(r"(?<=[\p{L}\p{M}\d][.!?,] |[。．？！；，]|\p{Han}[,.])")
_SWAPPED = ("thing", "animal", "girl", "boy")
_COINED = 0.15  # the share of swapped words that are made up


@dataclass(frozen=True, eq=False)
class _Entry:
    """A name or noun of the lexicon, in each form that is one word."""

    kind: str
    forms: dict[str, str]


class _Lexicon:
    def __init__(self, lang: str) -> None:
        spoken = language(lang)
        people = dict.fromkeys(person for code in regions() for person in spoken.people(code))
        entries = [_Entry(p.gender, {f: spoken.person(p, f) for f in spoken.person_forms}) for p in people]
        for noun in (noun for noun in spoken.nouns.values() if noun.kind in _SWAPPED):
            forms = {}
            for form in spoken.noun_forms:
                with suppress(KeyError):
                    forms[form] = spoken.noun(noun, form)
            entries.append(_Entry(noun.kind, forms))
        self.by_kind = {kind: [entry for entry in entries if entry.kind == kind] for kind in _SWAPPED}
        self.by_word = {
            word: (entry, form)
            for entry in entries
            for form, word in reversed(entry.forms.items())
            if _WORDS.fullmatch(word) and len(word) > 1 and entry.forms[""][:2] == word[:2]
        }
        longest_first = sorted(self.by_word, key=len, reverse=True)
        self.finder = _WORDS if spoken.space else regex.compile("|".join(longest_first))

    def mentions(self, text: str) -> list[tuple[regex.Match[str], _Entry, str]]:
        return [
            (found, *self.by_word[found[0]])
            for found in self.finder.finditer(text)
            if found[0] in self.by_word
        ]

    def swapped(self, text: str, swaps: dict[_Entry, _Entry], start: int = 0) -> str:
        for found, entry, form in reversed(self.mentions(text)):
            if entry in swaps and found.start() >= start:
                text = text[: found.start()] + swaps[entry].forms.get(form, found[0]) + text[found.end() :]
        return text


_lexicon = cache(_Lexicon)


def _coined(start: _Entry, end: _Entry, rng: random.Random) -> _Entry:
    """A word that no lexicon has, with the endings of a real one. Tutors' names and things are often unknown."""
    head = "".join(regex.findall(r"\X", start.forms[""].split()[0])[: rng.randint(1, 4)])
    lost = regex.findall(r"\X", end.forms[""])[0]
    return _Entry(end.kind, {form: word.replace(lost, head, 1) for form, word in end.forms.items()})


def varied(example: Example, others: Sequence[Example], rng: random.Random) -> Example:
    """The same problem with other names or things, and now and then a number that it does not need."""
    lexicon, text = _lexicon(example.lang), example.text
    mentions = lexicon.mentions(text)
    present = dict.fromkeys(entry for _, entry, _ in mentions)
    swaps: dict[_Entry, _Entry] = {}
    for entry in present:
        words = [found[0] for found, each, _ in mentions if each is entry]
        # A mention in a form that the lexicon does not list would be left behind, and spoil the problem.
        stem = min(words, key=len)[: max(len(min(words, key=len)) - 2, 2)].casefold()
        other = rng.choice(lexicon.by_kind[entry.kind])
        if rng.random() < _COINED:
            other = _coined(rng.choice(lexicon.by_kind[entry.kind]), other, rng)
        chance = 0.8 if entry.kind in ("girl", "boy") else 0.35
        if (
            text.casefold().count(stem) == len(words)
            and other not in (*present, *swaps.values())
            and rng.random() < chance
        ):
            swaps[entry] = other
    text = lexicon.swapped(text, swaps)
    if rng.random() < 0.08:
        text = _with_idle_number(text, rng.choice(others).text, rng)
    return replace(example, text=text)


def _with_idle_number(text: str, other: str, rng: random.Random) -> str:
    idle, sentences = _SENTENCES.split(other), _SENTENCES.split(text)
    shared = {word for word in _WORDS.findall(idle[0]) if len(word) > 3 and word in text}
    if len(idle) < 3 or len(numerals(idle[0])) != 1 or len(shared) > 1:
        return text
    sentences.insert(rng.choice((0, max(len([s for s in sentences if s]) - 1, 0))), idle[0])
    return "".join(sentences)


def typed_loosely(text: str, rng: random.Random) -> str:
    """As people type in a hurry: no last mark, no capitals, no joiners."""
    if rng.random() < 0.08:
        text = text.rstrip("?？.。 ")
    if rng.random() < 0.03:
        text = text.lower().replace("\u200d", "")
    return text


def damaged(example: Example, others: Sequence[Example], rng: random.Random) -> Example | None:
    """A flawed twin of a sound problem; None when the damage that was drawn does not apply to it."""
    damage = rng.choice(_DAMAGES)
    result = damage(example, rng.choice(others), rng)
    return (
        replace(example, text=result[0], fault=result[1], expression="")
        if result and result[0] != example.text
        else None
    )


def _needed(example: Example) -> list[tuple[int, int]]:
    used = {leaf.value for leaf in numbers(parse(example.expression))}
    stated = numerals(example.text)
    times = Counter(each.number.value for each in stated)
    return [
        (each.start, each.end)
        for each in stated
        if each.number.value in used and times[each.number.value] == 1
    ]


def _number_lost(example: Example, _: Example, rng: random.Random) -> tuple[str, str] | None:
    if not (needed := _needed(example)):
        return None
    start, end = rng.choice(needed)
    spoken, text = language(example.lang), example.text
    ending = _WORDS.match(text, end) if spoken.space else None  # 5ක් loses its ending with its number
    vague = rng.choice(["", *spoken.lexicon["vague"]])
    return text[:start] + vague + text[ending.end() if ending else end :], "missing"


def _clause_lost(example: Example, _: Example, rng: random.Random) -> tuple[str, str] | None:
    """The first fact, which the others build on, or the question."""
    clauses = [clause for clause in _CLAUSES.split(example.text) if clause]
    if len(clauses) < 2:
        return None
    if rng.random() < 0.3 and not language(example.lang).asks("".join(clauses[:-1])):
        return "".join(clauses[:-1]), "missing"
    needed = _needed(example)
    return ("".join(clauses[1:]), "missing") if len(needed) == 2 and needed[0][1] <= len(clauses[0]) else None


def _question_start(text: str) -> int:
    return len(text) - len([clause for clause in _CLAUSES.split(text) if clause][-1])


def _stranger(example: Example, _: Example, rng: random.Random) -> tuple[str, str] | None:
    lexicon, text = _lexicon(example.lang), example.text
    start, mentions = _question_start(text), lexicon.mentions(text)
    told = {entry for found, entry, _ in mentions if found.start() < start}
    if not (asked := [entry for found, entry, _ in mentions if found.start() >= start and entry in told]):
        return None
    entry = rng.choice(asked)
    other = rng.choice(lexicon.by_kind[entry.kind])
    return None if other in told else (lexicon.swapped(text, {entry: other}, start), "uncounted")


def _oneself(example: Example, _: Example, rng: random.Random) -> tuple[str, str] | None:
    lexicon = _lexicon(example.lang)
    people = list(dict.fromkeys(e for _, e, _ in lexicon.mentions(example.text) if e.kind in ("girl", "boy")))
    rng.shuffle(people)
    return (lexicon.swapped(example.text, {people[0]: people[1]}), "self") if len(people) == 2 else None


def _thing_for_person(example: Example, _: Example, rng: random.Random) -> tuple[str, str] | None:
    """A thing's word stands where a name should, with a name's endings."""
    lexicon, spoken = _lexicon(example.lang), language(example.lang)
    mentioned = [entry for _, entry, _ in lexicon.mentions(example.text)]
    if not (people := [entry for entry in mentioned if entry.kind in ("girl", "boy")]):
        return None
    things = [entry for entry in mentioned if entry.kind == "thing"]
    thing = rng.choice(things if things and rng.random() < 0.5 else lexicon.by_kind["thing"])
    named = Person(thing.forms[""], "boy")
    stand_in = _Entry("boy", {form: spoken.person(named, form) for form in spoken.person_forms})
    return lexicon.swapped(example.text, {rng.choice(people): stand_in}), "nonsense"


def _spliced(example: Example, other: Example, _: random.Random) -> tuple[str, str] | None:
    """This story with another's question, which names something of its own."""
    start, question = _question_start(example.text), other.text[_question_start(other.text) :]
    foreign = any(found[0] not in example.text for found, _, _ in _lexicon(example.lang).mentions(question))
    return (example.text[:start] + question, "uncounted") if start and foreign else None


def _garbled(example: Example, other: Example, rng: random.Random) -> tuple[str, str] | None:
    """Text as a weak generator writes it: words repeated, lost, or out of place."""
    spoken = language(example.lang)
    words, pool = spoken.split(example.text), spoken.split(example.text + spoken.space + other.text)
    if len(words) < 8:
        return None
    repeated = rng.choice([word for word in words if len(word) > 1] or words)
    mode = rng.randrange(3)
    for place in rng.sample(range(len(words) - 1), len(words) // 3):
        if not numerals(words[place]):
            words[place] = (rng.choice(pool), repeated, words[place] + words[place][-2:] * rng.randint(1, 2))[
                mode
            ]
    return spoken.space.join(words), "nonsense"


_DAMAGES = (
    *(_number_lost, _stranger, _oneself, _thing_for_person) * 2,
    *(_clause_lost, _spliced, _garbled),
)
