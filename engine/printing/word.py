"""The sheets as a .docx file. Word does the shaping and the page breaks, so fonts and tags matter."""

import io
from collections.abc import Sequence
from datetime import UTC, datetime
from hashlib import sha256
from itertools import groupby
from uuid import UUID
from xml.sax.saxutils import escape

import docx
from docx.document import Document
from docx.enum.section import WD_SECTION
from docx.enum.style import WD_STYLE_TYPE
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.oxml.xmlchemy import BaseOxmlElement
from docx.shared import Pt

from engine.languages import CODES
from engine.printing.fonts import FAMILIES, font
from engine.printing.lines import with_no_break_spaces
from engine.printing.pages import KEY_SIZE, MARGIN, PAPER_SIZES, Copy, Item, Layout
from engine.printing.shaping import check_printable, paragraphs, split_runs
from engine.printing.words import sheet_words

# Word keeps a font and a language for each of three kinds of text. These two are "complex script".
_COMPLEX = ("sinhala", "tamil")
_EAST_ASIAN = "chinese"
# What Windows has, for a reader that lacks the font and does not load embedded ones.
_STAND_INS = {"latin": "Arial", "sinhala": "Nirmala UI", "tamil": "Nirmala UI", "chinese": "Microsoft YaHei"}
_INDENT = 560  # Word measures in twips, 20 to the point.
_GUTTER = 360


def write_docx(copies: Sequence[Copy], layout: Layout) -> bytes:
    check_printable(copies, layout)
    writer = _Writer(layout)
    for copy in copies:
        writer.sheet(copy)
    for copy in copies if layout.key else ():
        writer.key(copy)
    _embed_fonts(writer.document, writer.fonts)
    file = io.BytesIO()
    writer.document.save(file)
    return file.getvalue()


def _element(xml: str) -> BaseOxmlElement:
    element: BaseOxmlElement = parse_xml(f"<w:body {nsdecls('w')}>{xml}</w:body>")[0]
    return element


def _tab(position: int, kind: str = "left", leader: str = "underscore") -> str:
    return f'<w:tab w:val="{kind}" w:leader="{leader}" w:pos="{position}"/>'


def _table(widths: Sequence[int], rows: str, properties: str) -> str:
    grid = "".join(f'<w:gridCol w:w="{width}"/>' for width in widths)
    return (
        f'<w:tbl><w:tblPr><w:tblW w:w="{sum(widths)}" w:type="dxa"/>{properties}<w:tblLayout w:type="fixed"/>'
        '<w:tblCellMar><w:left w:w="0" w:type="dxa"/><w:right w:w="0" w:type="dxa"/></w:tblCellMar>'
        f"</w:tblPr><w:tblGrid>{grid}</w:tblGrid>{rows}</w:tbl>"
    )


