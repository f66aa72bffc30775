"""A BERT encoder's layers as an 8-bit ONNX graph, so that no scan or set-up needs PyTorch."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import ModelProto, TensorProto, helper, numpy_helper

LAYERS, HEADS, EPSILON = 12, 12, 1e-12  # from the model's config.json
WEIGHT_LEVELS = 63  # seven bits: with eight, sums overflow on processors that have only AVX2
_RUNTIME = "com.microsoft"  # ONNX Runtime's own operators

Array = NDArray[Any]


def bert_graph(weights: Mapping[str, Array]) -> ModelProto:
    """From `tokens`, the summed input embeddings of a batch without padding, to `states`."""
    graph = _Graph(weights)
    states = graph.normalised("tokens", "embeddings")
    for layer in (f"encoder.layer.{number}" for number in range(LAYERS)):
        parts = (
            graph.dense(states, f"{layer}.attention.self.{p}") for p in ("query", "key", "value")
        )
        attended = graph.node("MultiHeadAttention", *parts, domain=_RUNTIME, num_heads=HEADS)
        states = graph.added(states, attended, f"{layer}.attention.output")
        inner = graph.node("Gelu", graph.dense(states, f"{layer}.intermediate.dense"))
        states = graph.added(states, inner, f"{layer}.output")
    graph.nodes.append(helper.make_node("Identity", [states], ["states"]))
    shape = "batch", "length", len(weights["embeddings.LayerNorm.bias"])
    ends = (
        [helper.make_tensor_value_info(n, TensorProto.FLOAT, shape)] for n in ("tokens", "states")
    )
    return helper.make_model(
        helper.make_graph(graph.nodes, "bert", next(ends), next(ends), graph.constants),
        opset_imports=[helper.make_opsetid("", 20), helper.make_opsetid(_RUNTIME, 1)],
        ir_version=9,
    )


def quantised(rows: Array, levels: int) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """Whole numbers, and the scale of each row."""
    scales = np.maximum(np.abs(rows).max(axis=1), 1e-9, dtype=np.float32) / levels
    return np.rint(rows / scales[:, None]).astype(np.int8), scales


class _Graph:
    """Each method adds nodes, and returns the name of the last one's output."""

    def __init__(self, weights: Mapping[str, Array]) -> None:
        self._weights = weights
        self.nodes: list[Any] = []
        self.constants: list[TensorProto] = []

    def node(self, operator: str, *inputs: str | Array, **attributes: Any) -> str:
        names = [one if isinstance(one, str) else self._constant(one) for one in inputs]
        output = f"value{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output

    def dense(self, states: str, name: str) -> str:
        matrix, scales = quantised(self._weights[f"{name}.weight"], WEIGHT_LEVELS)
        inputs = states, matrix.T, scales, "", self._weights[f"{name}.bias"]
        return self.node("DynamicQuantizeMatMul", *inputs, domain=_RUNTIME)

    def normalised(self, states: str, name: str) -> str:
        scale, bias = (self._weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return self.node("LayerNormalization", states, scale, bias, epsilon=EPSILON)

    def added(self, states: str, change: str, name: str) -> str:
        return self.normalised(self.node("Add", states, self.dense(change, f"{name}.dense")), name)

    def _constant(self, array: Array) -> str:
        self.constants.append(numpy_helper.from_array(array, f"constant{len(self.constants)}"))
        return self.constants[-1].name
