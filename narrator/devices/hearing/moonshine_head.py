"""Rewrites Moonshine's decoder to score words in 8 bits, and keeps the result beside it.

As published, each of its two branches unpacks the table of words to 54 MB of floats, and reads
them all for every token. It runs as a process of its own, so that `onnx` is not kept in memory.
"""

import sys
import zlib
from pathlib import Path

import onnx
from onnx.helper import make_node, make_opsetid

from narrator.storage.files import write_whole


def rewrite(model: onnx.ModelProto) -> None:
    """Each branch ends before its last three steps, and one head follows both."""
    (choice,) = model.graph.node
    for branch in (attribute.g for attribute in choice.attribute):
        makers = {node.output[0]: node for node in branch.node}
        scoring = makers["logits"]
        unpacking = makers[scoring.input[1]]
        turning = makers[unpacking.input[0]]
        table, (_, scale, zero) = turning.input[0], unpacking.input
        branch.output[0].name = scoring.input[0]
        branch.output[0].type.tensor_type.ClearField("shape")
        for node in (scoring, unpacking, turning):
            branch.node.remove(node)
    choice.output[0] = "last_state"
    inputs = ["last_state", "turned_table", scale, zero]
    model.graph.node.extend(
        [
            make_node("Transpose", [table], ["turned_table"]),
            make_node("DynamicQuantizeMatMul", inputs, ["logits"], domain="com.microsoft"),
        ]
    )
    model.opset_import.append(make_opsetid("com.microsoft", 1))


if __name__ == "__main__":
    published = onnx.load(sys.argv[1])
    rewrite(published)
    data = published.SerializeToString()
    write_whole(Path(sys.argv[1]).with_name(f"rewritten-{zlib.crc32(data)}.onnx"), data)
