"""A copy of unsaved work, from which it comes back after a crash or a power cut."""

from dataclasses import dataclass
from pathlib import Path

from engine.errors import GanithaError
from engine.files import write_atomically
from engine.worksheets.saving import json_bytes, read_json, worksheet_from_json, worksheet_to_json
from engine.worksheets.sheet import Worksheet


@dataclass(frozen=True)
class Recovery:
    folder: Path

    @property
    def file(self) -> Path:
        """An ordinary worksheet, with the path of the file that it belongs in."""
        return self.folder / "unsaved.ganitha"

    def keep(self, worksheet: Worksheet, path: Path | None) -> None:
        write_atomically(self.file, json_bytes(worksheet_to_json(worksheet) | {"path": path and str(path)}))

    def clear(self) -> None:
        try:
            self.file.unlink(missing_ok=True)
        except OSError as error:
            raise GanithaError(f"Cannot save {self.file}: {error.strerror}.") from error

    def found(self) -> tuple[Worksheet, Path | None] | None:
        """A copy that cannot be read is moved out of the next one's way, and raises `GanithaError`."""
        if not self.file.exists():
            return None
        aside = self.folder / "unsaved-unreadable.ganitha"
        try:
            data = read_json(self.file)
            worksheet = worksheet_from_json(data, self.file)
        except GanithaError as error:
            self.file.replace(aside)
            raise GanithaError(f"Unsaved work could not be brought back. Its file is now {aside}.") from error
        return worksheet, Path(path) if isinstance(path := data.get("path"), str) else None
