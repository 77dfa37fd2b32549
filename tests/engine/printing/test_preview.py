import pytest

from engine.errors import GanithaError
from engine.printing import Layout, page_count, page_image, page_images, pdf_bytes


def test_pages_are_drawn_at_the_width_asked_for(lang, make_copy):
    pdf = pdf_bytes([make_copy(lang, 2)], Layout(lang))
    sheet, key = page_images(pdf, 401)
    assert page_count(pdf) == 2
    assert (sheet.width, sheet.height, sheet.stride, len(sheet.pixels)) == (401, 568, 1203, 1203 * 568)
    assert key == page_image(pdf, 1, 401) != sheet
    assert 0.003 < sum(byte < 160 for byte in sheet.pixels) / len(sheet.pixels) < 0.1


def test_bad_requests_get_one_line(make_copy):
    pdf = pdf_bytes([make_copy("en", 1)], Layout("en"))
    for request, message in (((pdf, 2, 99), "no page 3"), ((pdf, 0, 0), "wide"), ((b"x", 0, 99), "damaged")):
        with pytest.raises(GanithaError, match=message):
            page_image(*request)
