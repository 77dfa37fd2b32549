from fractions import Fraction

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from engine.languages import language
from engine.languages.language import Person
from resources import read_yaml

TA = language("ta")
NOUNS = TA.nouns
PEOPLE = [person for region in TA.lexicon["names"] for person in TA.people(region)]


def finished(*pieces):
    return "".join(TA.finish(list(pieces)))


@pytest.mark.parametrize(
    ("name", "forms"),
    [
        ("கமல்", "கமலை கமலுக்கு கமலிடம் கமலும்"),
        ("ரவி", "ரவியை ரவிக்கு ரவியிடம் ரவியும்"),
        ("கீதா", "கீதாவை கீதாவுக்கு கீதாவிடம் கீதாவும்"),
        ("சேது", "சேதுவை சேதுவுக்கு சேதுவிடம் சேதுவும்"),
        ("அஜய்", "அஜயை அஜய்க்கு அஜயிடம் அஜயும்"),
        ("அஜித்", "அஜித்தை அஜித்துக்கு அஜித்திடம் அஜித்தும்"),
        ("ஆனந்த்", "ஆனந்தை ஆனந்துக்கு ஆனந்திடம் ஆனந்தும்"),
        ("விக்ரம்", "விக்ரமை விக்ரமுக்கு விக்ரமிடம் விக்ரமும்"),
        ("ஆறுமுகம்", "ஆறுமுகத்தை ஆறுமுகத்திற்கு ஆறுமுகத்திடம் ஆறுமுகமும்"),
        ("பென்", "பென்னை பென்னுக்கு பென்னிடம் பென்னும்"),
    ],
)
def test_names_decline_by_rule(name, forms):
    assert [TA.person(Person(name, "boy"), form) for form in ("acc", "dat", "has", "um")] == forms.split()


def test_pronouns():
    assert TA.pronoun(Person("கீதா", "girl"), "from") == "அவளிடமிருந்து"
    assert TA.pronoun(Person("ரவி", "boy"), "gen") == "அவனது"


@pytest.mark.parametrize(
    ("concept", "form", "text"),
    [
        ("mango", "", "மாம்பழங்கள்"),
        ("mango", "onegen", "ஒரு மாம்பழத்தின்"),
        ("goat", "oneacc", "ஓர் ஆட்டை"),
        ("goat", "each", "ஒவ்வோர் ஆடும்"),
        ("ball", "bluegen", "நீல நிறப் பந்துகளின்"),
        ("apple", "red", "சிவப்பு நிற ஆப்பிள்கள்"),
        ("cow", "sgdat", "பசுவுக்கு"),
        ("brick", "sgacc", "செங்கல்லை"),
        ("box", "eachloc", "ஒவ்வொரு பெட்டியிலும்"),
        ("box", "from", "பெட்டிகளிலிருந்து"),
        ("pupil", "eachfrom", "ஒவ்வொரு மாணவரிடமிருந்தும்"),
        ("pupil", "manynumdat", "எத்தனை பேருக்கு"),
        ("biscuit", "manyacc", "எத்தனை பிஸ்கட்டுகளை"),
        ("rice", "many", "எவ்வளவு அரிசி"),
        ("rope", "gen", "கயிற்றின்"),
        ("kilogram", "many", "எத்தனை கிலோகிராம்"),
        ("cricket", "at", "கிரிக்கெட் போட்டியில்"),
        ("forest", "at", "காட்டில்"),
    ],
)
def test_nouns(concept, form, text):
    assert TA.noun(NOUNS[concept], form) == text


@pytest.mark.parametrize(
    ("digits", "concept", "form", "text"),
    [
        ("1", "mango", "acc", "1 மாம்பழத்தை"),
        ("1,250", "flower", "", "1,250 பூக்கள்"),
        ("2.5", "kilogram", "acc", "2.5 கிலோகிராமை"),
        ("3/4", "day", "loc", "3/4 நாளில்"),
        ("5", "day", "loc", "5 நாட்களில்"),
        ("3", "hour", "loc", "3 மணி நேரத்தில்"),
        ("50", "lkr", "dat", "50 ரூபாவுக்கு"),
        ("50", "inr", "dat", "50 ரூபாய்க்கு"),
        ("5", "pupil", "num", "5 பேர்"),
        ("5", "mango", "numacc", "5 ஐ"),
        ("4", "group", "as", "4 குழுக்களாக"),
    ],
)
def test_counts(digits, concept, form, text):
    assert TA.count(digits, NOUNS[concept], form) == text


