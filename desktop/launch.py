"""The `ganitha` command: the window, or with a subcommand the command line, which never loads Qt."""

import sys
from collections.abc import Sequence
from pathlib import Path


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    window = not arguments or (len(arguments) == 1 and arguments[0].lower().endswith(".ganitha"))
    try:
        return _start(arguments, window)
    except Exception as error:
        from desktop.crashes import record

        message = f"Ganitha stopped unexpectedly. The details are in {record(error)}."
        print(f"ganitha: {type(error).__name__}: {error}", message, sep="\n", file=sys.stderr)
        if sys.platform == "win32" and window:  # It has no console, and Qt may be what failed.
            import ctypes

            ctypes.windll.user32.MessageBoxW(None, message, "Ganitha", 0x10)
        return 70


def _start(arguments: list[str], window: bool) -> int:
    if len(arguments) == 2 and arguments[0] == "--tour":
        from desktop import tour

        return tour.run(Path(arguments[1]).absolute())
    if not window:
        from engine.cli import main as command_line

        return command_line(arguments)
    from desktop.application import run

    return run(Path(arguments[0]) if arguments else None)
