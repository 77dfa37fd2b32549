"""The engine's words for teachers, in each language: reasons, answer units and skill titles."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from engine.languages import language
from resources import read_yaml


@cache
def messages(lang: str) -> Mapping[str, Any]:
    found: Mapping[str, Any] = read_yaml(f"messages/{language(lang).code}.yaml")
    return found
