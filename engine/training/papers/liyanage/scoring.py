"""Test BLEU, self-BLEU, and the temperature that trades one against the other (Caccia et al. 2018)."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

import regex
from sacrebleu.metrics.bleu import BLEU, BLEUScore

ORDERS = (2, 3, 4, 5)
# A numeral, a Han character, a word or a mark, with the space before it.
WORD = regex.compile(r" ?(?:\d+(?:[.,/]\d+)*|\p{Han}|[[\p{L}\p{M}\u200d]--\p{Han}]+|\S)", regex.V1)
_FOLDS = 10


@dataclass(frozen=True)
class Point:
    """One temperature's scores, each the mean of BLEU-2 to BLEU-5, from 0 to 100."""

    temperature: float
    test_bleu: float
    self_bleu: float


@dataclass(frozen=True)
class TradeOff:
    curve: tuple[Point, ...]  # coolest first
    best: Point


def _spaced(text: str) -> str:
    return " ".join(word.strip() for word in WORD.findall(text.lower()))


def _counted(texts: Iterable[str], references: Iterable[str]) -> list[BLEUScore]:
    """Each text's n-gram counts against all the references, which sacrebleu reads only once."""
    metric = BLEU(
        tokenize="none",
        force=True,
        max_ngram_order=ORDERS[-1],
        references=[[_spaced(reference)] for reference in references],
    )
    return [metric.corpus_score([_spaced(text)], None) for text in texts]


def _pooled(scores: Sequence[BLEUScore]) -> tuple[float, ...]:
    """Corpus BLEU of each of ORDERS, unsmoothed."""
    right = [sum(score.counts[order] for score in scores) for order in range(ORDERS[-1])]
    total = [sum(score.totals[order] for score in scores) for order in range(ORDERS[-1])]
    lengths = sum(score.sys_len for score in scores), sum(score.ref_len for score in scores)
    return tuple(BLEU.compute_bleu(right[:n], total[:n], *lengths, max_ngram_order=n).score for n in ORDERS)


def bleu(texts: Sequence[str], references: Sequence[str]) -> tuple[float, ...]:
    """BLEU-2 to BLEU-5, where every reference serves for every text."""
    return _pooled(_counted(texts, references))


def paired_bleu(groups: Iterable[tuple[Sequence[str], str]]) -> tuple[float, ...]:
    """BLEU-2 to BLEU-5, where each group of texts has one reference of its own."""
    return _pooled([score for texts, reference in groups for score in _counted(texts, [reference])])


def self_bleu(texts: Sequence[str]) -> tuple[float, ...]:
    """Each tenth of the texts against the other nine: leaving out one at a time would take quadratic time."""
    if len(texts) < 2:
        raise ValueError("Self-BLEU needs at least two texts.")
    scores = []
    for fold in range(min(_FOLDS, len(texts))):
        others = [text for index, text in enumerate(texts) if index % _FOLDS != fold]
        scores += _counted(texts[fold::_FOLDS], others)
    return _pooled(scores)


def best_point(curve: Sequence[Point], keep: float = 0.0) -> Point:
    """The paper's rule: the greatest test BLEU less self-BLEU.

    Both fall to 0 for gibberish, so the rule picks the hottest temperature wherever self-BLEU is the greater
    throughout. `keep` guards against that: only points with that share of the best test BLEU can be chosen.
    """
    least = keep * max(point.test_bleu for point in curve)
    return max((p for p in curve if p.test_bleu >= least), key=lambda p: p.test_bleu - p.self_bleu)


def trade_off(
    references: Sequence[str], generated: Mapping[float, Sequence[str]], keep: float = 0.0
) -> TradeOff:
    """Score the texts of each temperature. Give each as many texts, as self-BLEU grows with their count."""
    curve = tuple(
        Point(temperature, fmean(bleu(texts, references)), fmean(self_bleu(texts)))
        for temperature, texts in sorted(generated.items())
    )
    return TradeOff(curve, best_point(curve, keep))
