from fractions import Fraction

import pytest

from engine.expressions.equivalence import equivalent, regroupings
from engine.expressions.parser import parse
from engine.expressions.tree import evaluate
from engine.expressions.writing import source_text


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("7 + 5", "5 + 7"),
        ("20 - 8 - 3", "20 - (8 + 3)"),
        ("6 * (12 + 3)", "6 * 12 + 6 * 3"),
        ("200 * 15%", "200 * 15 / 100"),
        ("80 * 25%", "80 * 0.25"),
        ("80 - 80 * 3/4", "80 * (1 - 3 / 4)"),
        ("2 * 1000 + 500 - 300", "2500 - 300"),
        ("x + 5 = 12", "12 - 5"),
        ("x + y = 20; x - y = 4", "y - x = 4; x + y = 20"),
        ("ceil((20 + 6) / 6)", "ceil((6 + 20) / 6)"),
    ],
)
def test_same_mathematics(first, second):
    assert equivalent(parse(first), parse(second))


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("2 + 2", "2 * 2"),
        ("4 - 2", "4 / 2"),
        ("4 * 6", "3 * 8"),
        ("24 - 6", "30 - 6"),
        ("24 / 6", "floor(24 / 6)"),
        ("ceil(24 / 6)", "floor(24 / 6)"),
        ("floor(26 / 6)", "divmod(26, 6)"),
        ("rem(14, 6)", "floor(14 / 6)"),
    ],
)
def test_one_lucky_value_is_not_enough(first, second):
    assert not equivalent(parse(first), parse(second))


def test_other_stated_numbers_with_the_same_result_differ():
    stated = set(map(Fraction, (3, 5, 2, 4)))
    assert not equivalent(parse("3 + 5"), parse("2 * 4"), stated)


def test_regroupings_keep_the_value():
    tree = parse("100 - 8 * 6 / 3 - 7")
    found = list(regroupings(tree))
    assert {evaluate(each) for each in found} == {77}
    assert "100 - (8 * (6 / 3) + 7)" in map(source_text, found)
