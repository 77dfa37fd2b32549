"""Train the solver and the second reader on composed stories, free prose and the public corpora."""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from fnmatch import fnmatch
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from engine.checking.numbers import Marked, mark
from engine.errors import GanithaError
from engine.expressions.parser import parse
from engine.expressions.tree import number
from engine.expressions.writing import source_text
from engine.finishing.fitting import Unfit
from engine.languages import CODES, language
from engine.models import checkpoints
from engine.models.reader import FAULTS, Reader
from engine.models.reading import ExpressionModel, Prefixes, Texts, actions_for, prefixes
from engine.models.solver import Solver, SolverConfig, stem, words
from engine.models.vocabulary import UNKNOWN, padded
from engine.realising import realise
from engine.stories.story import Story
from engine.training.cleaning import clean
from engine.training.examples import Example, read_examples
from engine.training.finishing.corpus import frames
from engine.training.finishing.cutting import Cutter
from engine.training.flawing import flawed_twin
from engine.training.inventing import Inventor
from engine.training.loop import ROUND, Recipe, Task
from engine.training.prose import prose
from engine.training.varying import damaged, typed_loosely, varied
from engine.training.wordings import compose

_LONGEST = 150  # tokens
_COUNTED = (*"TCMP", "child", "girl", "friend", "shop", "row", "piece", "leg", "animal", "ticket", "note")


class Mixture:
    """Draws examples by the weights of a recipe: `sources` for each language, and `flawed` for each source."""

    def __init__(
        self,
        data: Path,
        weights: Mapping[str, Mapping[str, float]],
        flawed: Mapping[str, float],
        new: str = "",
    ) -> None:
        """`new` is a pattern for the prose files that are the source `new-prose`, such as `*/c*`."""
        self.rng, self.flawed = random.Random(), flawed
        self.inventors = {lang: Inventor(lang, self.rng) for lang in CODES}
        self.cutters = {lang: Cutter(lang, self.rng) for lang in CODES}
        self.pools: dict[tuple[str, str], list[Example]] = defaultdict(list)
        for example in [*read_examples(data / "train.jsonl.xz"), *filter(None, map(clean, prose("train")))]:
            unseen = example.source == "prose" and fnmatch(example.group, new)
            self.pools[example.lang, "new-prose" if unseen else example.source].append(example)
        for example in (
            read_examples(data / "mistakes.jsonl.xz") if (data / "mistakes.jsonl.xz").exists() else ()
        ):
            self.pools[example.lang, "mistakes"].append(example)
        self.weights = {
            (lang, source): weight
            for lang in weights
            for source, weight in weights[lang].items()
            if source in ("composed", "finished") or (lang, source) in self.pools
        }

    def draw(self, seed: float) -> Iterator[Example]:
        rng = self.rng
        rng.seed(seed)
        while True:
            ((lang, source),) = rng.choices(list(self.weights), list(self.weights.values()))
            spoiled = rng.random() < self.flawed.get(source, self.flawed.get("other", 0))
            example = None
            while not example:
                made = {"composed": self._composed, "finished": self._finished}.get(source)
                example = made(lang, spoiled) if made else self._written(lang, source, spoiled)
            if self.flawed or example.fault == "sound":
                yield example

    def _written(self, lang: str, source: str, spoiled: bool) -> Example | None:
        pool = self.pools[lang, source]
        example = varied(self.rng.choice(pool), pool, self.rng)
        return damaged(example, pool, self.rng) if spoiled and example.fault == "sound" else example

    def _finished(self, lang: str, spoiled: bool) -> Example | None:
        cutter, frame = self.cutters[lang], self.rng.choice([each for each in frames(lang) if each.endings])
        try:
            added, _, key = cutter.finished(cut := cutter.of_frame(frame, where="opening"))
        except (Unfit, KeyError):
            return None
        example = Example(lang, cut.opening.text + added, source_text(key))
        return damaged(example, self.pools[lang, "prose"], self.rng) if spoiled else example

    def _composed(self, lang: str, spoiled: bool) -> Example | None:
        rng = self.rng
        story = self.inventors[lang].numbered()
        if spoiled and rng.random() < 0.8:
            twin = flawed_twin(story, lang, rng)
            return Example(lang, twin[0], fault=twin[1]) if twin else None
        story = _with_odd_number(story, rng) if not spoiled and rng.random() < 0.1 else story
        text = realise(compose(story, lang, rng), story, language(lang), [number(2)] * 2).text
        unit = story.root.rule.result.quantity.unit
        example = Example(lang, text, source_text(story.root.value), counted=unit in _COUNTED)
        return damaged(example, self.pools[lang, "prose"], rng) if spoiled else example


def _with_odd_number(story: Story, rng: random.Random) -> Story:
    """Teachers' own numbers include 1, and repeat. Drawn ones never do."""
    stated = [
        leaf for step in story.steps for leaf in step.numbers.values() if not getattr(leaf, "style", "")
    ]
    if len(stated) < 2 or any(step.rule.implies for step in story.steps):
        return story
    old, new = rng.sample(stated, 2)
    new = rng.choice((new, number(1)))
    return story.renumbered(lambda leaf: new if leaf == old else leaf)


