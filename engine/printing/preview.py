"""A PDF's pages as images, for the preview and for the printer."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from threading import Lock
from typing import Any

from engine.errors import GanithaError

WIDEST = 10_000  # Pixels: Letter paper at over 1,100 dots to the inch.
_PDFIUM = Lock()  # PDFium crashes if two threads call it at once, even on different documents.


@dataclass(frozen=True)
class PageImage:
    """Rows of red, green and blue bytes: `QImage(pixels, width, height, stride, Format_RGB888)`."""

    width: int
    height: int
    stride: int
    pixels: bytes = field(repr=False)


def page_count(pdf: bytes) -> int:
    with _opened(pdf) as document:
        return len(document)


def page_image(pdf: bytes, index: int, width: int) -> PageImage:
    """One page, counted from 0, drawn `width` pixels wide."""
    if not 1 <= width <= WIDEST:
        raise GanithaError(f"A page's image must be 1 to {WIDEST} pixels wide, not {width}.")
    with _opened(pdf) as document:
        if not 0 <= index < len(document):
            raise GanithaError(f"There is no page {index + 1}: the last is page {len(document)}.")
        with closing(document[index]) as page:
            scale = (width - 0.001) / page.get_width()  # pypdfium2 rounds the width up.
            with closing(page.render(scale=scale, rev_byteorder=True)) as bitmap:
                return PageImage(bitmap.width, bitmap.height, bitmap.stride, bytes(bitmap.buffer))


def page_images(pdf: bytes, width: int) -> Iterator[PageImage]:
    """Every page, each drawn only when it is asked for."""
    for index in range(page_count(pdf)):
        yield page_image(pdf, index, width)


@contextmanager
def _opened(pdf: bytes) -> Iterator[Any]:
    import pypdfium2  # Saving a PDF need not wait for this import.

    with _PDFIUM:
        try:
            document = pypdfium2.PdfDocument(pdf)
        except pypdfium2.PdfiumError as error:
            raise GanithaError("The PDF is damaged, so its pages cannot be shown.") from error
        with closing(document):
            yield document
