"""Loading and running the networks. They hold no state, so a process needs each only once."""

import logging
import threading
from collections.abc import Sequence
from functools import cache
from typing import cast

import cv2
import numpy as np
from ai_edge_litert.interpreter import Interpreter
from numpy.typing import NDArray

from sgstudio.messages import UserError
from sgstudio.tracking.litert.graphs import Floats as Floats
from sgstudio.tracking.litert.graphs import Graph, unpacked
from sgstudio.tracking.litert.integers import in_integers
from sgstudio.tracking.litert.pruning import without_unused_channels
from sgstudio.tracking.settings import is_plain
from sgstudio_resources import FOLDER

Image = NDArray[np.uint8]

SAMPLE_PICTURES, STROKES = 4, 60
# Of an output's size. Rounding alone makes about 0.1, and a faulty kernel far more.
MAX_DIFFERENCE = 0.4
# OpenCV's numbers for these instruction sets.
_SSE2, _AVX2 = 3, 11

log = logging.getLogger(__name__)

# Work is spread over the cores by clip; threads within a frame would only add CPU time.
cv2.setNumThreads(1)


class Network:
    """Takes a square RGB image of `side` pixels, and gives the chosen outputs, flattened."""

    def __init__(
        self, name: str, outputs: Sequence[int], quicken: bool, black: float = 0.0
    ) -> None:
        path = FOLDER / "networks" / f"{name}.tflite"
        if not path.is_file():
            raise UserError(
                "The tracker's file {name} is missing. Install SignGuide Studio again.",
                name=path.name,
            )
        graph = Graph.read(path.read_bytes())
        graph = graph.giving([graph.outputs[place] for place in outputs])
        self._levels = np.linspace(black, 1, 256, dtype=np.float32)
        self._lock = threading.Lock()
        self._use(graph.start())
        self.counts_in_integers = quicken and _has_quick_integers() and self._quicken(graph, name)

    def __call__(self, image: Image) -> list[Floats]:
        with self._lock:
            cv2.LUT(image, self._levels, dst=self._input()[0])
            self._interpreter.invoke()
            return [self._interpreter.get_tensor(index).ravel() for index in self._outputs]

    def _use(self, interpreter: Interpreter) -> None:
        [picture] = interpreter.get_input_details()
        self._interpreter, self.side = interpreter, int(picture["shape"][1])
        self._input = interpreter.tensor(picture["index"])
        self._outputs = [output["index"] for output in interpreter.get_output_details()]

    def _quicken(self, graph: Graph, name: str) -> bool:
        """Change to integers. False if they fail here, or do not answer as the floats do."""
        pictures = [_scribble(self.side, seed) for seed in range(SAMPLE_PICTURES)]
        # The longest output: the others are erratic on a picture with nobody in it.
        expected = max(self(pictures[0]), key=len)
        del self._interpreter, self._input
        try:
            samples = [self._levels[picture][None] for picture in pictures]
            self._use(in_integers(without_unused_channels(unpacked(graph)), samples).start())
            difference = np.linalg.norm(max(self(pictures[0]), key=len) - expected)
            works = bool(difference <= MAX_DIFFERENCE * np.linalg.norm(expected))
        except (RuntimeError, ValueError):
            works = False
        if not works:
            log.warning("The network %s fails in integers here, and takes longer in floats.", name)
            self._use(graph.start())
        return works


def _has_quick_integers() -> bool:
    """All processors but an x86 without AVX2, where they take a quarter longer than floats."""
    return cv2.checkHardwareSupport(_AVX2) or not cv2.checkHardwareSupport(_SSE2)


def _scribble(side: int, seed: int) -> Image:
    """Strokes of all widths and colours, which stir a network much as a photograph does."""
    # This generator's numbers never change between versions of numpy.
    random = np.random.RandomState(seed)
    picture = np.full((side, side, 3), random.randint(0, 256, 3), np.uint8)
    for width in np.linspace(1, 0, STROKES) ** 3 * side / 2 + 2:
        start = random.uniform(0, side, 2)
        colour = random.uniform(0, 160) + random.uniform(0, 95, 3)
        ends = np.array([start, start + random.normal(0, 2 * width + 8, 2)], np.int32)
        cv2.polylines(picture, [ends], False, colour.tolist(), int(width), cv2.LINE_AA)
    return cast(Image, cv2.blur(picture, (3, 3)))


_loaded = cache(Network)


def person_detector() -> Network:
    return _loaded("pose_detection", (0, 1), not is_plain(), black=-1.0)


def body_landmarks() -> Network:
    """Points, presence and heatmaps. The mask is left out: it costs a third of the time."""
    return _loaded("pose_landmark_full", (0, 1, 3), not is_plain())


def hand_recrop() -> Network:
    """Small, and without the capped layers that integers need."""
    return _loaded("hand_recrop", (0,), quicken=False)


def hand_landmarks() -> Network:
    return _loaded("hand_landmark_full", (0, 1), not is_plain())


def load_all() -> None:
    """So that a live picture does not stall when someone first comes, or raises a hand."""
    for network in person_detector, body_landmarks, hand_recrop, hand_landmarks:
        network()


def sigmoid(logits: Floats) -> Floats:
    return (0.5 + 0.5 * np.tanh(logits / 2)).astype(np.float32)
