"""Finishing an opening, with the bundled models."""

import random

import pytest
import regex

from engine.core import Engine
from engine.errors import GanithaError
from engine.expressions.parser import parse
from engine.expressions.tree import evaluate, numbers, operations
from engine.finishing.filling import filled
from engine.finishing.finisher import fitted
from engine.finishing.fitting import Fitting, Unfit
from engine.finishing.framing import admits, example_opening, likely_frames
from engine.finishing.opening import read_opening
from engine.finishing.requests import Completion, OpeningRequest
from engine.finishing.scripts import Script
from engine.finishing.vetting import checksums_file
from engine.languages import CODES, language
from engine.models.continuer import symbols_of
from engine.stories.world import region
from engine.training.finishing.corpus import checksums


@pytest.fixture(scope="module")
def engine():
    return Engine("cpu")


def fit(opening, text, expression, seed=0, lang="en"):
    fitting = Fitting(
        read_opening(opening, language(lang)), language(lang), region("LK"), random.Random(seed)
    )
    key = fitting.fit(Script(text, "", parse(expression)))
    return opening + filled(fitting, text, opening)[0], key


@pytest.mark.parametrize("lang", CODES)
def test_completions_keep_the_opening_and_pass_the_check_again(engine, lang):
    opening = example_opening(lang)
    found = engine.finish(OpeningRequest(lang, opening, seed=1))
    assert len({each.pattern for each in found}) == 5
    for each in found:
        assert each.text.startswith(opening) and 24 in [leaf.value for leaf in numbers(each.expression)]
        assert each.answer in each.answer_sentence.replace(",", "")
    verdicts = {finding.verdict for finding in engine.check([(lang, c.text, c.expression) for c in found])}
    assert verdicts == {"checked"}
    assert engine.finish(OpeningRequest(lang, opening, seed=1)) == found


MISREAD = pytest.mark.xfail(strict=True, reason="the reader takes this name and noun together for nonsense")


@pytest.mark.parametrize(
    ("name", "noun"),
    [
        ("Quillon", "pencil"),
        ("Mala", "zither"),
        ("Bronwyn", "gasket"),
        pytest.param("Quillon", "zither", marks=MISREAD),
    ],
)
def test_an_unseen_name_and_noun_are_carried_on(engine, name, noun):
    opening = f"{name} had 36 {noun}s."
    endings = [
        each.text.removeprefix(opening) for each in engine.finish(OpeningRequest("en", opening, seed=2))
    ]
    assert len(endings) >= 3 and all(noun in ending for ending in endings)
    assert any(name in ending for ending in endings)


@pytest.mark.parametrize("opening", ["Nimal  had 24 mangoes and ", "Nimal had ２４ mangoes\u200b."])
def test_spacing_and_digits_stay_as_typed(engine, opening):
    found = engine.finish(OpeningRequest("en", opening, seed=1))
    assert found and all(each.text.startswith(opening) for each in found)


@pytest.mark.parametrize(
    "opening", ["The weather is hot today.", "{A} had {n T} {x y z}", "නිමල් ළඟ අඹ 24ක් ඇත."]
)
def test_what_is_no_opening_of_this_language_gets_nothing(engine, opening):
    assert engine.finish(OpeningRequest("en", opening, seed=1)) == []


@pytest.mark.parametrize(
    "fields",
    [{"opening": " \u200b"}, {"opening": "a" * 401}, {"count": 21}, {"style": "wild"}, {"region": "XX"}],
)
def test_a_bad_request_is_refused(fields):
    with pytest.raises(GanithaError):
        OpeningRequest(**{"lang": "en", "opening": "Mala had"} | fields)


def test_nobody_takes_nine_from_five():
    for seed in range(30):
        _, key = fit("Mala had 5 buns", ". She ate {f} of them.", "a - f", seed)
        assert key in (parse("5 - 2"), parse("5 - 3"))


