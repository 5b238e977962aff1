"""The main window: the welcome screen, or one open project."""

from pathlib import Path
from typing import cast

from PySide6.QtCore import QByteArray
from PySide6.QtGui import QCloseEvent, QGuiApplication
from PySide6.QtWidgets import QMainWindow, QMenu

from sgstudio.corpus import Project
from sgstudio.messages import UserError
from sgstudio.studio import i18n, preferences
from sgstudio.studio.i18n import tr
from sgstudio.studio.session import Session, explained
from sgstudio.studio.ui import dialogs, theme
from sgstudio.studio.ui import widgets as w
from sgstudio.studio.workspace import Workspace

TITLE = "SignGuide Studio"
# Fits a 1366×768 screen beside its task bar.
FIRST_SIZE = (1280, 690)


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.session: Session | None = None
        self.workspace: Workspace | None = None
        i18n.use_language(preferences.recall("language"))
        self._apply_theme()
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)
        self.resize(*FIRST_SIZE)
        self.restoreGeometry(cast(QByteArray, preferences.store().value("geometry", QByteArray())))

    def open_project(self, place: Path) -> bool:
        try:
            project = Project.open(place)
        except (UserError, OSError) as error:
            dialogs.tell(self, tr("The project could not be opened"), explained(error))
            return False
        self.show_project(project)
        return True

    def show_project(self, project: Project, page: str = "exhibits") -> None:
        """Take over an open project. The window closes it."""
        self._release_project()
        self.session = Session(project)
        preferences.note_recent(project.folder)
        self._build(page)

    def close_project(self) -> bool:
        if not self._may_close():
            return False
        self._release_project()
        self._build()
        return True

    def set_theme(self, choice: str) -> None:
        preferences.remember("theme", choice)
        self._apply_theme()

    def set_language(self, code: str) -> None:
        if self.workspace and not self.workspace.can_leave():
            return
        preferences.remember("language", code)
        i18n.use_language(code)
        self._build(self.workspace.current if self.workspace else "")

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_close():
            event.ignore()
            return
        preferences.store().setValue("geometry", self.saveGeometry())
        self._release_project()

    def _apply_theme(self) -> None:
        theme.apply(preferences.recall("theme"))

    def _build(self, page: str = "") -> None:
        if self.workspace:
            self.workspace.shut_down()
        self.setWindowTitle(TITLE)
        if self.session:
            self.workspace = Workspace(self.session, self._menu())
            self.setCentralWidget(self.workspace)
            if page:
                self.workspace.open_page(page)

    def _menu(self) -> QMenu:
        menu = QMenu(self)
        return menu

    def _may_close(self) -> bool:
        w.finish_typing()
        if self.workspace and not self.workspace.can_leave():
            return False
        return not (self.session and self.session.busy) or dialogs.confirm(
            self,
            tr("Stop the work that is running?"),
            tr(
                "“{work}” has not finished. What it has done so far is kept.",
                work=self.session.work_title,
            ),
            tr("Stop and close"),
        )

    def _release_project(self) -> None:
        if self.workspace:
            self.workspace.shut_down()
        if self.session:
            self.session.close()
        self.session = self.workspace = None
