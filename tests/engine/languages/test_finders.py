import random

import pytest

from engine.checking.numbers import mark
from engine.finishing.cast import ECHOES
from engine.finishing.opening import read_opening
from engine.languages import CODES, language
from engine.languages.language import Person
from engine.training.prose import prose


def cast(lang, text):
    found = read_opening(text, language(lang)).cast
    return {
        letter: (m.what.name, m.what.gender) if isinstance(m.what, Person) else m.identity
        for letter, m in found.items()
    }


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("en", "A farmer picked 48 ripe coconuts and he", {"A": ("the farmer", "boy"), "T": "coconut"}),
        ("en", "Zubeida has 12 mango trees.", {"A": ("Zubeida", ""), "T": "mango tree"}),
        (
            "en",
            "Nimal's mother bought 5 kg of rice",
            {"A": ("Nimal's mother", "girl"), "K": "kilogram", "S": "rice"},
        ),
        ("en", "There are 8 packets of biscuits.", {"C": "packet", "T": "biscuit"}),
        ("en", "A pencil costs Rs. 25.", {"R": "lkr", "T": "pencil"}),
        ("zh", "王老师买了24支铅笔，", {"A": ("王老师", ""), "T": "pencil"}),
        ("zh", "果园里有苹果树36棵。", {"T": "苹果树"}),
        ("zh", "妈妈买了5千克大米", {"A": ("妈妈", "girl"), "K": "kilogram", "S": "rice"}),
        ("zh", "车上有32人", {"P": "person"}),
    ],
)
def test_who_and_what_an_opening_speaks_of(lang, text, expected):
    assert {letter: what for letter, what in cast(lang, text).items() if letter not in ECHOES} == expected


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        (
            "en",
            "A big camel drinks 95 litres a day",
            {"X": "litre", "Y": "day", "N": "camel", "Z": "drinks", "F": "the camel"},
        ),
        (
            "en",
            "On Monday, Mala put up 7 tents and 9 flags",
            {"X": "tent", "O": "flag", "Z": "put up", "F": "Mala", "G": "tents", "H": "flags"},
        ),
        ("zh", "一头大象重4吨。", {"X": "吨", "N": "大象", "Z": "重"}),
    ],
)
def test_what_an_ending_can_echo(lang, text, expected):
    assert {letter: what for letter, what in cast(lang, text).items() if letter in ECHOES} == expected


@pytest.mark.parametrize("lang", CODES)
def test_any_start_of_a_problem_can_be_read(lang):
    rng = random.Random(0)
    texts = [example.text for example in prose("calibration") if example.lang == lang]
    for text in rng.sample(texts, 300):
        opening = read_opening(text[: rng.randint(1, len(text))], language(lang))
        assert "".join(word.text for word in opening.words).strip() == mark(opening.text, language(lang)).text
