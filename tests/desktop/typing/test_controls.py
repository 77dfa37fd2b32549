from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from desktop.typing import Indicator, OnScreenKeyboard
from desktop.typing.fields import contents


def click(*buttons):
    for button in buttons:
        QTest.mouseClick(button, Qt.MouseButton.LeftButton)


def test_the_indicator_shows_and_switches_the_method(typing, add):
    indicator = add(Indicator(typing))
    assert indicator.text() == "සිංහල · Singlish"
    indicator.click()
    assert (indicator.text(), typing.active) == ("ABC", False)
    indicator.menu().actions()[1].trigger()
    assert (indicator.text(), typing.preferred) == ("සිංහල · Wijesekara", ["wijesekara"])
    typing.set_language("en")
    assert (indicator.text(), indicator.isEnabled()) == ("ABC", False)
    typing.set_language("si")
    assert typing.method == "wijesekara"


def test_the_keyboard_shows_the_layout(typing, add):
    keyboard = add(OnScreenKeyboard(typing))
    typing.set_method("wijesekara")
    assert [keyboard.keys[key].text() for key in "lf"] == ["l\nක", "f\n◌ෙ"]
    click(keyboard.shift)
    assert keyboard.keys["l"].text() == "L\nඛ"
    typing.set_language("ta")
    typing.set_method("tamil99")
    assert keyboard.keys["q"].text() == "Q\nஸ"
    typing.action.toggle()
    assert keyboard.keys["q"].text() == "\nQ"


def test_clicked_keys_make_one_word(typing, field, add):
    keyboard = add(OnScreenKeyboard(typing))
    typing.set_method("wijesekara")
    keys = keyboard.keys
    click(
        keys["f"],
        keys["y"],
        keys["d"],
        keyboard.alt,
        keys["o"],
        keyboard.shift,
        keys["l"],
        keyboard.backspace,
    )
    assert contents(field) == ""
    click(keyboard.space, keys["5"])
    assert contents(field) == "හොඳ 5"
