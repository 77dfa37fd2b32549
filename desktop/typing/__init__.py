"""The built-in input methods in Qt's text fields. docs/typing.md has the API."""

from desktop.typing.adapter import Typing
from desktop.typing.indicator import Indicator
from desktop.typing.keyboard import OnScreenKeyboard

__all__ = ["Indicator", "OnScreenKeyboard", "Typing"]
