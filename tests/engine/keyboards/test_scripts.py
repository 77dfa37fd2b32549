import string

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import GanithaError
from engine.keyboards import METHODS, composer_for, methods_for, type_keys
from engine.keyboards.scripts import erased

J = "\u200d"
TYPED = {
    "wijesekara": {
        "fldmuK m`udKh": f"කොපමණ ප්{J}රමාණය",
        "fl fla fld flda flA ffl lD lDD": "කෙ කේ කො කෝ කෞ කෛ කෘ කෲ",
        "wd we wE WA ta Ta TA ft RD": "ආ ඇ ඈ ඌ ඒ ඕ ඖ ඓ ඎ",
        "l`s ls` fl`da fld`a": f"ක්{J}රි ක්{J}රි ක්{J}රෝ ක්{J}රෝ",
        "ixLHdj j.~ fu~da": f"සංඛ්{J}යාව වර්{J}ග ර්{J}මෝ",
        "fl\\Ia o|O": f"ක්{J}ෂේ ද{J}්ධ",
        "fydo] .x.] o]] uqJ": "හොඳ ගංඟ ඳ; මුළු",
        "lf l": "ක ක",
        "2.5 1,000 3/4 8:30 5. 5g 5l": "2.5 1,000 3/4 8:30 5ග 5ට 5ක",
        "5kg 5 ml kg Rs.50la'": "5kg 5 ml නට Rs.50ක්.",
    },
    "singlish": {
        "kopamaNa pramaaNaya": f"කොපමණ ප්{J}රමාණය",
        "saxkhyaava vaRga varga kaaryaya": f"සංඛ්{J}යාව වර්{J}ග වර්ග කාර්යය",
        "Atha aetha kRuShi aBa hozdha gazga": "ඇත ඇත කෘෂි අඹ හොඳ ගඟ",
        "k\\Sha mal_ya ka_i kai": f"ක්{J}ෂ මල්ය කඉ කෛ",
        "5 kg, 2l Rs. 40k ___": "5 kg, 2l Rs. 40ක් ___",
    },
    "tamil99": {
        "hcod": "கொடு",
        "akkq bh [f": "அம்மா ங்க ச்",
        "hh hhh hah has ;l pao": "க்க க்கக கக கஇ ந்த ணட",
        "Q W E R T Y F QQ": "ஸ ஷ ஜ ஹ க்ஷ ஸ்ரீ ஃ ஸ்ஸ",
        "5kg kg 3/4 Rs.5": "5kg மெ 3/4 Rs.5",
    },
    "tamil-phonetic": {
        "kodu naan vaanginaan": "கொடு நான் வாங்கினான்",
        "panthu moththam pazham manjaL iraNdu": "பந்து மொத்தம் பழம் மஞ்சள் இரண்டு",
        "ja sha Sa ha xa sri q njaayiRu": "ஜ ஷ ஸ ஹ க்ஷ ஸ்ரீ ஃ ஞாயிறு",
        "5 kg 5m 5l Rs.5": "5 kg 5ம் 5ல் Rs.5",
    },
}


@pytest.mark.parametrize(
    ("method", "keys", "text"), [(method, *each) for method in TYPED for each in TYPED[method].items()]
)
def test_keys_give_text(method, keys, text):
    assert type_keys(method, keys) == [text]


def test_methods():
    assert [methods_for(lang) for lang in ("en", "zh", "si")] == [[], ["pinyin"], ["singlish", "wijesekara"]]
    with pytest.raises(GanithaError, match="tamil99"):
        type_keys("dvorak", "a")


def test_a_waiting_kombuva_shows_on_a_placeholder():
    composer = composer_for("wijesekara")
    composer.press("f")
    assert composer.preedit == "◌ෙ"
    composer.press("l")
    composer.backspace()
    assert composer.preedit == "◌ෙ"


@pytest.mark.parametrize(
    ("method", "before", "key", "taken", "preedit"),
    [
        ("wijesekara", "අපෙ", "a", 2, "පේ"),
        ("singlish", "මල්", "i", 2, "ලි"),
        ("tamil99", "கொட", "d", 1, "டு"),
        ("tamil99", "கொட", "o", 0, "ட"),
        ("tamil99", "கொட ", "d", 0, "உ"),
    ],
)
def test_a_vowel_reopens_the_syllable_before_it(method, before, key, taken, preedit):
    composer = composer_for(method)
    assert composer.reopen(before, key) == taken
    composer.press(key, before)
    assert composer.preedit == preedit


@pytest.mark.parametrize(
    ("before", "count"),
    [("", 0), ("කා", 1), ("கொ", 1), (f"ක්{J}ර", 3), (f"ක්{J}ෂ", 2), (f"ර්{J}ය", 2), ("\n", 1)],
)
def test_backspace_leaves_no_joiner_behind(before, count):
    assert erased(before) == count


@pytest.mark.parametrize(
    ("method", "keys", "word"),
    [
        ("singlish", "kopamana", "කොපමණ"),
        ("singlish", "pramanaya", f"ප්{J}රමාණය"),
        ("singlish", "amba", "අඹ"),
        ("singlish", "rupiy", "රුපියල්"),
        ("singlish", "rupiyla", "රුපියල්"),
        ("tamil-phonetic", "ethanai", "எத்தனை"),
        ("tamil-phonetic", "mampalam", "மாம்பழம்"),
    ],
)
def test_a_loose_spelling_finds_the_word(method, keys, word):
    composer = composer_for(method)
    for key in keys:
        composer.press(key)
    assert word in composer.candidates[1:]
    assert composer.candidates[-1] == keys
    composer.move(composer.candidates.index(word))
    assert composer.press(" ") == word + " "


@settings(max_examples=300, deadline=None, derandomize=True)
@given(st.sampled_from(list(METHODS)), st.text(string.printable + "éක你😀\b\b", max_size=30))
def test_any_keys_can_be_typed_and_ended(method, keys):
    composer, text = composer_for(method), ""
    for key in keys:
        if key == "\b":
            composer.backspace()
        else:
            composer.reopen(text, key)
            text += composer.press(key, text)
        assert bool(composer.preedit) == bool(composer.keys)
        assert len(set(composer.candidates)) == len(composer.candidates)
    composer.flush()
    assert (composer.preedit, composer.candidates) == ("", ())


@pytest.mark.parametrize("method", METHODS)
def test_a_held_key_does_not_pile_up(method):
    composer = composer_for(method)
    assert "".join(composer.press("h") for _ in range(200))
    assert len(composer.keys) <= 64
