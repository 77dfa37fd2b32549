"""Replay keys through libm17n, an independent implementation of the layouts."""

import ctypes
from ctypes import c_char_p, c_int, c_void_p
from ctypes.util import find_library
from functools import cache
from pathlib import Path

from engine.errors import GanithaError

NAMES = {"wijesekara": ("si", "wijesekera"), "tamil99": ("ta", "tamil99")}
_SIGNATURES = {
    "msymbol": (c_void_p, [c_char_p]),
    "minput_open_im": (c_void_p, [c_void_p] * 3),
    "minput_create_ic": (c_void_p, [c_void_p] * 2),
    "minput_destroy_ic": (None, [c_void_p]),
    "minput_filter": (c_int, [c_void_p] * 3),
    "minput_lookup": (c_int, [c_void_p] * 4),
    "mtext": (c_void_p, []),
    "mtext_len": (c_int, [c_void_p]),
    "mtext_ref_char": (c_int, [c_void_p, c_int]),
    "m17n_object_unref": (c_int, [c_void_p]),
}


def installed() -> bool:
    return find_library("m17n") is not None and Path("/usr/share/m17n/ta-tamil99.mim").exists()


@cache
def _library() -> ctypes.CDLL:
    if not installed():
        raise GanithaError("libm17n is missing. Install the packages libm17n-0 and m17n-db.")
    library = ctypes.CDLL(find_library("m17n"))
    for name, (result, arguments) in _SIGNATURES.items():
        function = getattr(library, name)
        function.restype, function.argtypes = result, arguments
    library.m17n_init()
    return library


@cache
def _method(method: str) -> int:
    library = _library()
    opened: int = library.minput_open_im(*(library.msymbol(name.encode()) for name in NAMES[method]), None)
    if not opened:
        raise GanithaError(f"libm17n has no table for {method}.")
    return opened


def replay(method: str, keys: list[str]) -> str:
    """The text for keys as m17n names them: a character, or `A-o` for Alt and o."""
    library = _library()
    context = library.minput_create_ic(_method(method), None)
    text = ""
    for key in [*keys, " "]:
        symbol = library.msymbol(key.encode())
        if library.minput_filter(context, symbol, None):
            continue
        produced = library.mtext()
        unused = library.minput_lookup(context, symbol, None, produced)
        text += "".join(
            chr(library.mtext_ref_char(produced, at)) for at in range(library.mtext_len(produced))
        )
        text += key if unused else ""
        library.m17n_object_unref(produced)
    library.minput_destroy_ic(context)
    return text.removesuffix(" ")
