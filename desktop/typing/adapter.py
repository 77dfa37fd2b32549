"""Stands between the keyboard and the text fields, and turns keys into input method events."""

from pathlib import Path

import regex
from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QInputMethodEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget
from shiboken6 import isValid

from desktop.typing.fields import Field, before_cursor, contents, cursor_on_screen, has_selection, show_text
from desktop.typing.popup import CandidatePopup
from engine.keyboards import METHODS, composer_for, methods_for
from engine.keyboards.choices import Choices
from engine.keyboards.composer import Composer
from engine.keyboards.scripts import erased

Key, Modifier, Type = Qt.Key, Qt.KeyboardModifier, QEvent.Type

SHORTCUT = "Ctrl+J"  # Ctrl+Space and Ctrl+Shift belong to the system's input methods
KEEPS_WORD = "keepsHalfTypedWord"  # a property of widgets that can be clicked without ending the word
_SAVE_AFTER_MS = 2000
_MODIFIERS = (Key.Key_Shift, Key.Key_Control, Key.Key_Alt, Key.Key_AltGr, Key.Key_Meta, Key.Key_CapsLock)
_ENTER = (Key.Key_Return, Key.Key_Enter)
_STEPS: dict[int, int] = {Key.Key_Up: -1, Key.Key_Down: 1}
_ROW_STEPS: dict[int, int] = _STEPS | {Key.Key_Left: -1, Key.Key_Right: 1}
_PAGES: dict[int, int] = {Key.Key_PageUp: -1, Key.Key_PageDown: 1}
_OWN_SCRIPTS = regex.compile(r"[\p{Sinhala}\p{Tamil}\p{Han}]")