class _Writer:
    TAB = "<w:r><w:tab/></w:r>"

    def __init__(self, layout: Layout) -> None:
        self.layout, self.words = layout, sheet_words(layout.lang)
        self.document = docx.Document()
        self.fonts = {"latin"}
        self.tags = {words.font: words.tag for words in map(sheet_words, CODES)}
        self.sections = 0
        paper_width, paper_height = PAPER_SIZES[layout.paper]
        self.width = int((paper_width - 2 * MARGIN) * 20)
        section = self.document.sections[0]
        section.page_width, section.page_height = Pt(paper_width), Pt(paper_height)
        section.left_margin = section.right_margin = section.top_margin = Pt(MARGIN)
        section.bottom_margin, section.footer_distance = Pt(MARGIN + 8), Pt(30)
        section._sectPr.find(qn("w:cols")).addprevious(_element('<w:pgNumType w:start="1"/>'))
        about = self.document.core_properties
        about.title = " ".join(paragraphs(layout.shown_title))[:255]
        about.author, about.comments, about.language = "Ganitha", "", self.words.tag
        about.created = about.modified = datetime.now(UTC)
        # The template opens in Word's compatibility mode for 2010.
        for setting in self.document.settings.element.xpath("//w:compatSetting[@w:name='compatibilityMode']"):
            setting.set(qn("w:val"), "15")
        self._define_styles()

    def sheet(self, copy: Copy) -> None:
        layout, words = self.layout, self.words
        self._start(layout.shown_title, layout.version(copy), layout.caption(copy))
        date = int(self.width * 0.66)
        stops = _tab(date - _GUTTER) + _tab(date, leader="none") + _tab(self.width, "right")
        name = self._runs(f"{words.name} {copy.pupil}") + self.TAB * 2 + self._runs(words.date) + self.TAB
        self._add(self._paragraph("Normal", name, f'<w:tabs>{stops}</w:tabs><w:spacing w:before="280"/>'))
        self._add(self._paragraph("Instructions", self._runs(layout.shown_instructions)))
        room = self.width // layout.columns - _GUTTER * (layout.columns - 1)
        stop = f"<w:tabs>{_tab(room - 40)}</w:tabs>"
        below = self._working_space(room) + self._paragraph(
            "Answer", self._runs(words.answer) + self.TAB, stop
        )
        numbering = self._new_list() + f'<w:ind w:right="{self.width // layout.columns - room}"/>'
        cells = [self._paragraph("Problem", self._runs(item.text), numbering) + below for item in copy.items]
        self._add_rows(cells, layout.columns)

    def key(self, copy: Copy) -> None:
        caption = self.layout.caption(copy)
        foot = " · ".join(filter(None, (self.words.key, caption)))
        self._start(self.words.key, caption, foot, self.layout.shown_title)
        numbering = self._new_list()
        self._add_rows([self._solution(item, numbering) for item in copy.items], 2)

    def _solution(self, item: Item, numbering: str) -> str:
        lines = [*map(self._runs, item.steps), self._runs(item.answer, heavy=True)]
        return self._paragraph("Solution", "<w:r><w:br/></w:r>".join(lines), numbering)

    def _start(self, title: str, corner: str, foot: str, subtitle: str = "") -> None:
        """Begin a section, which has a new page, its own footer and its own page numbers."""
        document = self.document
        if self.sections:
            document.add_section(WD_SECTION.NEW_PAGE)
            # The paragraph that holds the break must not spill on to a page of its own.
            document.element.body[-2].get_or_add_pPr().style = "Gap"
        self.sections += 1
        footer = document.sections[-1].footer
        footer.is_linked_to_previous = False
        stop = f"<w:tabs>{_tab(self.width, 'right', 'none')}</w:tabs>"
        number = '<w:fldSimple w:instr="PAGE"><w:r><w:t>1</w:t></w:r></w:fldSimple>'
        footer._element[:] = [_element(self._paragraph("Foot", self._runs(foot) + self.TAB + number, stop))]
        if above := " · ".join(filter(None, (self.layout.school.strip(), subtitle))):
            self._add(self._paragraph("School", self._runs(above)))
        self._add(self._paragraph("SheetTitle", self._runs(title) + self.TAB + self._runs(corner, 13), stop))

    def _working_space(self, room: int) -> str:
        side = round(self.layout.square * 20)
        if self.layout.space == "blank":
            return self._paragraph("Working", "") * 3
        across = (room - _INDENT) // side if self.layout.space == "squared" else 0
        widths = [side] * across or [room - _INDENT]
        edges = ("top", "left", "bottom", "right", "insideH", "insideV") if across else ("bottom", "insideH")
        borders = "".join(f'<w:{edge} w:val="single" w:sz="4" w:color="B8B8B8"/>' for edge in edges)
        cells = "".join(
            f'<w:tc><w:tcPr><w:tcW w:w="{w}" w:type="dxa"/></w:tcPr><w:p/></w:tc>' for w in widths
        )
        row = f'<w:tr><w:trPr><w:trHeight w:val="{side}" w:hRule="exact"/></w:trPr>{cells}</w:tr>'
        placing = f'<w:tblInd w:w="{_INDENT}" w:type="dxa"/><w:tblBorders>{borders}</w:tblBorders>'
        return _table(widths, row * 3, placing)

    def _add_rows(self, cells: list[str], columns: int) -> None:
        """A table without borders, because Word never splits a row that is marked cantSplit."""
        width = self.width // columns
        padded = cells + ["<w:p/>"] * (-len(cells) % columns)
        boxed = [
            f'<w:tc><w:tcPr><w:tcW w:w="{width}" w:type="dxa"/></w:tcPr>{cell}</w:tc>' for cell in padded
        ]
        rows = "".join(
            f"<w:tr><w:trPr><w:cantSplit/></w:trPr>{''.join(boxed[start : start + columns])}</w:tr>"
            for start in range(0, len(boxed), columns)
        )
        self._add(_table([width] * columns, rows, ""))

    def _new_list(self) -> str:
        """Numbering from 1 that Word keeps right when the teacher adds or deletes a problem."""
        lists, identity = self.document.part.numbering_part.element, 100 + self.sections
        lists.find(qn("w:num")).addprevious(
            _element(
                f'<w:abstractNum w:abstractNumId="{identity}"><w:lvl w:ilvl="0"><w:start w:val="1"/>'
                '<w:numFmt w:val="decimal"/><w:lvlText w:val="%1."/>'
                f'<w:pPr><w:ind w:left="{_INDENT}" w:hanging="{_INDENT}"/></w:pPr><w:rPr><w:b/></w:rPr>'
                "</w:lvl></w:abstractNum>"
            )
        )
        return f'<w:numPr><w:ilvl w:val="0"/><w:numId w:val="{lists.add_num(identity).numId}"/></w:numPr>'

    def _add(self, xml: str) -> None:
        self.document.element.body[-1].addprevious(_element(xml))

    def _paragraph(self, style: str, runs: str, properties: str = "") -> str:
        return f'<w:p><w:pPr><w:pStyle w:val="{style}"/>{properties}</w:pPr>{runs}</w:p>'

    def _runs(self, text: str, size: float = 0, heavy: bool = False) -> str:
        look = ("<w:b/><w:bCs/>" if heavy else "") + (_size(size) if size else "")
        return "<w:r><w:br/></w:r>".join(
            "".join(
                self._run("".join(part for part, _, _ in runs), key, look)
                for key, runs in groupby(split_runs(line, self.layout.lang), key=lambda run: run[1].key)
            )
            for line in map(with_no_break_spaces, paragraphs(text))
        )

    def _run(self, text: str, key: str, look: str) -> str:
        if key != _EAST_ASIAN or any(map(str.isalpha, text)):  # A lone □ is not worth 3 MB.
            self.fonts.add(key)
        if key in _COMPLEX:
            family = FAMILIES[key]
            faces = f'<w:rFonts w:ascii="{family}" w:hAnsi="{family}" w:cs="{family}" w:hint="cs"/>'
            look = f'{faces}{look}<w:cs/><w:lang w:bidi="{self.tags[key]}"/>'
        elif key == _EAST_ASIAN:
            look = f'<w:rFonts w:hint="eastAsia"/>{look}'
        return f'<w:r><w:rPr>{look}</w:rPr><w:t xml:space="preserve">{escape(text)}</w:t></w:r>'

    def _define_styles(self) -> None:
        size, styles = self.layout.text_size, self.document.styles
        complex_font = self.words.font if self.words.font in _COMPLEX else _COMPLEX[0]
        defaults = styles.element.find(f"{qn('w:docDefaults')}/{qn('w:rPrDefault')}")
        # The template's theme fonts would win over any font that a style names.
        defaults[:] = [
            _element(
                f'<w:rPr><w:rFonts w:ascii="{FAMILIES["latin"]}" w:hAnsi="{FAMILIES["latin"]}" '
                f'w:eastAsia="{FAMILIES[_EAST_ASIAN]}" w:cs="{FAMILIES[complex_font]}"/>{_size(size)}'
                f'<w:lang w:val="{self.tags["latin"]}" w:eastAsia="{self.tags[_EAST_ASIAN]}" '
                f'w:bidi="{self.tags[complex_font]}"/></w:rPr>'
            )
        ]
        # Word would otherwise widen the gap between a number and the letters joined to it.
        styles["Normal"].element.append(
            _element('<w:pPr><w:autoSpaceDE w:val="0"/><w:autoSpaceDN w:val="0"/></w:pPr>')
        )
        grey, indent = '<w:color w:val="4D4D4D"/>', f'<w:ind w:left="{_INDENT}"/>'
        rule = '<w:pBdr><w:bottom w:val="single" w:sz="10" w:space="3" w:color="000000"/></w:pBdr>'
        row = round(self.layout.square * 20)
        for name, paragraph, letters in (
            ("School", '<w:spacing w:after="0"/>', grey + _size(11)),
            ("Sheet Title", f'{rule}<w:spacing w:after="160"/>', "<w:b/><w:bCs/>" + _size(20)),
            ("Instructions", '<w:spacing w:after="240"/>', grey + _size(size - 1.5)),
            ("Problem", '<w:spacing w:after="80"/>', ""),
            ("Working", f'<w:spacing w:after="0" w:line="{row}" w:lineRule="exact"/>{indent}', ""),
            ("Answer", f'<w:spacing w:before="180" w:after="240"/>{indent}', grey + _size(size - 1.5)),
            ("Solution", f'<w:spacing w:after="200"/><w:ind w:right="{_GUTTER}"/>', _size(KEY_SIZE)),
            ("Foot", '<w:spacing w:after="0"/>', grey + _size(8.5)),
            ("Gap", '<w:spacing w:after="0" w:line="20" w:lineRule="exact"/>', ""),
        ):
            style = styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
            style.base_style = styles["Normal"]
            style.element.extend(
                [_element(f"<w:pPr>{paragraph}</w:pPr>"), _element(f"<w:rPr>{letters}</w:rPr>")]
            )


