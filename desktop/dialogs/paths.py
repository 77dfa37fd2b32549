"""Ask for a file, through the system's own dialog."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from desktop.dialogs.messages import Message
from desktop.preferences import Preferences


def path_to_open(parent: QWidget, preferences: Preferences, title: str, kinds: str) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, title, str(_start(preferences)), kinds)
    return _remembered(name, preferences)


def path_to_save(
    parent: QWidget, preferences: Preferences, title: str, suggested: str, kind: str
) -> Path | None:
    """The path ends as `suggested` does, whatever is typed."""
    suffix = Path(suggested).suffix
    name, _ = QFileDialog.getSaveFileName(
        parent, title, str(_start(preferences) / suggested), f"{kind} (*{suffix})"
    )
    if name and not name.lower().endswith(suffix):
        name += suffix
        # The system asked about the name as it was typed, and not about this one.
        question = QCoreApplication.translate("Paths", "{name} is already there. Replace it?").format(
            name=Path(name).name
        )
        if (
            Path(name).exists()
            and not Message(parent, question, QCoreApplication.translate("Paths", "Replace")).ask()
        ):
            return None
    return _remembered(name, preferences)


def _start(preferences: Preferences) -> Path:
    documents = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    return preferences.folder or (documents if documents.is_dir() else Path.home())


def _remembered(name: str, preferences: Preferences) -> Path | None:
    if not name:
        return None
    preferences.folder = Path(name).parent
    return Path(name)
