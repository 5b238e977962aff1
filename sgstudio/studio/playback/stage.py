"""A dark panel that shows a picture, a skeleton on top of it, or a sentence."""

from PySide6.QtCore import QLineF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPaintEvent, QPen, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from sgstudio.studio.playback import bones
from sgstudio.studio.ui import theme

RADIUS = 10
# Line widths, as shares of the picture's height on screen.
BODY_LINE, HAND_LINE = 0.008, 0.006
SHADE = QColor(0, 0, 0, 170)
CENTRED_TEXT = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


class Stage(QWidget):
    """Set its fields, and call `update`."""

    def __init__(self) -> None:
        super().__init__()
        self.image = QImage()
        self.view = QRectF(0, 0, 16, 9)
        """What is shown, in the skeleton's pixels. The image fills it."""

        self.row: bones.Row | None = None
        self.mirrored = False
        self.message = ""
        self.caption = ""
        self.setMinimumSize(160, 90)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(400, 225)

    def picture_rect(self) -> QRectF:
        size = self.view.size().scaled(QSizeF(self.size()), Qt.AspectRatioMode.KeepAspectRatio)
        rect = QRectF(0, 0, size.width(), size.height())
        rect.moveCenter(QRectF(self.rect()).center())
        return rect

    def to_screen(self) -> QTransform:
        rect = self.picture_rect()
        scale = rect.width() / max(self.view.width(), 1e-6)
        transform = QTransform.fromTranslate(rect.center().x(), rect.center().y())
        transform.scale(-scale if self.mirrored else scale, scale)
        return transform.translate(-self.view.center().x(), -self.view.center().y())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(bones.BACKDROP))
            if not self.image.isNull():
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.setTransform(self.to_screen())
                painter.drawImage(self.view, self.image)
                painter.resetTransform()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.row is not None:
                painter.setClipRect(self.rect() if self.image.isNull() else self.picture_rect())
                self._paint_skeleton(painter, bones.figure(self.row))
                painter.setClipping(False)
            self.paint_over(painter)
            self._paint_words(painter)
            self._round_corners(painter)

    def paint_over(self, painter: QPainter) -> None:
        """For subclasses, in the widget's own pixels."""

    def _paint_skeleton(self, painter: QPainter, figure: bones.Figure) -> None:
        transform, height = self.to_screen(), self.picture_rect().height()
        alone = self.image.isNull()
        body = QColor(bones.BODY_COLOUR)
        body.setAlphaF(0.9 if alone else 0.6)
        parts = [(figure.body, body, BODY_LINE)] + [
            (hand, QColor(colour), HAND_LINE)
            for hand, colour in zip(figure.hands, bones.HAND_COLOURS, strict=True)
        ]
        for lines, colour, width in parts:
            pen = QPen(colour, max(1.5, width * height), c=Qt.PenCapStyle.RoundCap)
            painter.setPen(pen)
            painter.drawLines([transform.map(QLineF(*line)) for line in lines])
            # In a video, the face carries grammar and is left clear.
            if lines is figure.body and figure.head and alone:
                painter.drawEllipse(transform.mapRect(QRectF(*figure.head)))

    def _paint_words(self, painter: QPainter) -> None:
        area = QRectF(self.rect()).adjusted(theme.MARGIN, theme.GAP, -theme.MARGIN, -theme.WIDE)
        painter.setPen(QColor(bones.BODY_COLOUR))
        if self.message:
            painter.fillRect(self.rect(), SHADE if not self.image.isNull() else QColor(0, 0, 0, 0))
            painter.drawText(area, CENTRED_TEXT, self.message)
        elif self.caption:
            box = painter.boundingRect(area, CENTRED_TEXT, self.caption)
            box.moveBottom(area.bottom())
            painter.fillRect(box.adjusted(-6, -2, 6, 2), SHADE)
            painter.drawText(box, CENTRED_TEXT, self.caption)

    def _round_corners(self, painter: QPainter) -> None:
        # Cheaper than clipping every frame to a rounded shape.
        corners = QPainterPath()
        corners.addRect(QRectF(self.rect()))
        corners.addRoundedRect(QRectF(self.rect()), RADIUS, RADIUS)
        painter.fillPath(corners, theme.colour(self._background()))

    def _background(self) -> str:
        widget = self.parentWidget()
        while widget and widget.property("role") != "card":
            widget = widget.parentWidget()
        return "surface" if widget else "window"
