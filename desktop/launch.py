"""The `ganitha` command: the window, or with a subcommand the command line, which never loads Qt."""

import sys
from collections.abc import Sequence
from pathlib import Path


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    worksheet = len(arguments) == 1 and arguments[0].lower().endswith(".ganitha")
    if arguments and not worksheet:
        from engine.cli import main as command_line

        return command_line(arguments)
    from desktop.application import run

    return run(Path(arguments[0]) if worksheet else None)