def test_unknown_forms_raise():
    with pytest.raises(KeyError):
        TA.person(PEOPLE[0], "each")
    with pytest.raises(KeyError):
        TA.noun(NOUNS["box"], "num")
    with pytest.raises(KeyError):
        TA.count("5", NOUNS["box"], "each")


@pytest.mark.parametrize(
    ("one", "several"),
    [
        ("சங்கு", "சங்குகள்"),
        ("மரம்", "மரங்கள்"),
        ("ஈ", "ஈக்கள்"),
        ("வீணை", "வீணைகள்"),
        ("முள்", "முட்கள்"),
        ("சொல்", "சொற்கள்"),
        ("நிலா", "நிலாக்கள்"),
    ],
)
def test_guess_takes_either_number(one, several):
    for typed in (one, several):
        noun = TA.guess(typed, "thing")
        assert (TA.noun(noun, "sg"), TA.noun(noun, "")) == (one, several)


def test_finish_doubles_across_slots_and_keeps_the_pieces():
    pieces = ["", "5 பழங்களை", " ", "கமலுக்கு", " கொடுத்தான்."]
    assert TA.finish(pieces) == ["", "5 பழங்களைக்", " ", "கமலுக்குக்", " கொடுத்தான்."]


@pytest.mark.parametrize(
    ("pieces", "text"),
    [
        (["அவற்றை சமமாக பகிர்ந்தாள்."], "அவற்றைச் சமமாகப் பகிர்ந்தாள்."),
        (["அந்த ", "பெட்டியில்", ""], "அந்தப் பெட்டியில்"),
        (["", "ரவியை", " விட குறைவு"], "ரவியை விடக் குறைவு"),
        (["சிவப்பு^ ", "பந்துகள்", ", சிவப்பு^ ", "மலர்கள்", ""], "சிவப்புப் பந்துகள், சிவப்பு மலர்கள்"),
        (["ஒரு ", "ஆடு", ", ஓர் ", "பசு", ""], "ஓர் ஆடு, ஒரு பசு"),
        (["", "ரவிக்கு", " ", "5 பந்துகள்", ""], "ரவிக்கு 5 பந்துகள்"),
        (["", "ரவிக்கு", "க் கொடு"], "ரவிக்குக் கொடு"),
        (["எத்தனை பழங்கள்? அத்தை தந்தார். நாளை தருவார்."], "எத்தனை பழங்கள்? அத்தை தந்தார். நாளை தருவார்."),
    ],
)
def test_finish(pieces, text):
    assert finished(*pieces) == text


def test_finish_keeps_the_numbers_of_two_sentences_apart():
    assert finished("எண்ணிக்கை ", "744", ". ", "52 பைகள்", " வந்தன.") == "எண்ணிக்கை 744 ஆகும். 52 பைகள் வந்தன."
    assert finished("எண்ணிக்கை ", "744", ". ", "கமல்", " வந்தான்.") == "எண்ணிக்கை 744. கமல் வந்தான்."


