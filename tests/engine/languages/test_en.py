import subprocess
import sys
from fractions import Fraction

import inflect
import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from engine.languages import language
from engine.languages.language import Person
from resources import FOLDER, read_yaml

EN = language("en")


def values(text):
    return [(text[found.start : found.end], found.value) for found in EN.number_words(text)]


def test_people_and_pronouns():
    girl, boy = Person("Amaya", "girl"), Person("James", "boy")
    assert [EN.person(boy, form) for form in EN.person_forms] == ["James", "James", "James's"]
    assert [EN.pronoun(boy, form) for form in EN.person_forms] == ["he", "him", "his"]
    assert [EN.pronoun(girl, form) for form in EN.person_forms] == ["she", "her", "her"]


@pytest.mark.parametrize(
    ("concept", "form", "text"),
    [
        ("mango", "", "mangoes"),
        ("apple", "a", "an apple"),
        ("hour", "a", "an hour"),
        ("child", "each", "each child"),
        ("bread_loaf", "many", "how many loaves of bread"),
        ("rice", "many", "how much rice"),
        ("rice", "fewer", "how much less rice"),
        ("usd", "more", "how much more money"),
        ("cricket", "at", "at the cricket match"),
    ],
)
def test_noun(concept, form, text):
    assert EN.noun(EN.nouns[concept], form) == text


@pytest.mark.parametrize(
    ("digits", "concept", "form", "text"),
    [
        ("1", "person", "", "1 person"),
        ("1,250", "person", "", "1,250 people"),
        ("0", "box", "", "0 boxes"),
        ("7", "sheep", "fewer", "7 fewer sheep"),
        ("1", "pencil", "red", "1 red pencil"),
        ("1.5", "foot", "", "1.5 feet"),
        ("3/4", "hour", "", "3/4 of an hour"),
        ("5/4", "hour", "", "5/4 hours"),
        ("5", "metre", "adj", "5-metre"),
        ("5", "litre", "fewer", "5 litres less"),
        ("50", "lkr", "more", "Rs. 50 more"),
        ("1,00,000", "inr", "", "₹1,00,000"),
        ("50", "cny", "", "50 yuan"),
        ("2.5", "usd", "", "$2.50"),
        ("0.125", "usd", "", "$0.125"),
    ],
)
def test_count(digits, concept, form, text):
    assert EN.count(digits, EN.nouns[concept], form) == text


def test_a_missing_form_is_a_key_error():
    for concept, form in [("mango", "at"), ("rice", "each"), ("market", "many")]:
        with pytest.raises(KeyError):
            EN.noun(EN.nouns[concept], form)
    with pytest.raises(KeyError):
        EN.count("5", EN.nouns["rice"], "")
    with pytest.raises(KeyError):
        EN.person(Person("Ben", "boy"), "dative")


@pytest.mark.parametrize(
    ("one", "many"),
    [
        ("a walrus", "walruses"),
        ("a unicorn", "unicorns"),
        ("an emu", "emus"),
        ("an LED", "LEDs"),
        ("a mouse", "mice"),
        ("a taxi", "taxis"),
        ("a toy bus", "toy buses"),
        ("a bar of gold", "bars of gold"),
    ],
)
def test_guess_from_either_number(one, many):
    for typed in (one.split(" ", 1)[1], many):
        noun = EN.guess(typed, "thing")
        assert (EN.noun(noun, "a"), EN.noun(noun, "")) == (one, many)


def test_guess_leaves_stuff_and_places_as_typed():
    assert EN.noun(EN.guess("molasses", "stuff"), "many") == "how much molasses"
    assert EN.noun(EN.guess("the circus", "setting"), "at") == "at the circus"


