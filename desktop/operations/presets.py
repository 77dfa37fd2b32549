"""Saved requests, in their menu."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu

from desktop.dialogs.messages import Naming
from desktop.operations.bench import Bench
from engine.typed import visible


class Presets(QObject):
    def __init__(self, bench: Bench, menu: QMenu) -> None:
        super().__init__(bench.window)
        self._bench, self._bank, self._menu = bench, bench.desk.bank, menu
        self._removing = QMenu(self.tr("Remove"), bench.window)
        menu.aboutToShow.connect(self._list)

    def save(self) -> None:
        request = self._bench.asking.request()
        dialog = Naming(self._bench.window, self.tr("Save these choices"))
        if dialog.ask() and (name := visible(dialog.name.text())):
            self._bank.save_preset(name, request)
            self._bench.say(self.tr("Saved {name}").format(name=name))

    def _list(self) -> None:
        self._menu.clear()
        self._removing.clear()
        for name, request in self._bank.presets().items():
            title = name.replace("&", "&&")
            self._menu.addAction(title, partial(self._bench.asking.show_request, request))
            self._removing.addAction(title, partial(self._bank.delete_preset, name))
        self._menu.addSeparator()
        self._menu.addAction(self.tr("Save these choices") + "…", self.save)
        self._menu.addMenu(self._removing).setEnabled(not self._removing.isEmpty())
