"""Turn a request into goals: the ways to ask for an expression or a skill, and the controls on the numbers."""

from dataclasses import dataclass, replace
from functools import cache
from itertools import islice

from engine.errors import GanithaError
from engine.expressions.answers import makes_sense, solve
from engine.expressions.equivalence import regroupings
from engine.expressions.parser import parse
from engine.expressions.tree import (
    UNKNOWNS,
    Expression,
    Number,
    Variable,
    evaluate,
    is_equation,
    map_leaves,
    nodes,
    numbers,
    operations,
    spelled_out,
    variables,
)
from engine.expressions.writing import printed_text
from engine.request import Request
from engine.stories.controls import Controls
from engine.stories.matching import Matcher, Way, bare_way
from engine.stories.rules import rules
from engine.stories.skills import Skill, size, skill, skills

MAX_OPERATORS = 8  # in an expression to write a story for; few past four have one
_REGROUPINGS = 120
_MOST_REGROUPED = 5  # operators; the ways to bracket more are too many to list


@dataclass(frozen=True, eq=False)
class Goal:
    title: str
    tiers: tuple[list[Way], ...]  # a tier is tried only where those before it give no story
    controls: Controls
    typed: Expression | None = None
    measure: str = ""
    renamed: frozenset[Way] = frozenset()  # ways that call the typed x y, and the typed y x


def goals(request: Request, matcher: Matcher) -> list[Goal]:
    if request.expression.strip():
        return [_expression_goal(parse(request.expression), request, matcher)]
    wanted = [skill(id) for id in request.skills] or [
        s for s in skills().values() if request.grade in s.grades
    ]
    return [_skill_goal(each, request) for each in dict.fromkeys(wanted)]


def _controls(request: Request, limit: int, factor: int) -> Controls:
    limit = request.limit or limit
    least = min(limit // 20, 500)
    if request.difficulty == "easy":
        limit, least = max(limit // 2 if limit <= 100 else limit // 5, min(limit, 10)), 0
        factor = max(factor // 2, 5)
    elif request.difficulty == "hard":
        least = limit // 2 if limit <= 100 else limit // 4
    return Controls(limit, least, factor, request.tables, request.carrying)


@cache
def _skill_ways(wanted: Skill) -> list[Way]:
    ways, matcher = [bare_way(rules()[name]) for name in wanted.rules], Matcher()
    for expression in wanted.expressions:
        found = filter(_plain, matcher.questions(parse(expression)))
        ways += [
            way
            for way in found
            if not wanted.families or {way.rule.family, way.rule.name} & set(wanted.families)
            if not (wanted.measure and way.rule.result.quantity.money)  # a price is no practice in capacity
        ]
    return ways


def _skill_goal(wanted: Skill, request: Request) -> Goal:
    # A grade below the skill's own keeps the skill's least numbers; one above it gets its own larger ones.
    grade = max(request.grade or 0, wanted.nearest_grade(request.grade))
    controls = replace(_controls(request, *size(wanted.sizes, grade)), **wanted.controls)
    return Goal(wanted.title("en"), (_skill_ways(wanted),), controls, measure=wanted.measure)


def _plain(way: Way) -> bool:
    """Whether the story states every number. One that implies the 60 of `a * 60` is a last resort."""
    return not way.rule.implies and "spare" not in way.rule.marks


def _expression_goal(typed: Expression, request: Request, matcher: Matcher) -> Goal:
    def divided(leaf: Number | Variable) -> Expression:
        return spelled_out(leaf) if isinstance(leaf, Number) and leaf.style == "fraction" else leaf

    forms = list(dict.fromkeys([typed, map_leaves(typed, divided)]))
    _refuse_senseless(forms[-1])
    direct = matcher.questions(typed)
    others = (other for form in forms for other in islice(regroupings(form), _REGROUPINGS) if other != typed)
    scarce = len(list(filter(_plain, direct))) < 20 and len(operations(typed)) <= _MOST_REGROUPED
    regrouped = [way for other in others for way in matcher.questions(other)] if scarce else []
    renamed = _renamed_ways(typed, matcher) if is_equation(typed) else []
    tiers = (
        list(filter(_plain, direct)),
        list(filter(_plain, regrouped)),
        [w for w in direct + regrouped if not _plain(w)],
        renamed,
    )
    multiplies = any(operation.operator not in "+-" for operation in operations(typed))
    limit, factor = size("products" if multiplies else "sums", request.grade) if request.grade else (1000, 12)
    if not request.grade:
        limit = max(
            limit * (10 if is_equation(typed) else 1), *(int(10 * n.value) for n in numbers(typed)), 0
        )
    controls = _controls(request, limit, factor)
    return Goal(
        printed_text(typed),
        tiers,
        controls if request.grade or request.difficulty == "hard" else replace(controls, least=0),
        typed,
        renamed=frozenset(renamed),
    )


def _renamed_ways(typed: Expression, matcher: Matcher) -> list[Way]:
    """The ways to ask for an equation once x and y change places."""
    other = dict(zip(UNKNOWNS, reversed(UNKNOWNS), strict=True))
    swapped = map_leaves(typed, lambda leaf: other.get(leaf, leaf) if isinstance(leaf, Variable) else leaf)
    few = len(operations(typed)) <= _MOST_REGROUPED
    forms = dict.fromkeys([swapped, *islice(regroupings(swapped), _REGROUPINGS if few else 0)])
    return [way for form in forms for way in matcher.questions(form)]


def _refuse_senseless(typed: Expression) -> None:
    count = sum(operation.operator not in "=;" for operation in operations(typed))
    if not count:
        raise GanithaError("The expression has nothing to work out. Give it an operation, such as a + b.")
    if count > MAX_OPERATORS:
        raise GanithaError(f"A story can have at most {MAX_OPERATORS} operations.")
    if is_equation(typed):
        if not variables(typed) and not (solve(typed) and makes_sense(typed)):
            raise GanithaError("The equation's solution is below zero, so no story can have it.")
        return
    for node in reversed(list(nodes(typed))):
        if not variables(node) and (value := evaluate(node)) <= 0:
            cause = (
                f"{printed_text(node)} is {'below ' if value else ''}zero"
                if operations(node)
                else "it has a 0"
            )
            raise GanithaError(f"No story can have this expression, because {cause}.")
