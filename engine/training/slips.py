"""The generator's real mistakes, as flawed examples for the second reader."""

import random
from collections.abc import Iterator

import torch
from rapidfuzz import fuzz, process

from engine.languages import CODES, language
from engine.models.generator import Generator
from engine.models.prompts import prompt, token_draft
from engine.models.search import sample
from engine.realising import realised_if_whole
from engine.training.examples import Example
from engine.training.inventing import Inventor
from engine.training.wordings import corpus_pieces

_TEMPERATURE = 2.2  # a trained generator seldom slips when it is cool
_NEAREST = 75  # percent alike; a sentence nearer than this to a real wording may well be sound


def slips(generator: Generator, draws: int) -> Iterator[Example]:
    """Drafts whose slots are in order, so that only a reader could catch them, but whose words went astray."""
    for lang in CODES:
        inventor = Inventor(lang, random.Random(0))
        stories = [inventor.numbered() for _ in range(draws)]
        prompts = [prompt(story, lang) for story in stories]
        written = sample(generator, prompts, lang, torch.Generator().manual_seed(0), _TEMPERATURE)
        for story, draft in zip(stories, map(token_draft, written), strict=True):
            told = realised_if_whole(draft, story, language(lang))
            pieces = (
                (piece, corpus_pieces(lang, beat.gloss.key))
                for piece, beat in zip(draft, story.beats, strict=False)
            )
            if told and not all(
                process.extractOne(p, known, scorer=fuzz.ratio, score_cutoff=_NEAREST) for p, known in pieces
            ):
                yield Example(lang, told.text, fault="nonsense", source="mistakes")
