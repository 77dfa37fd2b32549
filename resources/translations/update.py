"""Bring the .ts files up to date with the window's source, and compile them.

    python -m resources.translations.update

Translate what is new with `pyside6-linguist`, then run this again.
"""

import subprocess
import sysconfig
from pathlib import Path

FOLDER = Path(__file__).parent
LANGUAGES = ("zh", "si", "ta")


def _run(tool: str, *arguments: str | Path) -> None:
    program = Path(sysconfig.get_path("scripts")) / f"pyside6-{tool}"
    subprocess.run([program, "-silent", *arguments], check=True)


def gather(*catalogues: Path) -> None:
    sources = sorted((FOLDER.parents[1] / "desktop").rglob("*.py"))
    _run("lupdate", "-no-obsolete", "-locations", "none", *sources, "-ts", *catalogues)


def main() -> None:
    catalogues = [FOLDER / f"ganitha_{lang}.ts" for lang in LANGUAGES]
    gather(*catalogues)
    _run("lrelease", *catalogues)


if __name__ == "__main__":
    main()
