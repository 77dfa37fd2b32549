import pypdfium2
import pytest

from engine.languages import CODES
from installers.project import HERE
from resources import FOLDER, read_yaml


@pytest.mark.parametrize("lang", CODES)
def test_each_quick_start_is_one_illustrated_page(lang):
    words, english = (read_yaml(HERE / f"quickstart/{each}.yaml") for each in (lang, "en"))
    assert [len(words[part]) for part in ("steps", "sections")] == [
        len(english[p]) for p in ("steps", "sections")
    ]
    document = pypdfium2.PdfDocument(FOLDER / f"quickstart/{lang}.pdf")
    (page,) = document
    assert document.get_metadata_value("Title") == f"Ganitha: {words['title']}"
    assert (
        max(each.get_px_size()[0] for each in page.get_objects() if isinstance(each, pypdfium2.PdfImage))
        > 1200
    )
