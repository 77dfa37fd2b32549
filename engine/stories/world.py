"""The concepts, settings and regions that stories draw on."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from engine.errors import GanithaError
from engine.languages.language import Language, Noun
from resources import read_yaml

_SHOPWARE = 1500  # rupees, at the cheapest
_DEAR = 200  # and at the dearest
_LEGS = {2: "biped", 4: "quadruped"}


@dataclass(frozen=True, eq=False)
class Concept:
    id: str
    kind: str
    tags: frozenset[str] = frozenset()
    most: int = 0
    price: tuple[int, int] | None = None
    legs: int = 0
    measure: str = ""
    containers: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    members: frozenset[str] = frozenset()  # of a setting: the concepts that belong there
    regions: tuple[str, ...] = ()
    word: str = ""  # the teacher's own word for it, printed in place of the lexicon's
    sort: str = ""
    like: str = ""  # a concept that it may be taken for

    def meets(self, need: str) -> bool:
        """A need is a tag, `-tag` for its absence, or `one|other`."""
        return need[1:] not in self.tags if need[0] == "-" else not self.tags.isdisjoint(need.split("|"))

    def noun(self, language: Language) -> Noun:
        return language.guess(self.word, self.kind) if self.word else language.nouns[self.id]

    def known_in(self, region: str) -> bool:
        return not self.regions or region in self.regions


@dataclass(frozen=True, eq=False)
class Region:
    code: str
    title: str
    currency: str
    rupee: float
    paper: str
    locale: str | None  # groups the digits of long numbers; None leaves them ungrouped
    units: Mapping[str, str]
    factors: Mapping[str, int]


def concept(id: str, kind: str, entry: Mapping[str, Any]) -> Concept:
    """Read one entry of concepts.yaml or settings.yaml. What its fields imply becomes tags too."""
    implied = (
        id,
        entry.get("sort"),
        entry.get("measure"),
        entry.get("price") and "priced",
        entry.get("price", [0])[0] >= _SHOPWARE and "shopware",
        entry.get("price", [0])[-1] >= _DEAR and "dear",
        entry.get("legs") and "legged",
        _LEGS.get(entry.get("legs", 0)),
    )
    return Concept(
        id,
        kind,
        frozenset([*entry.get("is", ()), *filter(None, implied)]),
        entry.get("most", 0),
        entry.get("price"),
        entry.get("legs", 0),
        entry.get("measure", ""),
        entry.get("in", {}),
        frozenset(entry.get("with", ())),
        tuple(entry.get("regions", ())),
        sort=entry.get("sort", ""),
        like=entry.get("like", id),
    )


@cache
def concepts() -> Mapping[str, Concept]:
    kinds = read_yaml("world/concepts.yaml") | {"setting": read_yaml("world/settings.yaml")}
    return {id: concept(id, kind, entry) for kind, entries in kinds.items() for id, entry in entries.items()}


@cache
def own_kinds() -> Mapping[str, Concept]:
    """What is assumed of a word that no lexicon has, by the kind that the teacher gives it."""
    entries = read_yaml("world/own_words.yaml")
    return {kind: concept(f"own_{kind}", entry["kind"], entry) for kind, entry in entries.items()}


@cache
def regions() -> Mapping[str, Region]:
    return {code: Region(code, **entry) for code, entry in read_yaml("world/regions.yaml").items()}


def region(code: str) -> Region:
    if code not in regions():
        raise GanithaError(f"The region must be one of {', '.join(regions())}, not {code!r}.")
    return regions()[code]
