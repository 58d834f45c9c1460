"""Turn a BERT-like checkpoint into int8 ONNX: `python convert.py FROM TO`.

This runs as a child process, so that the bot's own never holds torch.
"""

import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import torch


def convert(checkpoint: Path, target: Path) -> None:
    import torch
    import transformers

    config = transformers.AutoConfig.from_pretrained(checkpoint)
    network = getattr(transformers, config.architectures[0]).from_pretrained(
        checkpoint, attn_implementation="eager"
    )

    class Logits(torch.nn.Module):
        def __init__(self) -> None:
            super().__init__()
            self.network = network

        def forward(self, ids: torch.Tensor, types: torch.Tensor) -> torch.Tensor:
            return torch.cat(self.network(input_ids=ids, token_type_ids=types).to_tuple())

    ids = torch.full((1, 16), 100)
    export(Logits(), {"ids": ids, "types": torch.zeros_like(ids)}, ["ids", "types"], target)


def export(
    network: "torch.nn.Module",
    sample: Mapping[str, "torch.Tensor"],
    of_any_length: Sequence[str],
    target: Path,
) -> None:
    """`sample` holds the network's inputs in order, for one text."""
    import torch
    from onnxruntime.quantization import QuantType, quantize_dynamic

    exact = target.with_suffix(".fp32")
    torch.onnx.export(
        network.eval(),
        tuple(sample.values()),
        exact,
        input_names=list(sample),
        dynamic_axes={name: {1: "tokens"} for name in of_any_length},
        opset_version=17,
        dynamo=False,
    )
    # Seven-bit weights cannot overflow the 16-bit sums of processors that lack VNNI.
    quantize_dynamic(
        exact, target, per_channel=True, reduce_range=True, weight_type=QuantType.QInt8
    )
    exact.unlink()


if __name__ == "__main__":
    convert(Path(sys.argv[1]), Path(sys.argv[2]))
