"""Readers for the public corpora, each in its publisher's format."""

import csv
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from engine.checking.numbers import numerals
from engine.training.examples import Example

_MULTIMWP = {"en": "English", "zh": "Chinese", "si": "Sinhala", "ta": "Tamil"}
_PARAPHRASE_STEP = (
    10_000_000  # ParaMAWPS numbers a paraphrase by adding a multiple of this to the original's id
)
_SIGNS = {"Addition": "+", "Subtraction": "-", "Multiplication": "*", "Division": "/"}
_ASDIV_ARITHMETIC = (
    *("Addition", "Subtraction", "Multiplication", "Common-Division", "Floor-Division", "Ceil-Division"),
    *("Surplus", "Sum", "Difference", "TVQ-Final", "TVQ-Initial", "TVQ-Change"),
)


@dataclass(frozen=True)
class Question:
    """A problem kept for measuring. `answer` is empty when it cannot be answered."""

    lang: str
    text: str
    answer: str
    source: str


def json_objects(path: Path) -> Iterator[dict[str, Any]]:
    """Objects that follow one another, on one line each or not."""
    text, decoder = path.read_text(encoding="utf-8"), json.JSONDecoder()
    for start in re.finditer(r"^\{", text, re.MULTILINE):
        yield decoder.raw_decode(text, start.start())[0]


def _json_list(path: Path) -> list[dict[str, Any]]:
    rows: list[dict[str, Any]] = json.loads(path.read_bytes())
    return rows


def _csv_rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def _lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8-sig").split("\n")


def _chinese(folder: Path) -> Iterator[tuple[Example, str]]:
    for source, name in (("math23k", "Math_23K.json"), ("ape210k", "valid.ape.json")):
        for row in json_objects(folder / source / name):
            equation = re.sub(r"(\d+)\((\d+/\d+)\)", r"(\1 \2)", row["equation"])  # 1(1/2) is a mixed number
            answer = re.sub(r"(\d)\(", r"\1+(", row["ans"])
            yield Example("zh", row["original_text"], equation, source=source), answer
    for path in sorted((folder / "unbiasedmwp").glob("*.csv")):
        for row in _csv_rows(path):
            stated = row["Numbers"].split()
            terms = (
                stated[int(t[1:])] if t[0] == "n" else t.removeprefix("x") for t in row["Equation"].split()
            )
            story = row["Text"].removesuffix(row["Question"])
            yield (
                Example("zh", row["Text"], " ".join(terms), source="unbiasedmwp", group=story),
                row["Answer"],
            )


def _english(folder: Path) -> Iterator[tuple[Example, str]]:
    for path in [folder / "mawps/MAWPS.json", *sorted((folder / "paramawps").glob("*.json"))]:
        for row in _json_list(path):
            text = re.sub(r" (?=[.,?!]|'s|n't)|(?<=\$) ", "", row["original_text"])
            group = f"mawps/{int(row['id']) % _PARAPHRASE_STEP}"
            yield Example("en", text, row["equation"], source=path.parent.name, group=group), str(row["ans"])
    for row in json_objects(folder / "gsm8k/train.jsonl"):
        answer = row["answer"].rpartition("####")[2].strip()
        yield Example("en", row["question"], _chained(row["question"], row["answer"]), source="gsm8k"), answer


def _chained(question: str, working: str) -> str:
    """One expression from GSM8K's marked calculations, each result replaced by the calculation that gave it."""
    stated = {float(each.number.value) for each in numerals(question)}
    results: dict[float, str] = {}
    expression = ""
    for calculation, result in re.findall(r"<<([^=>]+)=(\d*\.?\d+)>>", working):
        expression = re.sub(r"\d*\.?\d+", lambda term: results.get(float(term[0]), term[0]), calculation)
        if float(result) in stated and re.search(r"[-+*/]", calculation) and result != working.split()[-1]:
            return ""  # a later mention of this value could mean either
        results[float(result)] = f"({expression})"
    return expression


def _multilingual(folder: Path) -> Iterator[tuple[Example, str]]:
    equations = _lines(folder / "multimwp/Simple-Equations.txt")
    systems = {
        _letters(row["text"]): _system(row["equations"])
        for path in sorted((folder / "dolphin1878").glob("*.json"))
        for row in _json_list(path)
    }
    algebra = [systems.get(_letters(line), "") for line in _lines(folder / "multimwp/Algebraic-English.txt")]
    for kind, labels in (("Simple", equations), ("Algebraic", algebra)):
        for lang, name in _MULTIMWP.items():
            texts = _lines(folder / f"multimwp/{kind}-{name}.txt")
            for line, (text, label) in enumerate(zip(texts, labels, strict=False)):
                source = "multimwp" if kind == "Simple" else "multimwp-algebra"
                yield (
                    Example(
                        lang,
                        text.strip("? ") + "?" * text.endswith("?"),
                        label,
                        source=source,
                        group=f"{kind}/{line}",
                    ),
                    "",
                )
    for row in _csv_rows(folder / "sinhala-shenal/Label_Questions_Train.csv"):
        stated = sorted((each.number for each in numerals(row["Question"])), key=lambda number: -number.value)
        if len(stated) == 2:
            label = _SIGNS[row["Label"]].join(f" {number.text} " for number in stated)
            yield Example("si", row["Question"], label, source="sinhala-shenal"), ""


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def _system(lines: list[str]) -> str:
    unknowns = [name.strip() for line in lines if line.startswith("unkn:") for name in line[5:].split(",")]
    equations = "; ".join(line[4:] for line in lines if line.startswith("equ:"))
    names = dict(zip(unknowns, "xy", strict=False))
    return re.sub("[A-Za-z]+", lambda name: names.get(name[0], "?"), equations) if len(unknowns) <= 2 else ""


def training_corpora(folder: Path) -> Iterator[tuple[Example, str]]:
    """Each problem as published, with its published answer if it has one."""
    yield from _chinese(folder)
    yield from _english(folder)
    yield from _multilingual(folder)


def measuring_corpora(folder: Path) -> Iterator[Question]:
    """ASDiv, CMATH and UMWP. No model may learn from these."""
    for problem in ElementTree.parse(folder / "asdiv/ASDiv.xml").iter("Problem"):
        text = f"{problem.findtext('Body')} {problem.findtext('Question')}"
        source = (
            "asdiv-arithmetic" if problem.findtext("Solution-Type") in _ASDIV_ARITHMETIC else "asdiv-other"
        )
        yield Question("en", text, re.sub(r"\s*\(.*?\)", "", problem.findtext("Answer", "")), source)
    for row in json_objects(folder / "cmath/cmath_dev.jsonl"):
        yield Question("zh", row["input"], row["golden"], "cmath")
    for row in json_objects(folder / "umwp/StandardDataset.jsonl"):
        answer = str(row["answer"][0]) if row["answerable"] else ""
        yield Question(
            "en", row["question"].strip(), answer, "umwp-answerable" if answer else "umwp-unanswerable"
        )
