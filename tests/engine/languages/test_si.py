from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.languages.language import Person
from engine.languages.si import BROKEN, LANGUAGE
from resources import read_yaml

si = LANGUAGE


def values(text):
    return [word.value for word in si.number_words(text)]


def test_people_take_case_endings():
    nimal = Person("නිමල්", "boy")
    assert [si.person(nimal, form) for form in ("dat", "gen", "abl", "has")] == [
        "නිමල්ට", "නිමල්ගේ", "නිමල්ගෙන්", "නිමල් ළඟ",
    ]  # fmt: skip
    assert si.pronoun(Person("අමායා", "girl"), "owns") == "ඇය සතුව"


@pytest.mark.parametrize(
    ("concept", "form", "expected"),
    [
        ("mango", "", "අඹ"),
        ("mango", "a_gen", "අඹ ගෙඩියක"),
        ("mango", "many", "අඹ ගෙඩි කීයක්"),
        ("pencil", "a", "පැන්සලක්"),
        ("box", "the_abl", "පෙට්ටියෙන්"),
        ("box", "dat", "පෙට්ටිවලට"),
        ("hen", "a_dat", "කිකිළියකට"),
        ("hen", "subj", "කිකිළියෝ"),
        ("pupil", "a_acc", "සිසුවෙකු"),
        ("pupil", "many_dat", "සිසුන් කී දෙනෙකුට"),
        ("child", "a", "ළමයෙක්"),
        ("doll", "a_gen", "බෝනික්කෙකුගේ"),
        ("lake", "during", "වැව් පරිසරයේදී"),
        ("rice", "number", "සහල් ප්‍රමාණය"),
        ("kilogram", "a_gen", "කිලෝග්\u200dරෑමයක"),
        ("market", "during", "වෙළඳපොළේදී"),
    ],
)
def test_noun(concept, form, expected):
    assert si.noun(si.nouns[concept], form) == expected


@pytest.mark.parametrize(
    ("digits", "concept", "form", "expected"),
    [
        ("5", "mango", "", "අඹ ගෙඩි 5ක්"),
        ("5", "mango", "num", "ගෙඩි 5ක්"),
        ("5", "mango", "num_each", "ගෙඩි 5 බැගින්"),
        ("5", "pencil", "num", "5ක්"),
        ("5", "box", "the_abl", "පෙට්ටි 5න්"),
        ("6", "pupil", "", "සිසුන් 6 දෙනෙක්"),
        ("6", "pupil", "each", "සිසුන් 6 දෙනෙකු බැගින්"),
        ("6", "pupil", "the_gen", "සිසුන් 6 දෙනාගේ"),
        ("1", "pupil", "dat", "1 සිසුවෙකුට"),
        ("1", "hen", "", "1 කිකිළියක්"),
        ("1,250", "lkr", "dat", "රුපියල් 1,250කට"),
        ("2.5", "litre", "num_is", "ලීටර 2.5කි"),
        ("3/4", "hour", "abl", "පැය 3/4කින්"),
    ],
)
def test_count(digits, concept, form, expected):
    assert si.count(digits, si.nouns[concept], form) == expected


def test_an_unknown_form_is_a_key_error():
    with pytest.raises(KeyError):
        si.noun(si.nouns["mango"], "each")
    with pytest.raises(KeyError):
        si.count("2", si.nouns["mango"], "many")


@pytest.mark.parametrize(
    ("word", "kind", "three", "one"),
    [
        ("උගුරැස්ස", "thing", "උගුරැස්ස ගෙඩි 3ක්", "උගුරැස්ස ගෙඩියක්"),
        ("කොට්ටම්බා ගෙඩිය", "thing", "කොට්ටම්බා ගෙඩි 3ක්", "කොට්ටම්බා ගෙඩියක්"),
        ("තීන්ත පෑන", "thing", "තීන්ත පෑන් 3ක්", "තීන්ත පෑනක්"),
        ("පන්දම්", "thing", "පන්දම් 3ක්", "පන්දමක්"),
        ("පොල්ල", "thing", "පොලු 3ක්", "පොල්ලක්"),
        ("රැල්ල", "thing", "රැලි 3ක්", "රැල්ලක්"),
        ("කතුරු", "thing", "කතුරු 3ක්", "කතුරක්"),
        ("පොල් අත්ත", "thing", "පොල් අතු 3ක්", "පොල් අත්තක්"),
        ("කටාරය", "container", "කටාර 3ක්", "කටාරයක්"),
        ("කබල්ලෑවා", "animal", "කබල්ලෑවන් 3 දෙනෙක්", "කබල්ලෑවෙක්"),
        ("නැවියෝ", "crowd", "නැවියන් 3 දෙනෙක්", "නැවියෙක්"),
        ("හෙදිය", "crowd", "හෙදියන් 3 දෙනෙක්", "හෙදියක්"),
    ],
)
def test_guess(word, kind, three, one):
    noun = si.guess(word, kind)
    assert (si.count("3", noun, ""), si.noun(noun, "a")) == (three, one)


