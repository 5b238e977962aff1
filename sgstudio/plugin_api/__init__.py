"""All that a plugin needs to know. It holds contracts only, and imports only `messages`."""

from sgstudio.messages import Message, UserError
from sgstudio.plugin_api.classifier import ClassifierRecogniser
from sgstudio.plugin_api.exporter import Exporter, Publication
from sgstudio.plugin_api.hookspecs import hookimpl
from sgstudio.plugin_api.recogniser import (
    Arrays,
    GlossModel,
    Recogniser,
    ReportProgress,
    SharedGlossModel,
    from_array,
    to_array,
)
from sgstudio.plugin_api.track import LEFT_HAND, POINT_COUNT, POSE, RIGHT_HAND, Row, Scene, Track
from sgstudio.plugin_api.tracker import Tracker
from sgstudio.plugin_api.training_set import Example, GlossSpan, TrainingSet

__all__ = [
    "LEFT_HAND",
    "POINT_COUNT",
    "POSE",
    "RIGHT_HAND",
    "Arrays",
    "ClassifierRecogniser",
    "Example",
    "Exporter",
    "GlossModel",
    "GlossSpan",
    "Message",
    "Publication",
    "Recogniser",
    "ReportProgress",
    "Row",
    "Scene",
    "SharedGlossModel",
    "Track",
    "Tracker",
    "TrainingSet",
    "UserError",
    "from_array",
    "hookimpl",
    "to_array",
]
