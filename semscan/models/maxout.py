"""The parser's heaviest layers on ONNX Runtime, which multiplies several times as fast as spaCy.

Unlike OpenBLAS it gives a row the same bits in any batch, so a parse still depends on no other.
"""

from pathlib import Path
from typing import Any

import numpy as np

from semscan.models.encoder import Vectors, open_session

PIECES = 3
# GRAPH_FILE is `onnx.parser.parse_model(GRAPH)`, saved: importing onnx takes half a second.
GRAPH_FILE = Path(__file__).with_suffix(".onnx")
GRAPH = """
<ir_version: 9, opset_import: ["": 20]>
maxout (
    float[rows, i] x,
    float[i, o] w0, float[i, o] w1, float[i, o] w2,
    float[o] b0, float[o] b1, float[o] b2,
    float[o] scale, float[o] shift
) => (float[rows, o] y) {
    y0 = Gemm(x, w0, b0)
    y1 = Gemm(x, w1, b1)
    y2 = Gemm(x, w2, b2)
    best = Max(y0, y1, y2)
    y = LayerNormalization<epsilon = 1e-8>(best, scale, shift)
}
"""


def speed_up(network: Any) -> None:
    """Replace each maxout layer of a Thinc model, with the normalisation that follows it."""
    session = open_session(GRAPH_FILE)
    for node in list(network.walk()):
        if node.name == "maxout>>layernorm" and node.layers[0].get_dim("nP") == PIECES:
            network.replace_node(node, _layer(session, *node.layers))


def _layer(session: Any, maxout: Any, norm: Any) -> Any:
    from thinc.api import Model

    weights = {"scale": norm.get_param("G"), "shift": norm.get_param("b")}
    for piece in range(PIECES):
        weights[f"w{piece}"] = maxout.get_param("W")[:, piece].T.copy()
        weights[f"b{piece}"] = maxout.get_param("b")[:, piece].copy()

    def forward(_: Any, rows: Vectors, is_train: bool) -> tuple[Vectors, None]:
        # A lone row would take another routine, with other last bits.
        inputs = np.repeat(rows, 2, axis=0) if len(rows) == 1 else rows
        return session.run(None, {"x": inputs, **weights})[0][: len(rows)], None

    return Model("maxout on ONNX Runtime", forward)
