"""A screen of our own, and a window opened on it as a teacher would open it."""

import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from installers.project import BuildError
from installers.verifying.trials import PATIENCE, Program

# Spaces, Sinhala and Chinese.
USER, PLACE = "ගුරු 老师", "පාසල 学校 stick"


@contextmanager
def screen() -> Iterator[str]:
    """Gives the display's name."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{int(server.stdout.readline() if server.stdout else '')}"
        finally:
            server.terminate()


def socket(display: str) -> str:
    return f"/tmp/.X11-unix/X{display[1:]}"


@contextmanager
def opened(program: Program, sheet: Path) -> Iterator[None]:
    """The window shows the sheet. Afterwards it is closed with Ctrl+Q, and must end well."""

    def xdotool(*arguments: str) -> str:
        variables = {"DISPLAY": program.variables["DISPLAY"], "LC_ALL": "C.UTF-8"}
        return subprocess.run(["xdotool", *arguments], env=variables, capture_output=True, text=True).stdout

    command, pipe = program.command(sheet, window=True), subprocess.PIPE
    with subprocess.Popen(
        command, env=program.variables, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT
    ) as process:
        try:
            end = time.monotonic() + PATIENCE / 4
            while not (
                found := xdotool("search", "--onlyvisible", "--name", f"^{sheet.stem}.*Ganitha").split()
            ):
                if process.poll() is not None or time.monotonic() > end:
                    process.kill()
                    raise BuildError(f"FAILED the window did not show {sheet.name}; status {process.wait()}")
                time.sleep(1)
            yield
            xdotool("mousemove", "--window", found[0], "600", "10", "click", "1", "windowfocus", found[0])
            xdotool("sleep", "2", "key", "ctrl+q")
            said = process.communicate(timeout=PATIENCE / 4)[0]
            if process.returncode:
                raise BuildError(f"FAILED the window ended with status {process.returncode}\n{said.decode()}")
        finally:
            process.kill()
