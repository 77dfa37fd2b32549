"""Saving a file so that a failure or a power cut leaves the old one whole."""

import os
import secrets
import shutil
from contextlib import suppress
from pathlib import Path

from engine.errors import GanithaError


def write_atomically(path: str | Path, data: bytes) -> None:
    """Replace `path` with `data`, all at once or not at all."""
    try:
        # Following a link changes the file that it names, and leaves the link in place.
        _replace(Path(os.path.realpath(path)), data)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise GanithaError(" ".join(f"Cannot save {path}: {cause}.".splitlines())) from error


def _replace(target: Path, data: bytes) -> None:
    if target.exists():
        # A rename would silently replace a device, or a file that its owner has made read-only.
        if not target.is_file():
            raise OSError("it is not a file")
        if not os.access(target, os.W_OK):
            raise OSError("it is read-only")
    # The draft's name is not built on the target's, which may already be as long as a name can be.
    draft = target.with_name(f".ganitha-{secrets.token_hex(6)}.tmp")
    try:
        with draft.open("xb") as file:
            with suppress(OSError):  # A new file has no mode to keep, and FAT sticks have none at all.
                shutil.copymode(target, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()
    # This makes the rename itself last. Windows and some network drives cannot flush a folder.
    with suppress(OSError):
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
