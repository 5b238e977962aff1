"""Rewriting a network to count in 8-bit integers, which takes half the time.

Most layers end in ReLU6, so their range is known. That of the others is measured on a few drawn
pictures. The first layers, which need fine steps, and the last, which give the points, keep floats.
"""

import copy
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from ai_edge_litert import schema_py_generated as schema
from numpy.typing import NDArray

from sgstudio.tracking.litert.graphs import Floats, Graph, Kind, Layer

# Each kind of convolution, with the axis of its weights' output channels.
_CHANNEL_AXIS = {Kind.CONV_2D: 0, Kind.DEPTHWISE_CONV_2D: 3}
_TRUNK_KINDS = {*_CHANNEL_AXIS, Kind.ADD, Kind.PAD}
CAP = 6.0
FIRST_CONVOLUTIONS = 6
# Real pictures reach a little further than the drawn ones.
HEADROOM = 1.15
# A channel with no weights still needs a step in which its bias fits 32 bits.
MIN_WEIGHT = 1e-3


@dataclass(frozen=True)
class _Spread:
    """Of one tensor's values."""

    least: float
    most: float
    means: Floats
    """Of each channel."""

    @property
    def step(self) -> float:
        return (self.most - self.least) / 255

    @property
    def zero(self) -> int:
        """The integer that stands for 0."""
        return round(-128 - self.least / self.step)


def in_integers(graph: Graph, samples: Sequence[Floats]) -> Graph:
    """A copy of an unpacked graph, with the same input and outputs. `samples` are inputs."""
    trunk = _trunk(graph)
    rewriting = _Rewriting(graph, _spreads(graph, trunk, samples))
    for layer in graph.layers:
        (rewriting.add_in_integers if layer in trunk else rewriting.add_in_floats)(layer)
    return rewriting.graph.giving(graph.outputs)


def _trunk(graph: Graph) -> list[Layer]:
    """The layers after the first few, up to those that pool or enlarge for the outputs."""
    convolutions = [layer for layer in graph.layers if graph.kind(layer) in _CHANNEL_AXIS]
    trunk, past = [], set[int]()
    for layer in graph.layers[graph.layers.index(convolutions[FIRST_CONVOLUTIONS - 1]) + 1 :]:
        if graph.kind(layer) in _TRUNK_KINDS and not past.intersection(layer.inputs):
            trunk.append(layer)
        else:
            past.update(layer.outputs)
    return trunk


def _is_capped(layer: Layer) -> bool:
    activation = getattr(layer.builtinOptions, "fusedActivationFunction", None)
    return bool(activation == schema.ActivationFunctionType.RELU6)


def _spreads(graph: Graph, trunk: list[Layer], samples: Sequence[Floats]) -> dict[int, _Spread]:
    """Of each tensor that the trunk's layers take or give."""
    used = {tensor for layer in trunk for tensor in (layer.inputs[0], *layer.outputs)}
    used.update(layer.inputs[1] for layer in trunk if graph.kind(layer) == Kind.ADD)
    capped = {layer.outputs[0] for layer in graph.layers if _is_capped(layer)}
    interpreter = graph.giving(sorted(used)).start()
    ends: dict[int, list[float]] = defaultdict(list)
    means: dict[int, list[Floats]] = defaultdict(list)
    for sample in samples:
        interpreter.set_tensor(graph.input, sample)
        interpreter.invoke()
        for tensor in used:
            values = interpreter.tensor(tensor)
            means[tensor].append(values().mean(axis=(0, 1, 2)))
            if tensor not in capped:
                ends[tensor] += [HEADROOM * values().min(), HEADROOM * values().max()]
    spreads = {}
    for tensor in used:
        reached = [0.0, *map(float, ends.get(tensor, [CAP]))]
        spreads[tensor] = _Spread(min(reached), max(reached), np.mean(means[tensor], axis=0))
    for layer in trunk:
        if graph.kind(layer) == Kind.PAD:
            spreads[layer.outputs[0]] = spreads[layer.inputs[0]]
    return spreads


class _Rewriting:
    """Builds the new graph layer by layer, converting wherever floats and integers meet."""

    def __init__(self, graph: Graph, spreads: dict[int, _Spread]) -> None:
        self.graph, self._spreads = graph.giving(graph.outputs), spreads
        self.graph.layers = []
        self._twins: dict[int, int] = {}
        """The integer tensor that stands for a float one."""

        self._only_integers: set[int] = set()

    def add_in_floats(self, layer: Layer) -> None:
        for tensor in self._only_integers.intersection(layer.inputs):
            self._only_integers.remove(tensor)
            self._add(self.graph.new_layer(Kind.DEQUANTIZE), [self._twins[tensor]], tensor)
        self.graph.layers.append(layer)

    def add_in_integers(self, layer: Layer) -> None:
        for tensor in layer.inputs:
            if tensor in self._spreads and tensor not in self._twins:
                self._add(self.graph.new_layer(Kind.QUANTIZE), [tensor], self._new_twin(tensor))
        inputs = [self._twins.get(tensor, tensor) for tensor in layer.inputs]
        if (axis := _CHANNEL_AXIS.get(self.graph.kind(layer))) is not None:
            inputs[1:] = self._rounded(layer, axis)
        self._only_integers.add(layer.outputs[0])
        self._add(layer, inputs, self._new_twin(layer.outputs[0]))

    def _rounded(self, convolution: Layer, axis: int) -> list[int]:
        """Its weights, with a step for each output channel, and its bias."""
        given, others = self._spreads[convolution.inputs[0]], tuple({0, 1, 2, 3} - {axis})
        weights, bias = map(self.graph.weights, convolution.inputs[1:])
        steps = np.abs(weights).max(others, keepdims=True).clip(MIN_WEIGHT) / 127
        whole, sum_steps = np.rint(weights / steps), steps.ravel() * given.step
        # The bias makes up for what rounding takes from the usual sum.
        bias = bias + ((weights - whole * steps) * given.means).sum(others)
        return [
            self.graph.put(None, whole.shape, "int8", whole, _steps(steps.ravel(), axis=axis)),
            self.graph.put(None, bias.shape, "int32", np.rint(bias / sum_steps), _steps(sum_steps)),
        ]

    def _new_twin(self, tensor: int) -> int:
        steps = _steps(np.array([self._spreads[tensor].step]), self._spreads[tensor].zero)
        self._twins[tensor] = self.graph.put(None, self.graph.shape(tensor), "int8", steps=steps)
        return self._twins[tensor]

    def _add(self, like: Layer, inputs: list[int], output: int) -> None:
        layer = copy.copy(like)
        layer.inputs, layer.outputs = inputs, [output]
        self.graph.layers.append(layer)


def _steps(sizes: NDArray[Any], zero: int = 0, axis: int = 0) -> schema.QuantizationParametersT:
    steps = schema.QuantizationParametersT()
    steps.scale, steps.zeroPoint = sizes.astype(np.float32), np.full(len(sizes), zero, np.int64)
    steps.quantizedDimension = axis
    return steps
