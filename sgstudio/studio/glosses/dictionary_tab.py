"""The list of glosses with their counts, beside the current one's examples."""

from PySide6.QtWidgets import QWidget

from sgstudio.actions.glosses import merge_glosses, rename_gloss
from sgstudio.corpus import glosses
from sgstudio.messages import UserError
from sgstudio.studio.glosses.completion import ask_gloss
from sgstudio.studio.glosses.examples import ExamplePanel
from sgstudio.studio.i18n import tr
from sgstudio.studio.session import Session
from sgstudio.studio.ui import dialogs, fields, theme
from sgstudio.studio.ui import widgets as w
from sgstudio.studio.ui.table import STRETCH, Cell, Table
from sgstudio.text import search_key

COUNT_WIDTH = 84


class DictionaryTab(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._project = session, session.project
        self._glosses: list[glosses.Gloss] = []
        self._wanted = ""
        counted = tr("Questions"), tr("Answers"), tr("Takes"), tr("Signers")
        columns = [(tr("Gloss"), STRETCH), *((heading, COUNT_WIDTH) for heading in counted)]
        self.table = Table(tr("Dictionary"), columns)
        self.panel = ExamplePanel(session)
        self._search = fields.search_field(self, tr("Search glosses"), self._show_rows)
        self._buttons = [
            w.button(tr("Rename…"), self._rename),
            w.button(tr("Merge into…"), self._merge),
        ]
        w.action(self.table, tr("Rename…"), self._rename, "F2")
        self._search.setMinimumWidth(48)
        listed = w.panel(w.column(w.row(self._search, None, *self._buttons), self.table))
        split = w.splitter(listed, self.panel, (660, 440))
        self.setLayout(w.column(split, margin=(0, theme.WIDE, 0, 0)))
        self.table.moved.connect(self._show_gloss)

    def show_glosses(self, found: list[glosses.Gloss]) -> None:
        self._glosses = found
        self._show_rows()

    def _show_rows(self) -> None:
        sought = search_key(self._search.text())
        found = [gloss for gloss in self._glosses if sought in search_key(gloss.name)]
        self.table.set_rows([(gloss.name, _cells(gloss)) for gloss in found], select_first=True)
        if self._wanted in self.table.keys:
            self.table.select(self._wanted)
            self._wanted = ""
        self._show_gloss()

    def _show_gloss(self) -> None:
        self.panel.show_gloss(self.table.current_key)
        for button in self._buttons:
            button.setEnabled(bool(self.table.current_key))

    def _rename(self) -> None:
        def rename(text: str) -> None:
            self._follow(rename_gloss(self._project, gloss, text))

        if gloss := self.table.current_key:
            title = tr("Rename {gloss} everywhere", gloss=gloss)
            dialogs.ask_text(self, title, tr("New name"), tr("Rename"), rename, gloss)

    def _merge(self) -> None:
        def merge(text: str) -> None:
            kept = glosses.find(self._project, text)
            if kept == gloss:
                raise UserError("Choose another gloss: the one that is to stay.")
            merge_glosses(self._project, gloss, kept)
            self._follow(kept)
            done = tr("{gloss} is now {kept}. Undo parts them again.", gloss=gloss, kept=kept)
            self._session.notify(done)

        gloss = self.table.current_key
        title = tr("Which gloss is the same sign as {gloss}?", gloss=gloss)
        ask_gloss(self, self._project, title, tr("Merge"), merge)

    def _follow(self, gloss: str) -> None:
        self._search.clear()
        self._wanted = gloss


def _cells(gloss: glosses.Gloss) -> list[Cell]:
    counts = gloss.questions, gloss.answers, gloss.takes, gloss.signers
    cells = [Cell(str(count), tint="" if count else "muted") for count in counts]
    if gloss.questions and not gloss.takes:
        cells[2] = Cell("0", "alert-outline", "warning", tr("No take holds this sign yet."))
    return [Cell(gloss.name), *cells]
