import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from installers import build, checksums
from installers.freezing import torch_build
from installers.project import HERE, HOST, PROJECT, SYSTEMS, Target


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_dependency_is_pinned_to_a_version_that_the_project_allows(system):
    text = "".join((HERE / "requirements" / f"{name}.txt").read_text() for name in ("common", system))
    rows = (line.split("==") for line in text.splitlines() if line[0] not in "#-")
    pins = {canonicalize_name(name): version for name, version in rows}
    for wanted in map(Requirement, PROJECT["dependencies"]):
        if wanted.name != "torch":  # which takes its pin from the project
            assert pins[canonicalize_name(wanted.name)] in wanted.specifier


def test_cuda_must_be_asked_for_and_is_built_apart():
    assert [torch_build(Target(system)) for system in SYSTEMS] == ["cpu", "", ""]
    cuda = Target("windows", "cu126")
    assert torch_build(cuda) == "cu126" and cuda.work != Target("windows").work
    assert [path.name for path in cuda.packages] == [f"Ganitha-{PROJECT['version']}-windows-x86_64-cu126.zip"]


def test_a_system_that_cannot_be_built_here_is_refused():
    with pytest.raises(SystemExit, match="cannot be built on"):
        build.main(["linux" if HOST == "macos" else "macos"])


def test_checksums_find_changed_and_missing_files(tmp_path):
    for name in ("a", "b  b", "පාසල"):
        (tmp_path / name).write_text("abc")
    checksums.write(listing := tmp_path / checksums.NAME, tmp_path.iterdir())
    assert listing.read_text("utf-8").startswith(
        "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  a\n"
    )
    assert checksums.damaged(listing) == []
    (tmp_path / "b  b").write_text("abd")
    (tmp_path / "පාසල").unlink()
    assert checksums.damaged(listing) == ["b  b", "පාසල"]
