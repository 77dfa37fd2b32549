"""The quick start, the short guide, and what Ganitha is."""

from importlib.metadata import PackageNotFoundError, version

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QLabel, QWidget

from desktop.dialogs.frame import Dialog
from desktop.interface import spoken
from desktop.panels.preview import page_picture
from desktop.theme import icon
from desktop.verdicts import LOOKS, verdict_word
from desktop.widgets import column, label, row, scrolling
from engine.worksheets import Status
from resources import FOLDER

QUICK_STARTS = FOLDER / "quickstart"
_PAGE_WIDTH = 860  # pixels


class QuickStart(Dialog):
    """The page that comes with each bundle. It is drawn here, because the computer may have no PDF reader."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(
            parent, "", _PAGE_WIDTH + 70, min(900, parent.screen().availableSize().height() - 60)
        )
        self.setWindowTitle(self.tr("Quick start"))
        pdf, ratio = (QUICK_STARTS / f"{spoken()}.pdf").read_bytes(), self.devicePixelRatio()
        picture = QPixmap.fromImage(page_picture(pdf, 0, round(_PAGE_WIDTH * ratio)))
        picture.setDevicePixelRatio(ratio)
        self.page = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self.page.setPixmap(picture)
        (area := scrolling(column(self.page))).setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.fill(area, buttons=(None, self.close_button()))


class Guide(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "", 700, 560)
        self.setWindowTitle(self.tr("How to use Ganitha"))
        steps = (
            self.tr("Pick a grade, press Generate, then press Print."),
            self.tr("Click a problem to change it. If you change a number, its key changes too."),
            self.tr(
                "Generate replaces every problem that is not locked. Problems that you edit or add are locked for you."
            ),
            self.tr(
                "Above the Print button, choose versions or a sheet for each pupil. Each gets other numbers."
            ),
            self.tr("Undo takes back any change to the worksheet."),
        )
        meanings = {
            Status.CHECKED: self.tr("The check read the problem, and agrees with its key."),
            Status.CONFIRMED: self.tr("You said that the key is right."),
            Status.MISMATCH: self.tr("The words seem to ask for another sum."),
            Status.FLAWED: self.tr("The problem cannot be answered as it is written."),
            Status.UNSURE: self.tr("The check cannot tell. Please look at the key yourself."),
        }
        legend = []
        for status, meaning in meanings.items():
            mark = QLabel()
            mark.setPixmap(icon(status).pixmap(20))
            words = column(label(verdict_word(status), LOOKS[status]), label(meaning), spacing=0)
            legend.append(line := row(mark, words, spacing=10))
            line.setStretch(1, 1)
        texts = (label(f"{number}. {step}") for number, step in enumerate(steps, 1))
        rule = label(self.tr("Only problems that are checked or confirmed are printed."), "heading")
        self.fill(
            scrolling(column(*texts, rule, *legend, None, spacing=8)), buttons=(None, self.close_button())
        )


class About(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "", 460)
        self.setWindowTitle(self.tr("About Ganitha"))
        text = self.tr(
            "Math word problems in English, Chinese, Sinhala and Tamil. Nothing that you type leaves this computer. "
            "The problems and the translations are written by computer models, and can have mistakes."
        )
        name = label(f"Ganitha {_version()}", "heading")
        self.fill(name, label(text), buttons=(None, self.close_button()))


def _version() -> str:
    try:
        return version("ganitha")
    except PackageNotFoundError:  # run from a checkout
        return ""
