import pytest

from engine.finishing.opening import read_opening
from engine.languages import language
from engine.languages.language import Person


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
    assert cast(lang, text) == expected
