"""Math23K with the paper's split and tokens, and the texts that its authors released."""

import ast
import math
import random
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property, reduce
from pathlib import Path

from engine.expressions.tree import Expression, Number, Operation, Variable, evaluate, nodes, number, written
from engine.models.generator import Prompt
from engine.training.corpora import json_objects
from engine.training.papers.mwpgen.topics import Words, domain, domain_rules, nouns, topic_words

LANG, UNK = "zh", "UNK"
SLOT = re.compile(r"N\d+")
_NUMBER = re.compile(r"\d*\(\d+/\d+\)\d*|\d+\.\d+%?|\d+%?")
_SIGNS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}


@dataclass(frozen=True)
class Problem:
    words: Words  # its numbers are N0, N1, …
    values: Mapping[str, Fraction]
    expression: Expression  # over N0, N1, … and constants
    domain: str
    nouns: Words

    @cached_property
    def meaning(self) -> Fraction:
        """The expression's value with numbers that no problem has. Equivalent expressions share it."""
        return evaluate(self.expression, {name: _arbitrary(name) for name in self.values})

    def prompt(self, rng: random.Random, topics: int = 5) -> Prompt:
        chosen = topic_words(self.domain, self.nouns, rng)[:topics]
        return Prompt([[word] for word in chosen], [_token(node) for node in nodes(self.expression)])


@dataclass(frozen=True)
class Splits:
    training: list[Problem]
    tuning: list[Problem]  # the end of the paper's training split; no model here learns from it
    test: list[Problem]
    references: list[Words]  # the test texts, as the authors released them
    authors: list[Words]  # what their model wrote


def fixed_prompts(problems: Sequence[Problem], topics: int = 5) -> list[Prompt]:
    """The same draw for every row. Fewer topic words are the first of the same five."""
    return [problem.prompt(random.Random(place), topics) for place, problem in enumerate(problems)]


@cache
def _arbitrary(name: str) -> Fraction:
    return Fraction(random.Random(name).getrandbits(40), 997)


def _token(node: Expression) -> str:
    if isinstance(node, Operation):
        return node.operator
    return node.text if isinstance(node, Number) else node.name


def _value(text: str) -> Fraction:
    return written(text.replace("(", " ").replace(")", " ").strip()).value


def slotted(segmented: str) -> tuple[list[str], list[str]]:
    """The words with N0, N1, … for the numbers, and those numbers."""
    words: list[str] = []
    stated: list[str] = []
    for word in segmented.split():
        if found := _NUMBER.match(word):
            words += filter(None, [f"N{len(stated)}", word[found.end() :]])
            stated.append(found[0])
        else:
            words.append(word)
    return words, stated


def template(equation: str, stated: Sequence[str]) -> Expression:
    """The equation over N0, N1, …. Equal numbers are taken in turn, and a power is written as a product."""
    values, used = [_value(text) for text in stated], Counter[int]()

    def slot(found: re.Match[str]) -> str:
        text = found[0]
        places = [place for place, value in enumerate(values) if value == _value(text)]
        if "/" in text and text not in stated:  # a division in brackets, or a mixed number
            return "(" + re.sub(r"\d+", slot, re.sub(r"(?<=\d)(?=\()|(?<=\))(?=\d)", "+", text)) + ")"
        if not places or found.string[: found.start()].endswith("^"):
            return repr(number(_value(text)).text)
        place = min(places, key=lambda place: (stated[place] != text, used[place]))
        used[place] += 1
        return f"N{place}"

    def tree(node: ast.expr) -> Expression:
        match node:
            case ast.Name(name):
                return Variable(name)
            case ast.Constant(str(text)):
                return written(text)
            case ast.UnaryOp(ast.USub(), operand):
                return Operation("-", number(0), tree(operand))
            case ast.BinOp(left, ast.Pow(), ast.Constant(str(power))):
                return reduce(lambda a, b: Operation("*", a, b), [tree(left)] * int(power))
            case ast.BinOp(left, sign, right) if type(sign) in _SIGNS:
                return Operation(_SIGNS[type(sign)], tree(left), tree(right))
        raise ValueError(f"Cannot read the equation {equation}")

    plain = re.sub(r"^x=|[\u4e00-\u9fff].*", "", equation).replace("[", "(").replace("]", ")")
    return tree(ast.parse(_NUMBER.sub(slot, plain).replace("^", "**"), mode="eval").body)


class Cutter:
    """Cuts words as the authors did. Their training texts give the vocabulary; other words fall into its pieces."""

    def __init__(self, texts: Sequence[Words], fewest: int) -> None:
        counts = Counter(word for text in texts for word in text)
        self.costs = {word: math.log(counts.total() / n) for word, n in counts.items() if n >= fewest}
        self._pieces = cache(self._cheapest)

    def __call__(self, words: Sequence[str]) -> Words:
        return tuple(piece for word in words for piece in self._pieces(word) or [UNK])

    def _cheapest(self, word: str) -> Words:
        if word in self.costs or SLOT.fullmatch(word):
            return (word,)
        ways = [
            (word[:end], *rest)
            for end in range(1, len(word))
            if word[:end] in self.costs and (rest := self._pieces(word[end:]))
        ]
        return min(ways, key=lambda way: sum(self.costs.get(piece, 0) for piece in way), default=())


def _texts(path: Path) -> list[Words]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return [tuple(word for word in line.split() if word != "EOS") for line in lines]


def read_splits(corpora: Path, tuning: int, fewest: int) -> Splits:
    release = corpora / "mwpgen-release"
    labelled = [(text, path.stem) for path in sorted(release.glob("category/*.txt")) for text in _texts(path)]
    cut, rules = Cutter([text for text, _ in labelled], fewest), domain_rules(labelled)
    problems = []
    for record in json_objects(corpora / "math23k/Math_23K.json"):
        raw, stated = slotted(record["segmented_text"])
        words, values = cut(raw), {f"N{place}": _value(text) for place, text in enumerate(stated)}
        expression = template(record["equation"], stated)
        problems.append(Problem(words, values, expression, domain(words, rules), nouns(words)))
    references = _texts(release / "ground_0")
    test, rest = problems[: len(references)], problems[len(references) :]
    return Splits(rest[:-tuning], rest[-tuning:], test, references, _texts(release / "generate_0"))
