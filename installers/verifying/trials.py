"""What every bundle must do: pass `doctor`, run the window, and print the pages that the source prints."""

import contextlib
import io
import json
import subprocess
import zipfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import openpyxl

from engine.cli import main as command_line
from engine.languages import CODES
from engine.printing.preview import page_images
from installers.project import VERSION, BuildError, Target

PATIENCE = 1200  # seconds
_MOST_MEMORY = 900  # MB
_OPENING = "Mala has 9 pens."


@dataclass(frozen=True)
class Program:
    console: Sequence[str | Path]
    window: Sequence[str | Path]
    variables: dict[str, str]
    named: Callable[[Path], str] = str  # a path, as the program sees it
    native: bool = True  # Another system's torch rounds differently, so a seed may give it other problems.

    def command(self, *arguments: str | Path, window: bool = False) -> list[str | Path]:
        given = (self.named(each) if isinstance(each, Path) else each for each in arguments)
        return [*(self.window if window else self.console), *given]

    def run(self, *arguments: str | Path, window: bool = False) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            self.command(*arguments, window=window),
            env=self.variables,
            input="",
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=PATIENCE,
        )

    def output(self, *arguments: str | Path, window: bool = False) -> str:
        if (done := self.run(*arguments, window=window)).returncode:
            raise BuildError(f"FAILED {arguments} gave status {done.returncode}\n{done.stdout}{done.stderr}")
        return done.stdout


def expect(holds: object, claim: str) -> None:
    if not holds:
        raise BuildError(f"FAILED {claim}")
    print(f"ok     {claim}", flush=True)


def same_pages(first: Path, second: Path) -> bool:
    """Pixel for pixel, at 150 dots to the inch."""
    ours, theirs = (list(page_images(path.read_bytes(), 1240)) for path in (first, second))
    return bool(ours) and ours == theirs


def _from_source(*arguments: str | Path) -> str:
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        if command_line(list(map(str, arguments))):
            raise BuildError(f"The source install failed at {arguments}.")
    return printed.getvalue()


def _same_output(program: Program, *arguments: str | Path) -> bool:
    return program.output(*arguments) == _from_source(*arguments)


def _try_commands(program: Program, folder: Path) -> None:
    report = json.loads(program.output("doctor", "--json"))
    expect(report["ok"] and report["version"] == VERSION, f"doctor passes its {len(report['checks'])} checks")
    for lang in CODES:
        job = ("generate", "--lang", lang, "--grade", "5", "--count", "20", "--seed", "3", "--device", "cpu")
        written = program.output(*job, "--json", "--output", sheet := folder / f"{lang}.ganitha")
        if program.native:
            expect(written == _from_source(*job, "--json"), f"a seed gives the source's problems in {lang}")
        program.output("print", sheet, "--output", made := folder / f"bundle-{lang}.pdf")
        _from_source("print", sheet, "--output", wanted := folder / f"source-{lang}.pdf")
        expect(same_pages(made, wanted), f"the command's pages in {lang} match the source's")
    finished = json.loads(program.output("continue", _OPENING, "--count", "1", "--seed", "1", "--json"))
    expect(finished["text"].startswith(_OPENING), "an opening is finished")
    # Each of these needs a library that is loaded late: inflect, babel and openpyxl.
    late = program.output("generate", "--expr", "25000 + 1200", "--topic", "widget:thing", "--seed", "1")
    expect("widgets" in late and "25,000" in late, "a new word takes its plural, and a long number its comma")
    book = openpyxl.Workbook()
    for row in (
        ("text", "expression"),
        ("Mala has 9 pens. She gives away 4 pens. How many are left?", "9 - 4"),
    ):
        book.worksheets[0].append(row)
    book.save(table := folder / "problems.xlsx")
    expect(_same_output(program, "check", table, "--lang", "en"), "a spreadsheet is checked as by the source")


def try_window(program: Program, folder: Path) -> int:
    """Gives the peak memory, in MB."""
    program.output("--tour", folder, window=True)
    report = json.loads((folder / "tour.json").read_text(encoding="utf-8"))
    expect(report["window_before_torch"], f"the window opens, and then loads the models: {report}")
    for lang in CODES:
        _from_source("print", folder / f"{lang}.ganitha", "--output", wanted := folder / f"source-{lang}.pdf")
        expect(
            same_pages(folder / f"{lang}.pdf", wanted) and zipfile.is_zipfile(folder / f"{lang}.docx"),
            f"the window's pages in {lang} match the source's",
        )
    return int(report["peak_mb"])


def try_program(program: Program, folder: Path) -> int:
    """Gives the window's peak memory, in MB."""
    _try_commands(program, folder)
    return try_window(program, folder / "tour")


def expect_small(peak: int, target: Target) -> None:
    if not target.cuda:
        expect(peak <= _MOST_MEMORY, f"peak memory is {peak} MB, of at most {_MOST_MEMORY}")
