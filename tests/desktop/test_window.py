import re
import threading

import pypdfium2
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QComboBox, QLineEdit, QSpinBox, QTextEdit

from engine.languages.language import Person
from engine.worksheets import Status, open_worksheet

GETS = "Nimal has 12 mangoes. He buys 5 more mangoes. How many mangoes does he have now?"
NO_QUESTION = "Mala has 9 pens and 4 pencils."


def pdf_text(path):
    return " ".join(
        " ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path)).split()
    )


def test_generate_edit_mismatch_accept_undo_save_reopen_export(teacher, tmp_path):
    teacher.generate()
    assert [entry.status for entry in teacher.entries] == [Status.CHECKED] * 4
    teacher.write(GETS)
    assert (teacher.entries[4].status, teacher.entries[4].answer) == (Status.CHECKED, "17")

    teacher.retype("12", "30")
    assert (teacher.editor.key.text(), teacher.editor.answer.text()) == ("30 + 5", "= 35")
    teacher.settle()
    teacher.retype("buys 5 more", "eats 5")
    teacher.settle()
    assert teacher.editor.verdict.text() == "Key does not match"
    teacher.press("Use this key")
    assert (teacher.entries[4].status, teacher.entries[4].answer) == (Status.CHECKED, "25")
    teacher.control("Z")
    assert (teacher.entries[4].status, teacher.entries[4].answer) == (Status.MISMATCH, "35")
    teacher.control("Y")

    teacher.choose_file(tmp_path / "monday")
    teacher.control("S")
    saved = teacher.entries
    assert not teacher.window.isWindowModified()
    teacher.press("New")
    assert teacher.entries == ()
    teacher.choose_file(tmp_path / "monday.ganitha")
    teacher.press("Open")
    assert teacher.entries == saved

    teacher.choose_file(tmp_path / "monday.pdf")
    teacher.press("Save as PDF")
    teacher.settle()
    assert "He eats 5 mangoes" in pdf_text(tmp_path / "monday.pdf")
    assert "30 − 5 = 25" in pdf_text(tmp_path / "monday.pdf")
    teacher.until(
        lambda: teacher.window.page.pages.pdf and "He eats" in pdf_text(teacher.window.page.pages.pdf)
    )


def test_a_late_finding_does_not_land_on_a_newer_edit(teacher, shared_engine, monkeypatch):
    asked, go, check, seen = threading.Event(), threading.Event(), shared_engine.check, []

    def slow(problems):
        asked.set()
        go.wait(30)
        return check(problems)

    monkeypatch.setattr(shared_engine, "check", slow)
    teacher.press("Write my own")
    teacher.editor.text.insertPlainText(GETS)
    teacher.until(asked.is_set)
    teacher.editor.text.setPlainText(NO_QUESTION)
    teacher.window.document.changed.connect(lambda: seen.append(teacher.entries[0].status))
    go.set()
    teacher.settle()
    assert (seen, teacher.entries[0].text) == ([Status.FLAWED], NO_QUESTION)


def test_a_typed_key_is_confirmed_until_the_next_edit(teacher, qtbot):
    teacher.write(NO_QUESTION)
    qtbot.keyClicks(teacher.editor.key, "9 +\r")
    assert "a number is missing" in teacher.editor.reasons.text()
    qtbot.keyClicks(teacher.editor.key, " 4\r")
    assert (teacher.editor.verdict.text(), teacher.entries[0].answer) == ("Confirmed by you", "13")
    teacher.retype("9", "8")
    teacher.settle()
    assert teacher.entries[0].status == Status.FLAWED
    teacher.press("This is right")
    assert (teacher.entries[0].status, teacher.entries[0].answer) == (Status.CONFIRMED, "12")


def test_doubtful_problems_are_listed_before_any_export(teacher, tmp_path):
    teacher.generate(2)
    teacher.press("Write my own")
    teacher.editor.text.insertPlainText(NO_QUESTION)  # The export must wait for this verdict.
    teacher.choose_file(path := tmp_path / "sheet.pdf")
    export = teacher.window.commands.export_pdf
    teacher.answering(export, lambda dialog: teacher.press("Fix", dialog))
    assert not path.exists() and teacher.window.problems.current.status == Status.FLAWED
    teacher.answering(export, lambda dialog: teacher.press("Leave out", dialog))
    teacher.settle()
    assert "Mala has 9 pens" not in pdf_text(path) and teacher.entries[1].text in pdf_text(path)
    assert len(teacher.entries) == 3


