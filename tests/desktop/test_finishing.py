from PySide6.QtCore import Qt

OPENING = "Nimal had 24 mangoes and"


def test_an_ending_is_chosen_and_undone(teacher):
    teacher.write(OPENING)
    teacher.press("Finish this problem")
    teacher.settle()
    teacher.press("Use")
    (entry,) = teacher.entries
    assert entry.text.startswith(OPENING) and entry.resolved and entry.locked
    assert entry.answer in entry.sentence and not teacher.editor.endings.isVisible()
    teacher.window.commands.undo.trigger()
    assert teacher.entries[0].text == OPENING


def test_tab_adds_words_until_the_problem_is_whole_and_then_moves_on(teacher):
    teacher.write(OPENING)
    field, texts = teacher.editor.text, []
    while field.hasFocus() and len(texts) < 20:
        teacher.qtbot.keyClick(field, Qt.Key.Key_Tab)
        teacher.until(lambda: not teacher.window.activity.busy)
        texts.append(teacher.entries[0].text)
    assert len(OPENING) < len(texts[0]) < len(texts[1]) and texts[-1] == texts[-2]
    assert all(texts[-1].startswith(text) for text in texts)
    assert teacher.entries[0].resolved and not field.hasFocus()


def test_with_no_ending_it_says_so_and_keeps_the_text(teacher):
    teacher.write("The weather is hot today.")
    teacher.press("Finish this problem")
    teacher.settle()
    assert teacher.editor.endings.note.text().startswith("No ending passed the check.")
    assert teacher.entries[0].text == "The weather is hot today."
