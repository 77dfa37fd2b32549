"""Let Wine load a library as Windows does, so that its memory can be measured.

Windows reads a page of a library when it is first used. Wine does so only if each section starts on a page of the
file, and otherwise copies the whole library into memory. torch's is 305 MB, and most of it is never used.
"""

import struct
from pathlib import Path

_PAGE = 4096


def align_sections(library: Path) -> None:
    """Pad the file. What it puts in memory stays the same."""
    old = library.read_bytes()
    (header,) = struct.unpack_from("<I", old, 0x3C)
    sections, optional = struct.unpack_from("<H12xH", old, header + 6)
    (headers_end,) = struct.unpack_from("<I", old, header + 24 + 60)
    new = bytearray(old[:headers_end])
    for index in range(sections):
        record = header + 24 + optional + 40 * index
        size, start = struct.unpack_from("<II", old, record + 16)
        if size:
            new += bytes(-len(new) % _PAGE)
            struct.pack_into("<I", new, record + 20, len(new))
            new += old[start : start + size]
    library.write_bytes(new + bytes(-len(new) % _PAGE))
