"""Text as the words that the model reads and writes."""

from functools import lru_cache

from engine.finishing.scripts import ANSWER, GUARD, MEANING
from engine.languages.language import Language
from engine.languages.tagging import tag
from engine.models.continuer import Word
from engine.models.prompts import piece_tokens
from engine.slots import SLOT, slot


def words_of(text: str, language: Language) -> list[str]:
    """Each keeps the space before it. A slot is one word."""
    if language.space:
        return piece_tokens(text)
    parts = SLOT.split(text)
    return [
        word
        for at, part in enumerate(parts)
        for word in ([part] if at % 2 else language.split(part))
        if word.strip()
    ]


@lru_cache(maxsize=50_000)
def described(word: str, language: Language) -> Word:
    bare = word.strip()
    if not SLOT.fullmatch(bare):
        return Word(word, bare.casefold(), tag(bare, language.code))
    counts = bare not in (ANSWER, MEANING) and not GUARD.fullmatch(bare) and slot(bare).number
    return Word(word, bare, "NUM" if counts else "")
