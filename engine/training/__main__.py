"""`python -m engine.training`: prepare, train and measure."""

import argparse
import sys
from pathlib import Path

from engine.errors import GanithaError


def _wordings(options: argparse.Namespace) -> int:
    from engine.training.proofing import faults, samples

    if options.show:
        print(*samples(options.lang, options.show, options.seed, options.family), sep="\n")
        return 0
    found = list(faults(options.lang))
    print(*found, f"{len(found)} faults", sep="\n")
    return bool(found)


def _train(options: argparse.Namespace) -> int:
    from engine.training.running import run

    print(run(options.config, options.overrides, options.corpora, options.runs, options.device))
    return 0


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m engine.training")
    commands = parser.add_subparsers(required=True)
    wordings = commands.add_parser("wordings", help="check a language's wordings, or show composed stories")
    wordings.add_argument("lang")
    wordings.add_argument("--show", type=int, default=0, metavar="COUNT")
    wordings.add_argument("--family", default="", help="a file of resources/stories, or one rule")
    wordings.add_argument("--seed", type=int, default=1)
    wordings.set_defaults(run=_wordings)
    train = commands.add_parser("train", help="train a model from a config, or carry on after a kill")
    train.add_argument("config", type=Path)
    train.add_argument("overrides", nargs="*", metavar="FIELD=VALUE")
    train.add_argument("--corpora", type=Path, help="the folder of the public corpora")
    train.add_argument("--runs", type=Path, default=Path("runs"))
    train.add_argument("--device", default="auto")
    train.set_defaults(run=_train)
    options = parser.parse_args()
    try:
        return int(options.run(options))
    except GanithaError as error:
        print(error, file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
