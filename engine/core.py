"""The engine's front door. The window and the command line both work through `Engine`."""

import logging
import random
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TypeVar

import torch

from engine.checking.checker import Checker, Given
from engine.checking.verdicts import Calibration
from engine.finishing.finisher import Finisher
from engine.finishing.requests import Completion, OpeningRequest
from engine.generating import Generation
from engine.models import checkpoints
from engine.models.checkpoints import M, Model
from engine.models.continuer import Continuer
from engine.models.devices import choose_device, prepared
from engine.models.generator import Generator
from engine.models.reader import Reader
from engine.models.solver import Solver
from engine.problems import Finding, Problem, Verdict
from engine.request import Request
from engine.retelling import carried_over, renumbered
from engine.stories.planning import Plan
from engine.writing import candidate, write_drafts
from resources import read_yaml

T = TypeVar("T")
_RETELLINGS = 4  # tries for each problem


class Engine:
    """Holds the models, and loads each on first use. Importing this loads torch. Use it from one thread."""

    def __init__(self, device: str = "auto", folder: Path = checkpoints.BUNDLED) -> None:
        self.device, self.folder = choose_device(device), folder
        self._generator: Generator | None = None
        self._checker: Checker | None = None
        self._finisher: Finisher | None = None

    def checkpoint(self, kind: type[Model]) -> Path:
        return self.folder / f"{kind.__name__.lower()}.safetensors"

    def _load(self, kind: type[M]) -> M:
        return prepared(checkpoints.load(kind, self.checkpoint(kind)), self.device)

    @property
    def generator(self) -> Generator:
        self._generator = self._generator or self._load(Generator)
        return self._generator

    @property
    def checker(self) -> Checker:
        if not self._checker:
            reader, solver = self._load(Reader), self._load(Solver)
            self._checker = Checker(
                reader, solver, Calibration(**read_yaml(self.folder.resolve() / "calibration.yaml"))
            )
        return self._checker

    @property
    def finisher(self) -> Finisher:
        self._finisher = self._finisher or Finisher(self._load(Continuer), self.checker.check)
        return self._finisher

    def _run(self, work: Callable[[], T]) -> T:
        """If CUDA fails or runs out of memory, the work goes on with the CPU."""
        try:
            return work()
        except RuntimeError:
            if self.device.type == "cpu":
                raise
            logging.getLogger(__name__).info("CUDA failed, so the CPU takes over", exc_info=True)
            self.device = torch.device("cpu")
            self._generator = self._checker = self._finisher = None
            return work()

    def warm_up(self) -> None:
        """Load the models now, so that the first request does not wait."""
        self._run(lambda: (self.generator, self.checker.reader.tokenizer))

    def check(self, problems: Sequence[Given]) -> list[Finding]:
        """A finding for each language, text and expression (or None)."""
        return self._run(lambda: self.checker.check(problems))

    def generate(self, request: Request, beside: Iterable[Problem] = ()) -> Generation:
        """New problems, unlike each other and those `beside` them. Bad input raises `GanithaError` at once."""
        return Generation(request, self.write, self.passes, beside)

    def finish(self, request: OpeningRequest) -> list[Completion]:
        """Checked ways to finish a tutor's opening: as many as were asked for, or as could be found."""
        return self._run(lambda: self.finisher.finish(request))

    def write(self, plans: Sequence[Plan], lang: str, rng: random.Random) -> list[Problem | None]:
        """An unchecked candidate for each plan, or None where the generator slipped."""
        drafts = self._run(lambda: write_drafts(self.generator, plans, lang, rng))
        return [candidate(plan, draft, lang) for plan, draft in zip(plans, drafts, strict=True)]

    def passes(self, problems: Sequence[Problem], clearly: bool = False) -> list[bool]:
        """`clearly` is quicker, and refuses those that would only just pass."""
        given = [(problem.lang, problem.text, problem.expression) for problem in problems]
        if clearly:
            return self._run(lambda: self.checker.pass_clearly(given))
        return [finding.verdict == Verdict.CHECKED for finding in self.check(given)]

    def renumber(self, problems: Sequence[Problem], seed: int | None = None) -> list[Problem | None]:
        """Each story in the same words with new numbers, checked; None where its numbers cannot change."""
        rng = random.Random(seed)

        def retell(waiting: list[Problem]) -> list[Problem | None]:
            plans = (renumbered(problem.origin.plan, rng) for problem in waiting)
            return [
                candidate(plan, p.origin.draft, p.lang) if plan else None
                for plan, p in zip(plans, waiting, strict=True)
            ]

        return self._retold(problems, retell)

    def translate(
        self, problems: Sequence[Problem], lang: str, seed: int | None = None
    ) -> list[Problem | None]:
        """Each story with the same things and numbers, written anew in another language; None where it cannot be."""
        rng = random.Random(seed)

        def retell(waiting: list[Problem]) -> list[Problem | None]:
            plans = [carried_over(problem.origin.plan, lang, rng) for problem in waiting]
            written = iter(self.write([plan for plan in plans if plan], lang, rng))
            return [next(written) if plan else None for plan in plans]

        return self._retold(problems, retell)

    def _retold(
        self, problems: Sequence[Problem], retell: Callable[[list[Problem]], list[Problem | None]]
    ) -> list[Problem | None]:
        done: dict[int, Problem] = {}
        for _ in range(_RETELLINGS):
            waiting = [index for index in range(len(problems)) if index not in done]
            told = {i: p for i, p in zip(waiting, retell([problems[i] for i in waiting]), strict=True) if p}
            done |= {
                i: p
                for (i, p), good in zip(told.items(), self.passes(list(told.values())), strict=True)
                if good
            }
        return [done.get(index) for index in range(len(problems))]
