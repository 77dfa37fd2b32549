"""An opening as the model reads it."""

from collections.abc import Iterable

from engine.finishing.cast import ECHOES
from engine.finishing.opening import Opening
from engine.finishing.scripts import GUARD
from engine.models.continuer import Word


def guards_among(words: Iterable[str]) -> list[tuple[str, str, str]]:
    """Each guard that a model knows, with its letter and need."""
    return [(found[0], found[1], found[2]) for found in map(GUARD.fullmatch, words) if found]


def prompt_words(opening: Opening, lang: str, guards: Iterable[tuple[str, str, str]]) -> list[Word]:
    """The language, what is known of the opening's nouns and wording, and the opening."""
    met = [
        Word("", guard, "")
        for guard, letter, need in guards
        if letter in opening.cast and letter not in "ABDZ" and opening.cast[letter].concept.meets(need)
    ]
    echoes = [Word("", opening.cast[letter].key(letter), "") for letter in ECHOES if letter in opening.cast]
    signs = [Word("", f"<text {sign}>", "") for sign in sorted(opening.signs)]
    return [Word("", f"<{lang}>", ""), *met, *echoes, *signs, Word("", "<opening>", ""), *opening.words]
