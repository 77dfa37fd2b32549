from engine.training.tagging.learning import characters, learn
from engine.training.tagging.teachers import corrected, slot_words, stories, tamil


def test_a_table_has_commonest_tags_and_endings():
    verbs = [(word, "VERB") for word in ("jumped", "walked", "baked", "plant")]
    table = learn([*verbs, *[("plant", "NOUN")] * 2, ("bed", "NOUN"), ("Bed", "NAME")], {"kg": "UNIT"})
    words = ("plant", "hopped", "bed", "Bed", "Walked", "Ravi", "kg", "zoo")
    assert [table.tag(word) for word in words] == [
        *("NOUN", "VERB", "NOUN", "NAME", "VERB", "NAME", "UNIT", "NOUN")
    ]


def test_a_bound_character_takes_its_words_tag():
    assert characters([("购买", "VERB"), ("买", "VERB")]) == [("购", "VERB")]


def test_the_lexicon_overrules_a_teacher():
    assert corrected("Litres", "NOUN", "en") == "UNIT"
    assert corrected("Mangoes", "NAME", "en") == "NOUN"
    assert corrected("Zorba", "NAME", "en") == "NAME"
    assert corrected("ரூபாய்க்குப்", "NOUN", "ta") == "UNIT"


def test_tamil_is_tagged_by_slots_and_then_endings():
    teacher = tamil([[("", ""), ("செல்வின", "NAME"), (" ", "")]])
    assert [tag for _, tag in teacher("செல்வின ஓடின வேகமாகச் குதிரை")] == ["NAME", "VERB", "ADV", "NOUN"]


def test_composed_stories_know_their_slots():
    tags = {tag for pieces in stories("ta", 20, 1) for _, tag in slot_words(pieces)}
    assert {"NAME", "NOUN", "UNIT"} <= tags
