"""Try the Windows installer and zip under Wine, in a new prefix with no network, Python or system fonts."""

import os
import re
import shutil
import subprocess
import zipfile
from dataclasses import dataclass, replace
from pathlib import Path

from installers import checksums, wine
from installers.project import WINDOWED, Target
from installers.verifying.paging import align_sections
from installers.verifying.screen import PLACE, USER, opened, screen, socket
from installers.verifying.trials import Program, expect, expect_small, try_program, try_window

_TOO_OLD, _IN_USE = 3, 4  # the installer's statuses
_MINGW = "x86_64-w64-mingw32-gcc"
_UI_SETTINGS = (
    r"HKLM\Software\Microsoft\WindowsRuntime\ActivatableClassId\Windows.UI.ViewManagement.UISettings"
)
_LATIN_FONT = (
    "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"  # Wine needs one. It has none of our other scripts.
)
# What a new Windows 10 has. Wine has more, so a missing library would otherwise go unseen.
_WINDOWS_LIBRARIES = re.compile(
    r"(api-ms-win-.*|advapi32|authz|bcrypt|bcryptprimitives|comctl32|comdlg32|crypt32|d2d1|d3d9|d3d11|d3d12|dbghelp"
    r"|dwmapi|dwrite|dxgi|gdi32|imagehlp|imm32|iphlpapi|kernel32|mpr|msvcrt|netapi32|ntdll|ole32|oleaut32|psapi"
    r"|rpcrt4|setupapi|shell32|shlwapi|uiautomationcore|user32|userenv|usp10|uxtheme|version|winmm|wintrust"
    r"|ws2_32|wtsapi32)\.dll|winspool\.drv"
)


def missing_libraries(folder: Path) -> set[str]:
    """A wheel's `.libs` folder serves only that wheel, since the others may load first."""
    files = [path for path in folder.rglob("*") if path.suffix in (".dll", ".pyd", ".exe")]
    missing = set()
    for file in files:
        headers = subprocess.run(["objdump", "--private-headers", file], capture_output=True).stdout
        linked = {name.decode().lower() for name in re.findall(rb"DLL Name: (\S+)", headers)}
        parts = {part.removesuffix(".libs") for part in file.parts}
        found = (path for path in files if path.parent.suffix != ".libs" or path.parent.stem in parts)
        missing |= linked - {path.name.lower() for path in found}
    return {name for name in missing if not _WINDOWS_LIBRARIES.fullmatch(name)}


@dataclass(frozen=True)
class Computer:
    room: Path
    display: str

    @property
    def prefix(self) -> Path:
        return self.room / "wine"

    @property
    def home(self) -> Path:
        return self.prefix / "drive_c/users" / USER

    def shell(self, read_only: Path | None = None, wait: bool = True) -> Program:
        """Runs any Windows program. Unless `wait` is off, it ends when all that it started has ended."""
        (temporary := self.room / "tmp").mkdir(exist_ok=True)
        box: list[str | Path] = ["bwrap", "--unshare-user", "--unshare-net", "--die-with-parent"]
        box += ["--uid", "1000", "--gid", "1000", "--ro-bind", "/", "/", "--dev", "/dev"]
        box += ["--tmpfs", "/usr/share/fonts", "--ro-bind", _LATIN_FONT, _LATIN_FONT]
        box += ["--bind", temporary, "/tmp", "--ro-bind", socket(self.display), socket(self.display)]
        box += ["--bind", self.room, self.room]
        if read_only:
            box += ["--ro-bind", read_only, read_only]
        box += ["sh", "-c", f'wine "$@"; status=$?; {"wineserver --wait;" * wait} exit $status', "wine"]
        variables = {"USER": USER, "HOME": str(self.room), "DISPLAY": self.display, "PATH": os.defpath}
        # Wine would stand in for a graphics card with Mesa's compiler, and count its memory as ours.
        variables["WINE_D3D_CONFIG"] = "renderer=no3d"
        variables |= {name: value for name, value in os.environ.items() if name == "OMP_NUM_THREADS"}
        return Program(box, box, variables | wine.variables(self.prefix), self._named, native=False)

    def _named(self, path: Path) -> str:
        if path.is_relative_to(drive := self.prefix / "drive_c"):
            return "C:\\" + str(path.relative_to(drive)).replace("/", "\\")
        return wine.windows_path(path)

    def program(self, folder: Path, writable: bool = False) -> Program:
        shell = self.shell(None if writable else folder)
        console, window = (shell.command(folder / f"{name}.exe") for name in ("ganitha", WINDOWED))
        return replace(shell, console=console, window=window)

    def set_up(self, c_runtime: Path) -> None:
        """Make the prefix, and fill the gaps between Wine 8 and Windows 10."""
        shell, system = self.shell(), self.prefix / "drive_c/windows/system32"
        shell.output("winecfg", "-v", "win10")
        shutil.copy(c_runtime, system)
        if not (gaps := system / "bcryptprimitives.dll").exists():
            subprocess.run(
                [_MINGW, "-shared", "-o", gaps, Path(__file__).with_name("wine_gaps.c")], check=True
            )
            shell.output("reg", "add", _UI_SETTINGS, "/v", "DllPath", "/d", gaps, "/reg:64", "/f")

    def knows(self, key: str) -> bool:
        return self.shell().run("reg", "query", f"HKCU\\Software\\{key}").returncode == 0


