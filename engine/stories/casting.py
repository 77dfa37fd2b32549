"""Choose who and what a story is about, so that every rule in it makes sense."""

import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache

from engine.languages.language import Language, Person
from engine.stories.rules import KINDS
from engine.stories.story import SETTING, Member, Step, Story
from engine.stories.world import Concept, Region, concepts

_UNCAST = ("unit", "currency")  # a story can mention these, though they have no place in its cast
_OPENING_SHARE = 0.35
_CHEAPEST = 0.7  # a thing dearer than this, in the region's money, can be given a whole price
_CHEAP = 2  # and one dearer than this, a true one


@dataclass
class _Wants:
    """What the rules ask of each place in the cast."""

    needs: dict[int, set[str]] = field(default_factory=lambda: defaultdict(set))
    contents: dict[int, int] = field(default_factory=dict)  # container: what it holds
    strict: bool = False  # the needs include what only suits a place
    one_sort: bool = False  # its things, or its animals, are all of one sort


class Casting:
    """Casts stories for one sheet, and turns to the settings and things that it has used least.

    `idle_openings` lets a story open with a setting that plays no part in it. Training needs those, as a teacher can
    ask for any setting.
    """

    def __init__(
        self,
        language: Language,
        region: Region,
        rng: random.Random,
        pupils: Sequence[Person] = (),
        idle_openings: bool = True,
    ):
        self.language, self.region, self.rng, self.idle_openings = language, region, rng, idle_openings
        self.pupils, self.people = list(pupils), language.people(region.code)
        self.known = _known(language, region)
        self.used: Counter[Member] = Counter()
        self._eligible: dict[tuple[str, frozenset[str], bool], list[Concept]] = {}

    def cast(
        self,
        root: Step,
        aside: Step | None,
        kinds: list[str],
        topics: Sequence[Member] = (),
        measure: str = "",
        strict: bool = True,
    ) -> Story | None:
        """A story that mentions the first topic, and as many of the others as fit. None if the rules clash.

        Unless `strict`, the cast need only meet what the rules need, and not what suits them.
        """
        steps = [*root.told(), *filter(None, [aside])]
        wants = _wants(steps, strict)
        for place, kind in enumerate(kinds):
            if kind == "stuff" and measure:
                wants.needs[place].add(measure)
            if kind != "person" and kinds.count(kind) > 1:
                wants.needs[place].add("-general")
        placed = self._place(topics, kinds, wants)
        if topics and topics[0] not in placed.values() and _kind(topics[0]) not in _UNCAST:
            return None
        nouns = [place for place, kind in enumerate(kinds) if kind not in ("person", "container", "setting")]
        if nouns and SETTING not in placed and placed.keys().isdisjoint(nouns):
            if not (lead := self._least_used(self._suitable(nouns[0], kinds, wants, placed))):
                return None
            placed[nouns[0]] = lead
        setting = self._setting(placed, wants)
        if not setting:
            return None
        placed[SETTING] = setting
        for place in [*nouns, *wants.contents]:
            if place not in placed:
                options = self._suitable(place, kinds, wants, placed)
                if place in nouns:
                    options = [concept for concept in options if concept.id in setting.members]
                    kin = [m for m in placed.values() if isinstance(m, Concept) and m.kind == kinds[place]]
                    options = [
                        concept for concept in options if all(_alike(concept, k, wants.one_sort) for k in kin)
                    ]
                if not (
                    choice := self._least_used([c for c in options if c.id not in map(_id, placed.values())])
                ):
                    return None
                placed[place] = choice
        if any(_id(placed[box]) not in _containers(placed[inside]) for box, inside in wants.contents.items()):
            return None
        words = [self._word(member).casefold() for place, member in placed.items() if place != SETTING]
        if len(set(words)) < len(words):  # "mango" and "mangoes" are one thing
            return None
        people = self._people(placed, kinds.count("person"))
        cast = tuple(placed[place] if place in placed else people.pop() for place in range(len(kinds)))
        # An opening that nobody asked for must have to do with the story.
        belongs = any(kinds[place] == "thing" and _id(placed[place]) in setting.members for place in nouns)
        if self.idle_openings:
            belongs &= "shop" not in setting.tags or any("shop" in step.rule.marks for step in steps)
        else:
            belongs &= "shop" in setting.tags and _is_shopping(steps)
        opens = _can_open(steps, setting) and (
            setting in topics or (belongs and self.rng.random() < _OPENING_SHARE)
        )
        story = Story(root, cast, self.region, opens and setting.id in self.known, aside)
        return story if not topics or story.mentions(topics[0]) else None

    def has_room(self, root: Step, kinds: list[str], topic: Member) -> bool:
        """Whether the topic meets the needs of any place in the story."""
        if _kind(topic) in _UNCAST:
            return True
        return _kind(topic) in kinds and bool(self._place([topic], kinds, _wants(list(root.told()), False)))

    def _place(self, topics: Sequence[Member], kinds: list[str], wants: _Wants) -> dict[int, Member]:
        placed: dict[int, Member] = {}
        for topic in topics:
            kind = _kind(topic)
            for place in (place for place, each in enumerate(kinds) if each == kind and place not in placed):
                if isinstance(topic, Person) or self._suits(topic, place, wants):
                    # Further topics join only as chance has it, so that one that never fits cannot block the first.
                    if topic is topics[0] or self.rng.random() < 0.85:
                        placed[place] = topic
                    break
        return placed

    def _word(self, member: Member) -> str:
        return member.name if isinstance(member, Person) else member.noun(self.language).word

    def _suits(self, concept: Concept, place: int, wants: _Wants) -> bool:
        needs = wants.needs[place]
        least = _CHEAP if wants.strict else _CHEAPEST
        if "priced" in needs and concept.price and concept.price[1] * self.region.rupee < least:
            return False
        return all(map(concept.meets, needs))

    def _suitable(
        self, place: int, kinds: list[str], wants: _Wants, placed: dict[int, Member]
    ) -> list[Concept]:
        key = (kinds[place], frozenset(wants.needs[place]), wants.strict)
        if key not in self._eligible:
            of_kind = (concept for concept in self.known.values() if concept.kind == kinds[place])
            self._eligible[key] = [concept for concept in of_kind if self._suits(concept, place, wants)]
        options = self._eligible[key]
        for box, inside in wants.contents.items():
            if place == box:
                return [c for c in options if c.id in _containers(placed[inside])]
            if place == inside:
                return [
                    c
                    for c in options
                    if (_id(placed[box]) in c.containers if box in placed else c.containers)
                ]
        return options

    def _setting(self, placed: dict[int, Member], wants: _Wants) -> Concept | None:
        nouns = [
            m for m in placed.values() if isinstance(m, Concept) and m.kind not in ("setting", "container")
        ]
        if isinstance(chosen := placed.get(SETTING), Concept):
            # A teacher's thing can be taken anywhere, but a known animal or crowd stays where it belongs.
            strays = (n for n in nouns if n.kind in ("animal", "crowd") and not n.members)
            return chosen if all(noun.id in chosen.members for noun in strays) else None
        homes = _homes(nouns[0]) if nouns else [c for c in self.known.values() if c.kind == "setting"]
        homes = [home for home in homes if home.id in self.known and self._suits(home, SETTING, wants)]
        together = [
            home for home in homes if all(n.id in home.members or n.kind == "thing" for n in nouns[1:])
        ]
        return self._least_used(together)

    def _least_used(self, options: Sequence[Concept]) -> Concept | None:
        return min(self.rng.choices(options, k=3), key=self.used.__getitem__) if options else None

    def _people(self, placed: dict[int, Member], count: int) -> list[Person]:
        """Different people, the last of them to be cast first."""
        pupils = self.rng.sample(self.pupils, min(count, len(self.pupils)))
        named = [member for member in placed.values() if isinstance(member, Person)]
        chosen = [pupil for pupil in pupils if all(pupil.name.casefold() != p.name.casefold() for p in named)]
        chosen = list({pupil.name: pupil for pupil in chosen}.values())
        for person in self.rng.sample(self.people, min(3 * count + 3, len(self.people))):
            if not any(_confusable(person.name, other.name) for other in (*named, *chosen)):
                chosen.append(person)
        return chosen[::-1]


