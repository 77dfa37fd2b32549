"""Every action, with its name, icon and shortcut, and its place in the menus."""

from functools import partial

from PySide6.QtCore import QObject, QSize, Qt, Signal, SignalInstance
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QToolBar

from desktop.interface import spoken
from desktop.theme import TOOL_ICON, icon
from desktop.widgets import holder, language_names, row, tool

Key = QKeySequence.StandardKey


class Commands(QObject):
    interface_chosen = Signal(str)
    translation_chosen = Signal(str)

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._file_menu()
        self._sheet_menu()
        self._problem_menu()
        self._own_menu()
        self._help_menu()
        self._tool_bar()

    def _menu(self, title: str) -> QMenu:
        self._window.menuBar().addMenu(menu := QMenu(title, self._window))
        return menu

    def _add(self, menu: QMenu, text: str, keys: str | Key = "", picture: str = "") -> QAction:
        action = QAction(text, self)
        action.setIconText(text.removesuffix("…"))
        action.setShortcuts(
            QKeySequence.keyBindings(keys) if isinstance(keys, Key) else QKeySequence.listFromString(keys)
        )
        shown = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip(f"{action.iconText()} ({shown})" if shown else action.iconText())
        if picture:
            action.setIcon(icon(picture))
        menu.addAction(action)
        return action

    def _file_menu(self) -> None:
        menu = self._menu(self.tr("&File"))
        self.new = self._add(menu, self.tr("New"), Key.New, "new")
        self.open = self._add(menu, self.tr("Open…"), Key.Open, "open")
        self.save = self._add(menu, self.tr("Save"), Key.Save, "save")
        self.save_as = self._add(menu, self.tr("Save as…"), "Ctrl+Shift+S")
        menu.addSeparator()
        self.print = self._add(menu, self.tr("Print…"), Key.Print)
        self.export_pdf = self._add(menu, self.tr("Save as PDF…"), "Ctrl+Shift+P", "pdf")
        self.export_word = self._add(menu, self.tr("Save for Word…"), "Ctrl+Shift+D")
        menu.addSeparator()
        self.quit = self._add(menu, self.tr("Quit"), "Ctrl+Q")
        self.quit.setMenuRole(QAction.MenuRole.QuitRole)

    def _sheet_menu(self) -> None:
        menu = self._menu(self.tr("&Worksheet"))
        self.undo = self._add(menu, self.tr("Undo"), Key.Undo, "undo")
        self.redo = self._add(menu, self.tr("Redo"), "Ctrl+Y; Ctrl+Shift+Z", "redo")
        menu.addSeparator()
        self.generate = self._add(menu, self.tr("Generate"), "Ctrl+G; F5")
        self.add_more = self._add(menu, self.tr("Add more"), "Ctrl+Shift+G", "add")
        self.write = self._add(menu, self.tr("Write my own"), "Ctrl+T", "write")
        self.paste = self._add(menu, self.tr("Paste problems…"), "Ctrl+Shift+V", "paste")
        self.import_file = self._add(menu, self.tr("Import a file…"), "Ctrl+I")
        menu.addSeparator()
        self.renumber_all = self._add(menu, self.tr("New numbers for all"), "Shift+F6", "numbers")
        self.translations = QMenu(self.tr("Same sheet in another language"), menu)
        menu.addMenu(self.translations)
        for lang, name in language_names().items():
            action = self._add(self.translations, name)
            action.setData(lang)
            action.triggered.connect(partial(self._choose, self.translation_chosen, lang))

    def _problem_menu(self) -> None:
        self.problem_menu = menu = self._menu(self.tr("&Problem"))
        self.replace = self._add(menu, self.tr("Replace"), "Ctrl+R", "replace")
        self.renumber = self._add(menu, self.tr("New numbers"), "F6", "numbers")
        self.finish = self._add(menu, self.tr("Finish this problem"), "Ctrl+E", "write")
        self.lock = self._add(menu, self.tr("Lock, so that Generate keeps it"), "Ctrl+L", "lock")
        self.lock.setCheckable(True)
        self.duplicate = self._add(menu, self.tr("Duplicate"), "Ctrl+D", "duplicate")
        self.move_up = self._add(menu, self.tr("Move up"), "Alt+Up", "up")
        self.move_down = self._add(menu, self.tr("Move down"), "Alt+Down", "down")
        menu.addSeparator()
        self.keep = self._add(menu, self.tr("Keep in my bank"), "Ctrl+K", "bank")
        self.block = self._add(menu, self.tr("Never use this wording…"), "Ctrl+Shift+R", "block")
        self.delete = self._add(menu, self.tr("Delete"), "Del", "delete")
        self.small_tools = (
            self.lock,
            self.duplicate,
            self.move_up,
            self.move_down,
            self.keep,
            self.block,
            self.delete,
        )
        menu.addSeparator()
        self.previous = self._add(menu, self.tr("Previous problem"), "Ctrl+PgUp")
        self.next = self._add(menu, self.tr("Next problem"), "Ctrl+PgDown")

    def _own_menu(self) -> None:
        menu = self._menu(self.tr("&My things"))
        self.pupils = self._add(menu, self.tr("My class…"), picture="class")
        self.words = self._add(menu, self.tr("My words…"))
        self.bank = self._add(menu, self.tr("My bank…"), "Ctrl+B", "bank")
        self.keep_all = self._add(menu, self.tr("Keep all in my bank"), "Ctrl+Shift+K")
        self.blocked = self._add(menu, self.tr("Wordings never to use…"), picture="block")
        menu.addSeparator()
        self.presets = QMenu(self.tr("Presets"), menu)
        self.presets.setIcon(icon("presets"))
        menu.addMenu(self.presets)

    def _help_menu(self) -> None:
        menu = self._menu(self.tr("&Help"))
        self.quick_start = self._add(menu, self.tr("Quick start"))
        self.guide = self._add(menu, self.tr("How to use Ganitha"), "F1")
        self.show_folder = self._add(menu, self.tr("Show my data and the log"))
        self.about = self._add(menu, self.tr("About Ganitha"))
        menu.addSeparator()
        self.keyboard = self._add(menu, self.tr("On-screen keyboard"), "Ctrl+Shift+J", "keyboard")
        self.keyboard.setCheckable(True)
        self.interfaces = QMenu(self.tr("Language of the window"), menu)
        self.interfaces.setIcon(icon("language"))
        # Someone who cannot read the present language still knows the globe, and their own language's name.
        self.interfaces.menuAction().setIconText(language_names()[spoken()])
        menu.addMenu(self.interfaces)
        group = QActionGroup(self)
        for lang, name in language_names().items():
            group.addAction(action := self._add(self.interfaces, name))
            action.setCheckable(True)
            action.setChecked(lang == spoken())
            action.triggered.connect(partial(self._choose, self.interface_chosen, lang))

    def _tool_bar(self) -> None:
        bar = QToolBar(self.tr("Tools"), movable=False)
        bar.setIconSize(QSize(TOOL_ICON, TOOL_ICON))
        bar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        bar.toggleViewAction().setVisible(False)
        bar.addActions([self.new, self.open, self.save])
        bar.addSeparator()
        bar.addActions([self.undo, self.redo])
        bar.addSeparator()
        bar.addActions([self.pupils, self.bank])
        bar.addWidget(tool(self.presets.menuAction(), worded=True))
        bar.addWidget(holder(row(None, tool(self.interfaces.menuAction(), worded=True))))
        self._window.addToolBar(bar)

    @staticmethod
    def _choose(signal: SignalInstance, lang: str, _checked: bool = False) -> None:
        signal.emit(lang)
