"""Build the lists from which the phonetic methods suggest words."""

from engine.keyboards import METHODS
from engine.keyboards.phonetic import Phonetic
from engine.languages import language
from engine.training.keyboards.words import own_words, words_in

PHONETIC = ("singlish", "tamil-phonetic")


def word_list(method: str) -> str:
    """Lines of "loose spelling, word, count", in order."""
    keyboard, tongue = Phonetic(method), language(METHODS[method])
    counts = own_words(tongue.code)
    # A lexicon also accepts its words without their joiners. Those must not be suggested.
    for word in [word for word in counts if "\u200d" in word]:
        if counts[bare := word.replace("\u200d", "")] == 1:
            del counts[bare]
    counts.update(word for noun in tongue.nouns.values() for word in words_in(noun.word) if word in counts)
    rows = sorted((keyboard.loosen(keyboard.spell(word)), word, count) for word, count in counts.items())
    return "".join(f"{loose} {word} {count}\n" for loose, word, count in rows)
