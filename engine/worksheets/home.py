"""Where the teacher's own data is kept."""

import os
import sys
from pathlib import Path

from platformdirs import user_data_path

from engine.errors import GanithaError


def data_folder() -> Path:
    """`GANITHA_HOME`; or `ganitha-data` beside a frozen program, as on a USB stick; or the system's place."""
    portable = Path(sys.executable).parent / "ganitha-data"
    if chosen := os.environ.get("GANITHA_HOME"):
        folder = Path(chosen).expanduser().absolute()
    elif getattr(sys, "frozen", False) and portable.is_dir():
        folder = portable
    else:
        folder = user_data_path("Ganitha", appauthor=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise GanithaError(f"Cannot open {folder}: {error.strerror}.") from error
    return folder
