"""What every page of the studio has in common."""

from typing import Any

from PySide6.QtCore import QEvent, QSize
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from sgstudio.studio.i18n import tr
from sgstudio.studio.session import Session
from sgstudio.studio.ui import widgets as w
from sgstudio.studio.ui.theme import MARGIN, TIGHT, WIDE

# Who has signed what. Most pages show some of it.
CORPUS_TABLES = frozenset(
    {"exhibits", "questions", "answers", "signers", "consents", "takes", "inbox"}
)
# With less, a title is cut short and its subtitle has a word to a line.
LEAST_HEADING_WIDTH = 140


class Page(QWidget):
    """A title with buttons beside it (`header`), over the page's content (`body`).

    The buttons go under the title where there is no room beside it.
    """

    watches: frozenset[str] | None = None
    """The tables whose changes call for `refresh`. None is all of them."""

    exhibit = ""
    """The exhibit that it has open, if it opens any."""

    topic = ""
    """Where F1 opens the manual, if the part on show has a place of its own."""

    def __init__(self, session: Session, title: str, subtitle: str = "") -> None:
        super().__init__()
        self.session = session
        self.project = session.project
        self.setAccessibleName(title)
        self.title = w.label(title, "title")
        self.subtitle = w.label(subtitle, "muted", wrap=True)
        self._words = w.column(self.title, self.subtitle, gap=0)
        self.heading = w.row(w.Stretched(self._words))
        self.header = w.row()
        if self.project.settings.synthetic:
            synthetic = w.badge(tr("Synthetic data"), "warning")
            why = tr("These signers are generated. Their figures say nothing about real people.")
            synthetic.setToolTip(w.tip(why))
            self.heading.addWidget(synthetic)
        self.body = w.column(gap=12)
        margin = MARGIN, WIDE, MARGIN, TIGHT
        self._top = w.row(w.Stretched(self.heading), self.header)
        self.setLayout(w.column(self._top, w.Stretched(self.body), gap=WIDE, margin=margin))
        self._stale = True
        session.changed.connect(self._project_changed)
        session.busy_changed.connect(self.refresh_if_stale)

    def refresh(self) -> None:
        """Show the project as it is now. Called only while the page is visible."""

    def reveal(self, **target: Any) -> None:
        """Go to what `Session.go` named. The first `refresh` has been called by then."""

    def left(self) -> None:
        """The page was hidden: stop cameras and players."""

    def shut_down(self) -> None:
        """The page is about to be destroyed: stop its threads and processes."""

    def minimumSizeHint(self) -> QSize:
        parts = self.heading, self.header, self.body
        width = max(part.minimumSize().width() for part in parts) + 2 * MARGIN
        return QSize(width, super().minimumSizeHint().height())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._place_buttons()
        return super().event(event)

    def _place_buttons(self) -> None:
        words = max(self._words.minimumSize().width(), LEAST_HEADING_WIDTH)
        heading = self.heading.minimumSize().width() - self._words.minimumSize().width() + words
        needed = heading + self._top.spacing() + self.header.minimumSize().width() + 2 * MARGIN
        ways = QBoxLayout.Direction
        way = ways.LeftToRight if needed <= self.width() else ways.TopToBottom
        if way != self._top.direction():
            self._top.setDirection(way)
            self._top.setStretch(0, way == ways.LeftToRight)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh_if_stale()

    def refresh_later(self) -> None:
        """When it is next shown, or when the running work has ended."""
        self._stale = True

    def refresh_if_stale(self) -> None:
        if self._stale and self.isVisible():
            self._stale = False
            with self.session.reporting():
                self.refresh()

    def _project_changed(self, tables: frozenset[str]) -> None:
        if self.watches is None or tables & self.watches:
            self._stale = True
            self.refresh_if_stale()
