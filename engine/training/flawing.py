"""Flawed twins of a sound story, each with its fault named."""

import random
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

from engine.expressions.answers import answers
from engine.languages import language
from engine.languages.language import Person
from engine.realising import Filler
from engine.stories.rules import KINDS, Quantity, Rule, rules
from engine.stories.story import Beat, Member, Story
from engine.stories.world import Concept, concepts
from engine.training.wordings import choose, wordings


@dataclass(frozen=True)
class _Told:
    story: Story
    lang: str
    sentences: tuple[tuple[str, Beat], ...]

    def text(self) -> str:
        return "".join(
            Filler(self.story, language(self.lang), answers(self.story.expression)).pieces(self.sentences)
        )

    def recast(self, place: int, member: Member) -> "_Told":
        cast = (*self.story.cast[:place], member, *self.story.cast[place + 1 :])
        return replace(self, story=replace(self.story, cast=cast))

    def reworded(self, index: int, *sentences: tuple[str, Beat]) -> "_Told":
        index %= len(self.sentences)
        return replace(self, sentences=(*self.sentences[:index], *sentences, *self.sentences[index + 1 :]))


def flawed_twin(story: Story, lang: str, rng: random.Random) -> tuple[str, str] | None:
    """A text and its fault; None when the fault that was drawn does not apply to this story."""
    told = _Told(story, lang, tuple((_wording(beat, lang, rng), beat) for beat in story.beats))
    fault, spoil = rng.choice(_SPOILERS)
    twin = spoil(told, rng)
    try:
        return (text, fault) if twin and (text := twin.text()) != told.text() else None
    except KeyError:  # the wording needs a letter or a form that the twin lacks
        return None


def _wording(beat: Beat, lang: str, rng: random.Random) -> str:
    return choose(rng.choice(wordings(lang)[beat.gloss.key]), beat.flags, rng)[0]


@cache
def _of_kind(kind: str, lang: str) -> list[Concept]:
    return [
        concept for id, concept in concepts().items() if concept.kind == kind and id in language(lang).nouns
    ]


def _stranger(told: _Told, index: int, letters: str, rng: random.Random) -> _Told | None:
    """One sentence speaks of someone or something that the rest of the story does not."""
    sentence, beat = told.sentences[index]
    others = {
        b.roles[name]
        for _, b in told.sentences
        if b is not beat
        for name in b.gloss.mentions
        if name in KINDS
    }
    named = [name for name in beat.gloss.mentions if name in tuple(letters) and beat.roles[name] in others]
    if not named:
        return None
    letter, spoken = rng.choice(named), language(told.lang)
    members = (
        spoken.people(told.story.region.code)
        if KINDS[letter] == "person"
        else _of_kind(KINDS[letter], told.lang)
    )
    stranger = rng.choice(members)
    assert isinstance(stranger, Person | Concept)
    place = len(told.story.cast)
    twin = told.recast(place, stranger).reworded(
        index, (sentence, replace(beat, roles={**beat.roles, letter: place}))
    )
    word = stranger.name if isinstance(stranger, Person) else stranger.noun(spoken).word
    return twin if stranger not in told.story.cast and word[:2].casefold() in twin.text().casefold() else None


def _asks_of_stranger(told: _Told, rng: random.Random) -> _Told | None:
    return _stranger(told, -1, "ABTSMP", rng)


def _plain_facts(told: _Told) -> list[int]:
    """The sentences that state a starting number which another sentence builds on."""
    return [
        index
        for index, (_, beat) in enumerate(told.sentences[:-1])
        if beat.gloss is beat.step.rule.tell
        and not beat.step.parts
        and beat.step not in (told.story.root, told.story.aside)
    ]


def _fact_of_stranger(told: _Told, rng: random.Random) -> _Told | None:
    facts = _plain_facts(told)
    return _stranger(told, rng.choice(facts), "AT", rng) if facts else None


