"""The bundled fonts, each read from disk when it is first needed."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

import uharfbuzz as hb

from engine.errors import GanithaError
from resources import FOLDER

# In order of fallback. The large Chinese font is last, so most sheets never load it.
FAMILIES = {
    "latin": "Noto Sans",
    "sinhala": "Noto Sans Sinhala",
    "tamil": "Noto Sans Tamil",
    "chinese": "Noto Sans SC",
}
EM = 1000  # Font units to the em, in every bundled font and in PDF's own glyph space.


@dataclass(frozen=True, eq=False)
class Font:
    key: str
    name: str
    data: bytes
    shaper: hb.Font

    def has(self, character: str) -> bool:
        return bool(self.shaper.get_nominal_glyph(ord(character)))

    def advance(self, glyph: int) -> int:
        return int(self.shaper.get_glyph_h_advance(glyph))

    def subset(self, glyphs: Iterable[int]) -> bytes:
        """A font file with only these glyphs, under their present numbers."""
        request = hb.SubsetInput()
        request.flags = hb.SubsetFlags.RETAIN_GIDS | hb.SubsetFlags.NO_LAYOUT_CLOSURE
        for glyph in glyphs:
            request.glyph_set.add(glyph)
        for table in (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"STAT"):
            request.drop_table_tag_set.add(int.from_bytes(table))
        return bytes(hb.subset(self.shaper.face, request).blob.data)


@cache
def font(key: str) -> Font:
    name = FAMILIES[key].replace(" ", "") + "-Regular"
    damaged = GanithaError(f"The font {name}.ttf is missing or damaged. Install Ganitha again.")
    try:
        # HarfBuzz gets bytes because native code fails on Windows paths that are not ASCII.
        data = (FOLDER / "fonts" / f"{name}.ttf").read_bytes()
    except OSError as error:
        raise damaged from error
    face = hb.Face(data)
    loaded = Font(key, name, data, hb.Font(face))
    if face.upem != EM or not loaded.has("0") or not _is_whole(data):
        raise damaged
    return loaded


def _is_whole(data: bytes) -> bool:
    """Whether every table ends inside the file. HarfBuzz takes a cut-off font and draws blanks."""
    records = range(12, 12 + 16 * int.from_bytes(data[4:6]), 16)
    return all(
        int.from_bytes(data[at + 8 : at + 12]) + int.from_bytes(data[at + 12 : at + 16]) <= len(data)
        for at in records
    )
