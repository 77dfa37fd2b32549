"""A labelled problem, from any source, and the file that holds many."""

import json
import lzma
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path

from engine.files import write_atomically


@dataclass(frozen=True)
class Example:
    lang: str
    text: str
    expression: str = ""  # empty for a flawed problem
    fault: str = "sound"
    source: str = ""
    group: str = ""  # shared by a story's questions, twins and translations
    counted: bool | None = None  # whether the answer must be whole, where that is known


def write_examples(path: Path, examples: Iterable[Example]) -> None:
    lines = "".join(json.dumps(asdict(example), ensure_ascii=False) + "\n" for example in examples)
    write_atomically(path, lzma.compress(lines.encode(), preset=3))


def read_examples(path: Path) -> list[Example]:
    return [Example(**json.loads(line)) for line in lzma.decompress(path.read_bytes()).splitlines()]
