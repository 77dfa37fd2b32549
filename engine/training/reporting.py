"""How every training command prints."""

import sys
from collections.abc import Callable, Iterable

from engine.errors import GanithaError


def report(lines: Callable[[], Iterable[object]]) -> int:
    """Print each line as it comes. Gives the exit status."""
    try:
        for line in lines():
            print(line, flush=True)
    except GanithaError as error:
        print(error, file=sys.stderr)
        return 2
    return 0
