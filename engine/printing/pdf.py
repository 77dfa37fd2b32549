"""Typeset pages as a PDF. reportlab writes the file; the glyphs in it are HarfBuzz's own.

reportlab's text calls take characters, which is where shaping gets lost. So each font is embedded as a
CID font whose codes are its glyph numbers, and each line carries its text as /ActualText for copying.
"""

import zlib
from collections import defaultdict
from collections.abc import Sequence
from hashlib import sha256
from typing import Any

from reportlab.pdfbase import pdfdoc

from engine.printing.fonts import Font
from engine.printing.pages import PAPER_SIZES, Copy, Layout
from engine.printing.shaping import Run
from engine.printing.typesetting import Rule, Text, typeset
from engine.printing.words import sheet_words

STROKE = 0.028  # Heavy text is outlined by this share of its size, since no bold fonts are bundled.


def pdf_bytes(copies: Sequence[Copy], layout: Layout) -> bytes:
    """Every copy from the top of a new page, then the keys."""
    width, height = PAPER_SIZES[layout.paper]
    painter = _Painter(height)
    contents = ["\n".join(map(painter.paint, page)) for page in typeset(copies, layout)]
    document = pdfdoc.PDFDocument(pdfVersion=(1, 5), lang=sheet_words(layout.lang).tag)
    document.setTitle(layout.shown_title)
    document.setAuthor(layout.school)
    document.setSubject("")
    document.setCreator("Ganitha")
    fonts = {font.key: _embed(document, font, glyphs) for font, glyphs in painter.glyphs.items()}
    resources = document.Reference(_dictionary(Font=_dictionary(**fonts)))
    for content in contents:
        page = pdfdoc.PDFPage()
        page.pagewidth, page.pageheight = width, height
        page.Resources, page.Contents = resources, _stream(document, content.encode("ascii"))
        document.addPage(page)
    return bytes(document.GetPDFData(None))


class _Painter:
    """Turns marks into PDF operators, and notes which glyphs the fonts must hold."""

    def __init__(self, paper_height: float) -> None:
        self.top = paper_height
        self.glyphs: dict[Font, dict[int, str]] = defaultdict(dict)
        self._operands: dict[Run, str] = {}

    def paint(self, mark: Text | Rule) -> str:
        if isinstance(mark, Rule):
            return (
                f"{mark.grey} G {mark.thickness} w {mark.x1:.2f} {self.top - mark.y1:.2f} m "
                f"{mark.x2:.2f} {self.top - mark.y2:.2f} l S"
            )
        line = mark.line
        if not line.runs:
            return ""
        shown, current = [], None
        for run in line.runs:
            if run.font is not current:
                shown.append(f"{'] TJ ' if current else ''}/{run.font.key} 1 Tf [")
                current = run.font
            if run not in self._operands:
                self._operands[run] = self._show(run)
            shown.append(self._operands[run])
        weight = f"2 Tr {mark.grey} G 1 j {line.size * STROKE:.2f} w" if mark.heavy else "0 Tr"
        return (
            f"/Span <</ActualText <FEFF{_utf16(line.text)}>>> BDC BT {mark.grey} g {weight} "
            f"{line.size:.2f} 0 0 {line.size:.2f} {mark.x:.2f} {self.top - mark.baseline:.2f} Tm "
            f"{''.join(shown)}] TJ ET EMC"
        )

    def _show(self, run: Run) -> str:
        """The inside of a TJ array, in which a number moves the pen to the left."""
        used = self.glyphs[run.font]
        parts = []
        for glyph in run.glyphs:
            used[glyph.number] = used.get(glyph.number) or glyph.text
            back = run.font.advance(glyph.number) + glyph.x - glyph.advance
            shown = f"{f' {-glyph.x}' if glyph.x else ''}<{glyph.number:04X}>{back or ''}"
            parts.append(f"] TJ {glyph.y / 1000} Ts [{shown}] TJ 0 Ts [" if glyph.y else shown)
        return "".join(parts)


def _embed(document: Any, font: Font, glyphs: dict[int, str]) -> Any:
    data = font.subset(glyphs)
    # Print spoolers cache a subset by the six letters before its name, so they must follow its content.
    tag = "".join(chr(ord("A") + byte % 26) for byte in sha256(data).digest()[:6])
    name = f"/{tag}+{font.name}"
    extents = font.shaper.get_font_extents("ltr")
    descriptor = _dictionary(
        Type="/FontDescriptor",
        FontName=name,
        Flags=4,
        FontBBox=pdfdoc.PDFArray([-1000, -600, 3000, 1400]),
        ItalicAngle=0,
        Ascent=extents.ascender,
        Descent=extents.descender,
        CapHeight=714,
        StemV=80,
        FontFile2=_stream(document, data, Length1=len(data)),
    )
    descendant = _dictionary(
        Type="/Font",
        Subtype="/CIDFontType2",
        BaseFont=name,
        CIDSystemInfo="<</Registry (Adobe) /Ordering (Identity) /Supplement 0>>",
        FontDescriptor=document.Reference(descriptor),
        CIDToGIDMap="/Identity",
        W=pdfdoc.PDFArray([f"{glyph} [{font.advance(glyph)}]" for glyph in sorted(glyphs)]),
    )
    return document.Reference(
        _dictionary(
            Type="/Font",
            Subtype="/Type0",
            BaseFont=name,
            Encoding="/Identity-H",
            DescendantFonts=pdfdoc.PDFArray([document.Reference(descendant)]),
            ToUnicode=_stream(document, _to_unicode(glyphs)),
        )
    )


def _to_unicode(glyphs: dict[int, str]) -> bytes:
    """The letters of unshaped glyphs, for readers that ignore /ActualText."""
    pairs = [f"<{glyph:04X}> <{_utf16(text)}>" for glyph, text in sorted(glyphs.items()) if text]
    groups = [pairs[start : start + 100] for start in range(0, len(pairs), 100)]
    return "\n".join(
        [
            "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
            "/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def",
            "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
            "1 begincodespacerange <0000> <FFFF> endcodespacerange",
            *(f"{len(group)} beginbfchar {' '.join(group)} endbfchar" for group in groups),
            "endcmap CMapName currentdict /CMap defineresource pop end end",
        ]
    ).encode("ascii")


def _utf16(text: str) -> str:
    return text.encode("utf-16-be").hex()


def _dictionary(**entries: object) -> Any:
    return pdfdoc.PDFDictionary(entries)


def _stream(document: Any, data: bytes, **entries: object) -> Any:
    stream = pdfdoc.PDFStream(_dictionary(Filter="/FlateDecode", **entries), zlib.compress(data))
    return document.Reference(stream)
