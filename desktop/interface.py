"""The language of the window's own words."""

from functools import cache

from PySide6.QtCore import QT_TRANSLATE_NOOP, QCoreApplication, QLibraryInfo, QLocale, QTranslator

from engine.languages import CODES
from engine.printing.words import sheet_words
from resources import FOLDER

TRANSLATIONS = FOLDER / "translations"

# Qt has no Sinhala or Tamil of its own. Naming the menu of its text fields here brings it into our files.
_QT_WORDS = (
    QT_TRANSLATE_NOOP("QLineEdit", "&Undo"),
    QT_TRANSLATE_NOOP("QLineEdit", "&Redo"),
    QT_TRANSLATE_NOOP("QLineEdit", "Cu&t"),
    QT_TRANSLATE_NOOP("QLineEdit", "&Copy"),
    QT_TRANSLATE_NOOP("QLineEdit", "&Paste"),
    QT_TRANSLATE_NOOP("QLineEdit", "Delete"),
    QT_TRANSLATE_NOOP("QLineEdit", "Select All"),
    QT_TRANSLATE_NOOP("QWidgetTextControl", "&Undo"),
    QT_TRANSLATE_NOOP("QWidgetTextControl", "&Redo"),
    QT_TRANSLATE_NOOP("QWidgetTextControl", "Cu&t"),
    QT_TRANSLATE_NOOP("QWidgetTextControl", "&Copy"),
    QT_TRANSLATE_NOOP("QWidgetTextControl", "&Paste"),
    QT_TRANSLATE_NOOP("QWidgetTextControl", "Delete"),
    QT_TRANSLATE_NOOP("QWidgetTextControl", "Select All"),
)


def system_language() -> str:
    wanted = (tag.partition("-")[0] for tag in QLocale.system().uiLanguages())
    return next((lang for lang in wanted if lang in CODES), CODES[0])


def spoken() -> str:
    lang = QLocale().name().partition("_")[0]
    return lang if lang in CODES else CODES[0]


def speak(lang: str) -> None:
    """Widgets that are made from now on are in this language."""
    locale = QLocale(sheet_words(lang).tag)
    QLocale.setDefault(locale)
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("qtbase", qt_folder), ("ganitha", str(TRANSLATIONS))):
        QCoreApplication.removeTranslator(_translator(name))
        if _translator(name).load(f"{name}_{locale.name()}", folder):
            QCoreApplication.installTranslator(_translator(name))


@cache
def _translator(_name: str) -> QTranslator:
    return QTranslator(QCoreApplication.instance())
