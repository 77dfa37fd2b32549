"""Try the Linux archive in a sandbox with only glibc, zlib and a screen: no network, Python or fonts."""

import os
import subprocess
from pathlib import Path

from installers import checksums
from installers.packing import oldest_glibc
from installers.project import Target
from installers.verifying.screen import PLACE, USER, opened, screen, socket
from installers.verifying.trials import Program, expect, expect_small, try_program
from installers.wine import require

_SYSTEM = (
    "libz.so.1",
    "libc.so.6",
    "libm.so.6",
    "libdl.so.2",
    "libpthread.so.0",
    "librt.so.1",
    "libutil.so.1",
    "libresolv.so.2",
)


def _sandboxed(bundle: Path, home: Path, display: str, writable: bool = False) -> Program:
    libraries = Path("/usr/lib") / f"{os.uname().machine}-linux-gnu"
    seen: list[str | Path] = [
        *(libraries / name for name in _SYSTEM),
        *Path("/lib64").glob("ld-linux*"),
        "/sys",
        socket(display),
    ]
    box: list[str | Path] = ["bwrap", "--unshare-all", "--die-with-parent", "--uid", "1000", "--gid", "1000"]
    box += ["--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp", "--bind", home, home, "--chdir", home]
    box += [word for path in seen for word in ("--ro-bind", path, path)]
    box += ["--bind" if writable else "--ro-bind", bundle, bundle, "--unsetenv", "PATH", bundle / "ganitha"]
    threads = {name: value for name, value in os.environ.items() if name == "OMP_NUM_THREADS"}
    return Program(box, box, {"HOME": str(home), "DISPLAY": display, "PATH": os.defpath} | threads)


def verify(target: Target, room: Path) -> None:
    require("bwrap", "Xvfb", "xdotool", "desktop-file-validate")
    home, bundle = room / USER, room / PLACE / "Ganitha"
    for folder in (home, bundle.parent):
        folder.mkdir()
    subprocess.run(["tar", "--extract", "--file", target.archive, "--directory", bundle.parent], check=True)
    expect(
        not checksums.damaged(bundle / checksums.NAME), f"it unpacks whole, for glibc {oldest_glibc(bundle)}"
    )

    def install(*arguments: str) -> None:
        variables = {"HOME": str(home), "PATH": os.defpath}
        subprocess.run([bundle / "install.sh", *arguments], env=variables, check=True, capture_output=True)

    install()
    entry, data = home / ".local/share/applications/ganitha.desktop", home / ".local/share/Ganitha"
    expect(subprocess.run(["desktop-file-validate", entry]).returncode == 0, "the menu entry is valid")
    with screen() as display:
        program, sheet = _sandboxed(bundle, home, display), home / "tour/si.ganitha"
        expect_small(try_program(program, home), target)
        with opened(program, sheet):
            pass
        expect((data / "settings.ini").exists(), "a worksheet opens, and settings go to the user's folder")
        (portable := bundle / "ganitha-data").mkdir()
        with opened(_sandboxed(bundle, home, display, writable=True), sheet):
            pass
        expect((portable / "settings.ini").exists(), "with a ganitha-data folder, settings go there")
    checksums.write(kept := home / "kept", [sheet, *data.iterdir()])
    install()
    install("--remove")
    expect(
        not entry.exists() and not checksums.damaged(kept),
        "installing again and removing keep the user's things",
    )
