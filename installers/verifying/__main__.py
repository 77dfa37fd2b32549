"""python -m installers.verifying linux|windows|macos [--folder-only] [--cuda cu126]"""

import os
import shutil
import sys
from pathlib import Path

from installers import checksums
from installers.build import parser
from installers.project import DIST, HOST, WINDOWED, BuildError, Target
from installers.verifying import linux, windows
from installers.verifying.trials import Program, expect, expect_small, try_program

_MOST_MEGABYTES = {".exe": 250, ".xz": 250, ".zip": 320, ".dmg": 320}


def _try_folder(target: Target, room: Path) -> None:
    """With no sandbox and no display, so it works on any builder."""
    inside = target.folder / "Contents/MacOS" if HOST == "macos" else target.folder
    variables = {name: os.environ[name] for name in ("SYSTEMROOT", "OMP_NUM_THREADS") if name in os.environ}
    variables |= dict.fromkeys(("HOME", "USERPROFILE", "GANITHA_HOME", "TEMP"), str(room))
    variables |= {"PATH": "", "QT_QPA_PLATFORM": "offscreen"}
    suffix = ".exe" * (HOST == "windows")
    window = "ganitha" if HOST == "linux" else WINDOWED
    program = Program([inside / f"ganitha{suffix}"], [inside / (window + suffix)], variables)
    expect_small(try_program(program, room), target)


def verify(target: Target, folder_only: bool, room: Path) -> None:
    if not folder_only:
        expect(not checksums.damaged(DIST / f"{target.name}.sha256"), "the packages match their checksums")
        for package in () if target.cuda else target.packages:
            size, most = package.stat().st_size / 1e6, _MOST_MEGABYTES[package.suffix]
            expect(size <= most, f"{package.name} is {size:.0f} MB, of at most {most}")
    if target.wine:
        windows.verify(target, folder_only, room)
    elif target.system == "linux" and not folder_only:
        linux.verify(target, room)
    else:
        _try_folder(target, room)


def main() -> None:
    options = parser().parse_args()
    target = Target(options.system, options.cuda or "")
    # In the build folder, so that what a failed trial leaves can be looked at.
    shutil.rmtree(room := target.work / "trial", ignore_errors=True)
    room.mkdir(parents=True)
    try:
        verify(target, options.folder_only, room)
    except BuildError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
