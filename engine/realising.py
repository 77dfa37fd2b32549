"""Fill a draft's slots from its story, through a language's realiser."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.expressions.answers import answers
from engine.expressions.tree import Number, decimal_places, number
from engine.languages.language import Language, Person
from engine.slots import ANSWERS, SLOT, Slot, answer_slot, slot, slot_fault, slots_in
from engine.stories.story import Beat, Story
from engine.stories.world import Concept, Region

Draft = tuple[str, ...]  # text with slots: a piece for each beat of the story, then the answer sentence
GROUPED_FROM = 10_000


@dataclass(frozen=True)
class Realised:
    text: str
    pattern: str
    answer_sentence: str


def draft_fault(draft: Draft, story: Story) -> str:
    """Why the draft cannot be this story's, or ""."""
    beats = story.beats
    if len(draft) != len(beats) + 1:
        return "has a sentence too many or too few"
    faults = [slot_fault(piece, beat.gloss, beat.offered) for piece, beat in zip(draft, beats, strict=False)]
    faults.append(slot_fault(draft[-1], beats[-1].gloss, beats[-1].offered, story.root.rule.answers))
    return next(filter(None, faults), "")


def realise(draft: Draft, story: Story, language: Language, results: Sequence[Number] = ()) -> Realised:
    """`results` are the answers, where they are not simply those of the story's own expression."""
    filler = Filler(story, language, results or answers(story.expression))
    pieces = filler.pieces(list(zip(draft, story.beats, strict=False)))
    pattern = "".join("_" if index % 2 else piece for index, piece in enumerate(pieces))
    return Realised("".join(pieces), pattern, "".join(filler.pieces([(draft[-1], story.beats[-1])])))


def realised_if_whole(
    draft: Draft, story: Story, language: Language, results: Sequence[Number] = ()
) -> Realised | None:
    """None for a draft that leaves out, repeats or misuses a slot, as a generator may."""
    try:
        return None if draft_fault(draft, story) else realise(draft, story, language, results)
    except KeyError:  # a form that this noun does not have
        return None


def answer_unit(draft: Draft, story: Story, language: Language, others: Mapping[str, str]) -> str | None:
    """The word for what the answer counts or measures. `others` has the words that are no nouns of the lexicon."""
    result, question = story.root.rule.result, story.beats[-1]
    name = dict(zip(result.quantity.letters, result.letters, strict=True)).get(
        result.quantity.unit, result.quantity.unit
    )
    if name in others:
        return others[name].format(language.noun(language.nouns[story.region.units["distance"]], ""))
    said = answer_slot(slots_in(draft[-1]))
    if len(name) == 1:  # a comparison may be answered from either side
        name = said.subject or name
    member = story.member(question, name) if name else None
    return language.unit(member.noun(language), said.form) if isinstance(member, Concept) else None


def digits(
    value: Number, language: Language, region: Region, money: bool = False, grouped_from: float = GROUPED_FROM
) -> str:
    """A number as the region prints it."""
    if value.style:
        return value.text
    text = value.text
    if money and decimal_places(value.value) == 1:
        text = number(value.value).text + "0"
    if value.value >= grouped_from and region.locale and language.groups_digits:
        from babel.numbers import format_decimal  # slow to import, and most sheets have no such number

        whole, point, places = text.partition(".")
        text = format_decimal(int(whole), locale=region.locale) + point + places
    return text


class Filler:
    def __init__(self, story: Story, language: Language, results: Sequence[Number]) -> None:
        self.story, self.language = story, language
        self.results: Mapping[str, Number] = dict(zip(ANSWERS, results, strict=False))
        self.met: set[Person] = set()
        self.recent: set[Person] = set()  # those of the last sentence: a pronoun reaches no further back
        self.current: set[Person] = set()

    def pieces(self, sentences: Sequence[tuple[str, Beat]]) -> list[str]:
        """Finished text, as wording and filled slots in turn."""
        self.met = set()
        pieces = [""]
        for index, (sentence, beat) in enumerate(sentences):
            pieces[-1] += self.language.space if index else ""
            parts = SLOT.split(sentence)
            self.recent, self.current = self.current, set()
            for place, part in enumerate(parts):
                if place % 2 == 0:
                    pieces[-1] += part
                elif (each := slot(part)).options:
                    pieces[-1] += self._chosen(each, beat)
                else:
                    pieces += [self._filled(each, beat), ""]
        return self.language.finish(pieces)

    def _number(self, name: str, beat: Beat) -> Number:
        value = self.results[name] if name in ANSWERS else beat.step.numbers[name]
        assert isinstance(value, Number)
        return value

    def _chosen(self, each: Slot, beat: Beat) -> str:
        if each.number:
            return each.options[self._number(each.number, beat).value != 1]
        person = self.story.member(beat, each.subject)
        if not isinstance(person, Person):
            raise KeyError(f"{each.subject} has no gender")
        return each.options[person.gender == "girl"]

    def _filled(self, each: Slot, beat: Beat) -> str:
        if not each.subject:
            return digits(self._number(each.number, beat), self.language, self.story.region)
        member = self.story.member(beat, each.subject)
        if isinstance(member, Person):
            alone = self.met == {member} and member in self.recent | self.current
            self.met.add(member)
            self.current.add(member)
            write = self.language.pronoun if each.pronoun and alone else self.language.person
            return write(member, each.form)
        if not each.number:
            return self.language.noun(member.noun(self.language), each.form)
        amount = digits(
            self._number(each.number, beat), self.language, self.story.region, member.kind == "currency"
        )
        return self.language.count(amount, member.noun(self.language), each.form)
