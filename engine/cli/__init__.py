"""The command line. docs/commands.md describes it."""

import io
import os
import sys
from collections.abc import Sequence

from engine.cli.arguments import parser
from engine.errors import GanithaError


def main(arguments: Sequence[str]) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        options = parser().parse_args(arguments)
        return int(options.run(options))
    except GanithaError as error:
        print(f"ganitha: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except (
        BrokenPipeError
    ):  # the reader of a pipe has seen enough; Python must not flush into it again at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        print(f"ganitha: {error}", file=sys.stderr)
        return 2
