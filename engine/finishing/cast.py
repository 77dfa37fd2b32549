"""Who and what a problem speaks of, each under a letter."""

from dataclasses import dataclass
from functools import cached_property

from engine.languages.language import Noun, Person
from engine.stories.world import Concept, concepts, own_kinds

LETTERS = {
    "person": "ABD",
    "thing": "TU",
    "animal": "MW",
    "stuff": "SV",
    "crowd": "PQ",
    "container": "CE",
    "unit": "KJ",
    "currency": "R",
    # These are only ever found in an opening. They let an ending echo one of any kind.
    "first": "X",  # what the first number counts
    "second": "O",
    "period": "Y",  # the day of "a day"
    "agent": "N",  # a subject of which there could be another: a camel, the stadium
    "verb": "Z",
    # Words repeated as typed, which the patterns in resources/frames pick out.
    "place": "L",
    "first quote": "F",
    "second quote": "G",
    "third quote": "H",
}
QUOTES = "LFGH"
ECHOES = "XOYNZ" + QUOTES
KIND_OF = {letter: kind for kind, letters in LETTERS.items() for letter in letters}
_OWN = {"thing": "thing", "animal": "animal", "crowd": "people"}


@dataclass(frozen=True)
class Member:
    what: Person | Noun
    role: bool = False

    @property
    def kind(self) -> str:
        return "person" if isinstance(self.what, Person) else self.what.kind

    @property
    def identity(self) -> str:
        """The same for every mention of it."""
        return self.what.name if isinstance(self.what, Person) else self.what.concept or self.what.word

    @cached_property
    def concept(self) -> Concept:
        """What is known of it. Of a word that no lexicon has, that is little."""
        if isinstance(self.what, Person):
            gender = self.what.gender
            tags = ["role" if self.role else "named", "gendered" if gender in ("girl", "boy") else gender]
            return Concept("", "person", frozenset(filter(None, tags)))
        if self.kind == "verb":
            return Concept("", self.kind, frozenset(self.what.traits.get("tags", ())))
        if self.what.concept:
            return concepts()[self.what.concept]
        return own_kinds()[_OWN[self.kind]] if self.kind in _OWN else Concept("", self.kind)

    def key(self, letter: str) -> str:
        """The word that the model reads in its place."""
        about = {
            "person": " ".join(sorted(self.concept.tags)),
            "verb": " ".join(sorted(self.concept.tags)),
            "unit": self.concept.id,
            "container": self.concept.id,
            "stuff": self.concept.measure,
        }
        return f"<{letter} {about.get(self.kind, '')}>"
