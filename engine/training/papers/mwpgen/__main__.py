"""`python -m engine.training.papers.mwpgen`: train, decode and score. The same command carries on after a kill."""

import argparse
import sys
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

from engine.errors import GanithaError
from engine.models.devices import choose_device
from engine.training.papers.mwpgen.experiment import Experiment
from engine.training.papers.mwpgen.math23k import read_splits
from engine.training.reporting import report
from resources import read_yaml


def _table(options: argparse.Namespace) -> Iterable[str]:
    try:
        config = read_yaml(options.config.resolve())
        splits = read_splits(options.corpora, config["tuning"], config["fewest"])
    except FileNotFoundError as error:
        raise GanithaError(f"{error.filename} is missing. docs/mwpgen.md lists the files.") from error
    experiment = Experiment(config, splits, options.runs / "mwpgen", choose_device(options.device))
    if unknown := set(options.rows) - set(experiment.rows()):
        raise GanithaError(f"There is no row {min(unknown)}. The rows are {', '.join(experiment.rows())}.")
    return experiment.table(options.rows or list(experiment.rows()))


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m engine.training.papers.mwpgen", description=__doc__)
    parser.add_argument("rows", nargs="*", help="the rows to print; all by default")
    parser.add_argument("--corpora", type=Path, required=True, help="holds math23k and mwpgen-release")
    parser.add_argument("--config", type=Path, default=Path(__file__).with_name("config.yaml"))
    parser.add_argument("--runs", type=Path, default=Path("runs"), help="where models and texts are kept")
    parser.add_argument("--device", default="auto")
    return report(partial(_table, parser.parse_args(arguments)))


if __name__ == "__main__":
    sys.exit(main())