def _try_installer(target: Target, computer: Computer) -> None:
    home, shell = computer.home, computer.shell()
    installed, data = home / "AppData/Local/Programs/Ganitha", home / "AppData/Local/Ganitha"
    shortcut = home / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Ganitha.lnk"
    keys = ("Classes\\.ganitha", "Microsoft\\Windows\\CurrentVersion\\Uninstall\\Ganitha")
    shell.output("winecfg", "-v", "win81")
    refused = shell.run(target.setup, "/S").returncode
    expect(refused == _TOO_OLD and not installed.exists(), "the installer refuses Windows 8.1")
    shell.output("winecfg", "-v", "win10")
    shell.output(target.setup, "/S")
    expect(not checksums.damaged(installed / checksums.NAME), "a silent install is whole")
    expect(
        shortcut.exists() and all(map(computer.knows, keys)),
        "it has a menu entry, a file type and an uninstaller",
    )
    try_program(computer.program(installed), home)

    # Windows adds the user's file types to the machine's. Wine reads only the machine's.
    shell.output("reg", "copy", r"HKCU\Software\Classes", r"HKLM\Software\Classes", "/s", "/f", "/reg:64")
    sheet = home / "tour/si.ganitha"
    with opened(replace(shell, window=shell.command("start", "/wait")), sheet):
        status = computer.shell(wait=False).run(target.setup, "/S").returncode
        expect(
            status == _IN_USE, "a worksheet opens by its type, and the installer leaves an open Ganitha alone"
        )
    own = [sheet, data / "settings.ini", data / "bank.sqlite", Path(shutil.copy(sheet, installed))]
    expect(all(path.exists() for path in own), "settings and the bank go to the user's folder")
    checksums.write(kept := home / "kept", own)
    (stale := installed / "_internal/stale.dll").touch()
    shell.output(target.setup, "/S")
    whole = not stale.exists() and not checksums.damaged(installed / checksums.NAME)
    expect(
        whole and not checksums.damaged(kept), "an upgrade replaces the program, and keeps the user's things"
    )
    shell.output(installed / "Uninstall.exe", "/S")
    gone = (
        list(installed.iterdir()) == own[-1:] and not shortcut.exists() and not any(map(computer.knows, keys))
    )
    expect(
        gone and not checksums.damaged(kept), "uninstalling removes the program, and keeps the user's things"
    )


def _try_zip(target: Target, computer: Computer) -> None:
    with zipfile.ZipFile(target.archive) as archive:
        archive.extractall(computer.room / PLACE)
    folder, sheet = computer.room / PLACE / "Ganitha", computer.home / "stick.ganitha"
    expect(not checksums.damaged(folder / checksums.NAME), "the zip unpacks whole")
    computer.program(folder).output("generate", "--lang", "ta", "--grade", "3", "--output", sheet)
    with opened(computer.program(folder), sheet):
        pass
    expect(not (folder / "ganitha-data/settings.ini").exists(), "it runs from a read-only stick")
    with opened(computer.program(folder, writable=True), sheet):
        pass
    expect(
        (folder / "ganitha-data/settings.ini").exists(), "on a writable stick, it keeps its settings there"
    )
    for library in (*folder.rglob("*.dll"), *folder.rglob("*.pyd")):
        align_sections(library)
    expect_small(try_window(computer.program(folder), computer.home / "stick"), target)


def verify(target: Target, folder_only: bool, room: Path) -> None:
    wine.require("bwrap", "Xvfb", "xdotool", "wine", "objdump", _MINGW)
    missing = missing_libraries(target.folder)
    expect(not missing, f"every library is in the bundle or in Windows 10 {sorted(missing) or ''}")
    with screen() as display:
        computer = Computer(room, display)
        computer.set_up(target.work / "python/ucrtbase.dll")
        if folder_only:
            try_program(computer.program(target.folder), computer.home)
            return
        if target.setup in target.packages:
            _try_installer(target, computer)
        _try_zip(target, computer)
