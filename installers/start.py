"""Set up a checkout, then open Ganitha or run its tests.

python3 installers/start.py [ganitha arguments]
python3 installers/start.py test [pytest arguments]
python3 installers/start.py setup
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install_system_packages(testing: bool) -> None:
    if not shutil.which("apt-get"):
        return
    lines = (ROOT / "installers/debian-packages.txt").read_text(encoding="utf-8").splitlines()
    wanted = [line.split()[0] for line in lines if line[0] != "#" and (testing or "# test" not in line)]
    # A package may be there under a newer name that provides the old one.
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status} ${Package} ${Provides}\n"]
    rows = (
        subprocess.run(query, capture_output=True, text=True, check=True)
        .stdout.replace(",", " ")
        .splitlines()
    )
    installed = {name for row in rows if row.startswith("installed ") for name in row.split()}
    if missing := [name for name in wanted if name not in installed]:
        print("Installing system packages:", *missing, flush=True)
        apt = [*([] if os.geteuid() == 0 else ["sudo"]), "apt-get", "-qq"]
        subprocess.run([*apt, "update"], check=True)
        subprocess.run([*apt, "install", "--yes", "--no-install-recommends", *missing], check=True)


def install_project(testing: bool) -> None:
    """Runs pip only when pyproject.toml has changed, so later starts need no network."""
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()[:16]
    stamp = VENV / f"installed-{digest}{'-test' * testing}"
    if stamp.exists() or (VENV / f"installed-{digest}-test").exists():
        return
    if not PYTHON.exists():
        venv.create(VENV, with_pip=True)
    subprocess.run(
        [PYTHON, "-m", "pip", "install", "--quiet", "--editable", ".[test]" if testing else "."],
        cwd=ROOT,
        check=True,
    )
    stamp.touch()


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this runs before pip can say so
        sys.exit("Ganitha needs Python 3.11 or later.")
    testing = arguments[:1] in (["test"], ["setup"])
    try:
        install_system_packages(testing)
        install_project(testing)
    except subprocess.CalledProcessError as error:
        sys.exit(f"Set-up stopped, because this failed: {' '.join(map(str, error.cmd))}")
    if arguments[:1] == ["test"]:
        return subprocess.run([PYTHON, "-m", "pytest", *arguments[1:]], cwd=ROOT).returncode
    return 0 if testing else subprocess.run([PYTHON.with_name("ganitha"), *arguments]).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
