import random

import pytest

from engine.errors import GanithaError
from engine.printing import Copy, Item, Layout
from engine.printing.pages import MARGIN, PAPER_SIZES
from engine.printing.typesetting import Rule, Text, typeset


def texts(page):
    return [mark for mark in page if isinstance(mark, Text) and mark.line.text]


def assert_tidy(page, paper):
    """Everything is inside the margins, and no text lies over other text."""
    width, height = PAPER_SIZES[paper]
    boxes = [(t.x, t.x + t.line.width, t.baseline - t.line.size, t.baseline) for t in texts(page)]
    rules = [(mark.x1, mark.x2, mark.y1, mark.y2) for mark in page if isinstance(mark, Rule)]
    for left, right, top, bottom in boxes + rules:
        assert MARGIN - 1 < left <= right < width - MARGIN + 0.01 and 30 < top <= bottom < height - 30
    for index, (left, right, top, bottom) in enumerate(boxes):
        assert not any(a < right and left < b and c < bottom and top < d for a, b, c, d in boxes[:index])


@pytest.mark.parametrize("seed", range(6))
def test_problems_never_split_or_overlap(lang, make_copy, seed):
    chance = random.Random(seed)
    story = make_copy(lang, 1).items[0]
    items = tuple(
        Item(
            f"S{n}S {story.text * chance.choice([1, 1, 2, 9])} E{n}E",
            (f"K{n}K",) * 3,
            f"{story.answer} Z{n}Z",
        )
        for n in range(14)
    )
    layout = Layout(
        lang,
        title=story.answer * chance.choice([1, 5]),
        paper=chance.choice(["A4", "Letter"]),
        grade=seed + 1,
        space=["blank", "ruled", "squared"][seed % 3],
        columns=1 + seed % 2,
    )
    pages = typeset([Copy(items, "A", "Wickramasinghe " * chance.choice([1, 5]))], layout)
    words = [" ".join(text.line.text for text in texts(page)) for page in pages]
    for n in range(14):
        for first, last in ((f"S{n}S", f"E{n}E"), (f"K{n}K", f"Z{n}Z")):
            (page,) = [page for page in words if first in page]
            assert last in page
    for page in pages:
        assert_tidy(page, layout.paper)


def test_a_very_long_problem_is_made_smaller_alone():
    pages = typeset([Copy((Item("short"), Item("word " * 900)))], Layout("en", key=False))
    assert [text.line.size for text in texts(pages[0]) if text.line.text == "short"] == [13]
    lines = [text.line for text in texts(pages[1]) if "word" in text.line.text]
    assert sum(line.text.count("word") for line in lines) == 900 and 7 <= lines[0].size < 13
    assert_tidy(pages[1], "A4")


@pytest.mark.parametrize(
    ("items", "choices", "message"),
    [
        ([Item("word " * 4000)], {}, "problem 1 is too long for one page"),
        ([], {}, "no problems to print"),
        ([Item("a")], {"instructions": "line\n" * 40}, "over half a page"),
        ([Item("a")], {"title": "🍎"}, "The title has a character"),
        ([Item("a")], {"paper": "A3"}, "A4 or Letter, not 'A3'"),
        ([Item("a")], {"columns": 3}, "1 or 2, not 3"),
        ([Item("a")], {"lang": "fr"}, "not 'fr'"),
    ],
)
def test_what_cannot_be_printed_gets_one_line(items, choices, message):
    with pytest.raises(GanithaError, match=message):
        typeset([Copy(tuple(items))], Layout(**{"lang": "en", **choices}))


def test_working_space_is_blank_ruled_or_squared():
    def rules(space):
        page = typeset([Copy((Item("a"),))], Layout("en", space=space))[0]
        upright = [mark.x1 == mark.x2 for mark in page if isinstance(mark, Rule)]
        return upright.count(False), upright.count(True)

    assert [rules(space) for space in ("blank", "ruled", "squared")] == [(4, 0), (9, 0), (10, 25)]
