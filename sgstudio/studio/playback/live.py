"""Showing the live camera, and choosing it."""

from pathlib import Path

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QTransform
from PySide6.QtMultimedia import QCameraDevice, QMediaDevices
from PySide6.QtWidgets import QSizePolicy, QWidget

from sgstudio.plugin_api import Track
from sgstudio.recording.turn_capture import TurnCatcher
from sgstudio.studio import preferences
from sgstudio.studio.i18n import say, tr
from sgstudio.studio.playback import sources
from sgstudio.studio.playback.camera import LiveCamera
from sgstudio.studio.playback.sources import DeviceSource, FileSource
from sgstudio.studio.playback.stage import RADIUS, Stage
from sgstudio.studio.ui import dialogs
from sgstudio.studio.ui import widgets as w
from sgstudio.studio.ui.fields import Picker
from sgstudio.tracking.turns import Phase

GUIDE_COLOUR = QColor(255, 255, 255, 150)
RECORDING_COLOUR = QColor("#e5484d")
BORDER = 6
FILE_ITEM = "file"


class LiveStage(Stage):
    """A mirror, with an outline of where to be. A bar fills as a pause ends a turn."""

    def __init__(self, camera: LiveCamera) -> None:
        super().__init__()
        self._camera = camera
        self.mirrored = True
        self.is_recording = False
        self.rest_share = 0.0
        self.setAccessibleName(tr("Camera preview"))
        camera.pictured.connect(self._show_picture)
        camera.changed.connect(self._show_picture)
        camera.ended.connect(self._show_picture)
        self._show_picture()

    def _show_picture(self) -> None:
        camera, sighting = self._camera, self._camera.sighting
        self.image = camera.image
        size = sighting.size if sighting else (self.image.width(), self.image.height())
        self.view = QRectF(0, 0, *size)
        self.row = (sighting.points, sighting.seen) if sighting else None
        starting = camera.feed and not camera.fault
        waiting = tr("Starting the camera…") if starting else tr("No picture")
        self.message = waiting if self.image.isNull() else ""
        self.update()

    def paint_over(self, painter: QPainter) -> None:
        if self.is_recording:
            self._paint_border(painter)
        elif not self.image.isNull():
            painter.setPen(QPen(GUIDE_COLOUR, 2, Qt.PenStyle.DashLine))
            painter.drawPath(_outline(self.picture_rect()))

    def _paint_border(self, painter: QPainter) -> None:
        edge = QRectF(self.rect()).adjusted(BORDER / 2, BORDER / 2, -BORDER / 2, -BORDER / 2)
        painter.setPen(QPen(RECORDING_COLOUR, BORDER))
        painter.drawRoundedRect(edge, RADIUS, RADIUS)
        bar = QRectF(edge.left(), edge.bottom() - 2 * BORDER, edge.width(), 2 * BORDER)
        bar.setWidth(bar.width() * self.rest_share)
        painter.fillRect(bar, QColor("white"))


def _outline(picture: QRectF) -> QPainterPath:
    """A head and shoulders that leave room for signing."""
    unit = min(picture.height(), picture.width())
    path = QPainterPath()
    path.addEllipse(QRectF(-0.11, -0.38, 0.22, 0.29))
    path.moveTo(-0.29, 0.5)
    path.lineTo(-0.26, 0.08)
    path.cubicTo(-0.25, -0.03, -0.15, -0.04, 0, -0.04)
    path.cubicTo(0.15, -0.04, 0.25, -0.03, 0.26, 0.08)
    path.lineTo(0.29, 0.5)
    return QTransform(unit, 0, 0, unit, picture.center().x(), picture.center().y()).map(path)


def advice_of(camera: LiveCamera) -> tuple[str, w.Tone]:
    """What to say about the picture."""
    if camera.fault:
        return say(camera.fault), "danger"
    advice = camera.framing.advice if camera.is_ready else None
    if advice is None:
        return tr("Looking for the signer…"), "neutral"
    if advice:
        return " ".join(map(say, advice)), "warning"
    return tr("The picture is good."), "success"


