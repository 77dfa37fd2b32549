import pytest

from engine.finishing.framing import admits
from engine.finishing.opening import read_opening
from engine.languages import language


def read(text):
    return read_opening(text, language("en"))


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("A lorry is carrying 140 sacks.", "is the lorry carrying"),
        ("Chloe has saved 36 coins.", "has she saved"),
        ("The scouts pitched 16 tents.", "did they pitch"),
        ("A cook pureed 9 plums.", None),
        ("Tom went to the market and bought 12 figs.", "did he buy"),
        ("A truck drives to town to deliver 5 crates.", None),
    ],
)
def test_a_question_repeats_the_subject_and_verb(text, asked):
    subject = read(text).cast.get("F")
    assert (subject and subject.what.traits["ask"]) == asked


@pytest.mark.parametrize(
    ("text", "verb", "things"),
    [
        ("Hannah loves collecting fossils.", "collects", "fossil"),
        ("Tom went to the beach.", "found", "shell"),
        ("On Saturday, the bakery sold", "sold", "bun"),
    ],
)
def test_an_opening_that_counts_nothing_is_given_something_to_count(text, verb, things):
    cast = read(text).cast
    assert (cast["Z"].what.word, cast["X"].what.word) == (verb, things)


@pytest.mark.parametrize(
    ("frame", "text", "admitted"),
    [
        ("has_money", "Ravi has Rs. 15.", True),
        ("has_money", "Ravi saves Rs. 15 every week.", False),
        ("did", "Tina read 90 pages.", True),
        ("did", "Tina needs to read 90 pages.", False),
        ("did", "Nina used 63 beads to make", False),
        ("did_again", "Nina used 63 beads to make", False),
        ("scene", "The beach is crowded.", False),
    ],
)
def test_a_frame_admits_only_its_own_openings(frame, text, admitted):
    opening = read(text)
    assert admits(frame, opening.outline, "en", opening.signs) == admitted


@pytest.mark.parametrize(
    ("text", "counted"),
    [
        ("Tom has 8 tennis balls.", "tennis ball"),
        ("Tom has 8 fewer gaskets than", "gasket"),
        ("Tom grew 8 leeks.", "leek"),
    ],
)
def test_what_a_number_counts(text, counted):
    assert read(text).cast["T"].what.word == counted
