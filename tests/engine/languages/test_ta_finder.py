import pytest

from engine.finishing.opening import read_opening
from engine.languages.language import Person
from engine.languages.ta import LANGUAGE


def cast(text):
    return {letter: member.what for letter, member in read_opening(text, LANGUAGE).cast.items()}


@pytest.mark.parametrize(
    ("text", "name", "gender"),
    [
        ("கண்ணனிடம் 24 கோலிகள் இருந்தன", "கண்ணன்", "boy"),
        ("மாலாவிடம் 15 பந்துகள் உள்ளன", "மாலா", "elder"),
        ("ரவி கடையில் 12 பென்சில்கள் வாங்கினார்", "ரவி", "elder"),
        ("சீதா 45 பூக்களைப் பறித்தாள்", "சீதா", "girl"),
        ("விவசாயி ஒருவரிடம் 30 ஆடுகள் இருந்தன", "விவசாயி", "elder"),
        ("கவிதாவின் அம்மா 40 லட்டுகள் செய்தார்", "கவிதாவின் அம்மா", "elder"),
    ],
)
def test_a_person_is_found_in_the_plain_form(text, name, gender):
    assert cast(text)["A"] == Person(name, gender)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("ஒரு தோட்டத்தில் 120 பெரிய தென்னை மரங்கள் உள்ளன", {"T": "தென்னை மரம்"}),
        ("ஒரு கடையில் 5 பெட்டிகள் உள்ளன", {"C": "பெட்டி"}),
        ("ஒரு மடிக்கணினியின் விலை 900 ரூபா", {"T": "மடிக்கணினி", "R": "ரூபா"}),
        ("ஒரு கிலோ தக்காளியின் விலை 60 ரூபாய்", {"K": "கிலோ", "S": "தக்காளி", "R": "ரூபாய்"}),
    ],
)
def test_nouns_are_whole_and_places_are_left_out(text, words):
    assert {letter: noun.word for letter, noun in cast(text).items()} == words


def test_signs_are_repeated_as_typed():
    assert LANGUAGE.count("50", cast("கமலிடம் ரூ. 500 இருந்தது")["R"], "acc") == "ரூ. 50 ஐ"
    assert LANGUAGE.count("3", cast("கயிற்றின் நீளம் 12 செ.மீ")["K"], "") == "3 செ.மீ"


def test_an_elder_has_the_respectful_pronoun():
    assert LANGUAGE.pronoun(Person("அம்மா", "elder"), "has") == "அவரிடம்"
