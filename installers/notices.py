"""Gather the licence of everything in a bundle. This runs in the Python that is being frozen."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path

from installers.project import HERE, ROOT

_LICENCE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
Notice = tuple[str, str]


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")


def _package_notice(package: Distribution) -> Notice:
    about = package.metadata
    named = (
        about["License-Expression"]
        or about["License"]
        or "; ".join(each for each in about.get_all("Classifier") or () if each.startswith("License"))
    )
    files = [file for file in package.files or () if _LICENCE.search(str(file)) and ".dist-info" in str(file)]
    texts = [f"--- {file}\n{_text(Path(str(file.locate())))}" for file in files]
    source = f"Source: https://pypi.org/project/{package.name}/"
    return f"{package.name} {package.version}", "\n\n".join([named, source, *texts])


def _packages(sources: set[Path]) -> Iterator[Notice]:
    for package in distributions(path=[sysconfig.get_path("purelib")]):
        if any(Path(str(file.locate())) in sources for file in package.files or ()):
            yield _package_notice(package)


def _debian_packages(sources: set[Path]) -> Iterator[Notice]:
    libraries = sorted(
        f"*/{path.name}" for path in sources if path.parts[1] in ("lib", "usr") and ".so" in path.name
    )
    owners = subprocess.run(["dpkg-query", "--search", *libraries], capture_output=True, text=True).stdout
    for name in sorted({line.split(":")[0] for line in owners.splitlines()}):
        if (path := Path("/usr/share/doc") / name / "copyright").exists():
            yield name, _text(path)
    for path in sorted(Path("/usr/share/common-licenses").iterdir()):  # which those notices refer to
        if not path.is_symlink():
            yield str(path), _text(path)


def _conda_packages(sources: set[Path], records: Path) -> Iterator[Notice]:
    for record in (json.loads(_text(path)) for path in sorted(records.glob("*.json"))):
        if any(records.parent / file in sources for file in record["files"]):
            folder = Path(record["extracted_package_dir"]) / "info/licenses"
            texts = [
                _text(path) for path in sorted(folder.rglob("*")) if path.is_file() and path.suffix != ".RTF"
            ]
            yield f"{record['name']} {record['version']}", "\n\n".join([record["license"], *texts])


def _python() -> Notice:
    places = (Path(sys.base_prefix), Path(shutil.__file__).parent)
    return f"Python {sys.version.split()[0]}", _text(
        next(p for place in places for p in place.glob("LICENSE*"))
    )


def licences(files: Iterable[str]) -> str:
    sources = {Path(file) for file in files if Path(file).is_absolute()}
    own = [ROOT / "LICENSE", ROOT / "NOTICE.md", *sorted((HERE / "licences").iterdir())]
    own += sorted(p for p in (ROOT / "resources").rglob("*.txt") if re.search("OFL|LICEN[CS]E", p.name))
    notices = [*((path.name, _text(path)) for path in own), _python(), *sorted(_packages(sources))]
    if (records := Path(sys.base_prefix) / "conda-meta").is_dir():
        notices += _conda_packages(sources, records)
    if sys.platform == "linux" and shutil.which("dpkg-query"):
        notices += _debian_packages(sources)
    contents = "".join(f"  {title}\n" for title, _ in notices)
    rule = "=" * 78
    body = "".join(f"\n{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in notices)
    return f"The licences of Ganitha and of what it includes\n\n{contents}{body}"
