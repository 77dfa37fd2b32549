"""How an entry's standing is put to the teacher, and the keys that they are offered."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from desktop.interface import spoken
from desktop.widgets import button, holder, label, row
from engine.expressions.tree import Expression, is_equation
from engine.expressions.writing import key_line, printed_text
from engine.messages import messages
from engine.worksheets import Entry, Status
from engine.worksheets.editing import accepted, confirmed
from engine.worksheets.entries import answer_of
from engine.worksheets.exporting import shown_answer

translate = QCoreApplication.translate

# Each is a field of theme.Colours, and a label's look.
LOOKS = {
    Status.CHECKED: "good",
    Status.CONFIRMED: "vouched",
    Status.MISMATCH: "bad",
    Status.FLAWED: "bad",
    Status.UNSURE: "doubt",
    Status.UNCHECKED: "quiet",
}


@dataclass(frozen=True)
class Offer:
    caption: str
    action: str
    result: Entry


def verdict_word(status: Status) -> str:
    return {
        Status.CHECKED: translate("Verdicts", "Checked"),
        Status.CONFIRMED: translate("Verdicts", "Confirmed by you"),
        Status.MISMATCH: translate("Verdicts", "Key does not match"),
        Status.FLAWED: translate("Verdicts", "Flawed"),
        Status.UNSURE: translate("Verdicts", "Unsure"),
        Status.UNCHECKED: translate("Verdicts", "Not checked yet"),
    }[status]


def reasons_text(entry: Entry) -> str:
    return " ".join(reason.text(spoken()) for reason in entry.reasons)


def outcome(key: Expression | None, lang: str) -> str:
    """What follows a key: `= 17`, or an equation's solution."""
    if not key or not (answer := answer_of(key)):
        return ""
    return f"→ {answer}" if is_equation(key) else f"= {shown_answer(answer, lang)}"


def key_text(key: Expression | None, lang: str) -> str:
    if not key:
        return ""
    if not (after := outcome(key, lang)):
        return printed_text(key)
    sign, answer = after.split(" ", 1)
    return key_line(key, sign, answer, messages(lang)["remainder"])


def offers(entry: Entry) -> list[Offer]:
    if entry.resolved or not entry.text.strip():
        return []
    right, found = translate("Verdicts", "This is right"), []
    if entry.reading and entry.reading != entry.key and answer_of(entry.reading):
        reading = key_text(entry.reading, entry.lang)
        if entry.status == Status.MISMATCH:
            caption = translate("Verdicts", "The check reads: {key}").format(key=reading)
            found.append(Offer(caption, translate("Verdicts", "Use this key"), accepted(entry)))
        else:
            caption = translate("Verdicts", "Best reading: {key}").format(key=reading)
            found.append(Offer(caption, right, confirmed(entry, entry.reading)))
    if entry.key and entry.answer:
        caption = translate("Verdicts", "Previous key: {key}").format(key=key_text(entry.key, entry.lang))
        found.append(Offer(caption, right, confirmed(entry, entry.key)))
    return found


def offer_row(offer: Offer, take: Callable[[Offer], object]) -> QWidget:
    choose = button(offer.action, lambda: take(offer))
    choose.setAccessibleDescription(offer.caption)
    line = row(choose, caption := label(offer.caption), spacing=10)
    line.setStretchFactor(caption, 1)
    widget = holder(line)
    widget.setFocusProxy(choose)
    return widget
