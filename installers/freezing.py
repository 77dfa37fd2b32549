"""Make a Python with only the pinned packages, and run PyInstaller in it.

The builder's own packages are never used, so its CUDA torch cannot get into a bundle.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

from installers import wine
from installers.project import HERE, HOST, TORCH, Target

_TORCH_INDEX = "https://download.pytorch.org/whl/"


def _python(target: Target) -> Path:
    inside = "python.exe" if target.wine else "Scripts/python.exe" if HOST == "windows" else "bin/python"
    return target.work / "python" / inside


def torch_build(target: Target) -> str:
    """PyPI's torch is for the CPU on Windows and macOS, but for CUDA on Linux."""
    return target.cuda or ("cpu" if target.system == "linux" else "")


def _install_packages(target: Target) -> None:
    if target.wine:
        site = target.work / "python/Lib/site-packages"
        where = ["--platform", "win_amd64", "--python-version", "3.11", "--upgrade", "--target", str(site)]
        pip = [sys.executable, "-m", "pip", "install", *where]
    else:
        pip = [str(_python(target)), "-m", "pip", "install"]
    pip += ["--quiet", "--no-compile", "--no-warn-script-location"]
    build = torch_build(target)
    # A CUDA build names NVIDIA's libraries as its dependencies.
    torch = [*pip, *([] if target.cuda and target.system == "linux" else ["--no-deps"])]
    torch.append(f"{TORCH}+{build}" if build else TORCH)
    if subprocess.run(torch, check=not build, capture_output=bool(build)).returncode:
        subprocess.run([*torch, "--index-url", _TORCH_INDEX + build], check=True)  # pip's own sources lack it
    subprocess.run([*pip, "--no-deps", "-r", HERE / "requirements" / f"{target.system}.txt"], check=True)


def prepare(target: Target) -> None:
    """Needs a network only when a pin has changed."""
    folder = target.work / "python"
    pins = [(HERE / "requirements" / f"{name}.txt").read_text("utf-8") for name in ("common", target.system)]
    digest = hashlib.sha256(repr((pins, TORCH, wine.PYTHON if target.wine else sys.version)).encode())
    stamp = folder / f"installed-{digest.hexdigest()[:16]}"
    if stamp.exists():
        return
    shutil.rmtree(target.work, ignore_errors=True)
    target.work.mkdir(parents=True)
    if target.wine:
        wine.install_python(folder)
    else:
        venv.create(folder, with_pip=True, symlinks=HOST != "windows")
    _install_packages(target)
    stamp.touch()


def freeze(target: Target) -> None:
    named = wine.windows_path if target.wine else str
    command = [
        named(_python(target)),
        "-X",
        "utf8",
        "-m",
        "PyInstaller",
        "--noconfirm",
        "--log-level",
        "WARN",
    ]
    command += ["--workpath", named(target.work / "analysis"), "--distpath", named(target.folder.parent)]
    command += [named(HERE / "ganitha.spec"), "--", *(["--cuda"] if target.cuda else [])]
    if target.wine:
        wine.run(target.work / "wine", ["winecfg", "-v", "win10"], {})
        libraries = named(target.work / "python/Library/bin")
        wine.run(target.work / "wine", command, {"WINEPATH": f"{named(target.work / 'python')};{libraries}"})
    else:
        subprocess.run(command, check=True, env={k: v for k, v in os.environ.items() if k != "PYTHONPATH"})
