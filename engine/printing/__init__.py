"""Worksheets as PDF and .docx files, and the PDF's pages as images. This layer knows only strings."""

from collections.abc import Sequence

from engine.printing.pages import Copy, Item, Layout
from engine.printing.pdf import pdf_bytes
from engine.printing.preview import PageImage, page_count, page_image, page_images
from engine.printing.shaping import shapes

__all__ = [
    "Copy",
    "Item",
    "Layout",
    "PageImage",
    "docx_bytes",
    "page_count",
    "page_image",
    "page_images",
    "pdf_bytes",
    "shapes",
]


def docx_bytes(copies: Sequence[Copy], layout: Layout) -> bytes:
    """The same sheets and keys as `pdf_bytes`, for editing in Word."""
    from engine.printing.word import write_docx  # python-docx takes longer to import than a PDF to make.

    return write_docx(copies, layout)
