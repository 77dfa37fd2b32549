"""What every language provides: its lexicon, its realiser, and a reading of its number words."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Any, ClassVar

from resources import read_yaml


@dataclass(frozen=True)
class Noun:
    """A word for a concept of `resources/world`, or a teacher's own word (then `concept` is empty)."""

    concept: str
    kind: str  # thing, stuff, animal, crowd, container, setting, unit or currency
    word: str
    traits: Mapping[str, Any] = field(default_factory=dict, hash=False)  # the language's own grammar fields


@dataclass(frozen=True)
class Person:
    name: str
    gender: str  # girl or boy


@dataclass(frozen=True)
class NumberWord:
    """A number written in words, at `text[start:end]`."""

    start: int
    end: int
    value: Fraction


class Language(ABC):
    """A realiser method raises `KeyError` for a form that it does not have. The empty form is the plain one."""

    code: ClassVar[str]
    name: ClassVar[str]  # in the language itself
    home_region: ClassVar[str]
    script: ClassVar[str]  # Unicode script name
    space: ClassVar[str] = " "  # what stands between words and between sentences
    groups_digits: ClassVar[bool] = True  # whether long numbers take the region's commas
    unit_form: ClassVar[str] = ""  # the form in which a noun stands as an answer's unit
    person_forms: ClassVar[tuple[str, ...]]
    noun_forms: ClassVar[tuple[str, ...]]

    @cached_property
    def lexicon(self) -> Mapping[str, Any]:
        lexicon: Mapping[str, Any] = read_yaml(f"lexicons/{self.code}.yaml")
        return lexicon

    @cached_property
    def nouns(self) -> Mapping[str, Noun]:
        """The lexicon's nouns by concept."""
        return {
            concept: Noun(concept, kind, entry["word"], entry)
            for kind, entries in self.lexicon["nouns"].items()
            for concept, entry in entries.items()
        }

    def people(self, region: str) -> list[Person]:
        names = self.lexicon["names"][region]
        return [Person(name, gender) for gender in names for name in names[gender]]

    def split(self, text: str) -> list[str]:
        """Cut text into words, for the solver."""
        return text.split()

    def unit(self, noun: Noun, said: str) -> str:
        """The noun as the unit of an answer, whose sentence counts it in the form `said`."""
        return self.noun(noun, self.unit_form)

    def takes_thing_for_person(self, text: str) -> bool:
        """Whether a thing's word has an ending that only a name can have."""
        return False

    @abstractmethod
    def person(self, person: Person, form: str) -> str:
        """The name in a case. Any name is inflected by rule, listed or not."""

    @abstractmethod
    def pronoun(self, person: Person, form: str) -> str:
        """He or she, in the same forms as `person`."""

    @abstractmethod
    def noun(self, noun: Noun, form: str) -> str:
        """The noun with no number beside it."""

    @abstractmethod
    def count(self, digits: str, noun: Noun, form: str) -> str:
        """A number (`1`, `1,250`, `2.5`, `3/4`) with its noun, unit or currency, agreeing, in a case."""

    @abstractmethod
    def spellings(self, noun: Noun) -> set[str]:
        """What a teacher may type to mean this noun: singular, plural, other words for it."""

    @abstractmethod
    def guess(self, word: str, kind: str) -> Noun:
        """Give a word that the lexicon lacks its grammar by rule. It may be typed singular or plural."""

    @abstractmethod
    def finish(self, pieces: list[str]) -> list[str]:
        """Apply what spans words (capitals, sandhi), and keep the count of pieces.

        Joined, the pieces are the text. Even ones are wording, and may be empty; odd ones are filled slots.
        """

    @abstractmethod
    def number_words(self, text: str) -> Iterator[NumberWord]:
        """The quantities written in words, in order and without overlap. A lone "one" is left out."""

    @abstractmethod
    def asks(self, text: str) -> bool:
        """Whether the text holds a question or an instruction to find something, with or without its mark."""

    @abstractmethod
    def recognises(self, text: str) -> bool:
        """Whether the text is well-spelled text of this language, and not another or a legacy font encoding."""
