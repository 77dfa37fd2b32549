import pytest
import regex

from engine.printing.lines import wrap


def lines(text, lang, width):
    wrapped = wrap(text, lang, 12, width)
    assert all(line.width <= width for line in wrapped)
    return [line.text for line in wrapped]


@pytest.mark.parametrize(
    ("code", "whole"),
    [("en", "Rs. 250"), ("si", "රු. 250ක්"), ("ta", "ரூ. 250"), ("si", "Rs. 250"), ("en", "₹ 250"),
     ("en", "25 kg"), ("en", "2 1/2"), ("zh", "1,250.5元"), ("zh", "8：30")],
)  # fmt: skip
def test_a_number_keeps_its_currency_or_unit(code, whole):
    for width in range(70, 200, 3):
        assert sum(line.count(whole) for line in lines(f"it is {whole} and " * 5, code, width)) == 5


def test_chinese_lines_fill_up_and_start_and_end_properly():
    text = "小明买了《十万个为什么》（上册），他问：“还剩多少元？”妈妈说……还剩25%、48元。" * 2
    for width in range(70, 260, 5):
        found = lines(text, "zh", width)
        assert "".join(found) == text
        assert not any(line[0] in "，。、：？”）》…%" or line[-1] in "“（《" for line in found)
    assert lines("一二三四五六七", "zh", 37) == ["一二三", "四五六", "七"]


@pytest.mark.parametrize("word", ["W" * 80, "1234567890" * 9, "ප්\u200dරමාණය" * 15, "கொடுத்தார்" * 9])
def test_an_over_long_word_is_cut_between_letters(word):
    found = lines(word + " end", "en", 100)
    assert "".join(found).replace(" ", "") == word + "end"
    assert not any(regex.search(r"^\p{M}|\u200d$", line) for line in found)


def test_typed_line_breaks_stay():
    assert lines("a) one\r\n\nb)\ttwo ", "en", 300) == ["a) one", "", "b) two"]
