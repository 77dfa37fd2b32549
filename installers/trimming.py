"""What a bundle leaves out. The spec applies this to PyInstaller's lists of (name, source, kind)."""

import re
from pathlib import Path, PurePath

Entry = tuple[str, str, str]

MODULES = (
    "engine.training",
    # The app never uses a network, and without these it has no means to use a secure one.
    *("PySide6.QtNetwork", "ssl", "_ssl", "_hashlib"),
    *("tkinter", "readline", "curses", "pydoc_data", "setuptools", "pkg_resources", "pip", "_distutils_hack"),
    *("numpy.f2py", "numpy.testing", "lxml.isoschematron", "lxml.objectify"),
    *("PIL._avif", "PIL._webp", "PIL._imagingtk", "PIL._imagingcms", "PIL._imagingft", "PIL.ImageQt"),
    *("jieba.analyse", "jieba.posseg", "jieba.lac_small"),
    *("sympy", "networkx", "jinja2", "fsspec", "triton"),
    *("torch._dynamo", "torch._inductor", "torch.onnx", "torch.utils.tensorboard", "torch.utils.benchmark"),
    *(
        f"torch.distributed.{part}"
        for part in ("checkpoint", "elastic", "fsdp", "pipelining", "tensor", "_shard")
    ),
)

_FILES = r"""
      jieba/                                        # the app has a dictionary of its own
    | ganitha\.egg-info/                            # the checkout's, which may be out of date
    | babel/locale-data/(?!(root|{codes})[_.])
    | PySide6/.*translations/(?!qtbase_({codes})[_.])
    | PySide6/.*plugins/(egl|generic|wayland|xcbgl|tls|network|platformthemes/libqgtk)
    | PySide6/.*plugins/platforms/(lib)?q(?!xcb|offscreen|windows|cocoa)
    | PySide6/.*plugins/imageformats/(lib)?q(?!svg|ico)
    | PySide6/.*(opengl32sw|VirtualKeyboard|virtualkeyboard)
    | (ucrtbase|api-ms-win-.*)\.dll$                # part of Windows 10
"""
_RUNTIME = re.compile(r"(msvcp|vcruntime|vcomp|concrt)140(_\w+)?\.dll", re.IGNORECASE)


def wanted(entries: list[Entry], codes: tuple[str, ...]) -> list[Entry]:
    unwanted = re.compile(_FILES.format(codes="|".join(codes)), re.VERBOSE)
    return [entry for entry in entries if not unwanted.match(PurePath(entry[0]).as_posix())]


def is_library(name: str) -> bool:
    """Whether this is only there because another file links to it, as against a module or a plugin."""
    path = PurePath(name)
    return (len(path.parts) == 1 or "Qt6" in path.name) and bool(re.search(r"\.so\.|^Qt6.*\.dll", path.name))


def reachable(entries: list[Entry], links: dict[str, set[str]]) -> list[Entry]:
    """Without the libraries that only dropped plugins needed. `links` has the names that each file links to."""
    needed = {PurePath(name).name for name, _, _ in entries if not is_library(name) or "python" in name}
    while more := {link for name in needed for link in links.get(name, ())} - needed:
        needed |= more
    return [entry for entry in entries if PurePath(entry[0]).name in needed]


def one_runtime(entries: list[Entry], folder: Path) -> list[Entry]:
    """One copy of Microsoft's C++ runtime, from `folder`.

    Windows keeps the first copy that it loads. Qt's is older than torch's needs, and Qt loads first.
    """
    names = {
        name.lower() for name in (PurePath(entry[0]).name for entry in entries) if _RUNTIME.fullmatch(name)
    }
    others = [entry for entry in entries if not _RUNTIME.fullmatch(PurePath(entry[0]).name)]
    # Wheels share a renamed copy, and PyInstaller keeps it for one of them. At the top, all of them find it.
    sources = {PurePath(name).name: source for name, source, _ in others if "msvcp140-" in name}
    sources |= {name: str(folder / name) for name in sorted(names)}
    return others + [(name, source, "BINARY") for name, source in sources.items()]
