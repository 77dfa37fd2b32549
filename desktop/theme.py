"""Fonts, colours and icons. The colours follow the system's light or dark scheme."""

from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from string import Template

from PySide6.QtCore import QLoggingCategory, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPainter, QPalette
from PySide6.QtWidgets import QApplication

from engine.printing.fonts import FAMILIES
from resources import FOLDER

ICONS = FOLDER / "icons"
TOOL_ICON = 18  # pixels
_SMALLEST_POINTS = 10  # Below this, Sinhala and Tamil vowel signs blur.


@dataclass(frozen=True)
class Colours:
    window: str
    card: str
    sunken: str
    line: str
    text: str
    quiet: str
    accent: str
    tint: str
    note: str
    good: str
    vouched: str
    doubt: str
    bad: str


LIGHT = Colours(
    window="#f4f5f7", card="#ffffff", sunken="#e3e6eb", line="#cfd5de", text="#1b2330", quiet="#596577",
    accent="#2563cf", tint="#e2ebfb", note="#fff4d6",
    good="#17753f", vouched="#2159bd", doubt="#8a5700", bad="#b5301c",
)  # fmt: skip
DARK = Colours(
    window="#1d2026", card="#292d35", sunken="#15171c", line="#434a57", text="#e8ebf0", quiet="#a5afbe",
    accent="#326fdb", tint="#2b3a57", note="#453a1c",
    good="#63d297", vouched="#8db6ff", doubt="#f0bd5e", bad="#ff9585",
)  # fmt: skip


def colours() -> Colours:
    return DARK if QApplication.palette().window().color() == QColor(DARK.window) else LIGHT


@cache
def icon(name: str) -> QIcon:
    made = QIcon(str(ICONS / f"{name}.svg"))
    # Qt's own disabled icons are lighter, which on a dark window makes them stand out.
    for faded in map(made.pixmap, (16, TOOL_ICON)):
        with QPainter(faded) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
            painter.fillRect(faded.rect(), QColor(0, 0, 0, 110))
        made.addPixmap(faded, QIcon.Mode.Disabled)
    return made


def dress(qt: QApplication) -> None:
    # Qt would warn each time that it passes over Noto Sans for a script that another font has.
    QLoggingCategory.setFilterRules("qt.text.font.db=false")
    for path in (FOLDER / "fonts").glob("*.ttf"):
        QFontDatabase.addApplicationFont(str(path))
    font = QFont(list(FAMILIES.values()))
    font.setPointSizeF(max(qt.font().pointSizeF(), _SMALLEST_POINTS))
    qt.setStyle("Fusion")
    qt.setFont(font)
    qt.setWindowIcon(icon("ganitha"))
    paint(qt, qt.styleHints().colorScheme())
    qt.styleHints().colorSchemeChanged.connect(lambda scheme: paint(qt, scheme))


def paint(qt: QApplication, scheme: Qt.ColorScheme) -> None:
    chosen, role = DARK if scheme == Qt.ColorScheme.Dark else LIGHT, QPalette.ColorRole
    palette = QPalette(QColor(chosen.card), QColor(chosen.window))
    for colour, roles in (
        (chosen.card, (role.Base, role.ToolTipBase)),
        (chosen.window, (role.AlternateBase,)),
        (chosen.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (chosen.quiet, (role.PlaceholderText,)),
        (chosen.accent, (role.Highlight, role.Accent, role.Link)),
        ("white", (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor("#8a93a1"))
    qt.setPalette(palette)
    style = Template(Path(__file__).with_name("theme.qss").read_text(encoding="utf-8"))
    qt.setStyleSheet(style.substitute(asdict(chosen), icons=ICONS.as_posix()))
