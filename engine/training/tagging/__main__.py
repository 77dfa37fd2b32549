"""`python -m engine.training.tagging`: learn resources/tags, and print how well each table agrees with its teacher."""

import argparse
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from engine.files import write_atomically
from engine.languages import CODES, language
from engine.languages.tagging import Table, plain, table_file, tag_by_shape
from engine.training.prose import prose
from engine.training.reporting import report
from engine.training.tagging import teachers
from engine.training.tagging.learning import characters, learn
from engine.training.tagging.teachers import Tagged, Teacher, corrected, settled

_HELD_OUT = 10  # one story in so many


def _table(texts: Sequence[Tagged], lang: str) -> Table:
    pairs = [(word, corrected(word, tag, lang)) for text in texts for word, tag in text]
    return learn(pairs if language(lang).space else pairs + characters(pairs), settled(lang))


def _agreement(texts: Sequence[Tagged], lang: str) -> list[str]:
    """Of a table learned without the held-out stories. Numerals and marks, which are always right, do not count."""
    rest = [text for index, text in enumerate(texts) if index % _HELD_OUT]
    table, seen = _table(rest, lang), {plain(word).lower() for text in rest for word, _ in text}
    words = [pair for text in texts[::_HELD_OUT] for pair in text if not tag_by_shape(pair[0])]
    right = [(word, corrected(word, tag, lang)) for word, tag in words]
    unseen = [(word, tag) for word, tag in right if plain(word).lower() not in seen]
    shares = [
        sum(table.tag(word) == tag for word, tag in each) / len(each) for each in (words, right, unseen)
    ]
    return [f"{len(words):,}", *(f"{share:.1%}" for share in shares), f"{len(unseen):,}"]


def _row(lang: str, options: argparse.Namespace) -> str:
    composed = list(teachers.stories(lang, options.stories, options.seed))
    makers: dict[str, Callable[[], Teacher]] = {
        "en": lambda: teachers.english(options.nltk_data),
        "zh": teachers.chinese,
        "si": teachers.sinhala,
        "ta": lambda: teachers.tamil(composed),
    }
    teacher = makers[lang]()
    # A story's longest problem stands for it, so that no story is on both sides of the measurement.
    examples = sorted((each for each in prose("train") if each.lang == lang), key=lambda each: len(each.text))
    free = {each.group: each.text for each in examples if each.expression}
    texts = [free[group] for group in sorted(free)]
    tagged = [teacher(text) for text in texts]
    figures = _agreement(tagged, lang)
    tagged += [teacher("".join(piece for piece, _ in pieces)) for pieces in composed]
    written = _table(tagged, lang).written().encode()
    write_atomically(table_file(lang), written)
    return f"| {' | '.join([lang, *figures, f'{len(written) // 1000} KB'])} |"


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m engine.training.tagging", description=__doc__)
    parser.add_argument("--lang", action="append", choices=CODES, help="all four, unless given")
    parser.add_argument("--nltk-data", type=Path, help="nltk's data folder, for English")
    parser.add_argument("--stories", type=int, default=2000, help="composed stories a language")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    print("| Language | Held-out words | Teacher | Corrected teacher | Unseen words | Their count | Table |")
    print("|---|---|---|---|---|---|---|")
    return report(lambda: (_row(lang, options) for lang in options.lang or CODES))


if __name__ == "__main__":
    sys.exit(main())
