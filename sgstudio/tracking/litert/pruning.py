"""Leaving out the channels of a network that change no result."""

import numpy as np

from sgstudio.tracking.litert.graphs import Graph, Kind, Layer

MAX_UNUSED_WEIGHT = 1e-4


def without_unused_channels(graph: Graph) -> Graph:
    """Training left over half of the channels of the hand network's last layers with no use."""
    result = graph.giving(graph.outputs)

    def takers(layer: Layer) -> list[Layer]:
        return [other for other in graph.layers if layer.outputs[0] in other.inputs]

    for maker in (layer for layer in graph.layers if graph.kind(layer) == Kind.CONV_2D):
        # Each of these layers keeps the channels apart.
        chain = [maker]
        while [*map(graph.kind, takers(chain[-1]))] in ([Kind.DEPTHWISE_CONV_2D], [Kind.MEAN]):
            chain += takers(chain[-1])
        users = takers(chain[-1])
        if not users or {*map(graph.kind, users)} - {Kind.CONV_2D, Kind.FULLY_CONNECTED}:
            continue
        channels = result.shape(maker.outputs[0])[-1]
        uses = np.vstack([result.weights(user.inputs[1]).reshape(-1, channels) for user in users])
        kept = np.flatnonzero(np.abs(uses).max(axis=0) > MAX_UNUSED_WEIGHT)
        axes = {maker.inputs[1]: 0, maker.inputs[2]: 0} | {user.inputs[1]: -1 for user in users}
        for layer in chain:
            result.put(layer.outputs[0], [*result.shape(layer.outputs[0])[:-1], len(kept)])
            if graph.kind(layer) == Kind.DEPTHWISE_CONV_2D:
                axes |= dict.fromkeys(layer.inputs[1:], -1)
        for tensor, axis in axes.items():
            values = result.weights(tensor).take(kept, axis)
            result.put(tensor, values.shape, values=values)
    return result
