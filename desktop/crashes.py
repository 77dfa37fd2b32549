"""Leave a record of what ends the program. This never loads Qt, which may be what failed."""

import faulthandler
import logging
import tempfile
import traceback
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime
from pathlib import Path

from engine.errors import GanithaError
from engine.worksheets.home import data_folder

LOG = "ganitha.log"


def record(error: BaseException) -> Path:
    """Add the error to the log, or to a temporary file if the log cannot be written. Gives the place."""
    text = f"{datetime.now():%Y-%m-%d %H:%M:%S} Crash\n{''.join(traceback.format_exception(error))}"
    try:
        with (path := data_folder() / LOG).open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(text)
    except (GanithaError, OSError):
        with tempfile.NamedTemporaryFile(prefix="ganitha-", suffix=".log", delete=False) as spare:
            spare.write(text.encode(errors="backslashreplace"))
        return Path(spare.name)
    return path


@contextmanager
def watching_native_code(folder: Path) -> Iterator[bool]:
    """A fault in native code leaves time only to write its stack. Gives whether the last run left one."""
    path, left = folder / "fault.txt", ""
    with ExitStack() as undo:
        with suppress(OSError):  # The folder may be read-only.
            if left := path.read_text(encoding="utf-8", errors="replace") if path.exists() else "":
                logging.getLogger(__name__).error("The last run crashed\n%s", left)
            stack = path.open("w", encoding="utf-8")
            # Windows also reports faults that were handled, so only a run that never ends keeps the file.
            undo.callback(path.unlink, missing_ok=True)
            faulthandler.enable(undo.enter_context(stack))
            undo.callback(faulthandler.disable)
        yield bool(left)
