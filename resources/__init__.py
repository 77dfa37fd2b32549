"""The bundled data: checkpoints, lexicons, curricula, fonts and translations."""

from pathlib import Path
from typing import Any

import yaml

FOLDER = Path(__file__).parent


def read_yaml(path: str | Path) -> Any:
    """Read a data file, named from this folder or by an absolute path."""
    return yaml.load((FOLDER / path).read_bytes(), Loader=yaml.CSafeLoader)
