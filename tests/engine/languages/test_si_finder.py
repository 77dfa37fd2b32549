import pytest

from engine.finishing.opening import read_opening
from engine.languages.language import Person
from engine.languages.si import LANGUAGE


def cast(text):
    return {letter: member.what for letter, member in read_opening(text, LANGUAGE).cast.items()}


@pytest.mark.parametrize(
    ("text", "name", "gender"),
    [
        ("තෙනුජ ළඟ පබළු 25 ක් තිබුණා.", "තෙනුජ", ""),
        ("සවිනි කඩයෙන් පොත් 8ක් මිලදී ගත්තාය", "සවිනි", "girl"),
        ("ගොවියෙකු ළඟ පොල් 450ක් ඇත", "ගොවියා", "boy"),
        ("නිමල්ගේ අම්මා කැවුම් 60ක් සෑදුවාය", "නිමල්ගේ අම්මා", "girl"),
        ("පෙරේරා මහතා බිස්කට් 6ක් ගත්තේය", "පෙරේරා මහතා", "boy"),
        ("ඔෂධී සිප්පි කටු 42ක් එකතු කළාය", "ඔෂධී", "girl"),
        ("සෙනෙහස් වෙසක් කූඩු 7ක් සෑදුවේය.", "සෙනෙහස්", "boy"),
    ],
)
def test_a_person_is_found_in_the_form_that_refers_back(text, name, gender):
    assert cast(text)["A"] == Person(name, gender)


def test_oneself_is_no_second_person():
    found = cast("සුනිල් තමා ළඟ තිබූ මුද්දර 46න් 12ක් මල්ලීට දුන්නේය.").values()
    assert [each.name for each in found if isinstance(each, Person)] == ["සුනිල්", "මල්ලී"]


@pytest.mark.parametrize(("animal", "staged"), [("", True), ("මත්ස්\u200dය ", False)])
def test_a_farm_of_one_animal_is_not_stocked_with_others(animal, staged):
    assert ("staged" in read_opening(f"බාප්පාට {animal}ගොවිපොළක් ඇත.", LANGUAGE).signs) == staged


def test_a_place_is_no_person():
    assert "A" not in cast("පාසල් පුස්තකාලයේ පොත් 1250ක් තිබේ")


@pytest.mark.parametrize(
    ("text", "letter", "repeated"),
    [
        ("වත්තක අඹ ගස් 36ක් ඇත", "T", "අඹ ගස් 7ක්"),
        ("පෙට්ටියක රතු පැන්සල් විසි පහක් ඇත", "T", "පැන්සල් 7ක්"),
        ("පොළට මිනිස්සු 30 දෙනෙක් පැමිණියහ", "P", "මිනිසුන් 7 දෙනෙක්"),
        ("ගොවිපළක හරක් 12ක් ඉන්නවා", "M", "හරකුන් 7 දෙනෙක්"),
        ("තාත්තා ළඟ රු. 2500ක් තිබුණි", "R", "රු. 7ක්"),
        ("අම්මා සහල් 5 kg ක් ගෙනාවාය", "K", "7 kg ක්"),
        ("අම්මා සහල් කිලෝ 5ක් ගෙනාවාය", "K", "කිලෝ 7ක්"),
    ],
)
def test_what_is_counted_is_repeated_as_typed(text, letter, repeated):
    assert LANGUAGE.count("7", cast(text)[letter], "") == repeated


def test_stuff_and_contents_stand_before_their_measure():
    assert cast("තාත්තා අඹ කිලෝ 3ක් ගෙනාවා")["S"].word == "අඹ"
    found = cast("කඩයක බිස්කට් පැකට් 6ක් ඇත")
    assert (found["T"].concept, found["C"].concept) == ("biscuit", "packet")


@pytest.mark.parametrize(
    ("text", "verb", "participle"),
    [
        ("අක්කා පිඟන් 12ක් සේදුවාය.", "සේදුවාය", "සේදූ"),
        ("පුටු 30ක් කුලියට ගත්තා", "කුලියට ගත්තා", "කුලියට ගත්"),
        ("අම්මා දිනකට ගවුම් 3ක් මසයි", "මසයි", "මසන"),
        ("මාමා වළං 20ක් විකුණූ අතර,", "විකුණූ", "විකුණූ"),
    ],
)
def test_the_verb_is_echoed_with_its_participle(text, verb, participle):
    found = cast(text)["Z"]
    assert (found.word, found.traits["rel"]) == (verb, participle)


def test_a_place_is_echoed_as_one_of_many():
    assert LANGUAGE.noun(cast("විද්‍යා කාමරයේ මේස 9ක් ඇත")["N"], "a_gen") == "විද්‍යා කාමරයක"
    assert "N" not in cast("නිමල්ගේ පොත් 9ක් ඇත")


