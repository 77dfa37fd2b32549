"""SHA-256 lists, in the form that `sha256sum --check` reads."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

NAME = "SHA256SUMS"


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def write(listing: Path, files: Iterable[Path]) -> None:
    plain = sorted(path for path in files if path.is_file() and not path.is_symlink() and path != listing)
    lines = (f"{_digest(path)}  {path.relative_to(listing.parent).as_posix()}\n" for path in plain)
    listing.write_bytes("".join(lines).encode())


def damaged(listing: Path) -> list[str]:
    """The listed files that are missing or changed."""
    rows = (line.split("  ", 1) for line in listing.read_text(encoding="utf-8").splitlines())
    return [
        name
        for digest, name in rows
        if not (path := listing.parent / name).is_file() or _digest(path) != digest
    ]
