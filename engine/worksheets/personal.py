"""Bring the teacher's class, words and blocked wordings to bear on a request."""

from dataclasses import replace

import regex

from engine.expressions.answers import answers
from engine.languages import language
from engine.problems import Problem
from engine.realising import Filler
from engine.request import Request
from engine.worksheets.bank import Bank


def personalised(request: Request, bank: Bank, with_class: bool = True) -> Request:
    """Only names in the language's own script go into stories, as no other can take its endings."""
    script = regex.compile(rf"\p{{{language(request.lang).script}}}")
    pupils = dict.fromkeys(pupil for pupil in bank.pupils() if with_class and script.match(pupil.name))
    own_words, blocked = bank.words(request.lang), frozenset(bank.blocked())
    return replace(request, pupils=tuple(pupils), own_words=own_words, blocked=blocked)


def sentences_of(problem: Problem) -> dict[str, str]:
    """Each of a problem's wordings, with the sentence that it makes there."""
    story = problem.origin.plan.story
    filler = Filler(story, language(problem.lang), answers(story.expression))
    told = zip(problem.wordings, story.beats, strict=True)
    return {wording: "".join(filler.pieces([(wording, beat)])) for wording, beat in told}
