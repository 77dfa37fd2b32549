import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QAction, QInputMethodEvent, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QCompleter,
    QDialog,
    QLineEdit,
    QStyledItemDelegate,
    QTableWidget,
    QToolButton,
    QWidget,
)
from shiboken6 import delete

from desktop.typing import Typing
from desktop.typing.fields import contents

Key, Modifier = Qt.Key, Qt.KeyboardModifier


def press(*keys, held=Modifier.NoModifier):
    """Keys go where the system would send them: to an open popup, or else to the focus."""
    for each in keys:
        for key in each if isinstance(each, str) else [each]:
            QTest.keyClick(QApplication.activePopupWidget() or QApplication.focusWidget(), key, held)


def preedit(field):
    if not isinstance(field, QLineEdit):
        return field.textCursor().block().layout().preeditAreaText()
    return None  # a line edit does not tell


def shown(typing):
    return [button.text() for button in typing.popup.buttons if button.isVisible()]


def use(typing, lang, method):
    typing.set_language(lang)
    typing.set_method(method)


def system(field, preedit="", commit=""):
    event = QInputMethodEvent(preedit, [])
    event.setCommitString(commit)
    QCoreApplication.sendEvent(field, event)


@pytest.mark.parametrize(
    ("lang", "method", "keys", "text"),
    [
        ("si", "singlish", "siini 2.5kg mila Rs. 50ki.", "සීනි 2.5kg මිල Rs. 50කි."),
        ("si", "wijesekara", "fldmuK m`udKh 2.5 kg'", "කොපමණ ප්‍රමාණය 2.5 kg."),
        ("ta", "tamil99", "hcod Rs.20", "கொடு Rs.20"),
        ("ta", "tamil-phonetic", "kodu 3 kg.", "கொடு 3 kg."),
        ("zh", "pinyin", "yigong 3.5qianke,duoshao?", "一共3.5千克，多少？"),
    ],
)
def test_sentences(typing, field, lang, method, keys, text):
    use(typing, lang, method)
    press(keys)
    assert contents(field) == text


def test_a_half_typed_word_is_preedit_and_not_text(typing, field):
    press("mala")
    assert contents(field) == ""
    assert preedit(field) in ("මල", None)
    typing.commit()
    assert (contents(field), preedit(field) or "") == ("මල", "")
    assert not typing.popup.isVisible()


def test_english_and_unattached_fields_stay_latin(typing, field, add):
    add(expression := QLineEdit()).setFocus()
    press("a + b")
    typing.set_language("en")
    field.setFocus()
    press("mala")
    assert (expression.text(), contents(field)) == ("a + b", "mala")


def test_the_shortcut_switches_off_and_on(typing, field):
    press("mala")
    press("j", held=Modifier.ControlModifier)
    press(" box ")
    press("j", held=Modifier.ControlModifier)
    press("mala ")
    assert contents(field) == "මල box මල "


def test_shift_enter_keeps_the_keys(field):
    press("DVD")
    press(Key.Key_Return, held=Modifier.ShiftModifier)
    assert contents(field) == "DVD"


def test_backspace_takes_a_key_then_a_sign(field):
    press("kramaa", Key.Key_Backspace, " ")
    assert contents(field) == "ක්‍රම "
    press(*[Key.Key_Backspace] * 3)
    assert contents(field) == "ක"


def test_a_vowel_joins_a_committed_consonant(typing, field):
    use(typing, "ta", "tamil99")
    press("hcod ", Key.Key_Backspace, Key.Key_Backspace, "s ")
    assert contents(field) == "கொடி "


def test_typing_replaces_the_selection(field):
    press("mala ")
    field.selectAll()
    press("gasa ")
    assert contents(field) == "ගස "


def test_undo_drops_the_half_typed_word_then_whole_words(field):
    press("mala ", "gas")
    press("z", held=Modifier.ControlModifier)
    assert (contents(field), preedit(field) or "") == ("මල ", "")
    press("z", held=Modifier.ControlModifier)
    assert contents(field) == ""
    field.redo()
    assert contents(field) == "මල "


def test_escape_drops_the_word(field):
    press("mala", Key.Key_Escape, "gasa ")
    assert contents(field) == "ගස "


def test_moving_the_cursor_commits_first(field):
    press("mala", Key.Key_Home, "5 ")
    assert contents(field) == "5 මල"


def test_moving_the_focus_commits(field, add):
    press("mala")
    add(QLineEdit()).setFocus()
    assert contents(field) == "මල"


def test_a_button_that_takes_no_focus_sees_the_whole_text(field, add):
    button, seen = add(QToolButton()), []
    button.clicked.connect(lambda: seen.append(contents(field)))
    press("mala")
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)
    assert seen == ["මල"]


@pytest.mark.parametrize(("shortcut", "key", "held"), [("Ctrl+S", "s", "Control"), ("F5", Key.Key_F5, "No")])
def test_a_shortcut_sees_the_whole_text(window, field, shortcut, key, held):
    action, seen = QAction(window, shortcut=shortcut), []
    action.triggered.connect(lambda: seen.append(contents(field)))
    window.addAction(action)
    press("mala")
    press(key, held=Modifier[f"{held}Modifier"])
    assert seen == ["මල"]


