"""A request's choices as JSON text, for presets and for the next start."""

import json
from dataclasses import fields

from engine.errors import GanithaError
from engine.request import Request

# These come from the bank afresh for each request.
_PERSONAL = ("pupils", "own_words", "blocked")
_CHOICES = [field.name for field in fields(Request) if field.name not in _PERSONAL]


def preset_text(request: Request) -> str:
    return json.dumps({name: getattr(request, name) for name in _CHOICES}, ensure_ascii=False)


def preset_request(text: str) -> Request | None:
    """None for a preset that this version cannot serve, such as one with a skill that it lacks."""
    try:
        values = {name: value for name, value in json.loads(text).items() if name in _CHOICES}
        values |= {name: tuple(value) for name, value in values.items() if isinstance(value, list)}
        return Request(**values)
    except (ValueError, TypeError, AttributeError, GanithaError):
        return None
