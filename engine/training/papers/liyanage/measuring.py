"""Score a trained variant on held-out problems."""

from collections.abc import Sequence
from statistics import fmean

import torch

from engine.training.papers.liyanage.scoring import WORD, TradeOff, bleu, paired_bleu, self_bleu, trade_off
from engine.training.papers.liyanage.variants import Variant

TEMPERATURES = (0.4, 0.7, 1.0, 1.2, 1.5, 2.0)
COLUMNS = ("BLEU-2", "BLEU-3", "BLEU-4", "BLEU-5", "Average", "Self-BLEU", "Finishing", "Bits")
_ENDINGS = 4  # of each opening


def halves(text: str) -> tuple[str, str]:
    words = WORD.findall(text)
    return "".join(words[: len(words) // 2]), "".join(words[len(words) // 2 :])


def row(variant: Variant, test: Sequence[str], count: int, seed: int) -> tuple[float, ...]:
    """The COLUMNS, at temperature 1."""
    rng = torch.Generator().manual_seed(seed)
    written = variant.endings("", count, rng, 1.0)
    scores = bleu(written, test)
    finishing = paired_bleu(
        (variant.endings(opening, _ENDINGS, rng, 1.0), ending) for opening, ending in map(halves, test)
    )
    return (*scores, fmean(scores), fmean(self_bleu(written)), fmean(finishing), variant.bits(test))


def temperatures(variant: Variant, validation: Sequence[str], count: int, seed: int) -> TradeOff:
    rng = torch.Generator().manual_seed(seed)
    return trade_off(validation, {each: variant.endings("", count, rng, each) for each in TEMPERATURES})
