from functools import cache

import pytest

from engine.keyboards import METHODS
from engine.keyboards.suggestions import read_list
from engine.training.keyboards import m17n, measuring
from engine.training.keyboards.pinyin_lists import readings
from engine.training.keyboards.words import own_words, prose_sentences, well_formed

words = cache(own_words)


@pytest.mark.parametrize("method", ["singlish", "wijesekara", "tamil-phonetic", "tamil99"])
def test_every_word_of_the_project_can_be_typed(method):
    assert len(words(METHODS[method])) > 5000
    assert measuring.untypable(method, words(METHODS[method])) == []


@pytest.mark.skipif(not m17n.installed(), reason="needs the packages libm17n-0 and m17n-db")
@pytest.mark.parametrize("method", m17n.NAMES)
def test_layouts_agree_with_m17n(method):
    for _, ours, theirs in measuring.m17n_differences(method, words(METHODS[method])):
        # docs/typing.md explains these differences.
        assert theirs.replace("க்\u200cஷ", "க்ஷ").replace("ஶ்ரீ", "ஸ்ரீ").replace("ඞ", "ඃ") == ours


@pytest.mark.skipif(not m17n.installed(), reason="needs the packages libm17n-0 and m17n-db")
def test_m17n_really_types():
    assert m17n.replay("tamil99", list("hcod")) == "கொடு"
    assert m17n.replay("wijesekara", [*"fyd", "A-o"]) == "හොඳ"


@pytest.mark.parametrize("word", ["ාක", "කාා", "ක\u200d", "ක්\u200d", "அா", "க்்"])
def test_ill_formed_words(word):
    assert not well_formed(word)


@pytest.mark.parametrize("method", ["singlish", "tamil-phonetic"])
def test_word_lists_are_filed_as_the_method_looks_them_up(method):
    composer = measuring.script_composer(method)
    rows = [line.split() for line in read_list(f"{method}-words")]
    assert [row[0] for row in rows] == sorted(row[0] for row in rows)
    assert all(composer.loosen(composer.spell(word)) == loose for loose, word, _ in rows[::20])


def test_a_guessed_reading_has_its_rivals():
    assert ("bian", "chang") in readings("边长")
    assert set(readings("银行")) == {("yin", "hang")}


def test_pinyin_ranks_count_the_chinese_words():
    assert measuring.pinyin_ranks([["一共", "5", "个", "，", "诗"]]).count == 3
    assert measuring.pinyin_ranks([["一共", "义工"]]).first == 0.5


@pytest.mark.parametrize("method", METHODS)
def test_key_strokes_are_quick(method):
    times = measuring.stroke_times(method, measuring.keys_for(method, prose_sentences(METHODS[method]), 20))
    assert times[len(times) * 9 // 10] < 16  # not the slowest, which a busy machine decides
