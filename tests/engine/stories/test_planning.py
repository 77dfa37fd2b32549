import random
import re
from itertools import product

import pytest

from engine.errors import GanithaError
from engine.expressions.answers import answers, makes_sense
from engine.expressions.equivalence import equivalent
from engine.expressions.tree import evaluate, is_equation, nodes, numbers, operations
from engine.languages import CODES, language
from engine.languages.language import Person
from engine.messages import messages
from engine.origins import origin_from_json, origin_to_json
from engine.problems import Origin
from engine.request import Request
from engine.retelling import renumbered
from engine.stories.planning import Planner
from engine.stories.rules import quantities, rules
from engine.stories.skills import size, skills
from engine.stories.topics import topic
from engine.stories.world import concepts, own_kinds, regions
from engine.training.wordings import compose


def plans(count=10, lang="en", **request):
    planner = Planner(Request(lang, **request), random.Random(1))
    found = [planner.plan(planner.goals[0], next(iter(planner.topics), None)) for _ in range(count)]
    assert all(found), request
    return found


def shapes(letters):
    if len(letters) == 1:
        return [letters]
    splits = ((shapes(letters[:cut]), shapes(letters[cut:])) for cut in range(1, len(letters)))
    return [f"({a} {sign} {b})" for left, right in splits for a, sign, b in product(left, "+-*/", right)]


@pytest.mark.parametrize("letters", ["ab", "abc", "abcd"])
def test_every_expression_of_up_to_three_operators_has_stories_with_whole_steps(letters):
    for expression in shapes(letters):
        for plan in plans(2, expression=expression):
            for tree in (plan.expression, plan.story.expression):
                values = [evaluate(node) for node in nodes(tree)]
                assert all(value.denominator == 1 and 2 <= value <= 1000 for value in values), tree
            assert len({leaf.value for leaf in numbers(plan.expression)}) == len(letters)
            assert equivalent(plan.expression, plan.story.expression)


@pytest.mark.parametrize("region", regions())
def test_every_skill_keeps_its_grades_numbers(region):
    for skill in skills().values():
        for grade in (skill.grades[0], skill.grades[-1]):
            for plan in plans(2, skills=(skill.id,), grade=grade, region=region):
                tree = plan.expression
                assert makes_sense(tree)
                values = [each.value for each in [*answers(tree), *numbers(tree)]]
                assert min(values) > 0 and max(values) <= size(skill.sizes, grade)[0], (skill.id, tree)
                assert not is_equation(tree) or all(answer.value.denominator == 1 for answer in answers(tree))


def test_given_numbers_are_kept():
    for plan in plans(expression="(50 - a) / 6"):
        first, drawn, last = (leaf.value for leaf in numbers(plan.expression))
        assert (first, last, (50 - drawn) % 6) == (50, 6, 0)


def test_an_uneven_quotient_never_splits_whole_things():
    assert all(plan.story.root.rule.result.quantity.measured for plan in plans(expression="26 / 6"))


@pytest.mark.parametrize("expression", ["ceil(a / b)", "floor(a / b)", "rem(a, b)", "divmod(a, b)"])
def test_a_remainder_that_is_asked_for_is_there(expression):
    for plan in plans(expression=expression):
        a, b = (leaf.value for leaf in numbers(plan.expression))
        assert a > b and a % b


def test_times_tables():
    for plan in plans(30, skills=("equal-groups",), grade=3, tables=(2, 5, 10)):
        factors = [leaf.value for leaf in numbers(plan.expression)]
        assert {2, 5, 10} & set(factors) and max(factors) <= 12


@pytest.mark.parametrize("carrying", [True, False])
@pytest.mark.parametrize("skill", ["add-to", "take-from"])
def test_carrying_and_borrowing(skill, carrying):
    for plan in plans(20, skills=(skill,), limit=999, carrying=carrying):
        columns = list(
            zip(*(map(int, f"{int(leaf.value):03}") for leaf in numbers(plan.expression)), strict=True)
        )
        assert any(a + b > 9 if skill == "add-to" else a < b for a, b in columns) == carrying


