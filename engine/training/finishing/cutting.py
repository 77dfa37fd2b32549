"""Make examples: tell a problem up to a cut, read that as a tutor's opening, and keep the rest as its script."""

import random
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.expressions.parser import parse
from engine.expressions.tree import Expression, Number, Variable, map_leaves, substitute
from engine.expressions.writing import source_text
from engine.finishing.cast import ECHOES, KIND_OF, LETTERS, Member
from engine.finishing.filling import filled
from engine.finishing.fitting import Fitting, Unfit, refuse_strangers, slots_of
from engine.finishing.opening import Opening, read_opening
from engine.finishing.scripts import ANSWER, GUARD, MEANING, STATED, script_of
from engine.finishing.vetting import SUBJECT
from engine.languages import language
from engine.languages.language import Person
from engine.realising import Filler
from engine.stories.world import regions
from engine.training.finishing.corpus import Frame, ending_words, is_marked, opening_words, story_questions
from engine.training.inventing import Inventor
from engine.training.wordings import choose, compose

_NOTHING = Opening("", (), {}, (), {}, "")
_CUTS = {"opening": 0.33, "link": 0.27, "early": 0.3, "late": 0.1}
_AT_MARK = 0.4  # of the cuts of an opening that says where tutors stop


@dataclass(frozen=True)
class Cut:
    opening: Opening
    words: list[str]  # what the model should write


