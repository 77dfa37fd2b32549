"""The paper's measures. The text metrics are those of the COCO caption code."""

from collections.abc import Sequence

from pycocoevalcap.bleu.bleu import Bleu
from pycocoevalcap.cider.cider import Cider
from pycocoevalcap.rouge.rouge import Rouge

from engine.training.papers.mwpgen.math23k import Problem
from engine.training.papers.mwpgen.solving import SlotSolver
from engine.training.papers.mwpgen.topics import Words

_COLUMNS = ("BLEU-1", "BLEU-2", "BLEU-3", "BLEU-4", "ROUGE-L", "CIDEr", "Length", "Expression", "Answer")
_FORMATS = (".4f", ".4f", ".4f", ".4f", ".4f", ".3f", ".2f", ".1%", ".1%")
HEADING = f"| | {' | '.join(_COLUMNS)} | Copied |\n|---|---{'|---' * len(_COLUMNS)}|"


def _keyed(texts: Sequence[Words]) -> dict[int, list[str]]:
    return {place: [" ".join(text)] for place, text in enumerate(texts)}


def bleu(texts: Sequence[Words], references: Sequence[Words]) -> list[float]:
    """Corpus BLEU-1 to BLEU-4."""
    return list(Bleu(4).compute_score(_keyed(references), _keyed(texts), verbose=0)[0])


def scores(
    texts: Sequence[Words], references: Sequence[Words], problems: Sequence[Problem], judge: SlotSolver
) -> dict[str, float]:
    overlaps = [
        float(each.compute_score(_keyed(references), _keyed(texts))[0]) for each in (Rouge(), Cider())
    ]
    length = sum(map(len, texts)) / sum(map(len, references))
    accuracies = [sum(column) / len(texts) for column in zip(*judge.marks(texts, problems), strict=True)]
    return dict(zip(_COLUMNS, [*bleu(texts, references), *overlaps, length, *accuracies], strict=True))


def table_row(name: str, figures: dict[str, float], copied: float) -> str:
    """`copied` is the share of the texts that are training texts, word for word."""
    cells = (format(figures[column], form) for column, form in zip(_COLUMNS, _FORMATS, strict=True))
    return f"| {name} | {' | '.join(cells)} | {copied:.1%} |"
