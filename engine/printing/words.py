"""Each language's fixed words on a sheet, from resources/sheets."""

from dataclasses import dataclass
from functools import cache

from engine.errors import GanithaError
from engine.languages import CODES
from resources import read_yaml


@dataclass(frozen=True)
class SheetWords:
    font: str
    script: str
    tag: str
    sample: str
    title: str
    instructions: str
    name: str
    date: str
    answer: str
    key: str
    version: str
    page: str
    before_number: list[str]
    after_number: list[str]


@cache
def sheet_words(lang: str) -> SheetWords:
    if lang not in CODES:
        raise GanithaError(f"The language must be one of {', '.join(CODES)}, not {lang!r}.")
    return SheetWords(**read_yaml(f"sheets/{lang}.yaml"))
