import re

import pytest

from engine.errors import GanithaError
from engine.expressions.parser import parse
from engine.problems import Finding, Verdict
from engine.request import Request
from engine.worksheets import Entry, Status, entry_of
from engine.worksheets.editing import accepted, confirmed, edited, judged, keeping_sentence, rekeyed


def retyped(entry, old, new):
    return edited(entry, entry.text.replace(old, new, 1))


def test_a_changed_number_changes_the_key_and_the_sentence(mangoes):
    entry = retyped(mangoes, "12", "20")
    assert (entry.key, entry.sentence) == (parse("20 - 5"), "Nimal has 15 mangoes left.")
    assert (entry.status, entry.resolved, entry.id) == (Status.UNCHECKED, False, mangoes.id)


def test_a_number_can_be_rubbed_out_and_typed_again(mangoes):
    entry = judged(retyped(mangoes, "12", ""), Finding(Verdict.FLAWED))
    for old, new in (("has ", "has 3"), ("3", "30")):
        entry = retyped(entry, old, new)
    assert (entry.key, entry.sentence) == (parse("30 - 5"), "Nimal has 25 mangoes left.")


def test_changed_words_set_the_sentence_aside_until_it_is_kept(mangoes):
    entry = retyped(retyped(mangoes, "eats", "sells"), "5", "4")
    assert (entry.key, entry.sentence) == (parse("12 - 4"), "")
    assert keeping_sentence(entry).sentence == "Nimal has 8 mangoes left."


def test_moved_sentences_leave_the_key_alone(mangoes):
    assert edited(mangoes, "Nimal ate 5 of his 12 mangoes. How many are left?").key == parse("12 - 5")


def test_a_sentence_that_might_not_agree_is_dropped(mangoes):
    entry = retyped(mangoes, "12", "6")
    assert (entry.answer, entry.sentence, entry.spare_sentence) == ("1", "", "")


def test_spaces_alone_change_nothing(mangoes):
    entry = retyped(mangoes, " He", "\nHe")
    assert (entry.status, entry.sentence) == (Status.CHECKED, mangoes.sentence)


def test_accepting_takes_only_a_sure_reading(mangoes):
    entry, reading = retyped(mangoes, "eats", "gets"), parse("12 + 5")
    done = accepted(judged(entry, Finding(Verdict.MISMATCH, reading)))
    assert (done.status, done.answer, done.sentence) == (Status.CHECKED, "17", "")
    assert not accepted(judged(entry, Finding(Verdict.UNSURE, reading))).resolved


def test_a_further_edit_clears_a_confirmation(mangoes):
    entry = confirmed(judged(mangoes, Finding(Verdict.UNSURE)), parse("12 - 5"))
    assert entry.confirmed and entry.resolved
    assert retyped(entry, "12", "13").status == retyped(entry, "Nimal", "Amal").status == Status.UNCHECKED


def test_a_typed_key_is_checked_again_unless_the_check_could_not_tell(mangoes):
    assert rekeyed(mangoes, parse("12 + 5")).status == Status.UNCHECKED
    assert rekeyed(judged(mangoes, Finding(Verdict.UNSURE)), parse("12 + 5")).status == Status.CONFIRMED


def test_a_key_needs_an_answer(mangoes):
    with pytest.raises(GanithaError, match="in place of a"):
        confirmed(mangoes, parse("a + 5"))
    sharing = Entry("en", "Share 12 buns among 4. How many each?", parse("12 / 4"), Status.CHECKED)
    assert retyped(sharing, "4", "0").answer == ""


def test_a_generated_story_is_told_again_with_the_typed_number(models):
    problem = next(iter(models.generate(Request("en", expression="48 - 13", count=1, seed=1))))
    entry = retyped(entry_of(problem), "48", "14")
    assert entry.answer == entry.problem.answer == "1"
    assert entry.problem.text == entry.text
    assert re.findall("[0-9]+", entry.sentence) == ["1"]
    assert edited(entry, "Today, " + entry.text).problem is None