def _confusable(first: str, second: str) -> bool:
    """Nimal and Vimal, or Nimal and Nimali. Two short names that only start alike, as 小明 and 小红 do, are not."""
    first, second = first.casefold(), second.casefold()
    return first[1:] == second[1:] or first[:4] == second[:4] or first in second or second in first


@cache
def _known(language: Language, region: Region) -> dict[str, Concept]:
    return {id: c for id, c in concepts().items() if id in language.nouns and c.known_in(region.code)}


def _homes(noun: Concept) -> list[Concept]:
    return [concepts()[id] for id in sorted(noun.members)] or _settings_with(noun.id)


@cache
def _settings_with(id: str) -> list[Concept]:
    return [setting for setting in concepts().values() if id in setting.members]


def _alike(first: Concept, second: Concept, one_sort: bool) -> bool:
    """Whether two nouns go together in one story: buns with cakes, but not bees with dogs, nor lambs with sheep."""
    if first.like == second.like or (one_sort and not (first.sort and first.sort == second.sort)):
        return False
    return all(first.meets(trait) == second.meets(trait) for trait in ("grown", "flies", "kept"))


def _kind(member: Member) -> str:
    return "person" if isinstance(member, Person) else member.kind


def _id(member: Member) -> str:
    return member.id if isinstance(member, Concept) else ""


def _containers(member: Member) -> Sequence[str]:
    return list(member.containers) if isinstance(member, Concept) else []


def _wants(steps: list[Step], strict: bool) -> _Wants:
    wants = _Wants(strict=strict, one_sort=strict and not any("mixed" in step.rule.marks for step in steps))
    for step in steps:
        for letter, needs in (*step.rule.needs.items(), *(step.rule.suits.items() if strict else ())):
            wants.needs[step.roles[letter]].update(needs.split())
        for use in step.rule.uses:
            places = [step.roles[letter] for letter in use.letters if KINDS[letter] != "person"]
            for need in use.quantity.needs.split() + (use.quantity.suits.split() if strict else []):
                wants.needs[places[-1]].add(need)
            if use.quantity.of == "holds":
                wants.contents[places[0]] = places[1]
            elif use.quantity.of in ("price", "legs"):
                wants.needs[places[0]].add("priced" if use.quantity.of == "price" else "legged")
    return wants


def _is_shopping(steps: list[Step]) -> bool:
    """Whether it tells of nothing but one visit to a shop."""
    marks = [step.rule.marks for step in steps]
    return all("buys" in each or ("shop" in each and "event" not in each) for each in marks)


def _can_open(steps: list[Step], setting: Concept) -> bool:
    allowed = {"anywhere", "shop"} if "shop" in setting.tags else {"anywhere"}
    told = {name for step in steps if step.rule.tell for name in step.rule.tell.mentions}
    return "A" in told and all(allowed & step.rule.marks for step in steps)
