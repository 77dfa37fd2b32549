"""Time key strokes in a real field, with popup and painting: python tests/desktop/typing/speed.py"""

import gc
from time import perf_counter, thread_time

from PySide6.QtGui import QFont, QFontDatabase
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from desktop.typing import Typing
from engine.keyboards import METHODS
from engine.printing.fonts import FAMILIES
from engine.training.keyboards.measuring import keys_for, summary
from engine.training.keyboards.words import prose_sentences
from resources import FOLDER

gc.freeze()  # as the app does after its imports; else each full collection walks pypinyin's tables
app = QApplication()
for path in (FOLDER / "fonts").glob("*.ttf"):
    QFontDatabase.addApplicationFont(str(path))
field = QPlainTextEdit()
field.setFont(QFont(list(FAMILIES.values()), 12))
typing = Typing(field)
typing.attach(field)
field.show()
field.setFocus()
QTest.qWait(1000)  # Qt has start-up work of its own
for method, lang in METHODS.items():
    keys = keys_for(method, prose_sentences(lang), 100)
    start = perf_counter()
    typing.set_method(method)
    typing.set_language(lang)
    print(f"{method}: ready in {1000 * (perf_counter() - start):.0f} ms")
    app.processEvents()
    clock, processor = [], []
    for count, key in enumerate(keys):
        if count % 400 == 0:  # about one long problem
            field.clear()
        start, used = perf_counter(), thread_time()
        QTest.keyClick(field, key)
        app.processEvents()
        clock.append(1000 * (perf_counter() - start))
        processor.append(1000 * (thread_time() - used))
    for name, times in (("clock", clock), ("processor", processor)):
        slow = [place for place, each in enumerate(times) if each > 16]
        print(f"  {name}: {summary(sorted(times))}; keys over 16 ms: {slow}")