class Cutter:
    """Its methods raise `Unfit` or `KeyError` where an opening was not read as it was meant."""

    def __init__(self, lang: str, rng: random.Random) -> None:
        self.lang, self.language, self.rng = lang, language(lang), rng
        self.regions = [regions()[self.language.home_region]] * 4 + list(regions().values())
        self.inventor, self.questions = Inventor(lang, rng), story_questions()

    def of_frame(self, frame: Frame, opening: str = "", ending: str = "", where: str = "") -> Cut:
        rng = self.rng
        opening = opening or rng.choice(frame.openings)
        tense = rng.choice([(), ("past",)]) if "<past:" in opening else ("past",)
        reading = choose(opening, tense, rng)[0]
        first, earliest = opening_words(reading, self.lang)
        told = Fitting(_NOTHING, self.language, rng.choice(self.regions), rng)
        if not frame.endings:
            return Cut(self._read(told, first, "".join(first)), [])
        text, answer, meaning = choose(ending or rng.choice(frame.endings), tense, rng)
        last = ending_words(text, answer, self.lang)
        plain = [word for word in first if not GUARD.fullmatch(word)]
        at_mark = not where and is_marked(reading) and rng.random() < _AT_MARK
        where = "early" if at_mark else where or rng.choices(list(_CUTS), list(_CUTS.values()))[0]
        # What the opening names must be such that the ending can follow.
        own = {each.subject for each in slots_of("".join(first))}
        needs = "".join(guard[0] for guard in GUARD.finditer(text + answer) if guard[1] in own)
        if where == "early" and earliest < len(plain):
            cut = earliest if at_mark else rng.randrange(earliest, len(plain))
            head, rest = first[:cut], first[cut:] + last
        else:
            asked = last.index(ANSWER)
            cut = rng.randrange(1, max(asked * 2 // 3, 2)) if where == "late" else int(where == "link")
            head, rest = plain + last[:cut], last[cut:]
        read = self._read(told, plain[: len(head)], "".join(first) + needs)
        if more := head[len(plain) :]:
            read = self._read_on(told, read, more)
        spoken = {each.subject for each in slots_of("".join(head))}
        stated = {each.number: told.numbers[each.number] for each in slots_of("".join(head)) if each.number}
        members = {letter: told.cast[letter] for letter in spoken & KIND_OF.keys() - set(ECHOES)}
        return self._cut(read, rest, members, substitute(parse(meaning), stated), set(stated.values()))

    def finished(self, cut: Cut) -> tuple[str, str, Expression]:
        """The text that the app would add if the model wrote this script, with its answer sentence and key."""
        script = script_of(cut.words)
        if not script:
            raise ValueError("its expression cannot be read")
        fitting = Fitting(cut.opening, self.language, self.regions[0], self.rng)
        key = fitting.fit(script)
        return (
            filled(fitting, script.text, cut.opening.text)[0],
            filled(fitting, script.answer_sentence)[0],
            key,
        )

    def _read(self, told: Fitting, words: Sequence[str], whole: str) -> Opening:
        told.complete_cast(GUARD.sub(lambda guard: guard[0] * (guard[1] not in ECHOES), whole))
        added = [each for each in slots_of("".join(words)) if each.number and not each.options]
        told.draw(added)
        text = "".join(words)
        read = read_opening(filled(told, text)[0], self.language)
        named = {each.subject for each in slots_of(whole) if not each.options}
        if "{A?" in whole and "A" not in named:  # a verb agrees with someone named in plain words
            told.cast["A"] = read.cast["A"]
            return read_opening(filled(told, text)[0], self.language)
        return read

    def _read_on(self, told: Fitting, read: Opening, words: Sequence[str]) -> Opening:
        text = "".join(words)
        if "{" in text:  # it may speak of someone whom the opening names in plain words
            known = {member.identity for member in told.cast.values()}
            told.cast |= {
                letter: member
                for letter, member in read.cast.items()
                if letter not in told.cast and (letter in ECHOES or member.identity not in known)
            }
            told.opening = read
            told.complete_cast(text)
            told.draw([each for each in slots_of(text) if each.number and not each.options])
        return read_opening(read.text + filled(told, text, read.text)[0], self.language)

    def of_story(self) -> Cut:
        """The facts of a composed story, with its question to write."""
        story = self.inventor.numbered(self.questions)
        if story.aside:
            raise Unfit
        draft, asking = compose(story, self.lang, self.rng), story.beats[-1]
        facts = "".join(
            Filler(story, self.language, []).pieces(list(zip(draft[:-2], story.beats, strict=False)))
        )
        rest = ending_words(draft[-2], draft[-1], self.lang)
        members = {}
        for letter in {each.subject for each in slots_of("".join(draft[-2:]))} & KIND_OF.keys():
            member = story.member(asking, letter)
            members[letter] = Member(member if isinstance(member, Person) else member.noun(self.language))
        if any(each.number not in ("", "ans", "rest") for each in slots_of("".join(draft[-2:]))):
            raise Unfit
        own = {leaf for step in story.steps for leaf in step.numbers.values() if isinstance(leaf, Number)}
        return self._cut(read_opening(facts, self.language), rest, members, story.expression, own)

    def _cut(
        self,
        read: Opening,
        rest: list[str],
        members: Mapping[str, Member],
        meaning: Expression,
        own: set[Number],
    ) -> Cut:
        """`members` and `own` are the nouns and numbers that the opening was made with."""
        by_value = {each.value: Variable(name) for name, each in zip(STATED, read.numbers, strict=False)}
        if len(by_value) != len(read.numbers) or set(by_value) != {each.value for each in own}:
            raise Unfit
        meaning = map_leaves(
            meaning, lambda leaf: by_value[leaf.value] if isinstance(leaf, Number) and leaf in own else leaf
        )
        places = {member.identity: letter for letter, member in read.cast.items() if letter not in ECHOES}
        named = dict.fromkeys(found[2] for found in SUBJECT.finditer("".join(rest)))
        letters = {letter: places[members[letter].identity] for letter in named if letter in members}
        slotted = {places.get(member.identity) for member in members.values()}
        for letter in (letter for letter in named if letter not in members):
            # One that the opening has in plain words keeps its letter. A newcomer takes a free one.
            free = [k for k in LETTERS[KIND_OF[letter]] if k not in {*read.cast, *letters.values(), *named}]
            letters[letter] = (
                letter if letter not in {*slotted, *letters.values()} else dict(enumerate(free))[0]
            )
        words = [SUBJECT.sub(lambda found: found[1] + letters[found[2]], word) for word in rest]
        text = "".join(words)
        refuse_strangers(read, text.replace(ANSWER, ""))
        for letter, need in GUARD.findall(text):
            if letter in read.cast and not read.cast[letter].concept.meets(need):
                raise Unfit
        for found in re.finditer(r"\{([ABD])\?([^}]*)}", text):
            person = read.cast[found[1]].what if found[1] in read.cast else None
            if (
                isinstance(person, Person)
                and person.gender not in ("boy", "girl", "elder")[: found[2].count("|") + 1]
            ):
                raise Unfit
        return Cut(read, [*words, MEANING, source_text(meaning).replace(" ", "")])
