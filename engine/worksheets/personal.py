"""Bring the teacher's class, words and blocked wordings to bear on a request."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

import regex

from engine.errors import GanithaError
from engine.expressions.answers import answers
from engine.languages import language
from engine.problems import Problem
from engine.realising import Filler
from engine.request import Request
from engine.stories.topics import topic
from engine.stories.world import Concept, own_kinds
from engine.typed import visible
from engine.worksheets.bank import Bank


def personalised(request: Request, bank: Bank, with_class: bool = True) -> Request:
    """Only names in the language's own script go into stories, as no other can take its endings."""
    pupils = dict.fromkeys(
        pupil for pupil in bank.pupils() if with_class and _in_script(pupil.name, request.lang)
    )
    own_words, blocked = bank.words(request.lang), frozenset(bank.blocked())
    return replace(request, pupils=tuple(pupils), own_words=own_words, blocked=blocked)


def unknown_words(words: Iterable[str], lang: str) -> list[str]:
    """The topic words that stories could use better, or at all, if the teacher said what kind each is."""
    unknown = []
    for word in dict.fromkeys(map(visible, words)):
        with suppress(GanithaError):  # Generate says what is wrong with it.
            found = topic(word, language(lang), {})
            guessed = all(isinstance(m, Concept) and m.id == own_kinds()["thing"].id for m in found.meanings)
            if guessed and found.word == word and _in_script(word, lang):
                unknown.append(word)
    return unknown


def sentences_of(problem: Problem) -> dict[str, str]:
    """Each of a problem's wordings, with the sentence that it makes there."""
    story = problem.origin.plan.story
    filler = Filler(story, language(problem.lang), answers(story.expression))
    told = zip(problem.wordings, story.beats, strict=True)
    return {wording: "".join(filler.pieces([(wording, beat)])) for wording, beat in told}


def _in_script(word: str, lang: str) -> bool:
    return bool(regex.fullmatch(rf"\p{{{language(lang).script}}}[\p{{L}}\p{{M}}\u200d'’ -]*", word))