def test_difficulty_orders_the_numbers():
    def middle(difficulty):
        found = plans(21, skills=("add-to",), grade=3, difficulty=difficulty)
        return sorted(evaluate(plan.expression) for plan in found)[10]

    assert middle("easy") < middle("medium") < middle("hard")


def test_an_irrelevant_number_is_outside_the_expression():
    for plan in plans(skills=("take-from",), irrelevant=True):
        assert plan.story.aside.numbers["n"] not in numbers(plan.expression)


def test_only_food_is_eaten():
    for plan in plans(200, expression="a - b"):
        if plan.story.root.rule.name == "eat":
            assert "eaten" in plan.story.concept(plan.story.root.roles["T"]).tags


def test_separate_pieces_are_never_cut_as_one_length():
    for plan in plans(40, expression="a * b / c", topics=("ribbon",)):
        names = [step.rule.name for step in plan.story.steps]
        assert not ("pieces" in names and names[-1].startswith("cut_"))


def test_pupils_are_cast_first():
    for plan in plans(
        skills=("compare-backwards",), pupils=(Person("Oshadi", "girl"), Person("Yenul", "boy"))
    ):
        assert {m.name for m in plan.story.cast if isinstance(m, Person)} == {"Oshadi", "Yenul"}


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        ("12 - 12", "is zero"),
        ("a + (5 - 8)", "below zero"),
        ("7", "nothing to work out"),
        ("x + 9 = 4", "below zero"),
    ],
)
def test_senseless_expressions_are_refused(expression, cause):
    with pytest.raises(GanithaError, match=cause):
        plans(expression=expression)


@pytest.mark.parametrize(
    ("typed", "lang", "concept"),
    [
        ("Mangoes", "en", "mango"),
        ("අඹ", "ta", "mango"),
        ("苹果", "en", "apple"),
        ("quail:animal", "en", "own_animal"),
    ],
)
def test_topics_are_looked_up(typed, lang, concept):
    assert topic(typed, language(lang), {}).meanings[0].id == concept


def test_an_unknown_name_is_not_counted_as_a_thing():
    assert "Bartholomew:boy" in topic("Bartholomew", language("en"), {}).trouble
    assert topic("Bartholomew", language("en"), {"bartholomew": "boy"}).meanings == (
        Person("Bartholomew", "boy"),
    )


def test_new_numbers_keep_the_story_and_its_constants():
    for plan in plans(skills=("perimeter",)):
        other = renumbered(plan, random.Random(2))
        assert other.story.cast == plan.story.cast and evaluate(other.expression) != evaluate(plan.expression)
        assert [each.operator for each in operations(other.expression)] == [
            each.operator for each in operations(plan.expression)
        ]


def test_an_origin_survives_json():
    for plan in plans(skills=("three-step",), topics=("kumquats",), irrelevant=True):
        stored = origin_to_json(Origin(plan, compose(plan.story, "en", random.Random(1))))
        assert origin_to_json(origin_from_json(stored)) == stored
        assert origin_from_json(stored | {"region": "XX"}) is None


@pytest.mark.parametrize("lang", CODES)
def test_each_language_has_the_curriculums_words(lang):
    assert set(messages(lang)["skills"]) == set(skills()) and len(skills()) >= 45
    assert set(messages(lang)["reasons"]) == set(messages("en")["reasons"])
    assert set(language(lang).nouns) <= set(concepts())


def test_two_spellings_of_a_topic_are_never_compared():
    for plan in plans(30, skills=("how-many-more",), topics=("mango", "mangoes", "mango:food")):
        assert "U" not in plan.story.root.roles or plan.story.concept(plan.story.root.roles["U"]).id not in (
            "mango",
            "own_food",
        )


def test_money_is_a_theme_and_weather_is_no_thing():
    assert all(
        plan.story.mentions(concepts()["lkr"]) for plan in plans(expression="a + b", topics=("money",))
    )
    assert topic("weather", language("en"), {}).trouble


