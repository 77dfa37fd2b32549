import pytest

from engine.worksheets.pasting import pasted_entries


@pytest.mark.parametrize("text", ["A b?\nC d?", "\nA\nb?\r\n\r\n\r\nC d?\n", "1. A\n\nb?\n2) C d?"])
def test_problems_are_parted_by_lines_gaps_or_numbers(text):
    assert [entry.text for entry in pasted_entries(text, "en")] == ["A b?", "C d?"]


def test_nothing_gives_nothing():
    assert pasted_entries(" \n ", "en") == []
