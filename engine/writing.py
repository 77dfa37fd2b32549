"""From a plan to a problem: the generator drafts it, and the realiser fills it in."""

import random
from collections.abc import Sequence
from itertools import pairwise

import torch

from engine.expressions.answers import answers
from engine.languages import language
from engine.messages import messages
from engine.models.generator import Generator
from engine.models.prompts import piece_tokens, prompt, token_draft
from engine.models.search import sample
from engine.problems import Origin, Problem
from engine.proofread import is_proofread
from engine.realising import Draft, answer_unit, realised_if_whole
from engine.stories.planning import Plan
from engine.stories.story import Story

_FLOOR = 0.03


def write_drafts(generator: Generator, plans: Sequence[Plan], lang: str, rng: random.Random) -> list[Draft]:
    """A draft for each plan; an empty one where the generator slipped."""
    if not plans:
        return []
    draws = torch.Generator().manual_seed(rng.getrandbits(63))
    written = sample(generator, [prompt(plan.story, lang) for plan in plans], lang, draws, floor=_FLOOR)
    drafts = zip(map(token_draft, written), plans, strict=True)
    return [
        draft if is_proofread(draft, plan.story, lang) and not _stutters(draft, plan.story) else ()
        for draft, plan in drafts
    ]


def _stutters(draft: Draft, story: Story) -> bool:
    """Whether two events in a row open alike: "Later, … Later, …"."""
    starts = [
        piece_tokens(piece)[0] if "then" in beat.flags else "{"
        for piece, beat in zip(draft, story.beats, strict=False)
    ]
    return any(first == second and first[0] != "{" for first, second in pairwise(starts))


def candidate(plan: Plan, draft: Draft, lang: str) -> Problem | None:
    """The problem, still to be checked. None when the draft does not fit its plan."""
    told = realised_if_whole(draft, plan.story, language(lang), answers(plan.expression))
    if not told:
        return None
    unit = answer_unit(draft, plan.story, language(lang), messages(lang)["units"])
    return Problem(
        lang, told.text, plan.expression, unit, told.answer_sentence, told.pattern, Origin(plan, draft)
    )