def test_enter_commits_and_goes_on_to_the_field(typing, add):
    field, seen = add(QLineEdit()), []
    typing.attach(field)
    field.returnPressed.connect(lambda: seen.append(field.text()))
    field.setFocus()
    press("mala", Key.Key_Return)
    assert seen == ["මල"]


def test_changing_the_language_commits(typing, field):
    press("mala")
    typing.set_language("ta")
    press(" kodu ")
    assert contents(field) == "මල கொடு "


@pytest.mark.parametrize("silently", [False, True])
def test_new_text_from_the_program_drops_the_word(field, silently):
    press("mala")
    field.blockSignals(silently)
    (field.setText if isinstance(field, QLineEdit) else field.setPlainText)("5")
    press(Key.Key_End, " ")
    assert (contents(field), preedit(field) or "") == ("5 ", "")


def test_a_field_may_be_deleted_in_mid_word(typing, field, add):
    press("mala")
    delete(field)
    typing.attach(other := add(QLineEdit()))
    other.setFocus()
    press("gasa ")
    assert other.text() == "ගස "


def test_a_read_only_field_takes_nothing(field):
    field.setReadOnly(True)
    press("mala ")
    assert contents(field) == ""


def test_a_suggestion_is_picked_with_the_arrows(typing, field):
    press("kopamana")
    assert shown(typing)[:2] == ["කොපමන", "කොපමණ"]
    press(Key.Key_Down, " ")
    assert contents(field) == "කොපමණ "


def test_alt_gives_wijesekaras_third_level(typing, field):
    typing.set_method("wijesekara")
    press("i")
    press("o", held=Modifier.AltModifier)
    press(" ")
    assert contents(field) == "සඳ "


def test_pinyin_pages_and_takes_numbers_and_clicks(typing, field):
    typing.set_language("zh")
    press("shi")
    first = shown(typing)
    press(Key.Key_PageDown)
    second = shown(typing)
    assert not set(first) & set(second)
    press("3")
    press("ma")
    wanted = shown(typing)[1]
    QTest.mouseClick(typing.popup.buttons[1], Qt.MouseButton.LeftButton)
    assert contents(field) == second[2].removeprefix("3 ") + wanted.removeprefix("2 ")


def test_pinyin_choices_outlast_the_window(typing, field, window, add, tmp_path):
    typing.set_language("zh")
    press("shi5")
    typing.save()
    later = Typing(window, tmp_path / "settings" / "pinyin.json")
    later.set_language("zh")
    later.attach(other := add(QLineEdit()))
    other.setFocus()
    press("shi ")
    assert other.text() == contents(field)


def test_a_system_method_takes_over(typing, field):
    press("mala")
    system(field, preedit="ni")
    press("h")  # a key that the system method let through
    system(field, commit="你")
    assert contents(field) == "මලh你"
    assert not typing.active
    press(", ok")
    assert contents(field) == "මලh你, ok"


def test_a_system_layout_takes_over(typing, field):
    typing.set_method("wijesekara")
    QCoreApplication.sendEvent(field, QKeyEvent(QEvent.Type.KeyPress, 0, Modifier.NoModifier, "ක"))
    press(".")
    assert contents(field) == "ක."


def test_an_idle_system_method_leaves_the_word_alone(typing, field):
    press("ma")
    system(field)
    assert preedit(field) in ("ම", None)
    press("la ")
    system(field, commit="é")
    assert (contents(field), typing.active) == ("මල é", True)


def test_an_editable_combo_box(typing, add):
    box = add(QComboBox(editable=True))
    typing.attach(box.lineEdit())
    box.setFocus()
    press("mala gasa")
    add(QLineEdit()).setFocus()
    assert box.currentText() == "මල ගස"


def test_typing_goes_on_under_a_completer(typing, add):
    field = add(QLineEdit())
    field.setCompleter(QCompleter(["මල් පෝච්චි"], field))
    typing.attach(field)
    field.setFocus()
    press("mal ")
    assert field.completer().popup().isVisible()
    press("vaththa ")
    assert field.text() == "මල් වත්ත "


def test_a_modal_dialog(qtbot, window, typing):
    dialog = QDialog(window, modal=True)
    typing.attach(field := QLineEdit(dialog))
    with qtbot.waitActive(dialog):
        dialog.show()
        dialog.activateWindow()
    press("gasa", Key.Key_Escape, "mala")
    assert dialog.isVisible()
    press("j", held=Modifier.ControlModifier)
    press(" box")
    assert field.text() == "මල box"
    dialog.close()


def test_a_table_cell_keeps_its_last_word(typing, add):
    class Delegate(QStyledItemDelegate):
        def createEditor(self, parent, option, index):
            typing.attach(editor := QLineEdit(parent))
            return editor

    table = add(QTableWidget(1, 1))
    table.setItemDelegate(Delegate(table))
    table.setFocus()
    table.edit(table.model().index(0, 0))
    press("mala")
    add(QLineEdit()).setFocus()
    assert table.item(0, 0).text() == "මල"


def test_only_its_own_window_commits_the_word_by_closing(window, field):
    press("ma")
    tip = QWidget(window, Qt.WindowType.ToolTip)
    tip.show()
    tip.close()
    assert contents(field) == ""
    window.close()
    assert contents(field) == "ම"
