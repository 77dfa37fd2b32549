"""`python -m engine.training.papers.liyanage`: train the four variants on each set, and print the paper's tables."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import fmean

from engine.errors import GanithaError
from engine.models.devices import choose_device
from engine.training.loop import Recipe
from engine.training.papers.liyanage import measuring, problems
from engine.training.papers.liyanage.problems import SETS, ProblemSet
from engine.training.papers.liyanage.scoring import TradeOff, best_point
from engine.training.papers.liyanage.variants import CONFIGS, VARIANTS, trained
from engine.training.reporting import report
from resources import read_yaml

_KEEP = 0.9


def _line(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def _table(each: ProblemSet, options: argparse.Namespace, curves: dict[str, TradeOff]) -> Iterator[str]:
    """One of Tables 2 to 5. It adds each variant's curve, from its first seed, to `curves`."""
    sides = problems.split(problems.read(each, options.corpora / "liyanage"))
    if not sides.test or not sides.validation:
        raise GanithaError(f"The {each.name} set has too few distinct problems to hold any out.")
    yield f"\n{each.name}: {len(sides.train)} training, {len(sides.validation)} validation, {len(sides.test)} test\n"
    heads = ("Model", *measuring.COLUMNS, "Average, by seed", "Paper's rule", "Guarded")
    yield f"{_line(*heads)}\n{'|---' * len(heads)}|"
    for name, label in VARIANTS.items():
        recipe, rows = Recipe(**read_yaml(options.configs.resolve() / f"{name}.yaml")), []
        for seed in range(1, options.seeds + 1):
            folder = options.runs / f"{each.name.lower()}-{name}-{seed}"
            device = choose_device(options.device)
            variant = trained(replace(recipe, seed=seed), sides.train, each.lang, folder, device)
            rows.append(measuring.row(variant, sides.test, options.count, seed))
            if seed == 1:
                curves[label] = measuring.temperatures(variant, sides.validation, options.count, seed)
        *scores, bits = map(fmean, zip(*rows, strict=True))
        yield _line(
            label,
            *(f"{score:.1f}" for score in scores),
            f"{bits:.2f}",
            ", ".join(f"{row[measuring.COLUMNS.index('Average')]:.1f}" for row in rows),
            f"{curves[label].best.temperature:.1f}",
            f"{best_point(curves[label].curve, _KEEP).temperature:.1f}",
        )


def _tables(options: argparse.Namespace) -> Iterator[str]:
    curves: dict[str, dict[str, TradeOff]] = {}
    for each in (each for each in SETS if not options.set or each.name in options.set):
        yield from _table(each, options, curves.setdefault(each.name, {}))
    if options.plot:
        from engine.training.papers.liyanage.plotting import plot  # needs matplotlib

        plot(curves, options.plot)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m engine.training.papers.liyanage", description=__doc__)
    parser.add_argument("--corpora", type=Path, required=True, help="the folder that holds liyanage/")
    parser.add_argument(
        "--runs", type=Path, default=Path("runs/liyanage"), help="checkpoints here are reused"
    )
    parser.add_argument("--configs", type=Path, default=CONFIGS, help="the folder of the four configs")
    parser.add_argument(
        "--set", action="append", choices=[each.name for each in SETS], help="all, unless given"
    )
    parser.add_argument("--seeds", type=int, default=2, choices=range(1, 11), metavar="1..10")
    parser.add_argument("--count", type=int, default=300, help="problems written at each temperature")
    parser.add_argument("--plot", type=Path, help="where to draw the temperature curves")
    parser.add_argument("--device", default="auto")
    options = parser.parse_args(arguments)
    if options.count < 2:
        parser.error("--count must be at least 2")
    return report(partial(_tables, options))


if __name__ == "__main__":
    sys.exit(main())
