"""The one PyInstaller spec, for all three systems. `python -m installers.build` runs it."""

import os
import subprocess
import sys
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports

sys.path.insert(0, str(Path(SPECPATH).parent))
from installers import notices, trimming
from installers.project import HERE, HOST, PROJECT, ROOT, VERSION, WINDOWED

work, cuda = Path(workpath), "--cuda" in sys.argv
languages = ROOT / "engine/languages"
codes = tuple(sorted(path.parent.name for path in languages.glob("*/__init__.py")))


def written(name, text):
    """An unchanged file keeps its date, so that PyInstaller does not start again."""
    path = work / name
    if not path.exists() or path.read_bytes() != text.encode():
        path.write_bytes(text.encode())
    return str(path)


def stripped(name, source):
    path = work / Path(name).name
    if not path.exists() or path.stat().st_mtime < Path(source).stat().st_mtime:
        subprocess.run(["strip", "--strip-unneeded", "-o", path, source], check=True)
    return str(path)


def file_version(description):
    from PyInstaller.utils.win32 import versioninfo as v

    numbers = (*map(int, VERSION.split(".")), 0)
    words = {"FileDescription": description, "ProductName": "Ganitha", "ProductVersion": VERSION, "FileVersion": VERSION}
    table = v.StringTable("040904B0", [v.StringStruct(*each) for each in words.items()])
    kids = [v.StringFileInfo([table]), v.VarFileInfo([v.VarStruct("Translation", [0x409, 1200])])]
    return v.VSVersionInfo(v.FixedFileInfo(numbers, numbers), kids)


found = Analysis(
    [str(HERE / "frozen.py")],
    pathex=[str(ROOT)],
    # A language's modules are imported by name.
    hiddenimports=[
        ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        for path in sorted(languages.rglob("*.py"))
    ],
    hookspath=[] if cuda else [str(HERE / "hooks")],  # The stock hook knows where CUDA's libraries are.
    excludes=list(trimming.MODULES),
    # docx finds its templates by way of parts/../templates.
    module_collection_mode={"docx.parts": "pyz+py"},
)
binaries, datas = trimming.wanted(found.binaries, codes), trimming.wanted(found.datas, codes)

if HOST == "linux":
    # PyInstaller leaves these to the system. Qt links to them, though the app loads no graphics driver.
    for name, source, _ in list(binaries):
        if Path(name).name in ("libQt6Gui.so.6", "libQt6XcbQpa.so.6"):
            present = {Path(entry[0]).name for entry in binaries}
            binaries += [
                (link, path, "BINARY")
                for link, path in get_imports(source)
                if link.startswith(("libGL", "libEGL", "libOpenGL", "libxcb")) and link not in present
            ]
if HOST != "macos" and not cuda:
    links = {Path(name).name: {link for link, _ in get_imports(source)} for name, source, _ in binaries}
    binaries = trimming.reachable(binaries, links)
    kept = {Path(name).name for name, _, _ in binaries + datas if Path(name).parent != Path()}
    datas = [(name, source, kind) for name, source, kind in datas if kind != "SYMLINK" or Path(source).name in kept]
if HOST == "windows":
    beside_python = Path(sys.base_prefix)
    system = Path(os.environ["SYSTEMROOT"]) / "System32"
    binaries = trimming.one_runtime(binaries, beside_python if (beside_python / "msvcp140.dll").exists() else system)

licences = notices.licences(source for _, source, _ in [*found.scripts, *found.pure, *binaries, *datas] if source)
if HOST == "linux":  # Not all of them: strip spoils libraries that patchelf has changed, as numpy's are.
    large = ("libtorch_cpu", "libtorch_python", "libpython", "lib-dynload")
    binaries = [(n, stripped(n, s) if any(each in n for each in large) else s, k) for n, s, k in binaries]

# The app's own data is added here, so that a new model does not mean a new analysis.
own = [path for package in ("resources", "desktop") for path in sorted((ROOT / package).rglob("*"))]
datas += [
    (str(path.relative_to(ROOT)), str(path), "DATA")
    for path in own
    if path.is_file() and path.suffix not in (".py", ".pyc", ".ts")
]
metadata = f"Metadata-Version: 2.1\nName: {PROJECT['name']}\nVersion: {VERSION}\n"
datas += [
    ("ganitha.dist-info/METADATA", written("METADATA", metadata), "DATA"),
    ("LICENCES.txt", written("LICENCES.txt", licences), "DATA"),
]

modules = PYZ(found.pure)


def program(name, description, console):
    marks = {"icon": str(HERE / "windows/ganitha.ico"), "version": file_version(description)} if HOST == "windows" else {}
    # UTF-8 mode, so that file names in any script work whatever the locale is.
    options = [("X utf8", None, "OPTION")]
    return EXE(modules, found.scripts, options, exclude_binaries=True, name=name, console=console, upx=False, **marks)


programs = [program("ganitha", "Ganitha's commands", True)]
if HOST != "linux":
    programs.insert(0, program(WINDOWED, "Ganitha", False))
folder = COLLECT(*programs, binaries, datas, name="Ganitha", upx=False)

if HOST == "macos":
    BUNDLE(
        folder,
        name="Ganitha.app",
        icon=str(HERE / "macos/ganitha.icns"),
        bundle_identifier="org.ganitha.Ganitha",
        version=VERSION,
        info_plist={"CFBundleExecutable": WINDOWED, "LSBackgroundOnly": False, "NSHighResolutionCapable": True},
    )
