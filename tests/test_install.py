"""The built wheel holds all that the main job needs."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_the_wheel_does_the_main_job_outside_the_checkout(tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    for name in ("engine", "desktop", "resources"):
        shutil.copytree(ROOT / name, source / name)
    for name in ("pyproject.toml", "README.md", "LICENSE", "NOTICE.md"):
        shutil.copy(ROOT / name, source)
    install = ["pip", "install", "--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--no-compile"]
    subprocess.run([sys.executable, "-m", *install, "--target", site, source], check=True)
    shutil.rmtree(source)
    job = "import engine, resources, desktop.launch; print(resources.FOLDER); exit(desktop.launch.main())"
    arguments = ["generate", "--lang", "zh", "--grade", "3", "--count", "3", "--output", "sheet.pdf"]
    environment = os.environ | {"PYTHONPATH": str(site)}
    printed = subprocess.check_output(
        [sys.executable, "-c", job, *arguments], cwd=tmp_path, env=environment, text=True
    )
    assert Path(printed.strip()) == site / "resources"
    assert (tmp_path / "sheet.pdf").read_bytes().startswith(b"%PDF")
    assert (site / "desktop/theme.qss").exists()
