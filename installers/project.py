"""Where things are, and what the bundles are called."""

import platform
import sys
import tomllib
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HERE = ROOT / "installers"
DIST = ROOT / "dist"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
VERSION: str = PROJECT["version"]
TORCH: str = next(each for each in PROJECT["dependencies"] if each.startswith("torch=="))
SYSTEMS = ("linux", "windows", "macos")
HOST = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
# Windows and macOS ignore case, so the windowed program cannot be `Ganitha` beside `ganitha`.
WINDOWED = "Open Ganitha"


class BuildError(Exception):
    """Shown to the builder as it is."""


@dataclass(frozen=True)
class Target:
    system: str
    cuda: str = ""  # one of PyTorch's builds, such as cu126

    @property
    def wine(self) -> bool:
        return self.system == "windows" and HOST == "linux"

    @property
    def work(self) -> Path:
        return ROOT / "build" / "bundles" / "-".join(filter(None, (self.system, self.cuda)))

    @property
    def folder(self) -> Path:
        """The bundle before it is packed."""
        return self.work / "frozen" / ("Ganitha.app" if self.system == "macos" else "Ganitha")

    @property
    def name(self) -> str:
        machine = "x86_64" if self.system == "windows" else platform.machine()
        return "-".join(filter(None, ("Ganitha", VERSION, self.system, machine, self.cuda)))

    @property
    def archive(self) -> Path:
        return DIST / (self.name + {"linux": ".tar.xz", "windows": ".zip", "macos": ".dmg"}[self.system])

    @property
    def setup(self) -> Path:
        return DIST / f"{self.name}-setup.exe"

    @property
    def packages(self) -> tuple[Path, ...]:
        """NSIS holds at most 2 GB, which is too little for CUDA."""
        return (self.setup, self.archive) if self.system == "windows" and not self.cuda else (self.archive,)
