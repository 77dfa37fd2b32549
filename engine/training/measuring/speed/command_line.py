"""Time the commands, each in a new process."""

from functools import partial
from pathlib import Path

from engine.finishing.framing import example_opening
from engine.training.measuring.speed.timing import process, seconds


def timed(lang: str, seed: int, folder: Path) -> dict[str, float]:
    """`folder` holds what `library.timed` left."""
    sheet, common = folder / f"{lang}.ganitha", ("--lang", lang, "--seed", seed)
    commands = {
        "`generate` 20 to PDF": (
            "generate",
            *common,
            "--grade",
            3,
            "--count",
            20,
            "--output",
            folder / "a.pdf",
        ),
        "`continue`": ("continue", *common, "--count", 3, example_opening(lang)),
        "`check` 200": ("check", folder / f"{lang}.txt", "--lang", lang),
        "`print` 20 to PDF": ("print", sheet, "--output", folder / "a.pdf"),
        "`print` 20 to .docx": ("print", sheet, "--output", folder / "a.docx"),
        "`print` 4 versions": ("print", sheet, "--output", folder / "a.pdf", "--versions", 4),
    }
    return {
        name: seconds(partial(process, "-m", "desktop", *command), 1) for name, command in commands.items()
    }