def _other_thing_changes(told: _Told, rng: random.Random) -> _Told | None:
    """Had 5 pens, ate 2 buns: how many pens are left?"""
    root = told.story.root
    simple = (
        len(told.sentences) == 3 and root.parts and root.rule.tell and not (root.first or told.story.opens)
    )
    return _stranger(told, 1, "TSM", rng) if simple else None


def _fact_left_out(told: _Told, rng: random.Random) -> _Told | None:
    facts = _plain_facts(told)
    return told.reworded(rng.choice(facts)) if facts else None


def _oneself(told: _Told, rng: random.Random) -> _Told | None:
    pairs = [beat for _, beat in told.sentences if {"A", "B"} <= set(beat.gloss.mentions)]
    if not pairs:
        return None
    roles = rng.choice(pairs).roles
    return told.recast(roles["B"], told.story.cast[roles["A"]])


@cache
def _questions(quantity: Quantity) -> list[Rule]:
    """Rules whose question asks for this quantity, and names nothing else."""
    return [
        rule
        for rule in rules().values()
        if rule.result.quantity is quantity and rule.ask and rule.answers == 1
        if rule.result.letters == quantity.letters
        and set(rule.ask.mentions) <= {*rule.result.letters, "K", "R"}
        and ("still" in rule.marks or "last" in rule.marks)
    ]


def _asks_what_is_stated(told: _Told, rng: random.Random) -> _Told | None:
    story = told.story
    steps = [step for step in story.root.told() if not step.rule.size and not step.parts]
    options = [(step, rule) for step in steps for rule in _questions(step.rule.result.quantity)]
    if story.root.has_event():
        start = (
            [step for step in steps if step.rule.name == "has"]
            if "still" not in story.root.rule.marks
            else []
        )
        options = [
            (step, rules()["before_gain"]) for step in start if step.roles["A"] == story.root.roles.get("A")
        ]
        if (
            name := {"give": "gave_how_many", "get": "got_how_many"}.get(story.root.rule.name)
        ) and rng.random() < 0.5:
            options = [(story.root, rules()[name])]
    if not options:
        return None
    step, rule = rng.choice(options)
    assert rule.ask
    beat = Beat(rule.ask, step, story.beats[-1].flags, step.roles)
    return told.reworded(-1, (_wording(beat, told.lang, rng), beat))


def _thing_out_of_place(told: _Told, rng: random.Random) -> _Told | None:
    """Pencils hold pencils, or a thing's word stands for a person."""
    roles = rng.choice(told.sentences)[1].roles
    if "T" not in roles:
        return None
    thing = told.story.concept(roles["T"])
    if "C" in roles:
        return told.recast(roles["C"], thing)
    if "A" in roles and rng.random() < 0.4:
        return told.recast(roles["A"], Person(thing.noun(language(told.lang)).word, "boy"))
    return None


def _fact_repeated(told: _Told, rng: random.Random) -> _Told | None:
    """Two different counts of one thing, and nothing between them."""
    root = told.story.root
    parts = list(root.parts.values())
    if (
        len(told.sentences) != 3
        or len(parts) != 1
        or parts[0].rule.size
        or "event" in parts[0].rule.marks
        or root.first
    ):
        return None
    own = list(root.numbers.values())
    beat = replace(told.sentences[0][1], step=replace(parts[0], numbers={"n": own[0]})) if own else None
    return told.reworded(1, (_wording(beat, told.lang, rng), beat)) if beat and root.rule.tell else None


_SPOILERS: list[tuple[str, Callable[[_Told, random.Random], _Told | None]]] = [
    ("uncounted", _asks_of_stranger),
    ("missing", _fact_of_stranger),
    ("missing", _fact_left_out),
    ("units", _other_thing_changes),
    ("self", _oneself),
    ("answered", _asks_what_is_stated),
    ("answered", _asks_what_is_stated),
    ("nonsense", _thing_out_of_place),
    ("nonsense", _fact_repeated),
]
