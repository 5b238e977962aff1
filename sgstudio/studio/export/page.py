"""Exporting a bundle, and putting it before visitors."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from sgstudio.bundle.manifest import SUFFIX
from sgstudio.corpus import catalogue
from sgstudio.messages import UserError
from sgstudio.status import readiness
from sgstudio.status.checklist import Todo
from sgstudio.status.readiness import Plan
from sgstudio.status.recognisers import Installed, installed
from sgstudio.studio.export.checklist import ChecklistTab
from sgstudio.studio.export.contents import ContentsTab
from sgstudio.studio.export.gallery import GalleryTab
from sgstudio.studio.export.kiosk import KioskRunner
from sgstudio.studio.export.outlets import Outlets
from sgstudio.studio.export.previewing import Previewer
from sgstudio.studio.export.publishing import PublishingTab
from sgstudio.studio.export.staff import Staff
from sgstudio.studio.export.visitors import VisitorsTab
from sgstudio.studio.i18n import moment, say, tr, tr_n
from sgstudio.studio.page import Page
from sgstudio.studio.session import Session
from sgstudio.studio.ui import dialogs
from sgstudio.studio.ui import widgets as w

if TYPE_CHECKING:
    from sgstudio.actions.exporting import Exported

# In less, the buttons would squeeze it to a word a line.
MIN_WIDTH_FOR_SUBTITLE = 900
TOPICS = {
    "checklist": "publishing.md#the-checklist",
    "exhibits": "publishing.md#exhibits",
    "publishing": "publishing.md#server-labels-and-website",
    "visitors": "publishing.md#visitors",
    "gallery": "gallery.md",
}


class ExportPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session, tr("Export", sense="page"))
        self._plan: Plan | None = None
        self._previewer, self._kiosk_runner = Previewer(session), KioskRunner(session)
        staff = Staff(self, session)
        self._checklist, self._contents = ChecklistTab(session), ContentsTab(session)
        self._contents.checklist_wanted.connect(lambda exhibit: self.reveal(exhibit=exhibit))
        self._outlets = Outlets(session, self._kiosk_runner.start)
        self._publishing = PublishingTab(session, staff, self._outlets)
        self._gallery = GalleryTab(session)
        self._parts: dict[str, QWidget] = {
            "checklist": self._checklist,
            "exhibits": self._contents,
            "publishing": self._publishing,
            "visitors": VisitorsTab(session, staff),
            "gallery": self._gallery,
        }
        titles = tr("Checklist"), tr("Exhibits"), tr("Publishing"), tr("Visitors"), tr("Gallery")
        tabs = w.tabs(dict(zip(titles, self._parts.values(), strict=True)))
        self._tabs = w.named(tabs, tr("Export", sense="page"))
        self._tabs.currentChanged.connect(self._note_topic)
        self._export = w.button(
            tr("Export…"), self._ask_target, "primary", "package-variant-closed"
        )
        w.action(self, tr("Export…"), self._export.click, "F5")
        self._preview = w.button(tr("Preview"), self._previewer.open, icon="cellphone-play")
        self._publish = w.button(tr("Publish…"), self._ask_publish, icon="cloud-upload-outline")
        then = partial(w.Glyph, "chevron-right", size=16)
        w.fill(
            self.header, w.row(self._export, then(), self._preview, then(), self._publish, gap=2)
        )
        self._empty = w.EmptyState(
            "package-variant-closed",
            tr("Nothing to export yet"),
            tr(
                "A bundle is one file with all that the museum's server needs. Begin with an "
                "exhibit and its questions."
            ),
            w.button(tr("Write questions"), partial(session.go, "exhibits")),
        )
        reading = w.EmptyState("package-variant-closed", tr("Reading the results…"))
        self._stack = w.stack(reading, self._empty, self._tabs)
        w.fill(self.body, self._previewer, self._kiosk_runner, self._stack)
        session.busy_changed.connect(self._enable)
        self._enable()

    def refresh(self) -> None:
        if self.session.busy and self._plan:
            self.refresh_later()
        else:
            project = self.project
            self.session.read(
                self,
                lambda: (readiness.plan(project), installed(), installed("exporter")),
                lambda found: self._show(*found),
                heavy=True,
            )

    def reveal(self, tab: str = "checklist", check: str = "", exhibit: str = "", **_: Any) -> None:
        self._tabs.setCurrentWidget(self._parts[tab])
        if tab == "checklist":
            self._checklist.aim(check, exhibit)

    def shut_down(self) -> None:
        self._previewer.stop()
        self._kiosk_runner.stop()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.subtitle.setVisible(self.width() >= MIN_WIDTH_FOR_SUBTITLE)

    def _note_topic(self, index: int) -> None:
        self.topic = TOPICS[list(self._parts)[index]]

    def _show(self, plan: Plan, recognisers: Installed, exporters: Installed) -> None:
        self._plan = plan
        self._stack.setCurrentWidget(self._tabs if plan.exhibits else self._empty)
        self.subtitle.setText(_last_bundle(plan))
        self._checklist.display(plan)
        self._contents.display(plan, recognisers)
        self._outlets.display(plan, exporters)
        self._publishing.display(plan)
        self._gallery.display()
        self._enable()

    def _enable(self) -> None:
        plan, idle = self._plan, not self.session.busy
        problem = plan.last_problem if plan else None
        self._export.setEnabled(idle and bool(plan and plan.exhibits))
        purposes = {
            self._preview: tr("Open the last bundle as a visitor would, on this computer only"),
            self._publish: tr("Send the last bundle to the museum's server"),
        }
        for button, purpose in purposes.items():
            button.setEnabled(idle and plan is not None and problem is None)
            button.setToolTip(w.tip(say(problem) if problem else purpose))

    def _ask_publish(self) -> None:
        self.reveal("publishing")
        self._publishing.publish()

    def _ask_target(self) -> None:
        from sgstudio.actions.exporting import export

        assert self._plan
        project, last = self.project, self._plan.last
        try:
            catalogue.exported(project)
        except UserError as error:
            self.session.notify(say(error.message), "warning")
            return
        name = Path(last.place).name if last else f"{project.settings.name.main}{SUFFIX}"
        kinds = f"{tr('Bundles')} (*{SUFFIX})"
        if target := dialogs.choose_target(self, tr("Export a bundle"), name, kinds):
            self.session.run(
                tr("Exporting"),
                lambda jobs: export(project, jobs, target, overwrite=True),
                self._exported,
            )

    def _exported(self, exported: "Exported") -> None:
        count = len(exported.exhibits)
        recognised = sum(bool(exhibit.recognitions()) for exhibit in exported.exhibits)
        text = tr_n(
            "Exported {n} exhibit to {file}.",
            "Exported {n} exhibits to {file}.",
            count,
            file=exported.bundle,
        )
        if recognised < count:
            text += " " + tr("For browsing only: {count}.", count=count - recognised)
        self.session.notify(text)
        if isValid(self):
            self._show_notes(exported)

    def _show_notes(self, exported: "Exported") -> None:
        todos = self._plan.todos if self._plan else []
        listed = {(todo.exhibit, todo.sign_language or "", str(todo.message)) for todo in todos}
        notes = [
            Todo(
                check="export_note",
                message=note.message,
                exhibit=note.exhibit or "",
                sign_language=note.sign_language or None,
            )
            for note in exported.notes
            if (note.exhibit or "", note.sign_language, str(note.message)) not in listed
        ]
        self._checklist.show_notes(notes)
        if notes:
            self._tabs.setCurrentWidget(self._checklist)


def _last_bundle(plan: Plan) -> str:
    if not (last := plan.last):
        return tr("Make one file with all that the museum's server needs.")
    if plan.last_problem:
        return say(plan.last_problem)
    text = tr("Last bundle: {file}, {when}", file=Path(last.place).name, when=moment(last.added_at))
    since = tr_n("{n} exhibit has changed since", "{n} exhibits have changed since", plan.changed)
    return f"{text} · {since}" if plan.changed else text
