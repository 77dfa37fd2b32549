"""Add the papers to a frozen folder, and pack it for a stick."""

import os
import platform
import re
import shutil
import subprocess
import tarfile
import zipfile
from pathlib import Path

from installers import checksums
from installers.project import DIST, HERE, ROOT, VERSION, WINDOWED, BuildError, Target


def oldest_glibc(folder: Path) -> str:
    """The newest version that any file asks for."""
    files = [folder / "ganitha", *(path for path in folder.rglob("*.so*") if not path.is_symlink())]
    headers = subprocess.run(["objdump", "--private-headers", *files], capture_output=True, text=True).stdout
    return "2." + str(max(map(int, re.findall(r"GLIBC_2\.(\d+)", headers))))


def add_papers(target: Target) -> None:
    folder = target.folder
    if target.system == "macos":  # Nothing may be added to a signed app, so they go beside it.
        folder = folder.parent
        shutil.rmtree(folder / "Ganitha")
        shutil.copy(target.folder / "Contents/Resources/LICENCES.txt", folder)
    else:
        (folder / "_internal/LICENCES.txt").rename(folder / "LICENCES.txt")
    for page in (ROOT / "resources/quickstart").glob("*.pdf"):
        shutil.copy(page, folder / f"Quick start ({page.stem}).pdf")
    if target.system == "linux":
        for name in ("install.sh", "ganitha.desktop", "ganitha.xml"):
            shutil.copy(HERE / "linux" / name, folder)
        facts = {"version": VERSION, "glibc": oldest_glibc(folder), "machine": platform.machine()}
        (folder / "README.txt").write_text((HERE / "linux/README.txt").read_text().format(**facts))
    checksums.write(folder / checksums.NAME, folder.rglob("*"))


def _unowned(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
    return entry


def _tar(target: Target) -> None:
    # The x86 filter suits machine code, and then a quick preset is enough.
    command = ["xz", "--threads=0", "--x86", "--lzma2=preset=3"]
    with (
        target.archive.open("wb") as file,
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=file) as xz,
        tarfile.open(fileobj=xz.stdin, mode="w|") as archive,
    ):
        archive.add(target.folder, "Ganitha", filter=_unowned)
    if xz.returncode:
        raise subprocess.CalledProcessError(xz.returncode, command)


def _zip(target: Target) -> None:
    """Deflate, which is all that Windows 10 opens by itself."""
    with zipfile.ZipFile(target.archive, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in sorted(target.folder.rglob("*")):
            archive.write(path, path.relative_to(target.folder.parent))
        archive.write(HERE / "windows/portable.txt", "Ganitha/ganitha-data/README.txt")


def make_setup(folder: Path, output: Path) -> None:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", "")) / "NSIS"
    if not (makensis := shutil.which("makensis") or shutil.which("makensis", path=usual)):
        raise BuildError("Install NSIS 3 first. docs/installing.md lists the tools.")
    facts = {
        "VERSION": VERSION,
        "SOURCE": folder / "*",
        "OUTPUT": output,
        "WINDOWED": WINDOWED,
        "KILOBYTES": sum(path.stat().st_size for path in folder.rglob("*")) // 1024,
    }
    options = ["-V2", "-WX", "-INPUTCHARSET", "UTF8", *(f"-D{name}={value}" for name, value in facts.items())]
    subprocess.run([makensis, *options, HERE / "windows/ganitha.nsi"], check=True)


def _disk_image(target: Target) -> None:
    options = ["-volname", "Ganitha", "-format", "ULMO", "-ov", "-srcfolder", str(target.folder.parent)]
    subprocess.run(["hdiutil", "create", *options, target.archive], check=True)


def pack(target: Target) -> None:
    DIST.mkdir(exist_ok=True)
    {"linux": _tar, "windows": _zip, "macos": _disk_image}[target.system](target)
    if target.setup in target.packages:
        make_setup(target.folder, target.setup)
    checksums.write(DIST / f"{target.name}.sha256", target.packages)