def test_the_inflector_loads_only_for_a_new_word():
    code = (
        "import sys; from engine.languages import language; en = language('en');"
        "en.count('2', en.nouns['box'], ''); sys.exit('inflect' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], cwd=FOLDER.parent).returncode == 0


@pytest.mark.parametrize(
    ("pieces", "text"),
    [
        (["", "she", " ran. ", "how many laps", "?"], "She ran. How many laps?"),
        (["It costs ", "Rs. 50", " each. ", "he", " pays."], "It costs Rs. 50 each. He pays."),
        (["", "5 boys", " came at 9 a.m. and left."], "5 boys came at 9 a.m. and left."),
        (["He has Rs. ", "...", " left."], "He has Rs. ... left."),
        (["A ", "egg", " and an ", "uniform", "."], "An egg and a uniform."),
        (["a ", "18-metre", " and a ", "180-metre", " rope"], "An 18-metre and a 180-metre rope"),
        (["Give class A ", "8 pens", "."], "Give class A 8 pens."),
        (["Share among ", "2 boxes", "."], "Share between 2 boxes."),
        (["Share among ", "2", " or among ", "20", " friends."], "Share between 2 or among 20 friends."),
        (["In ", "each tray", " are ", "5 buns", "."], "On each tray are 5 buns."),
        (["Put ", "buns", " into ", "3 trays", ", 5 in each."], "Put buns onto 3 trays, 5 on each."),
        (["Put ", "trays", " into ", "3 boxes", ", 5 in each."], "Put trays into 3 boxes, 5 in each."),
        (["He has ", "5 trays", " in all."], "He has 5 trays in all."),
        (["Then ", "5", " came. Then ", "2", " left."], "Then 5 came. After that, 2 left."),
        (["A day later, ", "5", " came. Later, ", "2", " left."], "A day later, 5 came. Then 2 left."),
    ],
)
def test_finish(pieces, text):
    finished = EN.finish(pieces)
    assert "".join(finished) == text
    assert [piece.lower() for piece in finished[1::2]] == [piece.lower() for piece in pieces[1::2]]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Twenty-five boys and one girl", [("Twenty-five", 25)]),
        ("a hundred and five", [("hundred and five", 105)]),
        ("two hundred and three hundred", [("two hundred", 200), ("three hundred", 300)]),
        ("two thousand and three thousand", [("two thousand", 2000), ("three thousand", 3000)]),
        ("three lakh fifty thousand", [("three lakh fifty thousand", 350_000)]),
        ("two dozen, half a dozen, a dozen", [("two dozen", 24), ("half a dozen", 6), ("dozen", 12)]),
        ("twice as many as half of them", [("twice", 2), ("half", Fraction(1, 2))]),
        ("two and a half hours", [("two and a half", Fraction(5, 2))]),
        ("one-third, or a fifth of it", [("one-third", Fraction(1, 3)), ("fifth", Fraction(1, 5))]),
        ("three quarters of the coins", [("three quarters", Fraction(3, 4))]),
        ("three quarters, a quarter and a dime", [("three", 3)]),
        ("two fifth graders", [("two", 2)]),
        ("Someone often weighs a third box in the second half on the twenty-first.", []),
        ("a three-wheeler and a double-decker", []),
    ],
)
def test_number_words(text, found):
    assert values(text) == found


@seed(1)
@settings(max_examples=200, deadline=None, database=None)
@given(st.integers(2, 10**9))
def test_any_cardinal_is_read_back(number):
    words = inflect.engine().number_to_words(number)
    assert values(f"She has {words} beads.") == [(words, number)]


@seed(1)
@settings(max_examples=100, deadline=None, database=None)
@given(st.lists(st.text(), min_size=1, max_size=5))
def test_any_text_is_finished_and_read(pieces):
    finished = EN.finish(pieces)
    assert len(finished) == len(pieces)
    assert EN.finish(finished) == finished
    assert all(found.start < found.end for found in EN.number_words("".join(pieces)))


def test_asks():
    assert EN.asks("Ben has 5 pens and loses 2 how many are left")
    assert EN.asks("A pen costs Rs. 20. Find the cost of 4 pens.")
    assert EN.asks("Find 3/4 of 20.")
    assert EN.asks("Ben has ____ pens left.")
    assert not EN.asks("Ben has 5 pens. He loses 2.")
    assert not EN.asks("They walk on the beach, then find 5 shells, which they keep.")


@pytest.mark.parametrize(
    ("text", "english"),
    [
        ("Tharushi has Rs. 50. She buys 2 kg of kurakkan. How much is left?", True),
        ("Find 3/4 of 20.", True),
        ("Juan tiene 5 manzanas y compra 3 más. ¿Cuántas tiene?", False),
        ("Anna hat 5 Birnen und kauft 3 dazu. Wie viele hat sie?", False),
        ("Nimal langa amba gedi 5k thiyenawa. Okkoma keeyada?", False),
        ("ksu,a <Õ wU f.ä 5la we;' uq¿ .Kk lSho@", False),
        ("小明有5个苹果，吃了2个，还剩几个？", False),
        ("5 + 3", False),
        ("", False),
    ],
)
def test_recognises(text, english):
    assert EN.recognises(text) is english


def test_the_lexicon_names_the_whole_world():
    world = {**read_yaml("world/concepts.yaml"), "setting": read_yaml("world/settings.yaml")}
    assert {(noun.kind, concept) for concept, noun in EN.nouns.items()} == {
        (kind, concept) for kind in world for concept in world[kind]
    }
    assert all(noun.word in EN.noun(noun, "at") for noun in EN.nouns.values() if noun.kind == "setting")


def test_no_spelling_or_name_means_two_things():
    nouns = [noun for noun in EN.nouns.values() if noun.kind != "currency"]
    spellings = [word.lower() for noun in nouns for word in EN.spellings(noun)]
    assert len(spellings) == len(set(spellings))
    for region, least in {"LK": 80, "IN": 80, "US": 80, "CN": 16}.items():
        names = {person.name.lower() for person in EN.people(region)}
        assert len(names) == len(EN.people(region)) >= least
        assert names.isdisjoint(spellings)
        assert values(" ".join(names)) == []
