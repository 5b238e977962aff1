"""The Record page: choose a signer and a camera, and start the booth."""

from typing import Any

from PySide6.QtGui import QAction, QShowEvent

from sgstudio.studio.i18n import in_language, tr, tr_n
from sgstudio.studio.page import CORPUS_TABLES, Page
from sgstudio.studio.playback.live import CameraView
from sgstudio.studio.record.controller import BoothController
from sgstudio.studio.record.operator_view import OperatorView
from sgstudio.studio.record.options import Options, change_options
from sgstudio.studio.record.prompt import PromptWindow
from sgstudio.studio.record.queue_panel import QueuePanel
from sgstudio.studio.session import Session
from sgstudio.studio.ui import widgets as w
from sgstudio.studio.ui.theme import MARGIN

SIDE_WIDTH = 350


class RecordPage(Page):
    watches = CORPUS_TABLES | {"videos", "requests", "settings", "sign_languages"}

    def __init__(self, session: Session) -> None:
        subtitle = tr("Stop at any time. The queue is always what this signer still lacks.")
        super().__init__(session, tr("Record", sense="page"), subtitle)
        self.controller: BoothController | None = None
        self.prompt: PromptWindow | None = None
        self._operator_view: OperatorView | None = None
        self._keys: list[QAction] = []
        self._camera_is_on = False
        self.view, self._queue = CameraView(), QueuePanel(session)
        self._options = w.button(tr("Options…"), self._change_options, "quiet", "tune-variant")
        self._start = w.button(
            tr("Start recording"), self.start, "primary", "record-circle-outline"
        )
        w.fill(self.header, self._options, self._start)
        self._side = w.column(self._queue)
        side = w.panel(self._side)
        side.setMaximumWidth(SIDE_WIDTH)
        self._booth = w.panel(w.row(w.Stretched(self.view), w.Stretched(side), gap=MARGIN))
        self._empty = w.EmptyState(
            "video-outline",
            tr("Nothing to record yet"),
            tr("Write an exhibit's questions first. Signers then record them here, hands-free."),
            w.button(tr("Go to Exhibits"), lambda: session.go("exhibits"), "primary"),
        )
        w.fill(self.body, self._booth, self._empty)
        self._queue.changed.connect(self._show_readiness)
        self._queue.changed.connect(self._turn_camera_on)
        self._queue.start_wanted.connect(self._start.click)
        self.view.camera.changed.connect(self._show_readiness)

    def refresh(self) -> None:
        if not self.controller:
            self._queue.refresh()

    def reveal(self, **target: Any) -> None:
        self.finish()
        self._queue.aim(**target)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._turn_camera_on()

    def left(self) -> None:
        self.finish()
        self._camera_is_on = False
        self.view.stop()

    def start(self) -> None:
        options = Options.recall()
        controller = self.controller = BoothController(
            self.project, self._queue.signer, self.view, self._queue.prompts, options
        )
        self._operator_view = OperatorView(controller)
        with in_language(controller.language):
            self.prompt = PromptWindow(self, controller)
        self._keys = [command.bind(self._booth) for command in controller.commands()]
        controller.ticked.connect(lambda: controller.mark(self.view.stage))
        controller.finish_wanted.connect(self.finish)
        self._side.addWidget(self._operator_view)
        self._show_readiness()
        self._operator_view.setFocus()
        self.prompt.present(options.full_screen)

    def finish(self) -> None:
        controller, self.controller = self.controller, None
        if not (controller and self.prompt and self._operator_view):
            return
        controller.close()
        self.prompt.close()
        self._operator_view.hide()
        for key in self._keys:
            self._booth.removeAction(key)
        for part in (self.prompt, self._operator_view, controller, *self._keys):
            part.deleteLater()
        self.prompt = self._operator_view = None
        self.view.stage.is_recording = False
        self._queue.forget_first()
        self._queue.refresh(from_the_top=True)
        self._report(controller)

    def _report(self, controller: BoothController) -> None:
        saved = tr_n("{n} take was saved.", "{n} takes were saved.", controller.booth.done)
        remark, tone = controller.remark
        if tone in ("warning", "danger"):
            self.session.notify(f"{saved} {remark}", "warning")
        elif controller.booth.done:
            self.session.notify(saved)

    def _turn_camera_on(self) -> None:
        if self.isVisible() and self._queue.has_subjects and not self._camera_is_on:
            self._camera_is_on = True
            self.view.start()

    def _change_options(self) -> None:
        change_options(self)
        self._queue.refresh()

    def _show_readiness(self) -> None:
        idle = self.controller is None
        usable = self._queue.has_subjects
        self._booth.setVisible(usable)
        self._empty.setVisible(not usable)
        self._queue.setVisible(idle)
        self.view.choosers.setEnabled(idle or self.view.camera.fault is not None)
        for button in (self._options, self._start):
            button.setVisible(usable and idle)
        self._start.setEnabled(idle and self.view.camera.is_ready and bool(self._queue.prompts))