def test_finish_joins_a_clitic_but_not_a_word():
    assert "".join(si.finish(["", "නිමල්", "ත් ", "අමායා", "ත් ", "5ක්", " ගත්හ."])) == "නිමලුත් අමායාත් 5ක් ගත්හ."


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("පොත් පහක් සහ පෑන් දොළහකට", [5, 12]),
        ("ළමයි තිදෙනෙක්, තවත් විසි පස් දෙනෙකුට", [3, 25]),
        ("රුපියල් දෙදහස් පන්සිය විසි එකකි", [2521]),
        ("දහසයක්, දහසක්, දෙසීයක්, දස දහසක්", [16, 1000, 200, 10000]),
        ("ලක්ෂ දෙකක්, එක් ලක්ෂ විසි දහසක්", [200000, 120000]),
        ("දෙගුණයක් හා තුන් ගුණයකි", [2, 3]),
        ("හරි අඩක්, පැය කාලක්, පැය එකහමාරක්", [Fraction(1, 2), Fraction(1, 4), Fraction(3, 2)]),
        ("තුනෙන් දෙකක් සහ හතරෙන් පංගුවක්", [Fraction(2, 3), Fraction(1, 4)]),
        ("බිත්තර දුසිමක්, දුසිම් දෙකක්, දුසිම් 3ක්", [12, 24, 12]),
        ("දෙකෙන් හතර බෙදා දෙකින් වැඩි කරන්න", [2, 4, 2]),
        ("දිග මීටර හතරක් වන", [4]),
        ("බිස්කට් එක දෙකට කැඩුවාය", [2]),
        ("එක් පොතක්, එකක්, තුන්වන දින, හය වැනි පෙළ, පහ ශ්‍රේණිය", []),
        ("සිය නව පහන පහත හතරැස් අඩු කාලය සීයා සියයට 20", []),
        ("එය භාගයක් ලෙස ලියන්න. කවර භාගයක් ද?", []),
    ],
)
def test_number_words(text, expected):
    assert values(text) == expected


def test_a_span_keeps_syllables_whole():
    text = "පහක් දෙදෙනෙක් දහයෙන්"
    assert [text[word.start : word.end] for word in si.number_words(text)] == ["පහ", "දෙ", "දහයෙන්"]


def test_asks():
    assert si.asks("ඉතිරි ගණන කීයද")
    assert si.asks("මුළු මුදල සොයන්න.")
    assert si.asks("ළමයි කී දෙනෙක් සිටිත් ද")
    assert not si.asks("ඇය කී පරිදි පොත් 5ක් ද පෑන් 2ක් ද ඇත.")


def test_recognises():
    assert si.recognises("Nimal ළඟ සීනි 5 kg ඇත. මිල Rs. 50 නම් මුදල කීය ද?")
    assert not si.recognises("Nimal has 5 mangoes. How many are left?")
    assert not si.recognises("ksu,a <Õ wU f.ä 5la we;")
    assert not si.recognises("නිමල් ළඟ ෙපාත් 5ක් ඇත.")
    assert not si.recognises("සබ්බපාපස්ස අකරණං කුසලස්ස උපසම්පදා")
    assert not si.recognises("")


def test_the_lexicon_covers_the_world_with_distinct_words():
    concepts = {concept for kind in read_yaml("world/concepts.yaml").values() for concept in kind}
    assert len(concepts & set(si.nouns)) >= 520
    assert set(read_yaml("world/settings.yaml")) <= set(si.lexicon["nouns"]["setting"])
    words = [noun.word for noun in si.nouns.values() if noun.kind != "setting"]
    assert len(words) == len(set(words))


def test_every_form_of_every_noun_is_well_spelled():
    for noun in si.nouns.values():
        text = " ".join(si.noun(noun, form) for form in si.noun_forms)
        assert not BROKEN.search(text), noun.concept
        assert not values(si.count("7", noun, "")), noun.concept
        assert noun.kind != "setting" or noun.word in si.noun(noun, "at")


def test_names_are_neither_nouns_nor_numbers():
    nouns = {word for noun in si.nouns.values() for word in si.spellings(noun)}
    for region, least in {"LK": 80, "IN": 16, "CN": 16, "US": 16}.items():
        people = si.people(region)
        assert len({person.name for person in people}) == len(people) >= least
        for person in people:
            assert person.name not in nouns
            assert not values(" ".join(si.person(person, form) for form in si.person_forms))


SYLLABLES = [letter + sign for letter in "කටනමයලවස" for sign in ("", "්", "ා", "ි", "ී", "ු", "ෙ", "ේ", "ෝ", "ං")]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(
    st.lists(st.sampled_from(SYLLABLES), min_size=2, max_size=4).map("".join),
    st.sampled_from(["thing", "stuff", "animal", "crowd", "container", "setting"]),
    st.integers(1, 9999).map(str),
)
def test_any_word_declines_into_whole_syllables(word, kind, digits):
    noun = si.guess(word, kind)
    counts = [si.count(digits, noun, form) for form in si.count_forms]
    assert all(count.count(digits) == 1 for count in counts)
    assert not BROKEN.search(" ".join(counts + [si.noun(noun, form) for form in si.noun_forms]))
