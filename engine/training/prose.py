"""Read the freely written problems. docs/training.md has the format."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from pathlib import Path

from engine.expressions.answers import answer_text
from engine.expressions.parser import parse
from engine.languages import language
from engine.training.examples import Example

FOLDER = Path(__file__).parent / "prose"
_TWINS = re.compile(r"\[([^\[\]|]*)\|([^\[\]|]*)]")


def prose(split: str) -> Iterator[Example]:
    """`split` is train, calibration or test. A story's examples come together, each twin after its fellow."""
    for path in sorted((FOLDER / split).glob("*/*.txt")):
        lang = path.parent.name
        for index, block in enumerate(re.split(r"\n\s*\n", path.read_text(encoding="utf-8-sig").strip())):
            story, *questions = block.splitlines()
            for line in questions:
                question, _, labels = line[1:].rpartition(" = ")
                text = language(lang).space.join(["" if story == "-" else story, question.strip()]).strip()
                twins = dict.fromkeys(_TWINS.sub(side, text) for side in (r"\1", r"\2"))
                sides = [label.strip() for label in labels.split("|")]
                for twin, label in zip(twins, sides * 2, strict=False):
                    expression, fault = ("", label) if label.isalpha() else (label, "sound")
                    group = f"{lang}/{path.stem}/{index}"
                    yield Example(lang, " ".join(twin.split()), expression, fault, "prose", group)


def old_keys(examples: Sequence[Example]) -> dict[Example, str]:
    """For each sound problem, the key of its twin or of another question on its story, where the answers differ."""
    found = {}
    for _, story in groupby(
        (example for example in examples if example.expression), lambda example: example.group
    ):
        for first, second in pairwise(story):
            if answer_text(parse(first.expression)) != answer_text(parse(second.expression)):
                found[second] = first.expression
                found.setdefault(first, second.expression)
    return found