def test_every_step_comes_out_whole():
    for seed in range(30):
        _, key = fit(
            "Mala had 45 buns", ", lost {u} and shared the rest among {f} friends.", "(a - u) / f", seed
        )
        assert all(evaluate(step).denominator == 1 and evaluate(step) > 1 for step in operations(key))


@pytest.mark.parametrize(
    ("typed", "added"), [("2,400", r"\d,\d00"), ("2400", r"\d\d00"), ("62000", r"\d{5}")]
)
def test_new_numbers_are_grouped_as_the_tutor_groups_them(typed, added):
    text, _ = fit(f"Mala had {typed} beads", " and bought {w}.", "a + w")
    assert regex.search(f"bought {added}", text)


def test_water_is_measured_in_litres():
    text, _ = fit("Mala fetched water", ". She had {n K} of {S} and used {u K}.", "n - u")
    assert regex.fullmatch(r"Mala fetched water\. She had \d+ litres of water and used \d+ litres\.", text)


@pytest.mark.parametrize(
    ("opening", "text", "expression"),
    [
        ("Mala had 24 pencils", ". {A} ate {f T}.{T!eaten}", "a - f"),
        ("A rope is 7.2 m long", ". It is cut into pieces of {f K}.", "a / f"),
        ("Mala had 23 buns", ". {A} shared them among {f} friends.", "a / f"),
        ("Mala had 24 buns and 7 pens", ". {A} lost {f T}.", "a - f"),
        ("There are 24 buns", ". {A} ate {f T}.", "a - f"),
        ("Mala caught 24 crabs", ". {A} sold {f T}.", "a - f"),
    ],
)
def test_an_ending_that_does_not_suit_is_refused(opening, text, expression):
    with pytest.raises(Unfit):
        fit(opening, text, expression)


def test_a_frame_needs_its_words_however_likely_it_seems():
    first = {"{frame!seats}": 0.7, "{frame!lying}": 0.2, "{frame!owns}": 0.03, " the": 0.07}
    pens = read_opening("There are 120 pens in the box.", language("en"))
    assert likely_frames(first, pens.outline, "en", pens.signs) == ["lying"]
    saving = read_opening("Ravi saves Rs. 15 every week.", language("en"))
    assert not admits("has_money", saving.outline, "en", saving.signs)


def test_a_syllable_is_one_symbol():
    assert symbols_of(" ප්\u200dරමාණය") == [" ප්\u200dර", "මා", "ණ", "ය"]
    assert symbols_of("கொடுத்தாள்{A?a|b}") == ["கொ", "டு", "த்", "தா", "ள்", "{A?a|b}"]


def test_the_bundled_model_has_no_symbol_that_starts_inside_a_syllable(engine):
    assert not [
        each for each in engine.finisher.model.symbols.tokens if regex.match(r" ?[\p{M}\u200d]", each)
    ]


@pytest.mark.parametrize(
    ("text", "typed", "stepped"),
    [
        ("Mala had 9 buns. She ate 4 of them.", "Mala had 9 buns", "Mala had 9 buns. She ate 4"),
        ("Mala ate 4 of them. How many?", "Mala ate 4 ", "Mala ate 4 of them."),
        ("小明有9个梨，吃了4个，还剩几个？", "小明有9个梨", "小明有9个梨，吃了4个，"),
    ],
)
def test_tab_takes_a_few_words(text, typed, stepped):
    assert Completion("en", text, parse("9 - 4"), None, "", "").stepped(typed) == stepped


@pytest.mark.parametrize("lang", CODES)
def test_the_bundled_checksums_are_those_of_the_corpus(lang):
    assert checksums_file(lang).read_bytes() == checksums(lang)


@pytest.mark.parametrize(("start", "offered"), [(" {f} years", False), (" After {f} years", True)])
def test_a_number_never_follows_a_number_and_its_full_stop(start, offered):
    request = OpeningRequest("en", "Grandfather's age is 68.")
    words = [start, " pass, how old is he?", "{=>}", "He is {ans}.", "{=}", "a + f"]
    found = fitted(read_opening(request.opening, language("en")), [words], request, random.Random(0))
    assert bool(list(found)) == offered
