"""A generated problem's origin as JSON values, for files and the bank."""

from collections.abc import Mapping
from dataclasses import asdict, replace
from typing import Any

from engine.errors import GanithaError
from engine.expressions.parser import parse
from engine.expressions.tree import Number, written
from engine.expressions.writing import source_text
from engine.languages.language import Person
from engine.problems import Origin
from engine.realising import draft_fault
from engine.stories.controls import Controls
from engine.stories.planning import Plan
from engine.stories.rules import rules
from engine.stories.story import Member, Step, Story
from engine.stories.world import concepts, own_kinds, region


def origin_to_json(origin: Origin) -> dict[str, Any]:
    story = origin.plan.story
    return {
        "draft": list(origin.draft),
        "expression": source_text(origin.plan.expression),
        "controls": asdict(origin.plan.controls),
        "region": story.region.code,
        "opens": story.opens,
        "cast": [
            asdict(m) if isinstance(m, Person) else {"concept": m.id, "word": m.word} for m in story.cast
        ],
        "root": _step_to_json(story.root),
        "aside": story.aside and _step_to_json(story.aside),
    }


def _step_to_json(step: Step) -> dict[str, Any]:
    return {
        "rule": step.rule.name,
        "roles": dict(step.roles),
        "numbers": {symbol: leaf.text for symbol, leaf in step.numbers.items() if isinstance(leaf, Number)},
        "parts": [[symbol, _step_to_json(part)] for symbol, part in step.parts.items()],
        "first": step.first,
    }


def origin_from_json(data: Mapping[str, Any]) -> Origin | None:
    """None when this version no longer has the story's rules or things. The problem's text and key need neither."""
    try:
        cast, aside = tuple(map(_member, data["cast"])), data["aside"] and _step(data["aside"])
        story = Story(_step(data["root"]), cast, region(data["region"]), data["opens"], aside)
        controls = Controls(**{**data["controls"], "tables": tuple(data["controls"]["tables"])})
        origin = Origin(Plan(story, parse(data["expression"]), controls), tuple(data["draft"]))
        return None if draft_fault(origin.draft, story) else origin
    except (LookupError, TypeError, ValueError, AssertionError, GanithaError):
        return None


def _member(data: Mapping[str, str]) -> Member:
    if "name" in data:
        return Person(**data)
    concept = concepts().get(data["concept"]) or own_kinds()[data["concept"].removeprefix("own_")]
    return replace(concept, word=data["word"]) if data["word"] else concept


def _step(data: Mapping[str, Any]) -> Step:
    numbers = {symbol: written(text) for symbol, text in data["numbers"].items()}
    parts = {symbol: _step(part) for symbol, part in data["parts"]}
    return Step(rules()[data["rule"]], data["roles"], numbers, parts, data["first"])
