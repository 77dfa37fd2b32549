"""Offer ways to finish an opening: the model writes many, and those that fit and pass the check are kept."""

import random
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property, partial
from itertools import cycle, islice

import torch

from engine.expressions.tree import Expression
from engine.finishing.filling import filled
from engine.finishing.fitting import Fitting, Unfit, slots_of
from engine.finishing.framing import frame_word, likely_frames, unlinked
from engine.finishing.opening import Opening, read_opening
from engine.finishing.prompting import guards_among, prompt_words
from engine.finishing.requests import Completion, OpeningRequest
from engine.finishing.scripts import script_of
from engine.finishing.vetting import TENSES, proofread_tail, tense_of
from engine.finishing.words import described
from engine.languages import language
from engine.languages.language import Noun
from engine.models.continuer import Continuer
from engine.models.spelling import continuations, next_symbols
from engine.problems import Finding, Verdict
from engine.slots import answer_slot
from engine.stories.world import Region, regions

Check = Callable[[Sequence[tuple[str, str, Expression | None]]], list[Finding]]
_ROUNDS = 2  # for each five completions
_FEW = 3  # with fewer completions than this, there is one more round
_DRAWS = 64
_AGREEMENT = 0.6
_FLOOR = 0.015
_FALSE_DECIMAL = re.compile(r"\d\. \d")  # "He is 68. 3 years later" reads as 68.3


class Finisher:
    def __init__(self, model: Continuer, check: Check) -> None:
        self.model, self.check = model, check

    @cached_property
    def _guards(self) -> list[tuple[str, str, str]]:
        return guards_among(self.model.words.tokens)

    def finish(self, request: OpeningRequest) -> list[Completion]:
        opening, rng = (
            read_opening(request.opening.rstrip(), language(request.lang)),
            random.Random(request.seed),
        )
        offered: list[Completion] = []
        rounds = _ROUNDS * -(-request.count // 5)
        for done, frame in enumerate(islice(cycle(self.frames(opening, request.lang)), rounds + 1), 1):
            drafts = self.drafts(opening, frame, request.lang, request.temperature, rng)
            waiting = varied(
                fitted(opening, _agreed(drafts, opening, frame, request.lang), request, rng), offered
            )
            while waiting and (wanted := request.count - len(offered)):
                batch, waiting = waiting[: wanted + 1], waiting[wanted + 1 :]
                findings = self.check([(each.lang, each.text, each.expression) for each in batch])
                passed = zip(batch, findings, strict=True)
                offered += [each for each, found in passed if found.verdict == Verdict.CHECKED][:wanted]
            if len(offered) >= (request.count if done < rounds else _FEW):
                break
        return offered

    def frames(self, opening: Opening, lang: str) -> list[str]:
        first = next_symbols(self.model, prompt_words(opening, lang, self._guards), len(self.model.symbols))
        return likely_frames(first, opening.outline, lang, opening.signs)

    def drafts(
        self,
        opening: Opening,
        frame: str,
        lang: str,
        temperature: float,
        rng: random.Random,
        count: int = _DRAWS,
    ) -> list[tuple[str, ...]]:
        """What the model writes, before anything is judged."""
        describe = partial(described, language=language(lang))
        words = [*prompt_words(opening, lang, self._guards), describe(frame_word(frame))]
        draws = torch.Generator().manual_seed(rng.getrandbits(63))
        written = continuations(self.model, words, describe, count, draws, temperature, _FLOOR)
        return [each.words for each in written if each.ended]


def _agreed(
    drafts: Sequence[tuple[str, ...]], opening: Opening, frame: str, lang: str
) -> list[tuple[str, ...]]:
    """The proofread drafts, once each, that end the tutor's own sentence as most do, and in its tense."""
    tails = {
        words: tail
        for words in set(drafts)
        if (tail := proofread_tail(words, opening, frame, lang)) is not None
    }
    sound = [words for words in drafts if words in tails]
    # An opening with no number yet leaves the whole of its first fact to the model.
    ways = {words: tail if opening.numbers else bool(tail) for words, tail in tails.items()}
    tenses = {words: tense_of(words[len(tail) :], frame, lang) for words, tail in tails.items()}
    votes = Counter(ways[words] for words in sound)
    commonest = Counter(tenses[words] for words in sound if tenses[words]).most_common(1)
    usual = opening.signs & TENSES.keys() or dict(commonest)
    return [
        words
        for words in dict.fromkeys(sound)
        if votes[ways[words]] >= _AGREEMENT * max(votes.values()) and tenses[words] in ("", *usual)
    ]


def fitted(
    opening: Opening, drafts: Iterable[Sequence[str]], request: OpeningRequest, rng: random.Random
) -> Iterator[Completion]:
    for script in filter(None, map(script_of, drafts)):
        with suppress(Unfit, KeyError):
            fitting = Fitting(opening, language(request.lang), _place(opening, request), rng)
            expression = fitting.fit(script)
            added, pattern = filled(fitting, script.text, opening.text)
            sentence, text = filled(fitting, script.answer_sentence)[0], opening.text + added
            if _FALSE_DECIMAL.search(text, max(len(opening.text) - 2, 0)):
                continue
            if text.startswith(request.opening):  # a space at its end is the tutor's too
                unit = _unit(fitting, script.answer_sentence)
                yield Completion(request.lang, text, expression, unit, sentence, opening.pattern + pattern)


def _place(opening: Opening, request: OpeningRequest) -> Region:
    """Prices go by the money that the opening counts in."""
    money = opening.cast["R"].identity if "R" in opening.cast else request.place.currency
    return next(
        (each for each in (request.place, *regions().values()) if each.currency == money), request.place
    )


def _unit(fitting: Fitting, answer_sentence: str) -> str | None:
    said = answer_slot(slots_of(answer_sentence))
    if said.subject and isinstance(noun := fitting.cast[said.subject].what, Noun):
        return fitting.language.unit(noun, said.form)
    return None


def varied(candidates: Iterable[Completion], offered: Sequence[Completion]) -> list[Completion]:
    """In order, but a second of one sum waits until each sum has had its first. A repeated pattern is dropped."""
    patterns = {unlinked(each.pattern, each.lang) for each in offered}
    shapes = [each.shape for each in offered]
    ranked: list[tuple[int, int, Completion]] = []
    for each in candidates:
        if (pattern := unlinked(each.pattern, each.lang)) not in patterns:
            ranked.append((shapes.count(each.shape), len(ranked), each))
            patterns.add(pattern)
            shapes.append(each.shape)
    return [each for *_, each in sorted(ranked)]
