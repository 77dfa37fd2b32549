import io
import re
import subprocess
import sys
import zlib

import pypdfium2
import pytest
import uharfbuzz as hb
from fontTools.ttLib import TTFont

from engine.errors import GanithaError
from engine.printing import Copy, Item, Layout, pdf_bytes
from resources import FOLDER

MIXED = "<b>Tom</b> & (Jerry) \\ office: Rs.50ක් ප්\u200dරමාණය கொடு 王喆 ½ □ ₹ × ÷ − ²"


def page_texts(pdf):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf)]


def poppler_text(pdf):
    return subprocess.run(["pdftotext", "-raw", "-", "-"], input=pdf, capture_output=True).stdout.decode()


def streams(pdf):
    return [zlib.decompress(data) for data in re.findall(rb"\nstream\n(.*?)endstream", pdf, re.S)]


def drawn(pdf, text):
    """(glyph, x, y) in font units for the line with this text, read from the file's own operators."""
    start = f"<FEFF{text.encode('utf-16-be').hex()}>>> BDC".encode()
    line = next(data for data in streams(pdf) if start in data).split(start)[1].split(b"EMC")[0].decode()
    widths = {int(glyph): int(width) for glyph, width in re.findall(rb"(\d+) \[(\d+)\]", pdf)}
    glyphs, x, y = [], 0, 0
    for rise, glyph, back in re.findall(r"(\S+) Ts|<(\w{4})>|(-?\d+)", line.split("Tf", 1)[1]):
        if rise:
            y = round(float(rise) * 1000)
        elif glyph:
            glyphs.append((int(glyph, 16), x, y))
            x += widths[int(glyph, 16)]
        else:
            x -= int(back)
    return glyphs


def harfbuzz(text, family, script):
    buffer = hb.Buffer()
    buffer.add_str(text)
    buffer.script = script
    buffer.guess_segment_properties()
    hb.shape(hb.Font(hb.Face((FOLDER / f"fonts/{family}-Regular.ttf").read_bytes())), buffer)
    glyphs, x = [], 0
    for info, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        glyphs.append((info.codepoint, x + at.x_offset, at.y_offset))
        x += at.x_advance
    return glyphs


@pytest.mark.parametrize(
    ("code", "family", "script", "text"),
    [
        ("si", "NotoSansSinhala", "Sinh", "කොපමණ ප්\u200dරමාණය ශ්\u200dරී විද්\u200dයාලය 50ක් ගෙවූ"),
        ("si", "NotoSansSinhala", "Sinh", "කාර්\u200dය ක්\u200dෂේත්\u200dර ද්\u200dරෝණි කෞතුක ළූ රූ"),
        ("ta", "NotoSansTamil", "Taml", "கொடுத்தார் ஸ்ரீதர் பௌர்ணமி லக்ஷ்மி 12ஆம் பூக்கள்"),
        ("zh", "NotoSansSC", "Hani", "小明有12个苹果，吃了3个。"),
        ("en", "NotoSans", "Latn", "AVAST office Wáy q\u0323\u0302 Q\u0301"),
    ],
)
def test_glyphs_and_their_places_are_harfbuzzs(code, family, script, text):
    pdf = pdf_bytes([Copy((Item(text),))], Layout(code))
    expected = harfbuzz(text, family, script)
    assert drawn(pdf, text) == expected
    (embedded,) = [TTFont(io.BytesIO(data)) for data in streams(pdf) if data.startswith(b"\0\1\0\0")]
    original = TTFont(FOLDER / f"fonts/{family}-Regular.ttf")
    for glyph, _, _ in expected:
        ours, theirs = (
            list(font["glyf"][font.getGlyphName(glyph)].getCoordinates(font["glyf"])[0])
            for font in (embedded, original)
        )
        assert ours == theirs


def test_a_word_that_starts_in_latin_is_still_shaped_as_sinhala():
    pdf = pdf_bytes([Copy((Item("Rs.50කොට"),))], Layout("si"))
    tail = [glyph for glyph, _, _ in harfbuzz("කොට", "NotoSansSinhala", "Sinh")]
    assert [glyph for glyph, _, _ in drawn(pdf, "Rs.50කොට")][5:] == tail


@pytest.mark.parametrize("read", [poppler_text, lambda pdf: "\n".join(page_texts(pdf))])
def test_text_copies_out_unchanged(lang, make_copy, read):
    copy = Copy((*make_copy(lang, 2).items, Item(MIXED, ("1 < 2",), "A & B")))
    text = read(pdf_bytes([copy], Layout(lang, grade=5)))
    for item in copy.items:
        for typed in (item.text, *item.steps, item.answer):
            # A line ends at a space, or in Chinese between two characters.
            pattern = "(?:\r?\n)?".join(r"\s+" if letter == " " else re.escape(letter) for letter in typed)
            assert re.search(pattern, text), typed


def test_copies_start_pages_and_labelled_keys_come_last(make_copy):
    copies = [make_copy("en", 5, label="A", pupil="Amaya"), make_copy("en", 2, 7, label="B")]
    first, second, third, key_a, key_b = page_texts(pdf_bytes(copies, Layout("en", school="Hill School")))
    assert all(word in first for word in ("Hill School", "Word Problems", "Name: Amaya", "Page 1 of 2"))
    assert "Version A · Amaya" in second and "Page 2 of 2" in second
    assert "Version B" in third and "Page 1 of 1" in third
    assert "pays" not in first + second + third
    assert "Answer Key · Version A · Amaya" in key_a and "3 × 125 = 375" in key_a
    assert "Answer Key · Version B" in key_b and "Nimal pays Rs. 480." in key_b


def test_paper_own_words_and_no_key(make_copy):
    layout = Layout("en", title="Test 1", instructions="No talking.", paper="Letter", key=False)
    pdf = pdf_bytes([make_copy("en", 1)], layout)
    (text,) = page_texts(pdf)
    assert "Test 1" in text and "No talking." in text and "Word Problems" not in text
    assert pypdfium2.PdfDocument(pdf)[0].get_size() == (612, 792)


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        (Item("An 🍎"), r"^Problem 2 \(version B\) has .*“🍎” \(U\+1F34E RED APPLE\)\.$"),
        (Item("Fine", (), "م"), r"^The key to problem 2 \(version B\) has .*U\+0645"),
        (Item("a\0b"), r"^Problem 2 .*\(U\+0000\)"),
        (Item("a\ud800"), r"^Problem 2 .*\(U\+D800\)"),
    ],
)
def test_a_character_without_a_font_is_named_with_its_problem(bad, message):
    with pytest.raises(GanithaError, match=message):
        pdf_bytes([Copy((Item("Fine"), bad), "B")], Layout("en"))


def test_the_chinese_font_is_read_only_when_needed():
    program = (
        "from engine.printing import *; from engine.printing.fonts import font;"
        "pdf_bytes([Copy((Item('Rs. 2 \\xbd \\xd7 3 \\u2212 1'),))], Layout('si'));"
        "print(font.cache_info().currsize)"
    )
    result = subprocess.run([sys.executable, "-c", program], cwd=FOLDER.parent, capture_output=True)
    assert result.stdout.strip() == b"2"
