"""Find the faults that a program can find in a language's wordings, and show them in context."""

import random
import re
from collections.abc import Iterable, Iterator
from itertools import islice

from engine.expressions.answers import answer_text, answers
from engine.expressions.writing import printed_text
from engine.languages import language
from engine.proofread import ANY, packed
from engine.realising import Filler, realise
from engine.slots import SLOT, slot_fault
from engine.stories.rules import rules
from engine.stories.story import Beat, Story
from engine.stories.world import concepts
from engine.training.inventing import Inventor
from engine.training.wordings import FLAG_SETS, all_readings, compose, readings, wordings


def faults(lang: str) -> Iterator[str]:
    lines = wordings(lang)
    wanted = {gloss.key for rule in rules().values() for gloss in (rule.tell, rule.ask) if gloss}
    wanted |= {f"open:{id}" for id, noun in language(lang).nouns.items() if noun.kind == "setting"}
    if missing := sorted(key for key in wanted if not lines.get(key)):
        yield f"no wordings for {len(missing)} glosses: {' '.join(missing)}"
    yield from (f"{key} is no gloss" for key in lines if key not in wanted)
    for story, beat in _beats(lang):
        for line in lines.get(beat.gloss.key, ()):
            if fault := _line_fault(line, story, beat, lang):
                yield f"{beat.gloss.key} (in {beat.step.rule.name}): {fault}: {line}"


def _beats(lang: str) -> Iterator[tuple[Story, Beat]]:
    """Each gloss in each rule that has or borrows it."""
    inventor = Inventor(lang, random.Random(0))
    waiting = {(rule, gloss) for rule in rules().values() for gloss in (rule.tell, rule.ask) if gloss}
    opening = None
    for rule in inventor.questions * 40:
        if waiting and (rule.parts or (rule, rule.ask) in waiting):
            story = inventor.numbered([rule])
            opening = story if story.opens else opening
            for beat in story.beats:
                if (beat.step.rule, beat.gloss) in waiting:
                    waiting.remove((beat.step.rule, beat.gloss))
                    yield story, beat
    assert opening
    for id, noun in language(lang).nouns.items():
        if noun.kind == "setting":
            story = Story(opening.root, (concepts()[id], *opening.cast[1:]), opening.region, True)
            yield story, story.beats[0]


def _line_fault(line: str, story: Story, beat: Beat, lang: str) -> str:
    question = beat.gloss.key.startswith("ask:")
    filler = Filler(story, language(lang), answers(story.expression))
    try:
        for reading in all_readings(line):
            if len(reading) != 1 + question:
                return "a question, and nothing else, has => and an answer sentence"
            for piece, count in zip(reading, (0, story.root.rule.answers), strict=False):
                if re.search(r"[\d\[\]<>{}|]", SLOT.sub("", piece)):
                    return "has a digit or a stray bracket"
                if fault := slot_fault(piece, beat.gloss, beat.offered, count):
                    return fault
                text = "".join(filler.pieces([(piece, beat)]))
                if beat.gloss.key.startswith("open:") and not _names_setting(text, story, lang):
                    return "leaves out its setting's word"
    except (KeyError, ValueError) as error:
        return f"has an unknown slot or form ({error})"
    return ""


def _names_setting(text: str, story: Story, lang: str) -> bool:
    word = language(lang).nouns[story.setting.id].word.casefold()
    return word[: max(len(word) - 2, 2)] in text.casefold()  # a case ending may change the last letters


def checksums(lang: str) -> bytes:
    rows: list[tuple[str, Iterable[str], str]] = []
    for key, lines in wordings(lang).items():
        by_flags = {
            flags: {piece for line in lines for reading in readings(line, flags) for piece in reading}
            for flags in FLAG_SETS
        }
        always = set.intersection(*by_flags.values())
        rows += [(key, ANY, piece) for piece in always]
        rows += [(key, flags, piece) for flags, pieces in by_flags.items() for piece in pieces - always]
    return packed(rows)


def samples(lang: str, count: int, seed: int, family: str = "") -> Iterator[str]:
    """Composed stories with their keys and rules. Those that still lack wordings are passed over."""
    rng = random.Random(seed)
    inventor = Inventor(lang, rng)
    questions = [rule for rule in inventor.questions if family in ("", rule.family, rule.name)]
    stories = (inventor.numbered(questions) for _ in range(count * 50))
    for story in islice((s for s in stories if all(wordings(lang).get(b.gloss.key) for b in s.beats)), count):
        told = realise(compose(story, lang, rng), story, language(lang))
        key = f"{printed_text(story.expression)} → {answer_text(story.expression)}"
        yield f"{told.text}\n    {told.answer_sentence}  [{key}; {' '.join(s.rule.name for s in story.steps)}]"
