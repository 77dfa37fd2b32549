"""Show what the corpus allows after given openings, with no model: a corpus can be judged before it is trained on."""

import random
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from engine.expressions.parser import parse
from engine.expressions.tree import Variable, substitute
from engine.expressions.writing import printed_text, source_text
from engine.finishing.finisher import Check, fitted, varied
from engine.finishing.fitting import slots_of
from engine.finishing.framing import admits
from engine.finishing.opening import Opening, read_opening
from engine.finishing.requests import Completion, OpeningRequest
from engine.finishing.scripts import MEANING, STATED
from engine.finishing.vetting import TENSES, ending_joints, joint_at, proofread_tail, tail_joint, typed_joints
from engine.languages import language
from engine.problems import Verdict
from engine.training.finishing.corpus import ending_words, frames, readings
from engine.training.wordings import choose

_DRAWS, _OPENINGS = 200, 600  # for each frame
_ENOUGH = 3


@cache
def _tails(lang: str, frame: str) -> Mapping[str, list[tuple[list[str], int]]]:
    """By the words before it, an opening and a place in it from which the model may write."""
    found: dict[str, list[tuple[list[str], int]]] = defaultdict(list)
    openings = readings(lang)[frame][0]
    for words, first in random.Random(0).sample(openings, min(len(openings), _OPENINGS)):
        for cut in range(first, len(words)):
            for joint in {tail_joint(words, cut), joint_at(words[cut - 1 : cut], 1)}:
                found[joint].append((words, cut))
    return found


def _scripts(opening: Opening, lang: str, rng: random.Random) -> Iterator[tuple[str, list[str]]]:
    """Each comes with its frame, and is one that the app would accept from the model."""
    joints, tenses = typed_joints(opening), sorted(opening.signs & TENSES.keys() or TENSES)
    for frame in frames(lang):
        if not frame.endings or not admits(frame.name, opening.outline, lang, opening.signs):
            continue
        tails = [each for joint in joints for each in _tails(lang, frame.name).get(joint, ())]
        for _ in range(_DRAWS):
            text, answer, meaning = choose(rng.choice(frame.endings), TENSES[rng.choice(tenses)], rng)
            last = ending_words(text, answer, lang)
            if tails and rng.random() < 0.6:
                first, cut = rng.choice(tails)
            else:
                first = rng.choice(readings(lang)[frame.name][0])[0]
                cut = len(first) + rng.choice(
                    [0, *(at for at, joint in ending_joints(last) if joint in joints)]
                )
            head, rest = (first + last)[:cut], (first + last)[cut:]
            stated = [each.number for each in slots_of("".join(head)) if each.number and not each.options]
            if len(stated) == len(opening.numbers):
                letters = {name: Variable(letter) for name, letter in zip(stated, STATED, strict=False)}
                words = [*rest, MEANING, source_text(substitute(parse(meaning), letters))]
                if proofread_tail(words, opening, frame.name, lang) is not None:
                    yield frame.name, words


def tried(texts: Sequence[str], lang: str, shown: int, check: Check | None, seed: int) -> Iterator[str]:
    rng, served = random.Random(seed), 0
    for text in texts:
        opening, request = read_opening(text, language(lang)), OpeningRequest(lang, text)
        made: dict[Completion, str] = {
            each: frame
            for frame, words in _scripts(opening, lang, rng)
            for each in fitted(opening, [words], request, rng)
        }
        found = varied(rng.sample(list(made), len(made)), [])
        if check:
            findings = check([(lang, each.text, each.expression) for each in found[:8]])
            found = [each for each, it in zip(found, findings, strict=False) if it.verdict == Verdict.CHECKED]
        served += len(found) >= _ENOUGH
        yield f"{len(found):3} {text}"
        if not found:
            cast = " ".join(f"{letter}={member.identity}" for letter, member in opening.cast.items())
            yield f"      {cast} | {' '.join(sorted(opening.signs))} | {opening.outline}"
        for each in found[:shown]:
            key = f"{each.answer_sentence} [{printed_text(each.expression)}]"
            yield f"      {each.text[len(text) :]} ⇒ {key} {made[each]}"
    yield f"{served} of {len(texts)} have {_ENOUGH} or more"
