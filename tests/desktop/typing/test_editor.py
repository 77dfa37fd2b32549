"""Key events and input method events, sent to the real window's editor."""

import pytest
from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QInputMethodEvent

from desktop.desk import Desk


@pytest.fixture(autouse=True)
def no_warm_up(monkeypatch):
    """Typing needs no model."""
    monkeypatch.setattr(Desk, "warm_up", lambda _: None)


def begin(teacher, lang):
    teacher.window.asking.lang.value = lang
    teacher.press("Write my own")
    return teacher.editor.text


@pytest.mark.parametrize(
    ("lang", "method", "keys", "text"),
    [
        ("si", "singlish", "siini 5 kg mila kopamaNa?", "සීනි 5 kg මිල කොපමණ?"),
        ("si", "wijesekara", "m`udKh fldmuK?", "ප්‍රමාණය කොපමණ?"),
        ("ta", "tamil-phonetic", "moththam eththanai?", "மொத்தம் எத்தனை?"),
        ("ta", "tamil99", "kcllkf gllir?", "மொத்தம் எத்தனை?"),
        ("zh", "pinyin", "yigongyouduoshaogepingguo?", "一共有多少个苹果？"),
    ],
)
def test_a_problem_is_typed(teacher, qtbot, lang, method, keys, text):
    teacher.window.keyboards.typing.set_method(method)
    qtbot.keyClicks(begin(teacher, lang), keys)
    assert teacher.entries[0].text == text


def test_the_key_stays_latin_and_the_last_word_is_kept(teacher, qtbot):
    qtbot.keyClicks(begin(teacher, "si"), "mala")
    teacher.editor.key.setFocus()
    qtbot.keyClicks(teacher.editor.key, "x + 2")
    assert (teacher.entries[0].text, teacher.editor.key.text()) == ("මල", "x + 2")


def test_undo_drops_the_half_typed_word_only(teacher, qtbot):
    qtbot.keyClicks(editor := begin(teacher, "si"), "mala gas")
    teacher.control("z")
    qtbot.keyClicks(editor, "5")
    assert teacher.entries[0].text == "මල 5"


def test_the_shortcut_switches_to_latin(teacher, qtbot):
    qtbot.keyClicks(editor := begin(teacher, "ta"), "kodu")
    teacher.control("j")
    qtbot.keyClicks(editor, " box")
    assert teacher.entries[0].text == "கொடு box"


def test_a_system_input_method_is_left_alone(teacher, qtbot):
    editor = begin(teacher, "zh")
    QCoreApplication.sendEvent(editor, QInputMethodEvent("ping guo", []))
    assert teacher.entries[0].text == ""
    (done := QInputMethodEvent()).setCommitString("苹果")
    QCoreApplication.sendEvent(editor, done)
    qtbot.keyClicks(editor, "kg.")
    assert teacher.entries[0].text == "苹果kg."
