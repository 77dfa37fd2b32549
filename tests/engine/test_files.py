import errno
import os

import pytest

from engine.errors import GanithaError
from engine.files import write_atomically


def test_writes_and_replaces_and_leaves_nothing_else(tmp_path):
    path = tmp_path / ("ගණිත" * 20 + ".pdf")
    write_atomically(path, b"old")
    write_atomically(str(path), b"new")
    assert path.read_bytes() == b"new"
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("step", ["os.fsync", "pathlib.Path.replace"])
def test_a_full_disk_leaves_the_old_file_whole(tmp_path, monkeypatch, step):
    path = tmp_path / "sheet.pdf"
    path.write_bytes(b"old")

    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(step, fail)
    with pytest.raises(GanithaError) as error:
        write_atomically(path, b"new")
    assert str(error.value) == f"Cannot save {path}: No space left on device."
    assert path.read_bytes() == b"old"
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("name", ["missing/sheet.pdf", ".", "two\nlines/sheet.pdf", "nul\0.pdf", "x" * 300])
def test_an_unwritable_path_gets_one_line(tmp_path, name):
    with pytest.raises(GanithaError, match=r"\ACannot save [^\n]*\Z"):
        write_atomically(tmp_path / name, b"new")
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(os.name != "posix", reason="needs links and modes")
def test_keeps_a_link_and_the_mode(tmp_path):
    path, link = tmp_path / "sheet.pdf", tmp_path / "link.pdf"
    path.write_bytes(b"old")
    path.chmod(0o600)
    link.symlink_to(path)
    write_atomically(link, b"new")
    assert (link.is_symlink(), path.read_bytes(), path.stat().st_mode & 0o777) == (True, b"new", 0o600)
