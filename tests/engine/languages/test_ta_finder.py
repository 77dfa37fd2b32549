import pytest

from engine.finishing.cast import ECHOES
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
        ("கபில் 12 பந்துகளை வாங்கினான்", "கபில்", "boy"),
        ("ரம்யா அக்காவின் கடையில்", "ரம்யா அக்கா", "elder"),
        ("வள்ளியம்மாள் 20 பூக்களைப் பறித்து", "வள்ளியம்மாள்", "elder"),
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
    assert {letter: noun.word for letter, noun in cast(text).items() if letter not in ECHOES} == words


def test_two_names_may_be_joined():
    assert [cast("லீலாவும் சீலாவும் சேர்ந்து")[letter].name for letter in "AB"] == ["லீலா", "சீலா"]
    assert "A" not in cast("கண்டிக்கும் காலிக்கும் இடையே உள்ள தூரம் 220 கி.மீ.")


def test_the_verb_is_echoed_with_its_stuff():
    verb = cast("பாட்டி 6 லிட்டர் பால் கறந்தார்.")["Z"]
    assert (verb.word, verb.traits["only"]) == ("பால் கறந்தார்", "கறந்தார்")


@pytest.mark.parametrize(
    ("text", "form", "words"),
    [
        ("ஒரு வகுப்பில் 35", "of", "மாணவர்கள் இருந்தனர். அவர்களில்"),
        ("மாணவர்கள் 40 மரக்கன்றுகளை", "next", "நட்டனர். மறுநாள் அவர்கள்"),
        ("மாதவன் 12 படங்கள் வரைந்தான்.", "next", "மறுநாள் அவன்"),
        ("நிலா 45 சிப்பிகளைச் சேகரித்தாள்.", "must", "சேகரிக்க வேண்டும்"),
        ("கடையில் 90 பந்துகள் இருந்தன. அவற்றில் 12", "sum", "பந்துகள் விற்கப்பட்டன. இப்போது"),
        ("ஒரு குயவர் ஒரு நாளில்", "will", "செய்வார்"),
        ("ஊரில் ஒரு குளம் உள்ளது.", "left", "மீதம் இருக்கும்"),
    ],
)
def test_an_opening_is_carried_on_in_its_own_person_and_tense(text, form, words):
    assert cast(text)["Z"].traits[form] == words


def test_an_unlisted_subject_of_a_verb_for_people_is_a_crowd():
    assert cast("முகாமில் 68 சாரணர்கள் கலந்துகொண்டனர்.")["X"].kind == "crowd"
    assert cast("மாணவர்கள் 68 தோரணங்கள் கட்டினர்.")["X"].kind == "thing"


def test_a_subject_that_awaits_its_verb_gets_no_passive():
    assert "Z" not in cast("பிரியா தன்னிடம் இருந்த 50 ரூபாயில்")


def test_signs_are_repeated_as_typed():
    assert LANGUAGE.count("50", cast("கமலிடம் ரூ. 500 இருந்தது")["R"], "acc") == "ரூ. 50 ஐ"
    assert LANGUAGE.count("3", cast("கயிற்றின் நீளம் 12 செ.மீ")["K"], "") == "3 செ.மீ"


def test_an_elder_has_the_respectful_pronoun():
    assert LANGUAGE.pronoun(Person("அம்மா", "elder"), "has") == "அவரிடம்"