@pytest.mark.parametrize(
    ("text", "several"),
    [
        ("ලණුවක දිග මීටර් 24කි.", "ලණු 3ක"),
        ("සහල් මල්ලක බර කිලෝග්‍රෑම් 25කි.", "සහල් මලු 3ක"),
        ("සීනි කිලෝවක මිල රුපියල් 280කි.", "සීනි කිලෝ 3ක"),
        ("අන්නාසි ගෙඩියක් රුපියල් 150කි.", "අන්නාසි ගෙඩි 3ක"),
        ("එක් කමිසයකට බොත්තම් 6ක් අවශ්‍යයි.", "කමිස 3ක"),
        ("සෑම මේසයකම පොත් 4 බැගින් ඇත.", "මේස 3ක"),
    ],
)
def test_the_one_thing_that_a_number_describes_can_be_counted(text, several):
    assert LANGUAGE.count("3", cast(text)["N"], "gen") == several


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("අක්කා පිඟන් 12ක් සේදුවා.", "සේදුවාය"),
        ("මාමා වළං 20ක් විකුණූ අතර", "විකුණුවේය"),
        ("පාසලට පුටු 30ක් ලැබුණා", "ලැබුණි"),
        ("වත්තේ හාවන් 6 දෙනෙක් ඉන්නවා", "සිටිති"),
    ],
)
def test_a_spoken_verb_is_echoed_in_the_written_register(text, written):
    assert cast(text)["Z"].traits["same"] == written


def test_an_owner_before_the_subject_is_not_taken_for_it():
    assert cast("නංගීගේ උපන්දිනයට අම්මා කට්ලට් 24ක් සෑදුවාය")["A"].name == "අම්මා"


def test_a_participle_is_not_what_is_counted():
    assert "X" not in cast("දන්සලකට පැමිණි 580 දෙනාගෙන්")


@pytest.mark.parametrize(
    ("text", "sign"),
    [
        ("නිමල් ළඟ අඹ ගෙඩි 12ක් තියෙනවා", "whole"),
        ("බස් රථයක මගීන් 42ක් සිටි අතර", "linked"),
        ("කඩයක පොත් 40ක් තිබුණි. ඉන්", "of"),
        ("අම්මා පොළෙන් හාල් කිලෝග්‍රෑම් 5ක්", "cut"),
        ("කූඩයක රතු ඇපල් 8ක් සහ කොළ ඇපල්", "awaits"),
        ("අම්මා ගෙනා දොඩම් 12ක්", "unfinished"),
    ],
)
def test_a_sign_tells_how_the_text_stops(text, sign):
    stops = {"whole", "linked", "of", "cut", "awaits", "unfinished"}
    assert read_opening(text, LANGUAGE).signs & stops == {sign}


@pytest.mark.parametrize(
    ("text", "rest"),
    [
        ("අම්මා පොළෙන් හාල් කිලෝග්‍රෑම් 5ක්", "මිලදී ගත්තාය"),
        ("මම කඩෙන් පොත් 5ක්", "මිලදී ගත්තෙමි"),
        ("සමන් පොත් 3ක් සහ පෑන් 2ක්", "මිලදී ගත්තේය"),
        ("පන්තියක ළමයි 35 දෙනෙක්", "සිටිති"),
    ],
)
def test_a_missing_verb_agrees_with_its_subject(text, rest):
    assert cast(text)["Z"].traits["rest"] == rest


def test_what_is_given_belongs_to_whoever_got_it():
    forms = cast("තාත්තා මට රුපියල් 200ක් දුන්නා.")["Z"].traits
    assert (forms["he"], forms["at"], forms["sum"]) == ("මම", "මා ළඟ", "මුදල")


@pytest.mark.parametrize(
    ("text", "lead"),
    [
        ("පන්තියක පිරිමි ළමයි 17ක් සහ", "ගැහැනු ළමයි "),
        ("අම්මා කඩෙන් සීනි", "කිලෝග්‍රෑම් "),
        ("නිමල් ළඟ අඹ ගෙඩි 12ක් තිබුණි. ඔහු", "ඉන් "),
        ("කූඩයක අඹ ගෙඩි", ""),
    ],
)
def test_words_lead_from_where_the_text_stops_to_its_next_number(text, lead):
    assert cast(text)["Z"].traits["lead"] == lead


def test_a_deed_with_no_number_is_read_as_if_it_had_one():
    opening = read_opening("අම්මා අවුරුද්දට කොකිස් සෑදුවාය.", LANGUAGE)
    assert "uncounted" in opening.signs
    assert cast(opening.text)["Z"].traits["sum"] == "කොකිස් ගණන"


@pytest.mark.parametrize(
    ("text", "staged"),
    [("සීයාට විශාල වත්තක් ඇත.", True), ("සීයාට තේ වත්තක් ඇත.", False), ("සපත්තු කඩයක", False)],
)
def test_a_place_suggests_things_unless_it_is_of_a_narrower_kind(text, staged):
    assert ("staged" in read_opening(text, LANGUAGE).signs) == staged


def test_a_vehicle_is_not_what_a_distance_measures():
    assert cast("නාමල් බයිසිකලයෙන් කිලෝමීටර 12ක් ගියේය.")["Z"].traits["sum"] == "දුර"
