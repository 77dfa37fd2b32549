"""Build a bundle into dist/. This needs only Python 3.11 and the tools in docs/installing.md.

python3 -m installers.build linux|windows|macos [--verify] [--folder-only] [--cuda cu126]
"""

import argparse
import re
import subprocess
import sys

from installers import freezing, packing
from installers.project import HOST, ROOT, SYSTEMS, BuildError, Target
from installers.start import PYTHON, install_project, install_system_packages


def _cuda_build(text: str) -> str:
    if not re.fullmatch(r"cu\d+", text):
        raise argparse.ArgumentTypeError("name one of PyTorch's CUDA builds, such as cu126")
    return text


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m installers.build", description="Build a bundle.")
    parser.add_argument("system", choices=SYSTEMS)
    parser.add_argument("--cuda", type=_cuda_build, metavar="BUILD", help="such as cu126")
    parser.add_argument("--folder-only", action="store_true", help="stop before compressing")
    parser.add_argument("--verify", action="store_true", help="then install the bundle and try it")
    return parser


def build(target: Target, folder_only: bool) -> None:
    if target.system != HOST and not target.wine:
        raise BuildError(f"A {target.system} bundle cannot be built on {HOST}.")
    if target.cuda and target.system == "macos":
        raise BuildError("macOS has no CUDA.")
    if target.system == "linux":
        install_system_packages(testing=False)  # Qt's libraries are copied from this system.
    freezing.prepare(target)
    freezing.freeze(target)
    packing.add_papers(target)
    print(target.folder.relative_to(ROOT), flush=True)
    if not folder_only:
        packing.pack(target)
        for package in target.packages:
            print(f"{package.relative_to(ROOT)}: {package.stat().st_size / 1e6:.0f} MB", flush=True)


def main(arguments: list[str]) -> int:
    options = parser().parse_args(arguments)
    try:
        build(Target(options.system, options.cuda or ""), options.folder_only)
        if options.verify:
            if not PYTHON.exists():
                install_project(testing=False)  # The bundle's pages are compared with the checkout's.
            shared = [each for each in arguments if each != "--verify"]
            return subprocess.run([PYTHON, "-m", "installers.verifying", *shared], cwd=ROOT).returncode
    except BuildError as error:
        sys.exit(str(error))
    except subprocess.CalledProcessError as error:
        sys.exit(f"The build stopped, because this failed: {' '.join(map(str, error.cmd))}")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
