"""A story as the generator's prompt, and a draft as its tokens."""

from collections.abc import Sequence

import regex

from engine.expressions.tree import UNKNOWNS, Expression, Operation, nodes
from engine.models.generator import Prompt
from engine.realising import Draft
from engine.stories.story import Story

MOST_PIECES = 16
MARKERS = tuple(f"<{index}>" for index in range(MOST_PIECES))  # each opens a piece of the draft
# A token keeps the space before it, so joining tokens restores the text.
_TOKEN = regex.compile(r" ?(?:\{[^{}]*}|\p{Han}|[[\p{L}\p{M}\u200c\u200d]--\p{Han}]+|\S)", regex.V1)


def prompt(story: Story, lang: str) -> Prompt:
    """The topic words are the language and what each sentence is to say. Numbers are N0, N1, … as they come."""
    topics = [
        (beat.gloss.key, marker, *beat.flags) for beat, marker in zip(story.beats, MARKERS, strict=False)
    ]
    own = {leaf for step in story.steps for leaf in step.numbers.values()}
    names: dict[Expression, str] = {unknown: unknown.name for unknown in UNKNOWNS}
    tokens = []
    for node in nodes(story.root.value):
        if isinstance(node, Operation):
            tokens.append(node.operator)
        elif node in own or node in UNKNOWNS:
            tokens.append(names.setdefault(node, f"N{min(len(names) - len(UNKNOWNS), 7)}"))
        else:
            tokens.append("constant")
    return Prompt([(lang,), *topics], tokens)


def piece_tokens(piece: str) -> list[str]:
    return _TOKEN.findall(piece)


def draft_tokens(draft: Draft) -> list[str]:
    return [
        token
        for marker, piece in zip(MARKERS, draft, strict=False)
        for token in (marker, *piece_tokens(piece))
    ]


def token_draft(tokens: Sequence[str]) -> Draft:
    """The draft that the tokens spell; empty when their markers are out of order."""
    pieces: list[str] = []
    for token in tokens:
        if len(pieces) < MOST_PIECES and token == MARKERS[len(pieces)]:
            pieces.append("")
        elif token in MARKERS or not pieces:
            return ()
        else:
            pieces[-1] += token
    return tuple(pieces)