class _Row(NamedTuple):
    marked: Marked
    tokenized: tuple[list[int], list[int]]
    actions: list[int]
    fault: int
    counted: float


class _Batch(NamedTuple):
    texts: Texts
    prefixes: Prefixes
    actions: Tensor
    faults: Tensor
    counted: Tensor  # 1 or 0, and -1 where it is not known


class ReadingTask(Task):
    model: ExpressionModel

    def __init__(self, recipe: Recipe, data: Path) -> None:
        self.mixture = Mixture(
            data, recipe.data["sources"], recipe.data.get("flawed", {}), recipe.data.get("new", "")
        )
        model: ExpressionModel
        if recipe.task == "reader":
            earlier = checkpoints.load(Reader, Path(recipe.start or data / "encoder.safetensors"))
            model = Reader(replace(earlier.config, **recipe.model))
            # A recipe with fewer layers keeps the lowest.
            model.load_state_dict({name: earlier.state_dict()[name] for name in model.state_dict()})
            if frozen := recipe.data.get("frozen", 0):
                for part in (model.embedding, model.positions, model.norm, model.encoder[:frozen]):
                    part.requires_grad_(False)
                    for module in part.modules():
                        if isinstance(module, torch.nn.Dropout):
                            module.p = 0
        else:
            model = Solver(SolverConfig(self._solver_words(recipe.data["words"]), **recipe.model))
        super().__init__(recipe, model)

    def _solver_words(self, count: int) -> list[str]:
        """The commonest words, and the commonest starts of the others."""
        uses: Counter[str] = Counter()
        for _, example in zip(range(3 * count), self.mixture.draw(0), strict=False):
            marked = mark(example.text, language(example.lang))
            uses.update(word for stretch in marked.stretches for word in words(stretch, marked))
        common = uses.most_common()
        stems = Counter(stem(word) for word, times in common[count * 3 // 4 :] for _ in range(times))
        return [word for word, _ in common[: count * 3 // 4] + stems.most_common(count // 4)]

    def round(self, rng: random.Random) -> list[list[_Batch]]:
        """Each batch is a few parts, and each part holds texts of like length."""
        rows: list[_Row] = []
        for example in self.mixture.draw(rng.random()):
            if row := self._row(example, rng):
                rows.append(row)
            if len(rows) == ROUND * self.recipe.batch:
                break
        rows.sort(key=lambda row: len(row.tokenized[0]))
        size = math.ceil(self.recipe.batch / self.recipe.data.get("parts", 1))
        parts = [self._batch(rows[first : first + size]) for first in range(0, len(rows), size)]
        rng.shuffle(parts)
        return [parts[first::ROUND] for first in range(ROUND)]

    def _row(self, example: Example, rng: random.Random) -> _Row | None:
        marked = mark(typed_loosely(example.text, rng), language(example.lang))
        tokens, places = self.model.tokenize(marked)
        try:
            actions = actions_for(parse(example.expression), marked) if example.expression else [0]
        except GanithaError:  # an odd number made a divisor zero
            return None
        if not actions or len(tokens) > _LONGEST or example.fault not in FAULTS:
            return None
        counted = -1 if example.counted is None else example.counted
        if rng.random() < 0.3:  # a word that the model does not know must not throw it
            tokens = [
                UNKNOWN if rng.random() < 0.04 and at and at not in places else id
                for at, id in enumerate(tokens)
            ]
        return _Row(marked, (tokens, places), actions, FAULTS.index(example.fault), counted)

    def _batch(self, rows: list[_Row]) -> _Batch:
        marked, tokenized, actions, faults, counted = zip(*rows, strict=True)
        return _Batch(
            self.model.texts(marked, tokenized),
            prefixes(actions),
            padded(actions),
            torch.tensor(faults),
            torch.tensor(counted).float(),
        )

    def loss(self, batch: list[_Batch]) -> Tensor:
        return torch.stack([self._loss(part) for part in batch]).mean()

    def _loss(self, batch: _Batch) -> Tensor:
        model = self.model
        texts, actions = (
            batch.texts.to(model.device),
            batch.actions.to(model.device),
        )
        memory = model.encode(texts)
        chances = model.chances(memory, texts.aliases, batch.prefixes).gather(2, actions.unsqueeze(2))[
            :, :, 0
        ]
        loss = -((chances + 1e-9).log() * (actions != 0)).sum() / len(actions)
        if isinstance(model, Reader):
            logits, counted = memory[0].float(), batch.counted.to(model.device)
            loss = loss + functional.cross_entropy(logits[:, :-1], batch.faults.to(model.device))
            loss = loss + functional.binary_cross_entropy_with_logits(
                logits[:, -1], counted, 0.2 * (counted >= 0)
            )
        return loss