@pytest.mark.parametrize(
    ("expression", "key"),
    [
        ("12 - x = 5", [7]),
        ("y + 150 = 400", [250]),
        ("(x - 4) / 3 = 5", [19]),
        ("x - y = 2; x + y = 10", [6, 4]),
        ("x + y = 10; y - x = 2", [6, 4]),
        ("y = 3x; x + y = 40", [30, 10]),
        ("4x + 2y = 28; x + y = 10", [6, 4]),
        ("x + y = 20; 5x + 10y = 160", [12, 8]),
    ],
)
def test_equations_are_served_and_keyed_in_the_questions_order(expression, key):
    for plan in plans(4, expression=expression):
        assert [each.value for each in answers(plan.expression)] == key
        assert answers(plan.story.expression) == answers(plan.expression)


def test_algebra_runs_from_grade_6_to_8():
    algebra = [skill for skill in skills().values() if skill.sizes in ("algebra", "systems")]
    assert len(algebra) == 8 and all(skill.grades == [6, 7, 8] for skill in algebra)


def things(plan):
    return [m for m in plan.story.cast if not isinstance(m, Person) and m.kind == "thing"]


def test_warehouses_hold_goods_in_bulk():
    found = [p for p in plans(80, skills=("take-from",), grade=5) if p.story.root.rule.name == "stock_out"]
    assert found and all("stocked" in things(p)[0].tags and evaluate(p.expression) >= 120 for p in found)


def test_things_bought_together_are_of_one_sort():
    pairs = [pair for plan in plans(40, skills=("shopping",)) if len(pair := things(plan)) == 2]
    assert pairs and all(a.sort == b.sort != "" and a.like != b.like for a, b in pairs)


def test_an_unknown_word_is_counted_in_small_amounts():
    for plan in plans(30, skills=("add-and-subtract",), grade=6, topics=("kumquats",)):
        assert plan.story.root.rule.family != "stock"
        assert max(leaf.value for leaf in numbers(plan.expression)) <= 36


def test_a_measure_is_practised_and_not_its_price():
    assert not any(plan.story.root.rule.result.quantity.money for plan in plans(40, skills=("capacity",)))


def test_a_child_has_more_of_an_unknown_thing_when_the_teacher_says_so():
    assert all(p.story.root.rule.family != "stock" for p in plans(expression="25 + 8", topics=("kumquats",)))


def test_what_does_not_suit_a_topic_is_a_last_resort():
    assert all(p.story.root.rule.name != "share" for p in plans(20, skills=("sharing",), topics=("nails",)))
    assert plans(2, skills=("round-up",), topics=("kumquats",))[0].story.root.rule.name == "boxes_needed"
    assert evaluate(plans(1, expression="4500 + 1200", topics=("kumquats",))[0].expression) == 5700


def test_only_a_shop_opens_a_story_unasked():
    opened = [plan.story for plan in plans(40, skills=("change",)) if plan.story.opens]
    assert opened and all("shop" in story.setting.tags for story in opened)
    assert all(
        plan.story.mentions(concepts()["cricket"])
        for plan in plans(5, expression="a + b", topics=("cricket",))
    )


def test_rules_ask_only_for_tags_that_exist():
    known = {tag for concept in (*concepts().values(), *own_kinds().values()) for tag in concept.tags}
    asked = [text for rule in rules().values() for text in (*rule.needs.values(), *rule.suits.values())]
    asked += [text for quantity in quantities().values() for text in (quantity.needs, quantity.suits)]
    assert set(re.findall(r"\w+", " ".join(asked))) <= known


def test_no_story_has_two_names_that_a_pupil_could_confuse():
    planner = Planner(
        Request("en", skills=("how-many-more",), pupils=(Person("Nimal", "boy"),)), random.Random(0)
    )
    stories = (planner.plan(planner.goals[0], None).story for _ in range(200))
    names = {member.name for story in stories for member in story.cast if isinstance(member, Person)}
    assert "Nimal" in names and len(names) > 30 and names.isdisjoint({"Vimal", "Nimali"})
