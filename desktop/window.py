"""The window: three panels, and what each command does."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QByteArray, QSize, Qt, QUrl
from PySide6.QtGui import QAction, QCloseEvent, QDesktopServices
from PySide6.QtWidgets import QMainWindow, QSplitter

from desktop.commands import Commands
from desktop.desk import Desk
from desktop.dialogs.help import About, Guide, QuickStart
from desktop.dialogs.pupils import Pupils
from desktop.dialogs.wordings import Blocked
from desktop.dialogs.words import Words
from desktop.keyboards import Keyboards
from desktop.operations.arranging import Arranging
from desktop.operations.bench import Bench
from desktop.operations.files import Files
from desktop.operations.finishing import Finishing
from desktop.operations.generating import Generating
from desktop.operations.presets import Presets
from desktop.operations.printing import Printing
from desktop.panels.page import PagePanel
from desktop.panels.request import RequestPanel
from desktop.panels.sheet import SheetPanel
from engine.errors import GanithaError
from engine.worksheets import Entry
from engine.worksheets.editing import is_unfinished


class Window(QMainWindow):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk, self.document = desk, desk.document
        self.commands = commands = Commands(self)
        self.keyboards = Keyboards(self, desk, commands.keyboard)
        self.asking, self.middle = RequestPanel(desk, commands), SheetPanel(desk.document, commands)
        self.page = PagePanel(desk, commands)
        self.problems, self.notes, self.activity = (
            self.middle.problems,
            self.middle.notes,
            self.middle.activity,
        )
        bench = Bench(self, desk, self.asking, self.problems, self.activity, self.notes)
        self.files, self.generating, self.arranging = Files(bench), Generating(bench), Arranging(bench)
        self.printing, self.presets = Printing(bench, self.page), Presets(bench, commands.presets)
        self.finishing = Finishing(bench)
        self._lay_out()
        self._connect_commands()
        self._connect_changes()

    def show_as(self, geometry: QByteArray) -> None:
        if not self.restoreGeometry(geometry):
            self.resize(self.screen().availableSize().boundedTo(QSize(1366, 860)))
            self.setWindowState(Qt.WindowState.WindowMaximized)
        self.show()
        self.asking.generate.setFocus()

    def put_away(self) -> None:
        """Stop what is under way, and remember what the next window should know."""
        self.finish_typing()
        self.activity.cancel()
        self.keyboards.put_away()
        preferences = self.desk.preferences
        preferences.geometry, preferences.blank = self.saveGeometry(), self.document.sheet
        try:
            preferences.request = self.asking.request()
        except GanithaError:
            preferences.request = self.asking.basics()

    def finish_typing(self) -> None:
        self.keyboards.commit()
        self.problems.editor.finish_key()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.finish_typing()
        self.activity.cancel()
        event.setAccepted(self.files.may_leave())
        if event.isAccepted():
            self.put_away()
            self.document.history.setClean()

    def _lay_out(self) -> None:
        splitter = QSplitter(childrenCollapsible=False, handleWidth=1)
        for place, (panel, stretch) in enumerate(((self.asking, 0), (self.middle, 3), (self.page, 2))):
            splitter.addWidget(panel)
            splitter.setStretchFactor(place, stretch)
        splitter.setSizes([310, 640, 410])
        self.setCentralWidget(splitter)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)

    def _connect_commands(self) -> None:
        do, desk, files = self.commands, self.desk, self.files
        generating, arranging = self.generating, self.arranging
        on_sheet: dict[QAction, Callable[[], object]] = {
            do.new: files.new,
            do.open: files.open,
            do.save: files.save,
            do.save_as: files.save_as,
            do.print: self.printing.print,
            do.export_pdf: self.printing.export_pdf,
            do.export_word: self.printing.export_word,
            do.quit: self.close,
            do.undo: self.document.history.undo,
            do.redo: self.document.history.redo,
            do.generate: generating.generate,
            do.add_more: generating.add_more,
            do.write: arranging.write,
            do.paste: arranging.paste,
            do.import_file: arranging.import_file,
            do.renumber_all: lambda: generating.renumber(self.document.sheet.entries),
            do.previous: partial(arranging.step, -1),
            do.next: partial(arranging.step, 1),
            do.pupils: lambda: Pupils(self, desk.bank).ask(),
            do.words: self._edit_words,
            do.bank: arranging.take_from_bank,
            do.keep_all: lambda: arranging.keep(self.document.sheet.entries),
            do.blocked: lambda: Blocked(self, desk.bank).ask(),
            do.quick_start: lambda: QuickStart(self).ask(),
            do.guide: lambda: Guide(self).ask(),
            do.show_folder: lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(desk.folder)),
            do.about: lambda: About(self).ask(),
        }
        on_problem: dict[QAction, Callable[[Entry], object]] = {
            do.replace: generating.replace,
            do.renumber: lambda entry: generating.renumber([entry]),
            do.finish: self.finishing.finish,
            do.lock: arranging.lock,
            do.duplicate: arranging.duplicate,
            do.move_up: partial(arranging.move, -1),
            do.move_down: partial(arranging.move, 1),
            do.keep: lambda entry: arranging.keep([entry]),
            do.block: generating.block,
            do.delete: arranging.delete,
        }
        for action, work in (
            on_sheet | {a: partial(self._on_current, w) for a, w in on_problem.items()}
        ).items():
            action.triggered.connect(lambda _=False, work=work: self._perform(work))
        do.translation_chosen.connect(lambda lang: self._perform(partial(generating.translate, lang)))

    def _perform(self, work: Callable[[], object]) -> None:
        self.finish_typing()
        work()

    def _on_current(self, work: Callable[[Entry], object]) -> None:
        if entry := self.problems.current:
            work(entry)

    def _edit_words(self) -> None:
        Words(self, self.desk.bank, self.asking.lang.value).ask()
        self.asking.topics.look_up()

    def _connect_changes(self) -> None:
        history = self.document.history
        for signal in (
            self.document.changed,
            history.indexChanged,
            self.problems.moved,
            self.activity.changed,
        ):
            signal.connect(self._refresh)
        self.document.rewound.connect(self.activity.abandon)
        self.desk.checks.failed.connect(self.notes.tell_one)
        self.desk.autosave.failed.connect(self.notes.tell_one)
        self.asking.changed.connect(self.generating.fit_blank)
        self.asking.lang.currentIndexChanged.connect(self._follow_language)
        self.generating.fit_blank()
        self._follow_language()
        self._refresh()

    def _follow_language(self) -> None:
        self.keyboards.follow(self.asking.lang.value)

    def _refresh(self) -> None:
        do, document, entry = self.commands, self.document, self.problems.current
        entries, free = document.sheet.entries, not self.activity.busy
        story = free and bool(entry and entry.problem)
        for actions, enabled in (
            ((do.generate, do.add_more, do.import_file), free),
            (
                (do.print, do.export_pdf, do.export_word, do.renumber_all, do.translations.menuAction()),
                free and entries,
            ),
            ((do.keep_all, do.previous, do.next), entries),
            ((do.lock, do.duplicate, do.keep, do.delete), entry),
            ((do.replace,), free and entry),
            ((do.finish,), free and entry and entry.text.strip() and is_unfinished(entry)),
            ((do.renumber, do.block), story),
            ((do.move_up,), entry and entry is not entries[0]),
            ((do.move_down,), entry and entry is not entries[-1]),
            ((do.undo,), document.history.canUndo()),
            ((do.redo,), document.history.canRedo()),
        ):
            for action in actions:
                action.setEnabled(bool(enabled))
        do.lock.setChecked(bool(entry and entry.locked))
        for action in do.translations.actions():
            action.setEnabled(action.data() != document.sheet.layout.lang)
        do.undo.setToolTip(f"{do.undo.iconText()}: {document.history.undoText()}".removesuffix(": "))
        do.redo.setToolTip(f"{do.redo.iconText()}: {document.history.redoText()}".removesuffix(": "))
        name = document.path.stem if document.path else self.tr("New worksheet")
        self.setWindowTitle(f"{name}[*] – Ganitha")
        self.setWindowModified(document.unsaved)
