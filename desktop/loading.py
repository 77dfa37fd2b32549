"""Import the engine from a worker thread, without stopping the window."""

import ctypes
import gc
import os
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from engine.core import Engine


def load_engine() -> "Engine":
    # Libraries open one at a time. The preview's goes first, or it would queue with Python's lock in hand.
    import_module("pypdfium2")
    _open_torch_libraries()
    # A full collection of torch's objects would stop every thread, and they last for good anyway.
    gc.disable()
    try:
        from engine.core import Engine
    finally:
        gc.freeze()
        gc.enable()
    return Engine()


def release_memory() -> None:
    """glibc keeps what the models have freed, about 100 MB, where the other threads cannot use it."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def _open_torch_libraries() -> None:
    """`import` holds Python's lock while it opens them, for seconds on a slow disk. A C call lets it go.

    On Windows, torch does this itself. A library that will not open is left for the import to report.
    """
    if sys.platform == "linux" and (spec := find_spec("torch")) and spec.origin:
        dlopen = ctypes.CDLL(None).dlopen
        dlopen.restype = ctypes.c_void_p
        for name, scope in (("libtorch_global_deps.so", os.RTLD_GLOBAL), ("libtorch.so", os.RTLD_LOCAL)):
            if not dlopen(bytes(Path(spec.origin).parent / "lib" / name), os.RTLD_NOW | scope):
                return
