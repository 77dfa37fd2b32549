"""One module for each language, named by its code."""

from functools import cache
from importlib import import_module

from engine.errors import GanithaError
from engine.languages.language import Language

CODES = ("en", "zh", "si", "ta")


@cache
def language(code: str) -> Language:
    if code not in CODES:
        raise GanithaError(f"The language must be one of {', '.join(CODES)}, not {code!r}.")
    found: Language = import_module(f"{__name__}.{code}").LANGUAGE
    return found