def test_arranging_and_its_undo(teacher, qtbot):
    teacher.generate()
    first = a, b, c, d = teacher.entries
    problems, do = teacher.window.problems, teacher.window.commands
    spot = problems.visualRect(problems.model().index(1)).topLeft() + QPoint(60, 18)
    qtbot.mouseClick(problems.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    assert teacher.editor.text.hasFocus() and teacher.editor.text.toPlainText() == b.text
    do.move_up.trigger()
    teacher.control("D")
    assert teacher.entries == (b, b, a, c, d)
    do.delete.trigger()
    qtbot.keyClick(problems, Qt.Key.Key_F6)
    teacher.settle()
    renumbered = teacher.entries[1]
    assert renumbered.answer != a.answer and renumbered.problem.wordings == a.problem.wordings
    teacher.control("R")
    teacher.settle()
    assert teacher.entries[1].problem.wordings != a.problem.wordings
    assert (teacher.entries[0], *teacher.entries[2:]) == (b, c, d)
    for _ in range(5):
        teacher.control("Z")
    assert teacher.entries == first


def test_generate_keeps_locked_problems_in_place_and_is_one_step(teacher):
    teacher.generate()
    teacher.window.problems.choose(teacher.entries[2].id)
    teacher.control("L")
    before = teacher.entries
    teacher.window.asking.grades.button(5).click()
    teacher.generate()
    assert [old.text == new.text for old, new in zip(before, teacher.entries, strict=True)] == [0, 0, 1, 0]
    assert teacher.window.document.sheet.layout.grade == 5
    teacher.press("Undo")
    assert teacher.entries == before


def test_cancel_keeps_what_has_come(teacher, qtbot):
    teacher.window.asking.count.setValue(500)
    teacher.press("Generate")
    teacher.until(lambda: teacher.entries)
    teacher.press("Cancel")
    made = len(teacher.entries)
    qtbot.wait(300)
    assert len(teacher.entries) == made < 500
    assert teacher.window.commands.print.isEnabled()


def test_a_class_set_goes_to_the_printer(teacher, tmp_path, monkeypatch):
    def to_file(dialog):
        dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
        return 1

    def enrol(dialog):
        dialog.names["girl"].setPlainText("Zara\n\n")
        dialog.names["boy"].setPlainText("Yusuf")
        teacher.press("Save", dialog)

    monkeypatch.setattr(QPrintDialog, "exec", to_file)
    teacher.answering(teacher.window.commands.pupils, enrol)
    assert teacher.window.desk.bank.pupils() == (Person("Zara", "girl"), Person("Yusuf", "boy"))
    teacher.window.asking.source.value = "expression"
    teacher.window.asking.expression.setText("a + b")
    teacher.generate(3)
    teacher.window.page.copies.value = "class"
    teacher.press("Print")
    teacher.settle()
    printed = pypdfium2.PdfDocument(tmp_path / "printed.pdf")
    assert len(printed) == 4  # a sheet and a key for each
    assert printed[0].render(scale=1).to_numpy().min() < 128


def test_the_same_sheet_in_another_language_is_a_new_file(teacher, tmp_path):
    teacher.generate(3)
    teacher.write(GETS)
    teacher.choose_file(path := tmp_path / "english.ganitha")
    teacher.press("Save")
    english = teacher.entries
    next(a for a in teacher.window.commands.translations.actions() if a.data() == "si").trigger()
    teacher.settle()
    assert [entry.lang for entry in teacher.entries] == ["si", "si", "si", "en"]
    assert [entry.key for entry in teacher.entries] == [entry.key for entry in english]
    assert teacher.window.notes.text.text().endswith("replace them: 4.")
    assert teacher.window.document.path is None and open_worksheet(path).entries == english


def test_an_unknown_topic_is_asked_about_and_remembered(teacher, qtbot):
    topics = teacher.window.asking.topics
    qtbot.keyClicks(topics.field, "zorb")
    teacher.until(lambda: topics.findChild(QComboBox))
    kinds = topics.findChild(QComboBox)
    assert kinds.accessibleName() == "What is “zorb”?"
    qtbot.keyClicks(kinds, "An an")
    assert teacher.window.desk.bank.words("en") == {"zorb": "animal"}
    teacher.generate(2)
    assert all("zorb" in entry.text.lower() for entry in teacher.entries)


def test_a_blocked_wording_is_replaced_and_does_not_return(teacher):
    def block(dialog):
        dialog.list.item(0).setCheckState(Qt.CheckState.Checked)
        teacher.press("Never use", dialog)

    teacher.generate(2)
    wording = teacher.entries[0].problem.wordings[0]
    teacher.window.problems.choose(teacher.entries[0].id)
    teacher.answering(teacher.window.commands.block, block)
    teacher.settle()
    assert wording not in teacher.entries[0].problem.wordings
    teacher.generate(2)  # with the seed that gave it
    assert all(wording not in entry.problem.wordings for entry in teacher.entries)


def test_problems_come_from_a_file_the_clipboard_and_the_bank(teacher, tmp_path):
    def paste(dialog):
        dialog.text.setPlainText(f"1. {NO_QUESTION}")
        teacher.press("Add to the worksheet", dialog)

    def take(dialog):
        dialog.words.setText("mango")
        teacher.until(lambda: dialog.list.count() == 1)
        dialog.list.item(0).setCheckState(Qt.CheckState.Checked)
        teacher.press("Add to the worksheet", dialog)

    (path := tmp_path / "old.csv").write_text(f"text,expression\n{GETS},12 - 5\n")
    do = teacher.window.commands
    teacher.choose_file(path)
    do.import_file.trigger()
    teacher.settle()
    teacher.answering(do.paste, paste)
    teacher.settle()
    do.keep_all.trigger()
    teacher.answering(do.bank, take)
    assert [(entry.text, entry.status) for entry in teacher.entries] == [
        (GETS, Status.MISMATCH),
        (NO_QUESTION, Status.FLAWED),
        (GETS, Status.MISMATCH),
    ]


def test_a_preset_brings_back_every_choice(teacher):
    def name(dialog):
        dialog.name.setText("Tables")
        teacher.press("Save", dialog)

    asking, menu = teacher.window.asking, teacher.window.commands.presets
    plain = asking.request()
    asking.source.value, asking.controls.carrying.value, asking.controls.region.value = "skills", False, "IN"
    asking.skills.item(1).setCheckState(Qt.CheckState.Checked)
    asking.controls.tables.setText("2, 5")
    chosen = asking.request()
    menu.aboutToShow.emit()
    teacher.answering(next(a for a in menu.actions() if a.text() == "Save these choices…"), name)
    asking.show_request(plain)
    menu.aboutToShow.emit()
    menu.actions()[0].trigger()
    assert asking.request() == chosen
    assert (chosen.skills, chosen.tables, chosen.carrying) == (("take-from",), (2, 5), False)


def test_a_half_typed_word_is_saved(teacher, qtbot, tmp_path):
    teacher.window.asking.lang.value = "si"
    teacher.press("Write my own")
    qtbot.keyClicks(teacher.editor.text, "kopamaNa")
    teacher.choose_file(path := tmp_path / "a.ganitha")
    teacher.window.commands.save.trigger()
    assert open_worksheet(path).entries[0].text == "කොපමණ"


def test_a_failed_save_says_so_and_keeps_the_work(teacher, tmp_path):
    teacher.write(NO_QUESTION)
    teacher.choose_file(tmp_path / "removed stick" / "a.ganitha")
    said = teacher.answering(teacher.window.commands.save, lambda dialog: dialog.text.text())
    assert said.startswith("Cannot save") and teacher.window.isWindowModified()
    teacher.answering(teacher.window.commands.quit, lambda dialog: teacher.press("Cancel", dialog))
    assert teacher.window.isVisible()
    teacher.answering(teacher.window.commands.quit, lambda dialog: teacher.press("Don't save", dialog))
    teacher.stop()
    teacher.start()
    assert teacher.entries == ()


def test_an_unprintable_character_is_reported_in_the_preview(teacher):
    teacher.write("Mala has 3 🥭.")
    teacher.until(teacher.window.page.trouble.isVisible)
    assert "Problem 1 has a character" in teacher.window.page.trouble.text()


@pytest.mark.parametrize(("lang", "script"), [("zh", "[一-鿿]"), ("si", "[අ-ෆ]"), ("ta", "[அ-ஹ]")])
def test_each_language_fits_a_small_screen_and_names_its_controls(teacher, lang, script):
    teacher.write(NO_QUESTION)
    teacher.window.commands.interface_chosen.emit(lang)
    window = teacher.window
    window.showNormal()
    window.resize(1366, 690)
    teacher.focus()
    window.problems.choose(teacher.entries[0].id)
    assert teacher.entries[0].text == NO_QUESTION
    assert re.match(script, window.asking.generate.text()) and re.match(script, teacher.editor.reasons.text())
    assert window.minimumSizeHint().width() <= 1366 and window.minimumSizeHint().height() <= 690
    for kind in (QAbstractButton, QAbstractItemView, QComboBox, QLineEdit, QSpinBox, QTextEdit):
        for control in filter(kind.isVisible, window.findChildren(kind)):
            named = control.accessibleName() or (kind is QAbstractButton and control.text())
            assert named or isinstance(control.parent(), QSpinBox), control
