"""Worksheets: their problems, the teacher's edits, their files and their printed copies."""

from engine.worksheets.entries import Entry, Status, entry_of
from engine.worksheets.exporting import export
from engine.worksheets.saving import open_worksheet, save_worksheet
from engine.worksheets.sheet import Worksheet, worksheet_of

__all__ = [
    "Entry",
    "Status",
    "Worksheet",
    "entry_of",
    "export",
    "open_worksheet",
    "save_worksheet",
    "worksheet_of",
]
