from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import GanithaError
from engine.expressions.answers import answer_text
from engine.expressions.parser import MAX_DEPTH, MAX_LENGTH, parse
from engine.expressions.tree import Operation, Variable, evaluate, number, written
from engine.expressions.writing import ascii_text, printed_text, source_text, worked_steps

leaves = st.one_of(
    st.integers(1, 10**6).map(number),
    st.sampled_from(["2.5", "0.75", "3/4", "2/4", "1 1/2", "15%", "12.5%"]).map(written),
    st.sampled_from(["a", "b", "N0", "N12"]).map(Variable),
)
trees = st.recursive(
    leaves,
    lambda inner: st.builds(
        Operation, st.sampled_from(["+", "-", "*", "/", "ceil", "floor", "rem"]), inner, inner
    ),
    max_leaves=7,
)


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("a × (b + c)", "a * (b + c)"),
        ("N0*N1", "N0 * N1"),
        ("48 ÷ 6", "48 / 6"),
        ("48/6", "48 / 6"),
        ("（５０－８）／６", "(50 - 8) / 6"),
        ("3 x 4", "3 * 4"),
        ("3x4", "3 * 4"),
        ("2(a + b)", "2 * (a + b)"),
        ("1,250 + 1,25,000", "1250 + 125000"),
        ("6 ÷ 3/4", "6 / (3/4)"),
        ("24/3/4", "24 / 3 / 4"),
        ("2½ + ¼", "(2 + 1 / 2) + 1/4"),
        ("200 * 15 %", "200 * (15 / 100)"),
        ("7 + 5 = ?", "7 + 5"),
        ("x = 48 / 6", "48 / 6"),
        ("௧௨ + 3", "12 + 3"),
        ("rem(260,100)", "rem(260, 100)"),
        ("2x + 3 = 11", "2 * x + 3 = 11"),
    ],
)
def test_reads_what_teachers_type(typed, read):
    assert parse(ascii_text(parse(typed))) == parse(read)


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("0.1 + 0.2", "0.3"),
        ("1/2 + 1/4", "3/4"),
        ("6÷1/2", "12"),
        ("1/2÷¼", "2"),
        ("26 / 6", "13/3"),
        ("10 / 4", "2.5"),
        ("ceil(26 / 6)", "5"),
        ("floor(26/6)", "4"),
        ("rem(26, 6)", "2"),
        ("divmod(26, 6)", "4 r 2"),
        ("15% * 200", "30"),
        ("20 - 8 - 2", "10"),
        ("x + y = 8; y - x = 2", "x = 3, y = 5"),
        ("x / 4 + 1 = 6", "x = 20"),
    ],
)
def test_answers_are_exact(typed, answer):
    assert answer_text(parse(typed)) == answer


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "a number is missing"),
        ("a +", "a number is missing"),
        ("(a + b", "“\\)” is missing"),
        ("a + b)", "out of place"),
        ("apples + 3", "single letter"),
        ("__import__('os')", "single letter"),
        ("2 ** 3", "single letter"),
        ("5 / 0", "divides by zero"),
        ("5/0", "divides by zero"),
        ("a / (3 - 3)", "divides by zero"),
        ("ceil(26)", "rounds a division"),
        ("divmod(26, 6) + 1", "two answers"),
        ("3 + 4 = 7", "needs the unknown"),
        ("x + 1 = 2 = 3", "one = sign"),
        ("1" * 16 + " + 1", "digits"),
        ("(" * (MAX_DEPTH + 1) + "a" + ")" * (MAX_DEPTH + 1), "deep"),
        ("1+" * MAX_LENGTH + "1", "longer than"),
    ],
)
def test_bad_expressions_name_their_cause(typed, cause):
    with pytest.raises(GanithaError, match=cause):
        parse(typed)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(trees)
def test_written_expressions_read_back(tree):
    try:
        assert parse(source_text(tree)) == parse(printed_text(tree)) == tree
    except GanithaError as error:
        assert "zero" in str(error)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text("0123456789abxyN+-*/÷×()[]%.,=; ½remdivol", max_size=20))
def test_any_text_parses_or_gets_a_one_line_error(text):
    try:
        tree = parse(text)
    except GanithaError as error:
        assert "\n" not in str(error)
    else:
        assert parse(source_text(tree)) == tree


def test_value_with_variables():
    assert evaluate(parse("a * (b + 3/4)"), {"a": Fraction(4), "b": Fraction(2)}) == 11


@pytest.mark.parametrize(
    ("typed", "steps"),
    [
        ("6 * (12 + 3)", ["12 + 3 = 15", "6 × 15 = 90"]),
        ("ceil(26 / 6)", ["26 ÷ 6 = 4 r 2", "4 + 1 = 5"]),
        ("2 * x + 3 = 11", ["2 × x + 3 = 11", "2 × x = 8", "x = 4"]),
        (
            "x + y = 20; x - y = 4",
            ["x + y = 20", "x − y = 4", "2 × x = 24", "x = 12", "12 + y = 20", "y = 8"],
        ),
    ],
)
def test_worked_steps(typed, steps):
    assert worked_steps(parse(typed)) == steps
