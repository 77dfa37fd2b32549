"""Takes the place of the stock hook, which collects 400 MB of tests, tools and compilers."""

from pathlib import Path

from PyInstaller.utils.hooks import collect_dynamic_libs, get_package_paths

site, package = map(Path, get_package_paths("torch"))
# torch reads the source of its settings modules as it imports them.
module_collection_mode = {
    ".".join(path.relative_to(site).with_suffix("").parts): "pyz+py" for path in package.rglob("*config.py")
}
binaries = [
    (path, folder)
    for path, folder in collect_dynamic_libs("torch")
    if Path(folder) == Path("torch/lib")
    and not any(word in Path(path).name for word in ("test", "backend", "aoti"))
]
binaries += [(str(path), "torch/bin") for path in package.glob("bin/torch_shm_manager")]
bindepend_symlink_suppression = ["**/torch/lib/*.so*"]
