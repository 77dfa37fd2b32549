import random
import re

import pytest

from engine.checking.numbers import mark
from engine.expressions.tree import number
from engine.languages import CODES, language
from engine.languages.language import Person
from engine.messages import messages
from engine.models.prompts import draft_tokens, token_draft
from engine.proofread import checksums_file, is_proofread
from engine.realising import answer_unit, draft_fault, realise
from engine.stories.rules import rules
from engine.stories.story import Step, Story
from engine.stories.world import concepts, region
from engine.training.inventing import Inventor
from engine.training.proofing import checksums, faults
from engine.training.wordings import compose


def giving(had, gave, other=Person("Kamal", "boy")):  # noqa: B008
    roles = {"L": 0, "A": 1, "T": 2, "B": 3}
    start = Step(rules()["has"], roles, {"n": number(had)}, {})
    cast = (concepts()["market"], Person("Mala", "girl"), concepts()["mango"], other)
    return Story(Step(rules()["give"], roles, {"n": number(gave)}, {"p": start}), cast, region("LK"))


DRAFT = ("{A~} had {n T}.", "{A~} gave {n T} to {B}.", "{T:many} does {A~} have?", "{A} has {ans T}.")


def test_slots_agree_and_pronouns_stay_clear():
    told = realise(DRAFT, giving(2, 1), language("en"))
    assert told.text == "Mala had 2 mangoes. She gave 1 mango to Kamal. How many mangoes does Mala have?"
    assert told.answer_sentence == "Mala has 1 mango."
    two_girls = realise(DRAFT, giving(9, 4, Person("Rani", "girl")), language("en")).text
    assert two_girls == "Mala had 9 mangoes. She gave 4 mangoes to Rani. How many mangoes does Mala have?"


@pytest.mark.parametrize(
    ("lang", "sentence", "unit"),
    [
        ("zh", "答：有{ans P:short}。", "人"),
        ("zh", "答：有{ans P}。", "名"),
        ("en", "There are {ans P}.", "pupils"),
    ],
)
def test_the_unit_is_the_one_that_the_answer_sentence_counts_in(lang, sentence, unit):
    step = Step(rules()["boys_and_girls"], {"L": 0, "P": 1}, {"n": number(12), "m": number(9)}, {})
    story = Story(step, (concepts()["market"], concepts()["pupil"]), region("LK"))
    assert answer_unit((sentence,), story, language(lang), {}) == unit


@pytest.mark.parametrize(
    ("second", "fault"),
    [
        ("{A} gave {T} to {B}.", "each number"),
        ("{A} gave {n T} and {n T} to {B}.", "each number"),
        ("{A} gave {n T}.", "leaves out B"),
        ("{A} gave {n U} to {B}.", "uses U"),
    ],
)
def test_a_slip_in_the_slots_is_caught(second, fault):
    assert fault in draft_fault((DRAFT[0], second, *DRAFT[2:]), giving(9, 4))


@pytest.mark.parametrize("lang", CODES)
def test_the_wordings_have_no_faults(lang):
    assert list(faults(lang)) == []
    assert checksums_file(lang).read_bytes() == checksums(lang), (
        "run: python -m engine.training wordings LANG"
    )


@pytest.mark.parametrize("lang", CODES)
def test_any_story_is_realised_whole(lang):
    rng, spoken = random.Random(3), language(lang)
    inventor = Inventor(lang, rng)
    for _ in range(400):
        story = inventor.numbered()
        draft = compose(story, lang, rng)
        assert token_draft(draft_tokens(draft)) == draft
        assert is_proofread(draft, story, lang) and not is_proofread((draft[0][1:], *draft[1:]), story, lang)
        told = realise(draft, story, spoken)
        assert not re.search(r"[{}<>\[\]|^_]|  ", told.text + told.answer_sentence), told.text
        assert re.fullmatch(".+".join(map(re.escape, told.pattern.split("_"))), told.text)
        marked = mark(told.text, spoken)
        assert spoken.asks(marked.text) and spoken.recognises(marked.text), told.text
        own = {leaf.value for step in story.steps for symbol, leaf in step.numbers.items() if symbol != "f"}
        assert {each.number.value for each in marked.stated if not each.in_words} == own, told.text


def test_plants_stand_in_lines_in_chinese():
    story = Inventor("zh", random.Random(0)).numbered([rules()["planted_rows"]])
    assert answer_unit(("答：种了{ans}行。",), story, language("zh"), messages("zh")["units"]) == "行"
