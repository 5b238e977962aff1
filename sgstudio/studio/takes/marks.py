"""What there is to say about a take, as an icon and a word."""

from dataclasses import dataclass

from sgstudio.corpus.records import Take
from sgstudio.studio.i18n import tr
from sgstudio.studio.ui.widgets import Tone


@dataclass(frozen=True)
class Mark:
    word: str
    icon: str
    tone: Tone


def marks_of(take: Take) -> list[Mark]:
    trimmed = bool(take.trim_start) or take.trim_end is not None
    marks = [
        (take.rejected, Mark(tr("Rejected"), "close-thick", "danger")),
        (take.problem is not None, Mark(tr("Has a problem"), "alert", "danger")),
        (take.flagged, Mark(tr("Flagged"), "flag", "warning")),
        (take.copied, Mark(tr("Copied from a video"), "content-copy", "neutral")),
        (trimmed, Mark(tr("Trimmed"), "content-cut", "neutral")),
    ]
    return [mark for applies, mark in marks if applies]
