"""The project's own text and words in a language: lexicon, wordings and prose."""

import random
import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

import regex

from engine.languages import language
from engine.slots import SLOT, slot
from engine.training.prose import prose
from engine.training.wordings import FLAGS, all_readings, choose, wordings

_WORD = regex.compile(r"[\p{Sinhala}\p{Tamil}\p{Han}][\p{Sinhala}\p{Tamil}\p{Han}\u200c\u200d]*")
_WELL_FORMED = regex.compile(
    r"(?:(?:[අ-ඎඑ-ඖ]|(?:[ක-ෆ]්\u200d)*[ක-ෆ][ා-ෞෲ]?)[ංඃ]?|(?:[ක-ෆ]්\u200d)*[ක-ෆ]්)+|(?:[அ-ஔஃ]|[க-ஹ][ா-்]?)+"
)


def words_in(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFC", text))


def well_formed(word: str) -> bool:
    """Whether a Sinhala or Tamil word is whole syllables, with joiners only inside conjuncts."""
    return _WELL_FORMED.fullmatch(word) is not None


def inflected(lang: str) -> Iterator[str]:
    """Every name, pronoun and noun of the lexicon in every form."""
    tongue = language(lang)
    for region in tongue.lexicon["names"]:
        for person in tongue.people(region):
            for form in tongue.person_forms:
                yield from (tongue.person(person, form), tongue.pronoun(person, form))
    for noun in tongue.nouns.values():
        yield from tongue.spellings(noun)
        for form in dict.fromkeys((*tongue.noun_forms, *getattr(tongue, "count_forms", ()))):
            with suppress(KeyError):
                yield tongue.noun(noun, form)
            with suppress(KeyError):
                yield from (tongue.count("1", noun, form), tongue.count("5", noun, form))


def _unslotted(line: str, option: int) -> str:
    """A number slot becomes a digit, a choice one of its options, and any other slot a gap."""

    def filled(text: str) -> str:
        found = slot(text)
        if found.options:
            return found.options[option]
        return "5" * bool(found.number) + "_" * bool(found.subject)

    return SLOT.sub(lambda found: filled(found[0]), line)


def wording_samples(lang: str, rounds: int = 2) -> Iterator[str]:
    """A few readings of each line, so that a line with many choices counts no more than another."""
    rng = random.Random(0)
    for lines in wordings(lang).values():
        for line in lines * rounds:
            flags = [flag for flag in FLAGS if rng.random() < 0.5]
            yield from (_unslotted(half, rng.randrange(2)) for half in choose(line, flags, rng))


def prose_sentences(lang: str) -> list[str]:
    """Each sentence of the training prose once, though twins and questions repeat it."""
    texts = (example.text for example in prose("train") if example.lang == lang)
    return list(dict.fromkeys(part for text in texts for part in regex.split(r"(?<=[。？]|[.?] )", text)))


def wording_words(lang: str) -> set[str]:
    """Every word of every reading. Lines are read in pieces, as whole ones have too many readings."""
    found: set[str] = set()
    for line in {line for lines in wordings(lang).values() for line in lines}:
        for piece in _pieces(SLOT.sub(lambda each: each[0].replace(" ", "\0"), line)):
            for reading in all_readings(piece):
                text = " ".join(reading).replace("\0", " ")
                found.update(words_in(f"{_unslotted(text, 0)} {_unslotted(text, 1)}"))
    return found


def _pieces(line: str) -> Iterator[str]:
    """Cut a line at the spaces that are outside every choice."""
    piece = ""
    for word in line.replace("=>", " ").split():
        piece += f" {word}"
        if piece.count("[") == piece.count("]") and piece.count("<") == piece.count(">"):
            yield piece
            piece = ""


def own_words(lang: str) -> Counter[str]:
    """Every well-formed Sinhala or Tamil word of the project, with how often it is used."""
    counts = Counter(words_in(" ".join([*prose_sentences(lang), *wording_samples(lang)])))
    counts.update(wording_words(lang) | set(words_in(" ".join(inflected(lang)))))
    return Counter({word: count for word, count in counts.items() if well_formed(word)})
