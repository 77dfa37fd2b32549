"""Find who and what the opening of a problem speaks of. Each language's `finder` module adds its own grammar."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property
from importlib import import_module
from typing import Any

import regex

from engine.languages.language import Language, Noun, Person
from resources import read_yaml

Span = tuple[int, int]
_WORD = regex.compile(r"[\p{L}\p{M}\u200d]+(?:'s\b)?")
_LONGEST = 4  # words in a name or noun


@dataclass(frozen=True)
class Found:
    """A person or noun at `text[start:end]`, in the plain form in which later sentences can repeat it.

    A person's gender is girl, boy, elder (spoken of with respect) or, where the text does not tell, empty.
    """

    start: int
    end: int
    what: Person | Noun
    role: bool = False  # known by a role, such as "the farmer" or "Mother", and not by a child's name
    number: Span | None = None  # the number that counts or measures it


@dataclass(frozen=True)
class Sketch:
    """What a finder's grammar makes of a whole opening, for the conditions in `resources/frames`."""

    outline: str = ""  # what their patterns are matched against in place of the text
    signs: frozenset[str] = frozenset()


def gendered(people: Sequence[Found], signs: Set[str]) -> list[Found]:
    """Give the first person the gender that the text's pronouns or verbs show, if nobody else accounts for it."""
    known = {each.what.gender for each in people if isinstance(each.what, Person)}
    first = people[0].what if people else None
    if not isinstance(first, Person) or first.gender or len(signs - known) != 1:
        return list(people)
    told = Person(first.name, min(signs - known))
    return [replace(each, what=told) if each.what == first else each for each in people]


class Finder:
    def __init__(self, language: Language) -> None:
        self.language = language
        self._forms: dict[str, dict[str, Person | Noun]] = {}

    @cached_property
    def words(self) -> Mapping[str, Any]:
        words: Mapping[str, Any] = read_yaml(f"finders/{self.language.code}.yaml")
        return words

    def either(self, *lists: str) -> str:
        """A pattern for any word of these lists, the longest first."""
        listed = (word for name in lists for word in self.words[name].split())
        return "|".join(map(regex.escape, sorted(listed, key=len, reverse=True)))

    def gender(self, word: str) -> str:
        return next((gender for gender in ("boy", "girl") if word.lower() in self.words[gender].split()), "")

    def people(self, text: str) -> Iterator[Found]:
        """Names that the lexicon lacks, and roles. Every mention of one person gives the same `Person`."""
        yield from ()

    def counted(self, text: str, number: Span) -> Iterator[Found]:
        """What a number counts, whether or not the lexicon has it: a noun, money, or a unit and its stuff."""
        yield from ()

    def echoes(self, text: str, found: Sequence[Found], numbers: Sequence[Span]) -> Iterator[Noun]:
        """Words of the first number's clause that an ending may repeat, as nouns of the kinds `verb` and `agent`.

        A verb's traits are its other forms, and its `tags`.
        """
        yield from ()

    def scene(self, text: str, found: Sequence[Found]) -> Iterator[Noun]:
        """As `echoes`, for a text that has no number yet."""
        yield from ()

    def sketch(self, text: str, found: Sequence[Found], numbers: Sequence[Span]) -> Sketch:
        return Sketch()

    def find(self, text: str, numbers: Sequence[Span]) -> list[Found]:
        """In order. Where two overlap, what is counted comes before a person, and both before the lexicon."""
        counted = [each for number in numbers for each in self.counted(text, number)]
        kept: list[Found] = []
        for each in [*counted, *self.people(text), *self.listed(text)]:
            taken = [*numbers, *((other.start, other.end) for other in kept)]
            if not any(start < each.end and each.start < end for start, end in taken):
                kept.append(each)
        return sorted(kept, key=lambda each: each.start)

    def spans(self, text: str) -> list[Span]:
        """Where the text's words are."""
        found = []
        for run in _WORD.finditer(text):
            start = run.start()
            for word in [run[0]] if self.language.space else self.language.split(run[0]):
                found.append((start, start + len(word)))
                start += len(word)
        return found

    def listed(self, text: str) -> Iterator[Found]:
        """The lexicon's names and nouns, in any form, the longest first."""
        spans = self.spans(text)
        for index, (start, _) in enumerate(spans):
            for _, end in reversed(spans[index : index + _LONGEST]):
                if what := self.look_up(text[start:end]):
                    yield Found(start, end, what)
                    break

    def look_up(self, form: str) -> Person | Noun | None:
        """The name or noun that has this form. Settings are left out: nothing counts them."""
        start = _key(form)[:2]
        if start not in self._forms:  # inflecting the whole lexicon would take a second
            self._forms[start] = {
                _key(each): what
                for what in reversed(self._by_start.get(start, ()))
                for each in self._all(what)
            }
        found = self._forms[start].get(_key(form))
        return None if isinstance(found, Person) and form[:1] != found.name[:1] else found

    def _all(self, what: Person | Noun) -> Iterator[str]:
        spoken = self.language
        if isinstance(what, Person):
            yield from (spoken.person(what, form) for form in spoken.person_forms)
            return
        yield from spoken.spellings(what)
        for form in spoken.noun_forms if spoken.space else ():
            with suppress(KeyError):
                if len((inflected := spoken.noun(what, form)).split()) <= len(
                    spoken.noun(what, spoken.unit_form).split()
                ):
                    yield inflected

    @cached_property
    def _by_start(self) -> Mapping[str, list[Person | Noun]]:
        spoken = self.language
        index: dict[str, list[Person | Noun]] = defaultdict(list)
        for noun in spoken.nouns.values():
            for start in {_key(word)[:2] for word in spoken.spellings(noun) if noun.kind != "setting"}:
                index[start].append(noun)
        for person in dict.fromkeys(p for region in spoken.lexicon["names"] for p in spoken.people(region)):
            index[_key(person.name)[:2]].append(person)
        return index


def _key(form: str) -> str:
    return form.casefold().replace("\u200d", "")


@cache
def finder(language: Language) -> Finder:
    found: Finder = import_module(f"engine.languages.{language.code}.finder").FINDER
    return found
