import unicodedata

import pytest

from engine.checking.numbers import mark
from engine.languages import language


@pytest.mark.parametrize(
    ("lang", "text", "found"),
    [
        ("en", "1,250 and 1,25,000 but 3, 4", ["1250", "125000", "3", "4"]),
        ("en", "Rs. 50.00, Rs.40 and ₹7.50.", ["50", "40", "7.5"]),
        ("en", "3/4, (2/4), ½, 2½ and 15 %", ["3/4", "2/4", "1/2", "2 1/2", "15%"]),
        ("en", "2 kg 500 g on 12 m²", ["2", "500", "12"]),
        ("en", "twelve eggs, twice a dozen", ["12", "2", "12"]),
        ("zh", "有１２个，两个，一半", ["12", "2", "0.5"]),
        ("zh", "得了85，90，100分", ["85", "90", "100"]),
        ("zh", "3万人，2千克", ["3", "10000", "2"]),
        ("en", "Rs. 4 800 in 5 100-rupee notes", ["4800", "5", "100"]),
        ("si", "රු.50, අඹ 5ක්, දෙගුණය", ["50", "5", "2"]),
        ("ta", "12ஐ, ௧௫, இரண்டு", ["12", "15", "2"]),
    ],
)
def test_numbers_as_people_type_them(lang, text, found):
    assert [each.number.text for each in mark(text, language(lang)).stated] == found


@pytest.mark.parametrize(
    ("lang", "clean"),
    [
        ("en", "Mala's box has 12 pens. How many?"),
        ("si", "පොත් 12ක ප්‍රමාණය කොපමණද?"),
        ("ta", "மொத்தம் 12 பொம்மைகள். எத்தனை?"),
    ],
)
def test_pasted_text_is_made_regular_and_keeps_its_joiners(lang, clean):
    pasted = (
        unicodedata.normalize("NFD", clean)
        .replace(" ", "\u200b\r\n")
        .replace("'", "’")
        .replace("12", "1\u200b2")
    )
    assert mark("\ufeff" + pasted, language(lang)).text == clean


def test_a_line_break_in_chinese_is_no_word_break():
    assert mark("小明有\n12个苹\n果。", language("zh")).text == "小明有12个苹果。"
