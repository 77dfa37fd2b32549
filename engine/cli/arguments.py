"""The commands' options."""

import argparse
import re
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from engine.cli import commands
from engine.errors import GanithaError
from engine.finishing.requests import STYLES
from engine.languages import CODES
from engine.request import DEVICES, DIFFICULTIES


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise GanithaError(f"{message} (see {self.prog} --help)")


def tables(text: str) -> tuple[int, ...]:
    return tuple(int(part) for part in re.split(r"(?:[,\s]|and)+", text.strip()))


def parser() -> argparse.ArgumentParser:
    root = _Parser(
        prog="ganitha", description="Math word problems, offline. With no command, the window opens."
    )
    root.add_argument("--version", action="store_true", help="print the version")
    root.set_defaults(run=commands.version)
    subcommands = root.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, run: Callable[[argparse.Namespace], int], *shared: str) -> argparse.ArgumentParser:
        each = subcommands.add_parser(name, help=run.__doc__, description=run.__doc__)
        each.set_defaults(run=run)
        if "json" in shared:
            each.add_argument("--json", action="store_true", help="print one JSON object a line")
        if "device" in shared:
            each.add_argument("--device", choices=DEVICES, default="auto")
        return each

    generate = command("generate", commands.generate, "json", "device")
    generate.add_argument("--lang", choices=CODES, default="en")
    generate.add_argument(
        "--expr", default="", help="such as 'a * (b + c)' or '48 / 6'; letters are numbers to draw"
    )
    generate.add_argument("--grade", type=int, help="alone, a mix of the grade's skills")
    generate.add_argument(
        "--skill", action="append", default=[], help="an id from `ganitha skills`; repeat for a mix"
    )
    generate.add_argument("--topic", action="append", default=[], help="a word, or WORD:KIND; up to five")
    generate.add_argument("--count", type=int, default=10)
    generate.add_argument(
        "--region", type=str.upper, default="", help="LK, IN, CN or US: names, money, units and paper"
    )
    generate.add_argument("--seed", type=int, help="the same seed gives the same problems")
    generate.add_argument("--difficulty", choices=DIFFICULTIES, default="medium")
    generate.add_argument(
        "--max", type=int, dest="limit", metavar="N", help="the largest number, answers included"
    )
    generate.add_argument("--tables", type=tables, default=(), help="times tables, such as 2,5,10")
    generate.add_argument("--carrying", action=argparse.BooleanOptionalAction, help="carrying and borrowing")
    generate.add_argument("--irrelevant", action="store_true", help="add a number that is not needed")
    generate.add_argument("--output", type=Path, help="a .pdf, .docx or .ganitha file to write")

    finish = command("continue", commands.finish, "json", "device")
    finish.add_argument("opening", help="the first words of a problem")
    finish.add_argument("--lang", choices=CODES, default="en")
    finish.add_argument("--count", type=int, default=5)
    finish.add_argument("--style", choices=STYLES, default="balanced")
    finish.add_argument(
        "--region", type=str.upper, default="", help="LK, IN, CN or US: names, money and units"
    )
    finish.add_argument("--seed", type=int, help="the same seed gives the same completions")

    check = command("check", commands.check, "json", "device")
    check.add_argument("file", type=Path, help=".jsonl, .txt, .csv or .xlsx")
    check.add_argument("--lang", choices=CODES, default="", help="for problems that name no language")
    check.add_argument("--reasons-in", choices=CODES, default="en", help="the language of the reasons")

    printing = command("print", commands.print_sheet, "device")
    printing.add_argument("file", type=Path, help="a .ganitha worksheet")
    printing.add_argument("--output", type=Path, required=True, help="a .pdf or .docx file to write")
    printing.add_argument("--versions", type=int, default=1, help="versions A, B, … with other numbers")
    printing.add_argument(
        "--pupil", action="append", default=[], help="a named version; repeat for a class set"
    )

    skills = command("skills", commands.list_skills, "json")
    skills.add_argument("--lang", choices=CODES, default="en", help="the language of the titles")
    skills.add_argument("--grade", type=int)

    typing = command("type", commands.type_text)
    typing.add_argument(
        "--method", required=True, help="singlish, wijesekara, tamil99, tamil-phonetic or pinyin"
    )
    typing.add_argument("keys")

    command("doctor", commands.doctor, "json", "device")
    return root