def _size(points: float) -> str:
    """Complex scripts have a size of their own, and ignore the ordinary one."""
    return f'<w:sz w:val="{round(points * 2)}"/><w:szCs w:val="{round(points * 2)}"/>'


def _embed_fonts(document: Document, keys: set[str]) -> None:
    """Embed whole fonts. With two files open, LibreOffice uses one's subset for both, and draws blanks."""
    table = document.part.part_related_by(RELATIONSHIP_TYPE.FONT_TABLE)
    entries = []
    for key in sorted(keys):
        entry = f'<w:font w:name="{FAMILIES[key]}"><w:altName w:val="{_STAND_INS[key]}"/>'
        data = font(key).data
        entry += '<w:charset w:val="86"/>' if key == _EAST_ASIAN else ""
        # The format asks that a font's first 32 bytes be masked with its key, read backwards.
        guid = UUID(bytes=sha256(data).digest()[:16])
        masked = bytes(a ^ b for a, b in zip(data[:32], guid.bytes[::-1] * 2, strict=True)) + data[32:]
        kind = "application/vnd.openxmlformats-officedocument.obfuscatedFont"
        part = Part(PackURI(f"/word/fonts/{key}.odttf"), kind, masked, table.package)
        link = table.relate_to(part, RELATIONSHIP_TYPE.FONT)
        entries.append(
            f'{entry}<w:family w:val="swiss"/>'
            f'<w:embedRegular r:id="{link}" w:fontKey="{{{str(guid).upper()}}}"/></w:font>'
        )
    table._blob = f"<w:fonts {nsdecls('w', 'r')}>{''.join(entries)}</w:fonts>".encode()
    document.settings.element.find(qn("w:zoom")).addnext(_element("<w:embedTrueTypeFonts/>"))
