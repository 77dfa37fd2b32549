"""What the window remembers from one start to the next."""

import json
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings

from desktop.interface import system_language
from engine.errors import GanithaError
from engine.languages import CODES
from engine.request import Request
from engine.worksheets import Worksheet, worksheet_of
from engine.worksheets.presets import preset_request, preset_text
from engine.worksheets.saving import worksheet_from_json, worksheet_to_json

_FIRST_GRADE = 3


class Preferences:
    """A value that is missing or spoiled reads as its default."""

    def __init__(self, folder: Path) -> None:
        self.settings = QSettings(str(folder / "settings.ini"), QSettings.Format.IniFormat)

    def _text(self, name: str) -> str:
        return str(self.settings.value(name, ""))

    @property
    def interface(self) -> str:
        return lang if (lang := self._text("interface")) in CODES else system_language()

    @interface.setter
    def interface(self, lang: str) -> None:
        self.settings.setValue("interface", lang)

    @property
    def request(self) -> Request:
        return preset_request(self._text("request")) or Request(self.interface, grade=_FIRST_GRADE)

    @request.setter
    def request(self, request: Request) -> None:
        # A remembered seed would give yesterday's problems again.
        self.settings.setValue("request", preset_text(replace(request, seed=None)))

    @property
    def blank(self) -> Worksheet:
        """A new worksheet has the school's name and the page choices of the last."""
        try:
            return worksheet_from_json(json.loads(self._text("blank")), "")
        except (ValueError, GanithaError):
            return worksheet_of((), self.request)

    @blank.setter
    def blank(self, sheet: Worksheet) -> None:
        blank = Worksheet(replace(sheet.layout, title="", instructions=""), sheet.region)
        self.settings.setValue("blank", json.dumps(worksheet_to_json(blank)))

    @property
    def geometry(self) -> QByteArray:
        return QByteArray.fromHex(self._text("geometry").encode())

    @geometry.setter
    def geometry(self, geometry: QByteArray) -> None:
        self.settings.setValue("geometry", bytes(geometry.data()).hex())

    @property
    def folder(self) -> Path | None:
        """Where a file was last opened or saved, if that place is still there."""
        return Path(name) if (name := self._text("folder")) and Path(name).is_dir() else None

    @folder.setter
    def folder(self, folder: Path) -> None:
        self.settings.setValue("folder", str(folder))

    @property
    def methods(self) -> list[str]:
        """The input methods that were picked."""
        return self._text("methods").split()

    @methods.setter
    def methods(self, methods: list[str]) -> None:
        self.settings.setValue("methods", " ".join(methods))