def test_only_cases_double_never_plain_words_that_look_like_them():
    for noun in (*NOUNS.values(), TA.guess("வீணை", "thing")):
        for form, ending in (("sg", ""), ("", ""), ("sgacc", "த்"), ("acc", "த்"), ("sgdat", "த்")):
            slot = TA.noun(noun, form)
            assert finished("", slot, " தா") == f"{slot}{ending} தா"
    assert finished("", TA.person(Person("கோதை", "girl"), ""), " தந்தாள்") == "கோதை தந்தாள்"


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("மூன்று பெட்டிகளில் ஐந்தைக் கொடு", {"மூன்று": 3, "ஐந்தைக்": 5}),
        ("நாற்பத்திரண்டு, இருபத்தி ஏழு", {"நாற்பத்திரண்டு": 42, "இருபத்தி ஏழு": 27}),
        ("இரண்டாயிரத்து முந்நூற்று நாற்பத்தைந்து", {"இரண்டாயிரத்து முந்நூற்று நாற்பத்தைந்து": 2345}),
        ("இருபத்தையாயிரம், ஒரு லட்சம், நூற்றைம்பது", {"இருபத்தையாயிரம்": 25000, "ஒரு லட்சம்": 10**5, "நூற்றைம்பது": 150}),
        ("இரண்டு நூறு ரூபாத் தாள்கள்", {"இரண்டு": 2, "நூறு": 100}),
        ("மூன்றில் இரண்டு பங்கு, பாதியை", {"மூன்றில் இரண்டு": "2/3", "பாதியை": "1/2"}),
        ("இரண்டரை லிட்டர், கால் கிலோகிராம்", {"இரண்டரை": "5/2", "கால்": "1/4"}),
        ("மூவருக்கு இருமடங்கு, அரை டசன்", {"மூவருக்கு": 3, "இருமடங்கு": 2, "அரை": "1/2", "டசன்": 12}),
        ("ஒரு ஏழை இரண்டாம் நாள் ஆற்றில் கால் கழுவி இருந்தான். இருவரும் மூன்றாவது பத்திரிகை", {}),
    ],
)
def test_number_words(text, found):
    read = {text[word.start : word.end]: word.value for word in TA.number_words(text)}
    assert read == {word: Fraction(value) for word, value in found.items()}


def test_asks():
    assert TA.asks("மீதி எவ்வளவு")
    assert TA.asks("பரப்பளவைக் காண்க.")
    assert not TA.asks("என்னிடம் 5 கணினிகள் உள்ளன.")


def test_recognises():
    assert TA.recognises("Kamal 5 kg அரிசியை Rs. 900 இற்கு வாங்கினான். 2 m² எவ்வளவு?")
    for text in ("", "How many mangoes?", "fkyplk; 5 khk;goq;fs;", "අඹ 5ක් ඇත", "ெபட்டியில் 5 உள்ளன"):
        assert not TA.recognises(text)


def test_lexicon_covers_the_world_without_clashes():
    world = read_yaml("world/concepts.yaml") | {"setting": read_yaml("world/settings.yaml")}
    assert len(NOUNS) >= 520
    assert all(concept in world[noun.kind] for concept, noun in NOUNS.items())
    assert all(noun.word in TA.noun(noun, "sg") for noun in NOUNS.values())
    assert set(world["setting"]) <= set(NOUNS)
    words = [word for noun in NOUNS.values() for word in TA.spellings(noun)]
    assert len(words) == len(set(words))
    assert not {person.name for person in PEOPLE} & set(words)
    assert min(len(TA.people("LK")), len(TA.people("IN"))) >= 80


@seed(7)
@settings(max_examples=300, deadline=None, database=None)
@given(
    st.sampled_from(PEOPLE),
    st.sampled_from(list(NOUNS.values())),
    st.sampled_from(TA.person_forms),
    st.sampled_from(TA.person_forms),
    st.integers(1, 9999),
)
def test_any_sentence_is_well_spelled_and_finished_once(person, noun, first, second, number):
    pieces = ["", TA.person(person, first), " ", TA.count(str(number), noun, second), " கொடுத்தார்."]
    done = TA.finish(pieces)
    text = "".join(done)
    assert all(after.startswith(before) for before, after in zip(pieces, done, strict=True))
    assert TA.finish(done) == done
    assert TA.recognises(text)
    assert not list(TA.number_words(text))


def test_an_adjective_stands_between_the_number_and_its_noun():
    assert TA.count("1", NOUNS["ball"], "big") == "1 பெரிய பந்து"
    assert TA.count("5", NOUNS["ball"], "redum") == "5 சிவப்பு நிறப் பந்துகளும்"
