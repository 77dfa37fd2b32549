import os
import shutil
import subprocess
import sys

import pytest

from installers.project import HERE, ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It is the Linux bundle's script.")


@pytest.fixture
def bundle(tmp_path):
    shutil.copytree(HERE / "linux", folder := tmp_path / "පාසල 100% $5")
    shutil.copytree(ROOT / "resources/icons", folder / "_internal/resources/icons")
    (folder / "ganitha").symlink_to(shutil.which("true"))
    return folder


def install(bundle, *arguments):
    variables = {"HOME": str(bundle.parent / "home"), "PATH": os.defpath}
    return subprocess.run([bundle / "install.sh", *arguments], env=variables, capture_output=True, text=True)


def test_the_menu_entry_quotes_its_folder_and_removing_leaves_the_bank(bundle, tmp_path):
    (bank := tmp_path / "home/.local/share/Ganitha/bank.sqlite").parent.mkdir(parents=True)
    bank.write_text("mine")
    assert install(bundle).returncode == 0
    entry, link = (
        tmp_path / "home/.local/share/applications/ganitha.desktop",
        tmp_path / "home/.local/bin/ganitha",
    )
    assert f'Exec="{tmp_path}/පාසල 100%% \\\\$5/ganitha" %f\n' in entry.read_text()
    assert link.readlink() == bundle / "ganitha"
    assert install(bundle, "--remove").returncode == 0
    assert not entry.exists() and not link.is_symlink() and bank.read_text() == "mine"


def test_a_program_that_cannot_run_is_not_installed(bundle, tmp_path):
    (bundle / "ganitha").unlink()
    done = install(bundle)
    assert done.returncode == 1 and "does not run on this system" in done.stderr
    assert not (tmp_path / "home").exists()
