"""`python -m engine.training`: proofread, train and measure. docs/training.md describes the commands."""

import argparse
import sys
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from engine.errors import GanithaError
from engine.files import write_atomically
from engine.training.reporting import report
from resources import FOLDER

Command = Callable[[argparse.Namespace], Iterable[object]]
_FIGURES = (
    "prose",
    "public",
    "edits",
    "raw",
    "served",
    "variety",
    "novelty",
    "finishing",
    "quantizing",
    "speed",
)


def wordings(options: argparse.Namespace) -> Iterable[object]:
    """Check a language's wordings and record them as fit to print, or show composed stories."""
    from engine.proofread import checksums_file
    from engine.training.proofing import checksums, faults, samples

    if options.show:
        return samples(options.lang, options.show, options.seed, options.family)
    return _recorded(faults(options.lang), checksums_file(options.lang), partial(checksums, options.lang))


def endings(options: argparse.Namespace) -> Iterable[object]:
    """Check a language's openings and endings and record them as fit to offer, or show them joined."""
    from engine.finishing.vetting import checksums_file
    from engine.training.finishing.corpus import checksums
    from engine.training.finishing.proofing import faults, samples

    if options.show:
        return samples(options.lang, options.show, options.seed, options.family)
    return _recorded(faults(options.lang), checksums_file(options.lang), partial(checksums, options.lang))


def openings(options: argparse.Namespace) -> Iterable[object]:
    """Show what the corpus allows after each line of a file, before any training."""
    from engine.training.finishing.trying import tried

    texts = options.file.read_text(encoding="utf-8-sig").strip().splitlines()
    check = None
    if options.check:
        from engine.core import Engine

        check = Engine(options.device, options.models).check
    return tried(texts, options.lang, options.show, check, options.seed)


def _recorded(faults: Iterable[str], path: Path, checksums: Callable[[], bytes]) -> Iterable[str]:
    if found := list(faults):
        yield from found
        raise GanithaError(f"{len(found)} faults")
    write_atomically(path, checksums())
    yield "0 faults"


def train(options: argparse.Namespace) -> Iterable[object]:
    """Train a model from a config, or carry on after a kill."""
    from engine.training.running import run

    yield run(options.config, options.overrides, options.corpora, options.runs, options.device)


def calibrate(options: argparse.Namespace) -> Iterable[object]:
    """Fit the check's thresholds to its models."""
    from engine.core import Engine
    from engine.training.measuring import calibrating
    from engine.training.running import held_out

    checker = Engine(options.device, options.models).checker
    yield calibrating.calibrate(
        checker, held_out(options.corpora, options.runs), options.models / "calibration.yaml"
    )


def temperatures(options: argparse.Namespace) -> Iterable[object]:
    """Choose each language's temperature for finishing problems."""
    from engine.core import Engine
    from engine.training.measuring.finishing import fit_temperatures

    return fit_temperatures(
        Engine(options.device, options.models), FOLDER / "models/temperatures.yaml", options.seed
    )


def measure(options: argparse.Namespace) -> Iterable[object]:
    """Print one table of docs/figures.md."""
    from engine.core import Engine
    from engine.training.corpora import measuring_corpora
    from engine.training.measuring import checking, finishing, generating
    from engine.training.measuring.speed.tables import speed_figures
    from engine.training.prose import prose
    from engine.training.running import corpora_folder, held_out

    engine, seed = Engine(options.device, options.models), options.seed
    figures: dict[str, Callable[[], Iterable[str]]] = {
        "prose": lambda: checking.prose_figures(engine.checker, list(prose(options.split))),
        "public": lambda: checking.public_figures(
            engine.checker, list(measuring_corpora(corpora_folder(options.corpora)))
        ),
        "edits": lambda: checking.edit_figures(engine, 120, seed),
        "raw": lambda: generating.raw_figures(engine, seed),
        "served": lambda: generating.served_figures(engine, seed),
        "variety": lambda: generating.variety_figures(engine, seed),
        "novelty": lambda: generating.novelty_figures(engine, seed),
        "speed": lambda: speed_figures(engine, seed),
        "finishing": lambda: finishing.finishing_figures(engine, seed),
        "quantizing": lambda: checking.quantizing_figures(engine, held_out(options.corpora, options.runs)),
    }
    return figures[options.figure]()


def audit(options: argparse.Namespace) -> Iterable[object]:
    """Draw a sample for a blind reading, or score the reading."""
    from engine.core import Engine
    from engine.training.measuring.audit import SAMPLES, draw_sample, score_sample

    if options.action == "score":
        return score_sample(options.folder)
    sample = partial(SAMPLES[options.of], Engine(options.device, options.models), options.count)
    return draw_sample(sample, options.folder, options.seed)


def _parser() -> argparse.ArgumentParser:
    shared = argparse.ArgumentParser(add_help=False)
    shared.add_argument("--corpora", type=Path, help="the folder of the public corpora")
    shared.add_argument(
        "--runs", type=Path, default=Path("runs"), help="where prepared data and runs are kept"
    )
    shared.add_argument("--models", type=Path, default=FOLDER / "models", help="the checkpoints to measure")
    shared.add_argument("--device", default="auto")
    shared.add_argument("--seed", type=int, default=1)
    parser = argparse.ArgumentParser(prog="python -m engine.training")
    commands = parser.add_subparsers(required=True)

    def command(run: Command) -> argparse.ArgumentParser:
        each = commands.add_parser(run.__name__, help=run.__doc__, parents=[shared])
        each.set_defaults(run=run)
        return each

    for each in (command(wordings), command(endings)):
        each.add_argument("lang")
        each.add_argument("--show", type=int, default=0, metavar="COUNT")
        each.add_argument("--family", default="", help="a file of resources/stories, one rule, or one frame")
    each = command(openings)
    each.add_argument("lang")
    each.add_argument("file", type=Path)
    each.add_argument("--show", type=int, default=3, metavar="COUNT")
    each.add_argument("--check", action="store_true", help="keep only those that pass the check")
    each = command(train)
    each.add_argument("config", type=Path)
    each.add_argument("overrides", nargs="*", metavar="FIELD=VALUE")
    command(calibrate)
    command(temperatures)
    each = command(measure)
    each.add_argument("figure", choices=_FIGURES)
    each.add_argument("--split", choices=("test", "calibration"), default="test", help="of the free prose")
    each = command(audit)
    each.add_argument("action", choices=("draw", "score"))
    each.add_argument("folder", type=Path)
    each.add_argument("--of", choices=("skills", "algebra", "completions"), default="skills")
    each.add_argument("--count", type=int, default=100, help="problems a language")
    return parser


def main() -> int:
    options = _parser().parse_args()
    return report(partial(options.run, options))


if __name__ == "__main__":
    sys.exit(main())