class Typing(QObject):
    """One for the window. It serves every field that is attached to it."""

    changed = Signal()  # the language, the method, or whether it is on

    def __init__(self, window: QWidget, choices_path: Path | None = None) -> None:
        super().__init__(window)
        self.lang = ""
        self.composer: Composer | None = None
        self._preferred: dict[str, str] = {}
        self._choices = Choices(choices_path)
        self._fields: dict[QObject, Field] = {}  # by the widget that gets the field's keys
        self._focused: Field | None = None
        self._composing: Field | None = None
        self._committed = ""  # that field's text when its pre-edit was last set
        self._sending = self._system_composing = False
        self._popup: CandidatePopup | None = None
        self._saving = QTimer(self, singleShot=True, interval=_SAVE_AFTER_MS)
        self._saving.timeout.connect(self.save)
        self.action = QAction(self, checkable=True, checked=True, enabled=False)
        self.action.setShortcut(QKeySequence(SHORTCUT))
        self.action.toggled.connect(self._switched)
        window.addAction(self.action)
        self.retranslate()
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self.save)

    def retranslate(self) -> None:
        self.action.setText(self.tr("Built-in typing"))

    @property
    def method(self) -> str:
        """The method for the language, on or off; empty for a language that needs none."""
        return self._preferred.get(self.lang) or next(iter(methods_for(self.lang)), "")

    @property
    def preferred(self) -> list[str]:
        """The methods that were picked, to be stored and given back to `set_method`."""
        return list(self._preferred.values())

    @property
    def active(self) -> bool:
        return self.composer is not None and self.action.isChecked()

    @property
    def popup(self) -> CandidatePopup | None:
        return self._popup if self._popup and isValid(self._popup) else None

    def attach(self, field: Field) -> None:
        """Let a field take the worksheet's language. A field that is not attached stays Latin."""
        self._fields = {each: its for each, its in self._fields.items() if isValid(each) and isValid(its)}
        field.addAction(self.action)  # so that the shortcut works in a dialog too
        # A combo box takes its line edit's events, and hands them on past any filter.
        for source in filter(None, (field, field.focusProxy())):
            self._watch(source, field)
        if field.hasFocus():
            self._focused = field
            self._prepare()

    def set_language(self, lang: str) -> None:
        if lang != self.lang:
            self.commit()
            self.lang = lang
            self._load()

    def set_method(self, method: str) -> None:
        """Use this method whenever its language is the worksheet's. An unknown name is ignored."""
        if method in METHODS:
            self.commit()
            self._preferred[METHODS[method]] = method
            self._load()

    def commit(self) -> None:
        """End the half-typed word, so that the field's text is whole."""
        self._text_changed()
        if self._composing is not None and self.composer:
            self._show(self._composing, self.composer.flush())

    def save(self) -> None:
        """Store the pinyin choices now. This also happens soon after each, and on quitting."""
        self._choices.save()

    def tap(self, key: Qt.Key, text: str = "") -> None:
        """Press a key in the field that has the focus, or that had it last."""
        field = QApplication.focusWidget()
        if field is None or not field.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled):
            field = self._focused
        if field is not None and isValid(field):
            field.setFocus()
            QCoreApplication.sendEvent(field, QKeyEvent(Type.KeyPress, key, Modifier.NoModifier, text))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in (Type.MouseButtonPress, Type.Shortcut, Type.Close):
            if self._ends_word(watched, kind):
                self.commit()
            return False
        if kind not in (
            Type.KeyPress,
            Type.ShortcutOverride,
            Type.InputMethod,
            Type.FocusIn,
            Type.FocusOut,
            Type.Hide,
        ):
            return False
        field = self._fields.get(watched)
        if field is None or self._sending or not isValid(field):
            return False
        if isinstance(event, QInputMethodEvent):
            return self._system_input(event)
        if isinstance(event, QKeyEvent):
            if kind == Type.KeyPress:
                return self._key(field, event)
            if self._claims(field, event):
                event.accept()
                return True
            if event.key() not in _MODIFIERS:
                self.commit()
        elif kind == Type.FocusIn:
            self._focused, self._system_composing = field, False
            self._prepare()
        elif field is self._composing and not self._completing(field, watched):
            self.commit()
        return False

    def _ends_word(self, watched: QObject, kind: QEvent.Type) -> bool:
        if kind == Type.MouseButtonPress:
            return isinstance(watched, QWidget) and not watched.property(KEEPS_WORD)
        field = self._composing
        return kind == Type.Shortcut or (field is not None and isValid(field) and watched is field.window())

    def _watch(self, source: QObject, field: Field) -> None:
        self._fields[source] = field
        source.installEventFilter(self)

    def _completing(self, field: Field, watched: QObject) -> bool:
        """Whether an event is only a completer's list opening or closing."""
        completer = field.completer() if isinstance(field, QLineEdit) else None
        popup = completer.popup() if completer else None
        return popup is not None and (watched is popup or QApplication.activePopupWidget() is popup)

    def _load(self) -> None:
        self.composer = composer_for(self.method, self._choices) if self.method else None
        if self.composer:
            self.composer.warm_up()
        self._prepare()
        self.action.setEnabled(self.composer is not None)
        self.changed.emit()

    def _prepare(self) -> None:
        """Load the script's font and make the popup now, or the first key stroke would wait for both."""
        field = self._focused
        if self.composer and field is not None and isValid(field):
            field.fontMetrics().boundingRect(self.composer.legend("?") + self.composer.legend("k"))
            self._popup_over(field).prepare(field)

    def _switched(self) -> None:
        self.commit()
        self.changed.emit()

    def _system_input(self, event: QInputMethodEvent) -> bool:
        if not event.preeditString() and not event.commitString() and self._composing is not None:
            return True  # an idle system method clears its pre-edit, which would clear this one
        self.commit()
        self._system_composing = bool(event.preeditString())
        self._give_way(event.preeditString() + event.commitString())
        return False

    def _give_way(self, text: str) -> None:
        """The system types this script itself, so its Latin letters and punctuation are meant as they are."""
        if self.active and _OWN_SCRIPTS.search(text):
            self.action.setChecked(False)

    def _strokes(self, field: Field, event: QKeyEvent) -> str:
        """The keys that the event gives the method; none if it is not for the method."""
        if not self.composer or not self.active or self._system_composing or field.isReadOnly():
            return ""
        held, text = event.modifiers() & ~Modifier.ShiftModifier, event.text()
        if held == Modifier.KeypadModifier:
            return text if text.isdigit() else ""
        if held & Modifier.AltModifier and event.key() < 0x7F:
            return self.composer.with_alt(chr(event.key()).lower())
        return text if not held and text.isascii() and text.isprintable() else ""

    def _claims(self, field: Field, event: QKeyEvent) -> bool:
        """Whether a key is kept from the window's shortcuts."""
        if self._strokes(field, event):
            return True
        if self._composing is None or not self.composer:
            return False
        key = event.key()
        if event.modifiers() & ~(Modifier.ShiftModifier | Modifier.KeypadModifier):
            return event.matches(QKeySequence.StandardKey.Undo)
        return key in (Key.Key_Backspace, Key.Key_Escape, *_ENTER) or self._browses(self.composer, event)

    def _browses(self, composer: Composer, event: QKeyEvent) -> bool:
        steps = _ROW_STEPS if composer.numbered else _STEPS
        selecting = event.modifiers() & Modifier.ShiftModifier
        return event.key() in steps | _PAGES and not selecting and bool(composer.candidates)

    def _key(self, field: Field, event: QKeyEvent) -> bool:
        """Whether the key was used up."""
        if event.key() in _MODIFIERS:
            return False
        self._text_changed()  # the field's signals may have been blocked
        if self._composing is not field:
            self.commit()
        composer = self.composer
        if composer and (strokes := self._strokes(field, event)):
            return self._type(field, composer, strokes)
        if composer and self._composing is not None and self._claims(field, event):
            return self._edit(field, composer, event)
        self.commit()
        self._give_way(event.text())
        plain = not event.modifiers() and not self._system_composing and not field.isReadOnly()
        erasing = event.key() == Key.Key_Backspace and plain and not has_selection(field)
        if erasing and (count := erased(before_cursor(field))) > 1:
            self._send(field, "", "", count)
            return True
        return False

    def _type(self, field: Field, composer: Composer, strokes: str) -> bool:
        before = before_cursor(field)
        reopened = 0 if has_selection(field) else composer.reopen(before, strokes[0])
        text = ""
        for stroke in strokes:
            text += composer.press(stroke, before + text)
        if self._composing is None and not composer.keys and text == strokes:
            return False
        if isinstance(field, QLineEdit) and (completer := field.completer()) and (popup := completer.popup()):
            self._watch(popup, field)  # an open completer takes the keys, and hands them on past any filter
        self._show(field, text, reopened)
        return True

    def _edit(self, field: Field, composer: Composer, event: QKeyEvent) -> bool:
        key, text, used_up = event.key(), "", True
        if key == Key.Key_Backspace:
            composer.backspace()
        elif key in _ENTER and event.modifiers() & Modifier.ShiftModifier:
            text = composer.as_latin()
        elif key in _ENTER:
            text, used_up = composer.enter()
        elif key in _ROW_STEPS:
            composer.move(_ROW_STEPS[key])
        elif key in _PAGES:
            composer.turn(_PAGES[key])
        else:  # Escape or Undo
            composer.cancel()
        self._show(field, text)
        return used_up

    def _chosen(self, place: int) -> None:
        if self._composing is not None and self.composer:
            self._show(self._composing, self.composer.choose(self.composer.page[place]))

    def _turned(self, pages: int) -> None:
        if self._composing is not None and self.composer:
            self.composer.turn(pages)
            self._show(self._composing, "")

    def _text_changed(self) -> None:
        """A half-typed word does not belong to text that the program has put in its place."""
        field = self._composing
        if field is None or not self.composer or self._sending:
            return
        if not isValid(field) or contents(field) != self._committed:
            self.composer.cancel()
            self._show(field, "")

    def _send(self, field: Field, commit: str, preedit: str, erase: int) -> None:
        sending, self._sending = self._sending, True
        try:
            show_text(field, commit, preedit, erase)
        finally:
            self._sending = sending

    def _show(self, field: Field, commit: str, erase: int = 0) -> None:
        composer = self.composer
        assert composer
        if not isValid(field):
            composer.cancel()
        # The field's own slots may call `commit` as the text arrives, and must find nothing half done.
        self._set_composing(None)
        if isValid(field):
            self._send(field, commit, composer.preedit, erase)
        if composer is not self.composer:
            composer.cancel()
        self._set_composing(field if composer.keys else None)
        if composer.candidates:
            self._popup_over(field).present(composer, field, cursor_on_screen(field))
        elif self.popup:
            self.popup.hide()
        if self._choices.unsaved:
            self._saving.start()

    def _set_composing(self, field: Field | None) -> None:
        """While a word is open the whole application is watched, as a tool button takes no focus."""
        app = QCoreApplication.instance()
        assert app
        if self._composing is not None:
            app.removeEventFilter(self)
            if isValid(self._composing):
                self._composing.textChanged.disconnect(self._text_changed)
        self._composing = field
        if field is not None:
            self._committed = contents(field)
            app.installEventFilter(self)
            field.textChanged.connect(self._text_changed)

    def _popup_over(self, field: Field) -> CandidatePopup:
        """The popup belongs to the field's window, or a modal dialog would block its clicks."""
        popup = self.popup
        if popup is None or popup.parent() is not field.window():
            if popup:
                popup.deleteLater()
            popup = self._popup = CandidatePopup(field.window())
            popup.chosen.connect(self._chosen)
            popup.turned.connect(self._turned)
            for widget in (popup, *popup.findChildren(QWidget)):
                widget.setProperty(KEEPS_WORD, True)
        return popup
