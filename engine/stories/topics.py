"""What a teacher's topic word means."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache

import regex

from engine.errors import GanithaError
from engine.languages import CODES, language
from engine.languages.language import Language, Person
from engine.stories.story import Member
from engine.stories.world import Concept, concepts, own_kinds, regions
from engine.typed import visible

MAX_TOPICS = 5
MAX_TOPIC_LENGTH = 40
GENDERS = ("girl", "boy")
_BULKY = "vehicle|formation|coop|shed|enclosure|pond|herd|flock|tank|pile"
_UNOWNED = {"shopware", "single", "shared"}
_WORD = regex.compile(r"\p{L}[\p{L}\p{M}\u200d'’ -]*")


@dataclass(frozen=True)
class Topic:
    """`meanings` stand in the order in which to try them. With none, `trouble` says why the word cannot be used."""

    word: str
    meanings: tuple[Member, ...] = ()
    trouble: str = ""


def topic_kinds() -> tuple[str, ...]:
    """What a teacher can say that a word is, after a colon: `quail:animal`."""
    return (*own_kinds(), *GENDERS)


def topic(typed: str, spoken: Language, own_words: Mapping[str, str]) -> Topic:
    word, _, kind = (part.strip() for part in visible(typed).replace("：", ":").partition(":"))
    if len(word) > MAX_TOPIC_LENGTH:
        raise GanithaError(f"A topic word can have at most {MAX_TOPIC_LENGTH} characters.")
    if kind and kind not in topic_kinds():
        raise GanithaError(f"The kind after “{word}:” must be one of {', '.join(topic_kinds())}.")
    if not _WORD.fullmatch(word):
        raise GanithaError(
            f"A topic is one word or name, in letters; “{word}” is not. Give each topic separately."
        )
    kind = kind or next((kind for own, kind in own_words.items() if _key(own) == _key(word)), "")
    if kind in GENDERS:
        return Topic(word, (Person(word, kind),))
    if not kind and (meanings := _looked_up(word, spoken)):
        return Topic(word, meanings)
    if not kind and _key(word) in map(_key, spoken.lexicon["money_words"]):
        return Topic(word, tuple(concepts()[region.currency] for region in regions().values()))
    if not kind and _key(word) in map(_key, spoken.lexicon["too_broad"]):
        return Topic(word, trouble="it names nothing to count; try a thing or a place")
    if not regex.search(rf"\p{{{spoken.script}}}", word):
        return Topic(word, trouble=f"it is not in the lexicon; type it in {spoken.name}")
    if not kind and word.istitle() and " " not in word:
        return Topic(word, trouble=f"it may be a name; type {word}:girl, {word}:boy or {word}:thing")
    return Topic(word, _own(word, kind or "thing"))


def things_named(text: str, spoken: Language) -> list[Concept]:
    """The things, stuff and animals of the lexicon that a text names."""
    words = [word for part in spoken.split(text) for word in regex.findall(r"[\p{L}\p{M}\u200d]+", part)]
    found = (member for word in words for member in _index(spoken).get(_key(word), ())[:1])
    return list(
        dict.fromkeys(m for m in found if isinstance(m, Concept) and m.kind in ("thing", "stuff", "animal"))
    )


def _own(word: str, kind: str) -> tuple[Concept, ...]:
    """A price for an unknown thing is a guess, so stories without one come first."""
    priced = replace(own_kinds()[kind], word=word)
    return (replace(priced, tags=priced.tags - {"priced"}), priced) if priced.price else (priced,)


def _key(word: str) -> str:
    return word.casefold().replace("\u200d", "").replace("-", " ")


@cache
def _index(spoken: Language) -> Mapping[str, list[Member]]:
    index: dict[str, list[Member]] = defaultdict(list)
    for id, noun in spoken.nouns.items():
        for spelling in sorted(set(map(_key, spoken.spellings(noun)))):
            index[spelling].append(concepts()[id])
    for person in dict.fromkeys(person for code in regions() for person in spoken.people(code)):
        index[_key(person.name)].append(person)
    return dict(index)


def _looked_up(word: str, spoken: Language) -> tuple[Member, ...]:
    if found := _index(spoken).get(_key(word)):
        meanings = sorted(
            (_as_typed(member, word, spoken) for member in found), key=lambda m: bool(getattr(m, "word", ""))
        )
        # A container is never what a story counts, unless it is taken for a thing.
        counted = all(
            isinstance(member, Concept) and member.kind == "container" and not member.meets(_BULKY)
            for member in found
        )
        return (*meanings, *(_own(word, "thing")[:1] if counted else ()))
    others = (_index(language(code)).get(_key(word), ()) for code in CODES if code != spoken.code)
    return tuple(m for members in others for m in members if isinstance(m, Concept) and m.id in spoken.nouns)


def _as_typed(member: Member, word: str, spoken: Language) -> Member:
    """A teacher who types "candy" gets "candy", though the lexicon's word is "sweet"."""
    if isinstance(member, Person) or member.kind in ("setting", "unit", "currency"):
        return member
    if member.tags & _UNOWNED:  # the teacher wants it, though a child seldom owns several
        member = replace(member, tags=member.tags - _UNOWNED)
    noun = spoken.nouns[member.id]
    main = replace(noun, traits={name: value for name, value in noun.traits.items() if name != "also"})
    return member if _key(word) in map(_key, spoken.spellings(main)) else replace(member, word=word)
