"""Find out whether this installation works, by using each part of it."""

from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from typing import Any

from engine.core import Engine
from engine.errors import GanithaError
from engine.finishing.framing import example_opening
from engine.finishing.requests import OpeningRequest
from engine.languages import CODES
from engine.models import checkpoints
from engine.models.checkpoints import Model
from engine.models.continuer import Continuer
from engine.models.generator import Generator
from engine.models.reader import Reader
from engine.models.solver import Solver
from engine.printing import shapes
from engine.request import Request


def examine(engine: Engine) -> dict[str, Any]:
    def loads(kind: type[Model]) -> bool:
        return bool(checkpoints.load(kind, engine.checkpoint(kind)))

    def generates(lang: str) -> bool:
        return len(list(engine.generate(Request(lang, "a * b + c", count=2, seed=1)))) == 2

    def finishes(lang: str) -> bool:
        return bool(engine.finish(OpeningRequest(lang, example_opening(lang), count=1, seed=1)))

    trials: dict[str, Callable[[], bool]] = {
        **{
            f"load {kind.__name__.lower()}": partial(loads, kind)
            for kind in (Generator, Solver, Reader, Continuer)
        },
        **{f"generate {lang}": partial(generates, lang) for lang in CODES},
        **{f"finish {lang}": partial(finishes, lang) for lang in CODES},
        **{f"shape {lang}": partial(shapes, lang) for lang in CODES},
    }
    checks = [_tried(name, trial) for name, trial in trials.items()]
    ok = all(check["ok"] for check in checks)
    return {"ok": ok, "version": version("ganitha"), "device": engine.device.type, "checks": checks}


def _tried(name: str, trial: Callable[[], bool]) -> dict[str, Any]:
    try:
        return {"name": name, "ok": trial()}
    except (GanithaError, OSError, RuntimeError, ImportError) as error:
        return {"name": name, "ok": False, "cause": " ".join(str(error).split())}
