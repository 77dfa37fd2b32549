import io
import re
import zipfile

import docx
import pytest

from engine.errors import GanithaError
from engine.printing import Copy, Item, Layout, docx_bytes
from engine.printing.fonts import font


@pytest.mark.parametrize(("space", "columns"), [("blank", 1), ("ruled", 2), ("squared", 2)])
def test_sheets_then_keys_in_rows_that_cannot_split(lang, make_copy, space, columns):
    copies = [make_copy(lang, 3, label="A"), make_copy(lang, 3, 5, label="B", pupil="<b>Jo</b> & Al")]
    document = docx.Document(io.BytesIO(docx_bytes(copies, Layout(lang, space=space, columns=columns))))
    found = [
        [cell.paragraphs[0].text.replace("\xa0", " ") for row in table.rows for cell in row.cells][:3]
        for table in document.tables
    ]
    assert found[:2] == [[item.text for item in copy.items] for copy in copies]
    assert found[2:] == [[f"{item.steps[0]}\n{item.answer}" for item in copy.items] for copy in copies]
    assert all(row._tr.xpath("w:trPr/w:cantSplit") for table in document.tables for row in table.rows)
    named = ["<b>Jo</b> & Al" in section.footer.paragraphs[0].text for section in document.sections]
    assert named == [False, True, False, True]


def test_runs_name_their_fonts_and_languages_and_fonts_are_embedded():
    data = docx_bytes([Copy((Item("Rs. 5 කොට கொடு 苹果"),))], Layout("en", key=False))
    body = docx.Document(io.BytesIO(data)).element
    assert body.xpath("//w:r[w:t='කොට']/w:rPr/w:rFonts/@w:cs") == ["Noto Sans Sinhala"]
    assert body.xpath("//w:r[w:t='கொடு']/w:rPr/w:lang/@w:bidi") == ["ta-IN"]
    assert body.xpath("//w:r[w:t='苹果']/w:rPr/w:rFonts/@w:hint") == ["eastAsia"]
    assert body.xpath("//w:t[.='Rs.\xa05 ']")
    package = zipfile.ZipFile(io.BytesIO(data))
    assert 'w:eastAsia="Noto Sans SC"' in package.read("word/styles.xml").decode()
    guid = re.search(r'Noto Sans Tamil".*?fontKey="\{(.*?)\}"', package.read("word/fontTable.xml").decode())
    mask, stored = bytes.fromhex(guid[1].replace("-", ""))[::-1], package.read("word/fonts/tamil.odttf")
    assert bytes(stored[n] ^ mask[n % 16] for n in range(32)) + stored[32:] == font("tamil").data
    assert "word/fonts/chinese.odttf" in package.namelist()
    assert len(docx_bytes([Copy((Item("□ + 2 = 5"),))], Layout("en"))) < 400_000


def test_a_character_without_a_font_is_refused():
    with pytest.raises(GanithaError, match=r"Problem 1 .*U\+0007"):
        docx_bytes([Copy((Item("a\ab"),))], Layout("en"))
