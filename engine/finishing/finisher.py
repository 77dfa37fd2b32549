"""Offer ways to finish an opening: the model writes many, and those that fit and pass the check are kept."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property, partial

import torch

from engine.expressions.tree import Expression
from engine.finishing.filling import filled
from engine.finishing.fitting import Fitting, Unfit, slots_of
from engine.finishing.opening import Opening, read_opening
from engine.finishing.prompting import guards_among, prompt_words
from engine.finishing.requests import Completion, OpeningRequest
from engine.finishing.scripts import described, script_of
from engine.finishing.vetting import is_proofread
from engine.languages import language
from engine.languages.language import Noun
from engine.models.continuer import Continuer
from engine.models.spelling import continuations
from engine.problems import Finding, Verdict
from engine.stories.world import Region, regions

Check = Callable[[Sequence[tuple[str, str, Expression | None]]], list[Finding]]
_ROUNDS = 2  # for each five completions
_DRAWS = 64
_FLOOR = 0.015


class Finisher:
    def __init__(self, model: Continuer, check: Check) -> None:
        self.model, self.check = model, check

    @cached_property
    def _guards(self) -> list[tuple[str, str, str]]:
        return guards_among(self.model.words.tokens)

    def finish(self, request: OpeningRequest) -> list[Completion]:
        spoken, rng = language(request.lang), random.Random(request.seed)
        opening = read_opening(request.opening.rstrip(), spoken)
        offered: list[Completion] = []
        seen: set[tuple[str, ...]] = set()
        for _ in range(_ROUNDS * -(-request.count // 5)):
            fresh = [
                words for words in dict.fromkeys(self.drafts(opening, request, rng)) if words not in seen
            ]
            seen.update(fresh)
            waiting = _varied(self.fitted(opening, fresh, request, rng), offered)
            while waiting and (wanted := request.count - len(offered)):
                batch, waiting = waiting[: wanted + 2], waiting[wanted + 2 :]
                findings = self.check([(each.lang, each.text, each.expression) for each in batch])
                passed = zip(batch, findings, strict=True)
                offered += [each for each, found in passed if found.verdict == Verdict.CHECKED][:wanted]
            if len(offered) == request.count:
                break
        return offered

    def drafts(self, opening: Opening, request: OpeningRequest, rng: random.Random) -> list[tuple[str, ...]]:
        """What the model writes, before anything is judged."""
        words = prompt_words(opening, request.lang, self._guards)
        describe = partial(described, language=language(request.lang))
        draws = torch.Generator().manual_seed(rng.getrandbits(63))
        written = continuations(self.model, words, describe, _DRAWS, draws, request.temperature, _FLOOR)
        return [each.words for each in written if each.ended]

    def fitted(
        self, opening: Opening, drafts: Iterable[Sequence[str]], request: OpeningRequest, rng: random.Random
    ) -> Iterator[Completion]:
        spoken = language(request.lang)
        for words in drafts:
            if is_proofread(words, request.lang) and (script := script_of(words)):
                with suppress(Unfit, KeyError):
                    fitting = Fitting(opening, spoken, _place(opening, request), rng)
                    expression = fitting.fit(script)
                    added, pattern = filled(fitting, script.text, opening.text)
                    text = opening.text + added
                    if text.startswith(request.opening):  # a space at its end is the tutor's too
                        unit, answer = (
                            _unit(fitting, script.answer_sentence),
                            filled(fitting, script.answer_sentence),
                        )
                        yield Completion(
                            request.lang, text, expression, unit, answer[0], opening.pattern + pattern
                        )


def _place(opening: Opening, request: OpeningRequest) -> Region:
    """Prices go by the money that the opening counts in."""
    money = opening.cast["R"].identity if "R" in opening.cast else request.place.currency
    return next(
        (each for each in (request.place, *regions().values()) if each.currency == money), request.place
    )


def _unit(fitting: Fitting, answer_sentence: str) -> str | None:
    counted = (
        fitting.cast[s.subject].what for s in slots_of(answer_sentence) if s.number == "ans" and s.subject
    )
    noun = next(counted, None)
    return fitting.language.noun(noun, fitting.language.unit_form) if isinstance(noun, Noun) else None


def _varied(candidates: Iterable[Completion], offered: Sequence[Completion]) -> list[Completion]:
    """In order, but a second of one sum waits until each sum has had its first. A repeated pattern is dropped."""
    patterns, shapes = {each.pattern for each in offered}, [each.shape for each in offered]
    ranked = []
    for each in candidates:
        if each.pattern not in patterns:
            ranked.append((shapes.count(each.shape), len(ranked), each))
            patterns.add(each.pattern)
            shapes.append(each.shape)
    return [each for *_, each in sorted(ranked)]
