"""Time one language in a fresh process: python tests/engine/printing/speed.py si"""

import sys
from time import perf_counter

from conftest import copy_of

from engine.printing import Layout, docx_bytes, page_image, pdf_bytes


def timed(name, job, *arguments):
    start = perf_counter()
    result = job(*arguments)
    print(f"{name}: {perf_counter() - start:.3f} s")
    return result


lang = sys.argv[1]
layout = Layout(lang, space="squared")
class_set = [copy_of(lang, 20, 20 * n, pupil=f"Pupil {n}") for n in range(1, 41)]
timed("20 problems, with font loading", pdf_bytes, [copy_of(lang, 20)], layout)
pdf = timed("40 copies", pdf_bytes, class_set, layout)
page_image(pdf, 0, 800)
timed("One page, 800 pixels wide", page_image, pdf, 1, 800)
timed("20 problems as .docx", docx_bytes, class_set[:1], layout)
timed("40 copies as .docx", docx_bytes, class_set, layout)
