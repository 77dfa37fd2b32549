"""Run Windows programs from Linux. What Wine needs is kept here, and none of it goes into a bundle."""

import os
import shutil
import subprocess
from pathlib import Path

from installers.project import BuildError

PYTHON = ("python=3.11.16", "vc14_runtime=14.44.35208")
# Microsoft's own runtime takes the place of Wine's, which lacks functions that numpy calls.
_NATIVE = "ucrtbase,msvcp140,msvcp140_1,msvcp140_2,msvcp140_atomic_wait,vcruntime140,vcruntime140_1,vcomp140"


def require(*programs: str) -> None:
    if missing := [name for name in programs if not shutil.which(name)]:
        raise BuildError(f"Install {', '.join(missing)} first. docs/installing.md lists the tools.")


def variables(prefix: Path) -> dict[str, str]:
    return {
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": f"{_NATIVE}=n,b;mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
        "KMP_AFFINITY": "disabled",
        "LC_ALL": "C.UTF-8",
    }


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def install_python(folder: Path) -> None:
    require("micromamba")
    create = ["micromamba", "create", "--quiet", "--yes", "--always-copy", "--platform", "win-64"]
    subprocess.run(
        [*create, "--prefix", folder, "--override-channels", "-c", "conda-forge", *PYTHON], check=True
    )


def run(prefix: Path, command: list[str], extra: dict[str, str]) -> None:
    require("wine")
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    # Python under Wine can use pipes as its standard streams, but not files.
    with subprocess.Popen(
        ["wine", *command],
        env=environment | variables(prefix) | extra,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    ) as process:
        for line in process.stdout or ():
            print(line, end="", flush=True)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
