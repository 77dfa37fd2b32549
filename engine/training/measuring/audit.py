"""The blind audit: draw a sample for a reader, and score what the reader says. docs/figures.md has the method."""

import json
import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from engine.checking.numbers import numerals
from engine.core import Engine
from engine.expressions.writing import ascii_text
from engine.files import write_atomically
from engine.finishing.requests import OpeningRequest
from engine.languages import CODES, language
from engine.problems import Keyed
from engine.request import Request
from engine.stories.rules import rules
from engine.stories.skills import Skill, size, skills
from engine.stories.topics import topic
from engine.stories.world import Concept
from engine.training.measuring.finishing import openings
from engine.training.prose import prose
from resources import read_yaml

Row = dict[str, Any]
CRITERIA = ("answerable", "right_key", "sensible", "well_written", "on_request", "fit_for_children")
_PLANTED = 10


def _write(path: Path, rows: Iterable[Mapping[str, Any]]) -> None:
    write_atomically(path, "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows).encode())


def _read(path: Path) -> dict[int, dict[str, Any]]:
    return {row["id"]: row for row in map(json.loads, path.read_text(encoding="utf-8").splitlines())}


def _counts_things(skill: Skill) -> bool:
    asked = [rules()[name] for name in skill.rules]
    plain = any(
        rule.result.quantity.unit in ("T", "C") and "T" in rule.letters and not rule.needs for rule in asked
    )
    return plain or (bool(skill.expressions) and not skill.measure and skill.sizes != "money")


def _unknown_words(lang: str) -> list[str]:
    words = read_yaml(Path(__file__).with_name("unknown_words.yaml"))[lang]
    meanings = ((word, topic(word, language(lang), {}).meanings[0]) for word in words)
    return [word for word, meaning in meanings if isinstance(meaning, Concept) and meaning.id == "own_thing"]


def _row(problem: Keyed, request: Mapping[str, Any]) -> Row:
    key = {"expression": ascii_text(problem.expression), "answer": problem.answer, "unit": problem.unit}
    return {"text": problem.text, "request": request, **key, "answer_sentence": problem.answer_sentence}


def _generated(
    chosen: list[Skill], engine: Engine, count: int, lang: str, rng: random.Random
) -> Iterator[Row]:
    thirds, unknown = cycle((True, False, False)), _unknown_words(lang)
    for skill in islice(cycle(rng.sample(chosen, len(chosen))), count):
        topics = (rng.choice(unknown),) if _counts_things(skill) and next(thirds) else ()
        grade = rng.choice(skill.grades)
        request = Request(
            lang, skills=(skill.id,), grade=grade, topics=topics, count=1, seed=rng.getrandbits(32)
        )
        limit = size(skill.sizes, grade)[0]
        asked = {"skill": skill.title("en"), "grade": grade, "numbers_up_to": limit, "topics": topics}
        yield from (_row(problem, asked) for problem in engine.generate(request))


def _completed(engine: Engine, count: int, lang: str, rng: random.Random) -> list[Row]:
    """A random sample of all that is offered."""
    requests = (OpeningRequest(lang, opening, seed=rng.getrandbits(32)) for opening in openings(lang))
    offered = [_row(each, {"opening": r.opening}) for r in requests for each in engine.finish(r)]
    return rng.sample(offered, min(count, len(offered)))


SAMPLES: Mapping[str, Callable[[Engine, int, str, random.Random], Iterable[Row]]] = {
    "skills": partial(_generated, list(skills().values())),
    "algebra": partial(
        _generated, [each for each in skills().values() if each.sizes in ("algebra", "systems")]
    ),
    "completions": _completed,
}


def draw_sample(
    sample: Callable[[str, random.Random], Iterable[Row]], folder: Path, seed: int
) -> Iterator[str]:
    """For each language: `blind` has the texts alone, among planted flawed ones, and `keys` the second pass."""
    folder.mkdir(parents=True, exist_ok=True)
    for lang in CODES:
        rng = random.Random(f"{seed} {lang}")
        rows = list(sample(lang, rng))
        yield f"{lang}: {len(rows)} problems"
        flawed = [
            example for example in prose("calibration") if example.lang == lang and not example.expression
        ]
        rows += [{"text": example.text, "planted": True} for example in rng.sample(flawed, _PLANTED)]
        rows = [{"id": id, **row} for id, row in enumerate(rng.sample(rows, len(rows)), 1)]
        _write(folder / f"{lang}.blind.jsonl", ({"id": row["id"], "text": row["text"]} for row in rows))
        _write(folder / f"{lang}.keys.jsonl", rows)


def _values(answer: object, unit: str | None) -> list[Fraction]:
    """Where the key's unit is the percent sign, 60 and 60% are one answer."""
    text = str(answer).removesuffix("%") if unit == "%" else str(answer)
    return sorted(each.number.value for each in numerals(text))


def score_sample(folder: Path) -> Iterator[str]:
    """Reads the reader's `solved` (id, answer or null) and `judged` (id, fails, note) files."""
    yield f"| Language | Printable | {' | '.join(CRITERIA)} | Planted flaws caught |"
    yield "|---" * (len(CRITERIA) + 3) + "|"
    notes = []
    for lang in CODES:
        keys, solved, judged = (
            _read(folder / f"{lang}.{name}.jsonl") for name in ("keys", "solved", "judged")
        )
        real = {id: row for id, row in keys.items() if not row.get("planted")}
        caught = sum(solved[id]["answer"] is None for id in keys if id not in real)
        failed: Counter[str] = Counter()
        printable = 0
        for id, row in real.items():
            fails = set(judged[id]["fails"])
            ours, theirs = (_values(each["answer"], row["unit"]) for each in (row, solved[id]))
            # A disagreement stands unless rereading settled it.
            if ours != theirs and not judged[id].get("key_upheld"):
                fails.add("right_key" if theirs else "answerable")
            failed.update(fails)
            printable += not fails
            notes += [f"{lang} {id} {sorted(fails)}: {row['text']} → {judged[id].get('note', '')}"] * bool(
                fails
            )
        counts = " | ".join(str(failed[criterion]) for criterion in CRITERIA)
        void = " (void)" * (caught < _PLANTED - 1)
        yield f"| {lang} | {printable}/{len(real)} | {counts} | {caught}/{_PLANTED}{void} |"
    yield from notes
