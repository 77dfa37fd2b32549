"""The four variants as tasks for the training loop, each of which can also write and be scored."""

import math
import random
from abc import abstractmethod
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from engine.languages.tagging import TAGS, tag
from engine.models import checkpoints
from engine.models.checkpoints import Model
from engine.models.continuer import Continuer, ContinuerConfig, Word, symbols_of
from engine.models.spelling import continuations
from engine.models.vocabulary import PAD
from engine.training.loop import ROUND, Recipe, Task, train
from engine.training.papers.liyanage.baseline import Baseline, BaselineConfig
from engine.training.papers.liyanage.scoring import WORD

CONFIGS = Path(__file__).parent / "configs"
VARIANTS = {"baseline": "Baseline", "wp": "WP", "wpc": "WPC", "wpc-attention": "WPC A"}
_START = Word("", "<start>", "PUNCT")


class Variant(Task):
    def __init__(self, recipe: Recipe, texts: Sequence[str], model: Model) -> None:
        super().__init__(recipe, model)
        self.texts = texts

    @abstractmethod
    def lesson(self, texts: Sequence[str]) -> tuple[Any, int]:
        """A batch, and how many symbols its loss is the mean of."""

    @abstractmethod
    def endings(self, opening: str, count: int, rng: torch.Generator, temperature: float) -> list[str]:
        """Ways to go on from `opening`. From an empty one, they are whole problems."""

    def round(self, rng: random.Random) -> list[Any]:
        size = self.recipe.batch
        texts = sorted(rng.choices(self.texts, k=ROUND * size), key=len)
        return [self.lesson(texts[place * size :][:size])[0] for place in rng.sample(range(ROUND), ROUND)]

    def loss(self, batch: Any) -> Tensor:
        loss: Tensor = self.model(batch)
        return loss

    @torch.no_grad()
    def bits(self, texts: Sequence[str]) -> float:
        """Bits a character, which compares models whatever symbols they write."""
        batch, symbols = self.lesson(texts)
        return self.loss(batch).item() * symbols / sum(map(len, texts)) / math.log(2)


class Characters(Variant):
    model: Baseline

    def __init__(self, recipe: Recipe, texts: Sequence[str], lang: str) -> None:
        super().__init__(recipe, texts, Baseline(BaselineConfig(sorted(set("".join(texts))), **recipe.model)))

    def lesson(self, texts: Sequence[str]) -> tuple[Any, int]:
        return self.model.lesson(texts), sum(len(text) + 1 for text in texts)

    def endings(self, opening: str, count: int, rng: torch.Generator, temperature: float) -> list[str]:
        return self.model.endings(opening, count, rng, temperature)


class Words(Variant):
    model: Continuer

    def __init__(self, recipe: Recipe, texts: Sequence[str], lang: str) -> None:
        self.lang = lang
        words = [word for text in texts for word in self._words(text)]
        # Words seen once are left out, so that the embedding of an unknown word is trained too.
        keys = sorted(key for key, count in Counter(word.key for word in words).items() if count > 1)
        symbols = sorted({symbol for word in set(words) for symbol in symbols_of(word.text)})
        super().__init__(recipe, texts, Continuer(ContinuerConfig(keys, symbols, list(TAGS), **recipe.model)))

    def _word(self, text: str) -> Word:
        return Word(text, text.strip().lower(), tag(text, self.lang))

    def _words(self, text: str) -> list[Word]:
        return [_START, *map(self._word, WORD.findall(text))]

    def lesson(self, texts: Sequence[str]) -> tuple[Any, int]:
        lesson = self.model.lesson([self._words(text) for text in texts], [1] * len(texts))
        return lesson, int((lesson.symbols != PAD).sum())

    def endings(self, opening: str, count: int, rng: torch.Generator, temperature: float) -> list[str]:
        found = continuations(self.model, self._words(opening), self._word, count, rng, temperature)
        return ["".join(each.words) for each in found]


def trained(recipe: Recipe, texts: Sequence[str], lang: str, folder: Path, device: torch.device) -> Variant:
    """The variant with its int8 checkpoint, which is trained unless `folder` already has it."""
    torch.manual_seed(recipe.seed)
    variant = {"characters": Characters, "words": Words}[recipe.task](recipe, texts, lang)
    if not (folder / "model.safetensors").exists():
        train(variant, folder, device)
    variant.model = checkpoints.load(type(variant.model), folder / "model.safetensors")
    return variant
