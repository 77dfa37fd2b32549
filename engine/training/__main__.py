"""`python -m engine.training`: prepare, train and measure."""

import argparse
import sys


def _wordings(options: argparse.Namespace) -> int:
    from engine.training.proofing import faults, samples

    if options.show:
        print(*samples(options.lang, options.show, options.seed, options.family), sep="\n")
        return 0
    found = list(faults(options.lang))
    print(*found, f"{len(found)} faults", sep="\n")
    return bool(found)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m engine.training")
    commands = parser.add_subparsers(required=True)
    wordings = commands.add_parser("wordings", help="check a language's wordings, or show composed stories")
    wordings.add_argument("lang")
    wordings.add_argument("--show", type=int, default=0, metavar="COUNT")
    wordings.add_argument("--family", default="", help="a file of resources/stories, or one rule")
    wordings.add_argument("--seed", type=int, default=1)
    wordings.set_defaults(run=_wordings)
    options = parser.parse_args()
    return int(options.run(options))


if __name__ == "__main__":
    sys.exit(main())