class CameraView(QWidget):
    """The choice of camera, its preview and advice. Call `start` to show it, `stop` to leave."""

    turn_caught = Signal(Track)
    phase_changed = Signal(Phase)

    def __init__(self) -> None:
        super().__init__()
        self.camera = LiveCamera(self)
        self.stage = LiveStage(self.camera)
        self.picker = Picker(tr("Camera"), self._pick)
        self.picker.setPlaceholderText(tr("No camera"))
        self.picker.setMinimumContentsLength(12)
        self.picker.setMinimumWidth(100)
        self._retry = w.button(tr("Try again"), self.start)
        self.advice = w.Banner("", "neutral", self._retry)
        use_file = w.button(tr("Use a video file…"), self._choose_file, icon="file-video-outline")
        self.choosers = w.panel(w.row(self.picker, use_file))
        self.picker.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setLayout(w.column(self.choosers, self.stage, self.advice))
        self._catcher: TurnCatcher | None = None
        self._phase = Phase.WAITING
        self._said: tuple[str, w.Tone] | None = None
        self._is_on = False
        self.devices = QMediaDevices(self)
        self.devices.videoInputsChanged.connect(self._devices_changed)
        self.camera.polled.connect(self._show_state)
        self.camera.changed.connect(self._show_source)
        self.camera.ended.connect(self.finish_turn)
        self.camera.failed.connect(self.cancel_turn)

    @property
    def is_catching(self) -> bool:
        return self._catcher is not None

    def start(self) -> None:
        """Open the file or camera that was used last, or else the first camera."""
        self._is_on = True
        if self.camera.file:
            self.camera.rewind()
        else:
            self._use_camera(preferences.recall("camera"))

    def stop(self) -> None:
        self._is_on = False
        self.cancel_turn()
        self.camera.close()

    def use_file(self, path: Path) -> None:
        self._is_on = True
        self.camera.open(FileSource(path))

    def catch_turn(self) -> None:
        """Emit `turn_caught` once, after the next turn of signing. A file plays from its start."""
        self.cancel_turn()
        self.camera.rewind()
        if self.camera.feed and not self.camera.fault:
            self._catcher = TurnCatcher(self.camera.feed, self._caught, settle=not self.camera.file)

    def finish_turn(self) -> None:
        """End the turn now. If nobody has signed, the track that is emitted shows that."""
        if self._catcher:
            self._catcher.finish()

    def cancel_turn(self) -> None:
        if self._catcher:
            self._catcher.cancel()
            self._catcher = None
            self._show_turn(Phase.WAITING, 0.0)

    def _caught(self, track: Track) -> None:
        self._catcher = None
        self._show_turn(Phase.WAITING, 0.0)
        self.turn_caught.emit(track)

    def _choose_file(self) -> None:
        if path := dialogs.choose_file(
            self, tr("Use a video as the camera"), dialogs.video_kinds()
        ):
            self.use_file(path)

    def _pick(self, camera: str) -> None:
        if camera != FILE_ITEM:
            preferences.remember("camera", camera)
            self._use_camera(camera)

    def _use_camera(self, wanted: str) -> None:
        found = sorted(sources.cameras(), key=lambda device: _key(device) != wanted)
        if found:
            self.camera.open(DeviceSource(found[0]))
        else:
            self.camera.fail(sources.MISSING)

    def _devices_changed(self) -> None:
        source, fault = self.camera.source, self.camera.fault
        if self._is_on and isinstance(source, DeviceSource):
            if not source.is_plugged_in:
                self.camera.fail(sources.UNPLUGGED)
            elif fault:
                self.camera.open(DeviceSource(source.device))
        elif self._is_on and fault is sources.MISSING:
            self.start()
        self._show_source()

    def _show_source(self) -> None:
        source = self.camera.source
        offered = {_key(device): device.description() for device in sources.cameras()}
        if file := self.camera.file:
            offered[FILE_ITEM] = file.name
        chosen = _key(source.device) if isinstance(source, DeviceSource) else FILE_ITEM
        self.picker.offer(offered, chosen)
        self._show_state()

    def _show_state(self) -> None:
        if (said := advice_of(self.camera)) != self._said:
            self._said = said
            self.advice.say(*said)
            self._retry.setVisible(self.camera.fault is not None)
        if self._catcher:
            self._show_turn(self._catcher.turns.phase, self._catcher.turns.rest_share)

    def _show_turn(self, phase: Phase, rest_share: float) -> None:
        self.stage.is_recording, self.stage.rest_share = phase is not Phase.WAITING, rest_share
        if phase is not self._phase:
            self._phase = phase
            self.stage.update()
            self.phase_changed.emit(phase)


def _key(device: QCameraDevice) -> str:
    return bytes(device.id().data()).hex()
