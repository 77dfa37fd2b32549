"""Train the character LSTM to finish openings."""

import random
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path

from torch import Tensor

from engine.finishing.cast import KIND_OF, LETTERS, Member
from engine.finishing.fitting import Unfit
from engine.finishing.framing import STORY, frame_word
from engine.finishing.prompting import guards_among, prompt_words
from engine.finishing.scripts import GUARD
from engine.finishing.vetting import SUBJECT
from engine.finishing.words import described
from engine.languages import CODES, language
from engine.languages.language import Noun
from engine.languages.tagging import TAGS
from engine.models.continuer import Continuer, ContinuerConfig, Lesson, Word, symbols_of
from engine.training.finishing.corpus import frames, readings
from engine.training.finishing.cutting import Cut, Cutter
from engine.training.loop import ROUND, Recipe, Task

_UNLISTED = 0.3  # the share of openings whose nouns are taken for words that the lexicon lacks
_UNSEEN = 0.08  # the share of an opening's words that the model must know by their spelling alone


class FinishingTask(Task):
    model: Continuer

    def __init__(self, recipe: Recipe, data: Path) -> None:
        self.rng, self.stories = random.Random(0), recipe.data["stories"]
        self.cutters = {lang: Cutter(lang, self.rng) for lang in recipe.data.get("languages", CODES)}
        self.weights = {
            lang: [(len(frame.openings) * max(len(frame.endings), 3)) ** 0.5 for frame in frames(lang)]
            for lang in self.cutters
        }
        words, symbols = self._vocabulary(recipe.data["sample"])
        model = Continuer(ContinuerConfig(words, symbols, list(TAGS), **recipe.model))
        self.guards = guards_among(model.words.tokens)
        super().__init__(recipe, model)

    def _vocabulary(self, sample: int) -> tuple[list[str], list[str]]:
        """All that the corpus can write, and what a sample of it reads and writes under other letters."""
        words = Counter({f"<{name}>": 2 for name in (*CODES, "opening")})
        written = {
            (word, lang)
            for lang in self.cutters
            for openings, endings in readings(lang).values()
            for line in [*(words[first:] for words, first in openings), *endings]
            for word in line
        }
        written |= {(frame_word(name), lang) for lang in self.cutters for name in readings(lang)}
        written |= {
            (SUBJECT.sub(rf"\g<1>{letter}", word), lang)
            for word, lang in written
            if (found := SUBJECT.search(word))
            for letter in LETTERS[KIND_OF[found[2]]]
        }
        symbols = set()
        for lang, cut in islice(self._cuts(), sample):
            words.update(word.key for word in prompt_words(cut.opening, lang, ()))
            symbols |= {symbol for word in cut.opening.words for symbol in symbols_of(word.text)}
            written |= {(word, lang) for word in cut.words}
        words.update({described(word, language(lang)).key: 2 for word, lang in written})
        symbols |= {symbol for word, _ in written for symbol in symbols_of(word)}
        return sorted(word for word, uses in words.items() if uses > 1 or word[0] == "<"), sorted(symbols)

    def _cuts(self) -> Iterator[tuple[str, Cut]]:
        while True:
            lang = self.rng.choice(list(self.cutters))
            cutter, (frame,) = self.cutters[lang], self.rng.choices(frames(lang), self.weights[lang])
            story = self.rng.random() < self.stories
            with suppress(Unfit, KeyError):
                cut = cutter.of_story() if story else cutter.of_frame(frame)
                yield lang, replace(cut, words=[frame_word(STORY if story else frame.name), *cut.words])

    def round(self, rng: random.Random) -> list[Lesson]:
        self.rng.seed(rng.random())
        size = self.recipe.batch
        rows = sorted(
            (self._row(*each) for each in islice(self._cuts(), ROUND * size)), key=lambda row: len(row[0])
        )
        groups = (zip(*rows[first : first + size], strict=True) for first in range(0, len(rows), size))
        lessons = [self.model.lesson(texts, given) for texts, given in groups]
        return rng.sample(lessons, len(lessons))

    def _row(self, lang: str, cut: Cut) -> tuple[list[Word], int]:
        rng, opening = self.rng, cut.opening
        if rng.random() < _UNLISTED:
            guarded = {letter for letter, _ in GUARD.findall("".join(cut.words))}
            unlisted = {
                letter: Member(replace(member.what, concept=""))
                for letter, member in opening.cast.items()
                if letter in "TUMWPQ" and letter not in guarded and isinstance(member.what, Noun)
            }
            opening = replace(opening, cast={**opening.cast, **unlisted})
        given = [
            word._replace(key="<unknown>") if word.key[:1].isalpha() and rng.random() < _UNSEEN else word
            for word in prompt_words(opening, lang, self.guards)
        ]
        return [*given, *(described(word, language(lang)) for word in cut.words)], len(given)

    def loss(self, batch: Lesson) -> Tensor:
        loss: Tensor = self.model(batch)
        return loss
