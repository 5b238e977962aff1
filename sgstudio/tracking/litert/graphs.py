"""A network's layers as LiteRT stores them: reading, editing and starting them."""

import copy
import os
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Self, TypeAlias

import flatbuffers
import numpy as np
from ai_edge_litert import schema_py_generated as schema
from ai_edge_litert.interpreter import Interpreter, OpResolverType
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Kind = schema.BuiltinOperator
Layer: TypeAlias = schema.OperatorT

_TYPES = {
    "float32": schema.TensorType.FLOAT32,
    "int32": schema.TensorType.INT32,
    "int8": schema.TensorType.INT8,
}
# In bytes, beside the weights.
_ROOM_FOR_LAYERS = 500_000
_silencing = threading.Lock()


class Graph:
    """Layers name their tensors by number. A copy shares its parts, so they are never changed."""

    def __init__(self, model: schema.ModelT) -> None:
        self._model = copy.copy(model)
        self._model.signatureDefs = self._model.metadata = None
        self._model.buffers = list(model.buffers)
        self._model.operatorCodes = list(model.operatorCodes)
        self._graph = copy.copy(model.subgraphs[0])
        self._graph.tensors, self._model.subgraphs = list(self._graph.tensors), [self._graph]
        self.layers: list[Layer] = list(self._graph.operators)
        self.input: int = self._graph.inputs[0]
        self.outputs: list[int] = list(self._graph.outputs)

    @classmethod
    def read(cls, content: bytes) -> Self:
        return cls(schema.ModelT.InitFromPackedBuf(content, 0))

    def giving(self, tensors: Sequence[int]) -> Self:
        """A copy with these outputs, and without the layers and weights that they do not need."""
        result, needed = type(self)(self._model), set(tensors)
        result.layers, result.outputs = [], list(tensors)
        for layer in reversed(self.layers):
            if needed.intersection(layer.outputs):
                needed.update(layer.inputs)
                result.layers.insert(0, layer)
        for number in set(range(len(self._graph.tensors))) - needed - {self.input}:
            result._graph.tensors[number] = schema.TensorT()
        held = {tensor.buffer for tensor in result._graph.tensors}
        for number in set(range(len(self._model.buffers))) - held:
            result._model.buffers[number] = schema.BufferT()
        return result

    def start(self, kernels: OpResolverType = OpResolverType.AUTO) -> Interpreter:
        self._graph.operators, self._graph.outputs = self.layers, self.outputs
        size = sum(len(buffer.data) for buffer in self._model.buffers if buffer.data is not None)
        builder = flatbuffers.Builder(size + _ROOM_FOR_LAYERS)
        builder.Finish(self._model.Pack(builder), b"TFL3")
        # As bytes, since LiteRT cannot open a Windows path that is not ASCII.
        interpreter = Interpreter(
            model_content=bytes(builder.Output()),
            num_threads=1,
            experimental_op_resolver_type=kernels,
        )
        with _without_native_log():
            interpreter.allocate_tensors()
        return interpreter

    def kind(self, layer: Layer) -> int:
        code = self._model.operatorCodes[layer.opcodeIndex]
        return int(max(code.builtinCode, code.deprecatedBuiltinCode))

    def shape(self, tensor: int) -> list[int]:
        return list(self._graph.tensors[tensor].shape)

    def weights(self, tensor: int) -> Floats:
        """Of a graph that is `unpacked`."""
        data = self._model.buffers[self._graph.tensors[tensor].buffer].data
        return np.frombuffer(data, np.float32).reshape(self.shape(tensor))

    def new_layer(self, kind: int) -> Layer:
        code, layer = schema.OperatorCodeT(), Layer()
        code.builtinCode = code.deprecatedBuiltinCode = kind
        layer.opcodeIndex = len(self._model.operatorCodes)
        self._model.operatorCodes.append(code)
        return layer

    def put(
        self,
        number: int | None,
        shape: Sequence[int],
        dtype: str = "float32",
        values: NDArray[Any] | None = None,
        steps: schema.QuantizationParametersT | None = None,
    ) -> int:
        """Replace the tensor of this number, or with none, add one."""
        tensor, buffer = schema.TensorT(), schema.BufferT()
        tensor.shape, tensor.type, tensor.quantization = list(shape), _TYPES[dtype], steps
        buffer.data = None if values is None else values.astype(dtype).ravel().view(np.uint8)
        tensor.buffer = len(self._model.buffers)
        self._model.buffers.append(buffer)
        number = len(self._graph.tensors) if number is None else number
        self._graph.tensors[number : number + 1] = [tensor]
        return number


def unpacked(graph: Graph) -> Graph:
    """A copy with float weights, in place of the layers that unpack the stored ones."""
    unpacking = [layer for layer in graph.layers if graph.kind(layer) == Kind.DEQUANTIZE]
    weights = graph.giving([layer.outputs[0] for layer in unpacking])
    interpreter = weights.start(OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES)
    interpreter.invoke()
    result = graph.giving(graph.outputs)
    result.layers = [layer for layer in graph.layers if layer not in weights.layers]
    for tensor in weights.outputs:
        result.put(tensor, graph.shape(tensor), values=interpreter.get_tensor(tensor))
    return result.giving(result.outputs)


@contextmanager
def _without_native_log() -> Iterator[None]:
    """LiteRT announces its delegate on standard error, and has no switch for it. Faults raise."""
    if sys.__stderr__ is None:
        yield
        return
    with _silencing, open(os.dup(2)) as kept, open(os.devnull, "w") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(kept.fileno(), 2)
