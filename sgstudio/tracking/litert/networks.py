"""Loading and running the networks. They hold no state, so a process needs each only once."""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import cv2
import flatbuffers
import numpy as np
from ai_edge_litert import schema_py_generated as schema
from ai_edge_litert.interpreter import Interpreter
from numpy.typing import NDArray

from sgstudio.messages import UserError
from sgstudio_resources import FOLDER

Image = NDArray[np.uint8]
Floats = NDArray[np.float32]

# Work is spread over the cores by clip; threads within a frame would only add CPU time.
cv2.setNumThreads(1)


class Network:
    """Takes a square RGB image of `side` pixels, and gives the chosen outputs, flattened."""

    def __init__(self, name: str, outputs: list[int], black: float = 0.0) -> None:
        path = FOLDER / "networks" / f"{name}.tflite"
        if not path.is_file():
            raise UserError(
                "The tracker's file {name} is missing. Install SignGuide Studio again.",
                name=path.name,
            )
        # As bytes, since LiteRT cannot open a Windows path that is not ASCII.
        model = _pruned(path.read_bytes(), outputs)
        self._interpreter = Interpreter(model_content=model, num_threads=1)
        with _without_native_log():
            self._interpreter.allocate_tensors()
        [picture] = self._interpreter.get_input_details()
        self.side = int(picture["shape"][1])
        self._input = self._interpreter.tensor(picture["index"])
        self._outputs = [output["index"] for output in self._interpreter.get_output_details()]
        self._levels = np.linspace(black, 1, 256, dtype=np.float32)
        self._lock = threading.Lock()

    def __call__(self, image: Image) -> list[Floats]:
        with self._lock:
            cv2.LUT(image, self._levels, dst=self._input()[0])
            self._interpreter.invoke()
            return [self._interpreter.get_tensor(index).ravel() for index in self._outputs]


@contextmanager
def _without_native_log() -> Iterator[None]:
    """LiteRT announces its delegate on standard error, and has no switch for it. Faults raise."""
    if sys.__stderr__ is None:
        yield
        return
    with open(os.dup(2)) as kept, open(os.devnull, "w") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(kept.fileno(), 2)


def _pruned(content: bytes, outputs: list[int]) -> bytes:
    """The model without its other outputs, and without the layers that only they need."""
    model = schema.ModelT.InitFromPackedBuf(content, 0)
    graph = model.subgraphs[0]
    graph.outputs = [graph.outputs[output] for output in outputs]
    needed, kept = set(graph.outputs), []
    for operator in reversed(graph.operators):
        if needed.intersection(operator.outputs):
            needed.update(operator.inputs)
            kept.append(operator)
    graph.operators = kept[::-1]
    model.signatureDefs = None
    builder = flatbuffers.Builder(len(content))
    builder.Finish(model.Pack(builder), b"TFL3")
    return bytes(builder.Output())


@cache
def person_detector() -> Network:
    return Network("pose_detection", outputs=[0, 1], black=-1.0)


@cache
def body_landmarks() -> Network:
    """Points, presence and heatmaps. The mask is left out: it costs a third of the time."""
    return Network("pose_landmark_full", outputs=[0, 1, 3])


@cache
def hand_recrop() -> Network:
    return Network("hand_recrop", outputs=[0])


@cache
def hand_landmarks() -> Network:
    return Network("hand_landmark_full", outputs=[0, 1])


def sigmoid(logits: Floats) -> Floats:
    return (0.5 + 0.5 * np.tanh(logits / 2)).astype(np.float32)
