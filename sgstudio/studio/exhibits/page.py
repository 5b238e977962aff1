"""The Exhibits page, which shows either all exhibits or one."""

from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QLineEdit, QSizePolicy

from sgstudio.actions.exhibits import add_exhibit
from sgstudio.corpus.rooms import room_called, rooms
from sgstudio.studio.exhibits.overview import OverviewTable, whereabouts
from sgstudio.studio.i18n import tr, tr_n
from sgstudio.studio.importing import commands
from sgstudio.studio.page import CORPUS_TABLES, Page
from sgstudio.studio.parts.text_fields import completer
from sgstudio.studio.session import Session
from sgstudio.studio.ui import dialogs
from sgstudio.studio.ui import widgets as w
from sgstudio.text import Text, tidy

if TYPE_CHECKING:
    from sgstudio.studio.exhibits.editor import Editor


class ExhibitsPage(Page):
    watches = CORPUS_TABLES | {"settings", "videos", "runs", "notes", "pictures"}

    def __init__(self, session: Session) -> None:
        super().__init__(session, tr("Exhibits"))
        self.exhibit = ""
        self.editor: Editor | None = None
        self.overview = OverviewTable(session)
        self.overview.opened.connect(self._open)
        self._empty = w.EmptyState(
            "bank-outline",
            tr("Begin with an exhibit"),
            tr("Add one by hand, or bring many in from a sheet or from your collection system."),
            w.button(tr("Import exhibits…"), lambda: commands.choose_exhibits(self, session)),
            w.button(tr("Import questions…"), lambda: commands.choose_sheet(self, session)),
            w.button(tr("Add exhibit"), self._add, "primary", "plus"),
        )
        self._back = w.icon_button("arrow-left", tr("All exhibits"), self._close)
        self._add_button = w.button(tr("Add exhibit"), self._add, "primary", "plus")
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.heading.insertWidget(0, self._back)
        self._give = w.button(tr("Give questions…"), self.overview.give_questions)
        w.fill(self.header, commands.menu(self, session), self._give, self._add_button)
        w.fill(self.body, self._empty, self.overview)
        w.action(self, tr("All exhibits"), self._close, "Alt+Left")
        for shown in (self._empty, self.overview):
            w.window_action(shown, tr("Add exhibit"), self._add, "Ctrl+N")

    def refresh(self) -> None:
        exhibits = self.project.exhibits.find()
        shown = next((exhibit for exhibit in exhibits if exhibit.id == self.exhibit), None)
        self.exhibit = shown.id if shown else ""
        self._back.setVisible(bool(shown))
        self._empty.setVisible(not exhibits)
        for part in (self._add_button, self._give, self.overview):
            part.setVisible(bool(exhibits) and not shown)
        if self.editor:
            self.editor.setVisible(bool(shown))
        if shown and self.editor:
            self.title.setText(" ".join(shown.label.splitlines()))
            self.subtitle.setText(whereabouts(shown))
            self.editor.show_exhibit(shown.id)
            return
        self.title.setText(tr("Exhibits"))
        counts = (
            tr_n("{n} exhibit", "{n} exhibits", len(exhibits)),
            tr_n("{n} question", "{n} questions", self.project.questions.count()),
        )
        self.subtitle.setText(" · ".join(counts) if exhibits else "")
        self.overview.show_exhibits(exhibits)

    def reveal(self, exhibit: str = "", question: str = "", tab: str = "", **others: Any) -> None:
        if question and not exhibit:
            listing = self.project.answers.first(question=question)
            exhibit = listing.exhibit if listing else ""
        if exhibit:
            self._open(exhibit)
        if self.exhibit and self.editor:
            self.editor.reveal(question, tab, **others)

    def _open(self, exhibit: str, search: str = "") -> None:
        from sgstudio.studio.exhibits.editor import Editor

        w.finish_typing()
        if self.editor is None:
            self.editor = Editor(self.session)
            self.body.addWidget(self.editor)
        self.exhibit = exhibit
        self.editor.tabs.setCurrentIndex(0)
        self.refresh()
        self.editor.questions.search.setText(search)
        self.editor.questions.grid.setFocus()

    def _close(self) -> None:
        w.finish_typing()
        last, self.exhibit = self.exhibit, ""
        self.refresh()
        self.overview.table.select(last)
        self.overview.table.setFocus()

    def _add(self) -> None:
        title, room = QLineEdit(), QLineEdit()
        code = QLineEdit(placeholderText=tr("Its inventory number"))
        room.setCompleter(completer(room, [r.name.main for r in rooms(self.project).values()]))

        def add() -> None:
            named, within = Text(tidy(title.text())), room_called(self.project, room.text())
            self._open(add_exhibit(self.project, code.text(), title=named, room=within).id)

        form = w.form((tr("Title"), title), (tr("Code"), code), (tr("Room"), room))
        dialogs.Dialog(self, tr("New exhibit"), form).confirm(tr("Add"), add)
