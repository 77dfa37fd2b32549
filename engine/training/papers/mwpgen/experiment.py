"""Every model and row of the tables. Whatever is finished is kept in the run's folder, and never made again."""

import json
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import product
from pathlib import Path
from typing import Any

import torch

from engine.files import write_atomically
from engine.models import checkpoints
from engine.models.generator import Generator, GeneratorConfig
from engine.models.solver import SolverConfig
from engine.training.loop import Recipe, Task, train
from engine.training.papers.mwpgen.copying import Copier
from engine.training.papers.mwpgen.math23k import LANG, Splits, fixed_prompts
from engine.training.papers.mwpgen.recalling import Recall
from engine.training.papers.mwpgen.reranking import Candidate, Sampling, Weights, candidates
from engine.training.papers.mwpgen.scoring import HEADING, bleu, scores, table_row
from engine.training.papers.mwpgen.solving import SlotSolver, SolvingTask
from engine.training.papers.mwpgen.topics import ENTITIES, Words
from engine.training.papers.mwpgen.writing import GeneratingTask, likeliest

# A network's class, and whether it has adjacent embeddings and co-attention.
_NETWORKS: Mapping[str, tuple[type[Generator], bool, bool]] = {
    "base": (Generator, False, False),
    "full": (Generator, True, True),
    "no-adjacent": (Generator, False, True),
    "no-coattention": (Generator, True, False),
    "copier": (Copier, True, True),
}


class Experiment:
    def __init__(self, config: Mapping[str, Any], splits: Splits, folder: Path, device: torch.device) -> None:
        self.config, self.splits, self.folder, self.device = config, splits, folder, device
        self.words = sorted({word for problem in splits.training for word in problem.words})
        self.solver = cache(self._solver)

    def rows(self) -> dict[str, Callable[[], Sequence[Words]]]:
        """Each row's name, and how to get its texts for the test split."""
        beliefs = self.config["reranking"]["belief"]
        return {
            "references": lambda: self.splits.references,
            "authors": lambda: self.splits.authors,
            "base": partial(self._beamed, "base", False),
            "full": partial(self._beamed, "full", True),
            "no-adjacent": partial(self._beamed, "no-adjacent", True),
            "no-coattention": partial(self._beamed, "no-coattention", True),
            "no-reinforcement": partial(self._beamed, "full", False),
            **{
                f"topics-{count}": partial(self._beamed, "full", True, count) for count in range(ENTITIES + 1)
            },
            "consensus": partial(self._reranked, "consensus", [0], 1),
            "one-draw": partial(self._reranked, "one-draw", beliefs, 1),
            "reranked": partial(self._reranked, "reranked", beliefs, len(self.config["sampling"]["bonuses"])),
        }

    def table(self, names: Sequence[str]) -> Iterator[str]:
        yield HEADING
        known = {problem.words for problem in self.splits.training}
        for name in names:
            texts = self._texts(name)
            figures = self._kept(f"{name}.scores", partial(self._scores, texts))
            yield table_row(name, figures, sum(text in known for text in texts) / len(texts))

    def _texts(self, name: str) -> list[Words]:
        lines = self._kept(f"{name}.texts", lambda: [" ".join(text) for text in self.rows()[name]()])
        return [tuple(line.split()) for line in lines]

    def _scores(self, texts: Sequence[Words]) -> dict[str, float]:
        return scores(texts, self.splits.references, self.splits.test, self.solver("judge"))

    def _kept(self, name: str, make: Callable[[], Any]) -> Any:
        path = self.folder / f"{name}.json"
        if not path.exists():
            self.folder.mkdir(parents=True, exist_ok=True)
            write_atomically(path, json.dumps(make(), ensure_ascii=False, indent=0).encode())
        return json.loads(path.read_bytes())

    def _trained(self, name: str, phase: str, task: Callable[[Recipe], Task], seed: int = 1) -> Path:
        path = self.folder / name / "model.safetensors"
        if not path.exists():
            fields = dict(self.config[phase])
            steps = fields.pop("epochs") * math.ceil(len(self.splits.training) / fields["batch"])
            torch.manual_seed(seed)
            train(task(Recipe(phase, steps, seed=seed, **fields)), path.parent, self.device)
        return path

    def _solver(self, name: str) -> SlotSolver:
        def task(recipe: Recipe) -> Task:
            return SolvingTask(
                recipe, SlotSolver(SolverConfig(self.words, **recipe.model)), self.splits.training
            )

        path = self._trained(name, "solver", task, self.config["seeds"][name])
        return checkpoints.load(SlotSolver, path).to(self.device)

    def generator(self, network: str, reinforced: bool) -> Generator:
        (kind, adjacent, coattention), problems = _NETWORKS[network], self.splits.training

        def likelihood(recipe: Recipe) -> Task:
            sources = {word for problem in problems for word in problem.nouns}
            for prompt in fixed_prompts(problems, 1):
                sources |= {*prompt.topics[0], *prompt.expression}
            config = GeneratorConfig(
                sorted(sources),
                {LANG: self.words},
                adjacent=adjacent,
                coattention=coattention,
                **recipe.model,
            )
            return GeneratingTask(recipe, kind(config), problems)

        def finishing(recipe: Recipe) -> Task:
            return GeneratingTask(recipe, checkpoints.load(kind, start), problems, reward)

        start = self._trained(network, "likelihood", likelihood)
        reward = self.solver("reward") if reinforced else None
        path = self._trained(
            f"{network}-{'reinforced' if reinforced else 'finished'}", "finishing", finishing, 2
        )
        return checkpoints.load(kind, path).to(self.device)

    def _halved(self) -> torch.autocast:
        """Decode in bfloat16 on a CPU that has it, as the loop trains."""
        return torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported())

    def _beamed(self, network: str, reinforced: bool, topics: int = ENTITIES + 1) -> list[Words]:
        model = self.generator(network, reinforced)
        with self._halved():
            return likeliest(model, fixed_prompts(self.splits.test, topics), self.config["beam"])

    def candidates(self, split: str, draws: int) -> list[list[Candidate]]:
        def make() -> list[list[Candidate]]:
            model, rewards = self.generator("copier", False), [self.solver("reward"), self.solver("second")]
            assert isinstance(model, Copier)
            recall = Recall(self.splits.training, self.config["neighbours"])
            with self._halved():
                sampling = Sampling(**self.config["sampling"])
                return candidates(model, rewards, recall, getattr(self.splits, split), sampling)

        drawn = (map(Candidate._make, own) for own in self._kept(f"{split}.candidates", make))
        return [[each for each in own if each.draw < draws] for own in drawn]

    def _reranked(self, name: str, beliefs: Sequence[float], draws: int) -> list[Words]:
        """The weights are chosen on the tuning slice, without the judge."""
        settings, tuning, drawn = (
            self.config["reranking"],
            self.splits.tuning,
            self.candidates("tuning", draws),
        )

        def merit(weights: Weights) -> float:
            texts = [weights.best(own) for own in drawn]
            solved = sum(mark.answer for mark in self.solver("reward").marks(texts, tuning)) / len(texts)
            return bleu(texts, [problem.words for problem in tuning])[-1] + float(settings["solved"]) * solved

        grid = [Weights(*pair) for pair in product(settings["word"], settings["familiarity"], beliefs)]
        weights = Weights(**self._kept(f"{name}.weights", lambda: max(grid, key=merit)._asdict()))
        return [weights.best(own) for own in self.candidates("test", draws)]
