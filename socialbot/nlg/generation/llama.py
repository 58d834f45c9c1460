"""Write a Llama-architecture model as an ONNX graph with 8-bit weights. Needs no torch.

Weights and activations are both scaled per block of `BLOCK` values. SmolLM2 has a few activations
thousands of times larger than the rest, and one scale for a whole tensor erases the others.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import BinaryIO, Self

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from pydantic import BaseModel, ValidationError
from safetensors import safe_open

from socialbot.nlg.generation.cpu import GRAPH
from socialbot.nlg.generation.runtime import CAPACITY

BLOCK = 64
_WEIGHTS = "weights.bin"
_ALIGNMENT = 65536  # lets onnxruntime map each tensor from the file on every platform
_CONTRIB = "com.microsoft"

Floats = NDArray[np.float32]


class _Rope(BaseModel):
    rope_type: str = "default"
    type: str = "default"
    rope_theta: float | None = None


class Shape(BaseModel):
    """The part of a model's config.json that decides its graph."""

    hidden_size: int
    num_hidden_layers: int
    num_attention_heads: int
    num_key_value_heads: int | None = None
    head_dim: int | None = None
    rms_norm_eps: float = 1e-6
    rope_theta: float = 10000
    rope_scaling: _Rope | None = None
    rope_parameters: _Rope | None = None
    tie_word_embeddings: bool = False

    @classmethod
    def of(cls, config: Mapping[str, object]) -> Self:
        """Raises ValueError for a model that this graph would compute wrongly."""
        advice = "Serve it with Ollama, vLLM or llama.cpp, and set `generator` to the server's URL."
        needs = {
            "model_type": "llama",
            "hidden_act": "silu",
            "attention_bias": False,
            "mlp_bias": False,
            "quantization_config": None,
        }
        for name, value in needs.items():
            if (found := config.get(name, value)) != value:
                raise ValueError(f"its {name} is {found!r}, not {value!r}. {advice}")
        try:
            shape = cls.model_validate(config)
        except ValidationError as error:
            first = error.errors()[0]
            raise ValueError(f"{first['loc'][0]} in config.json: {first['msg']}.") from None
        if {shape.rope.rope_type, shape.rope.type} != {"default"}:
            raise ValueError(f"its scaled rotary positions are not supported. {advice}")
        return shape

    @property
    def rope(self) -> _Rope:
        return self.rope_parameters or self.rope_scaling or _Rope()

    @property
    def key_heads(self) -> int:
        return self.num_key_value_heads or self.num_attention_heads

    @property
    def head_size(self) -> int:
        return self.head_dim or self.hidden_size // self.num_attention_heads


def write_graph(shape: Shape, checkpoints: Sequence[Path], folder: Path) -> None:
    with (folder / _WEIGHTS).open("wb") as weights:
        graph = _Llama(shape, checkpoints, weights).graph()
    opsets = [helper.make_opsetid("", 21), helper.make_opsetid(_CONTRIB, 1)]
    onnx.save(helper.make_model(graph, opset_imports=opsets, ir_version=10), folder / GRAPH)


class _Llama:
    """Weights go to disk one matrix at a time, so converting takes little memory."""

    def __init__(self, shape: Shape, checkpoints: Sequence[Path], weights: BinaryIO) -> None:
        self._shape = shape
        self._weights = weights
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []
        self._files: dict[str, Path] = {}
        for path in checkpoints:
            with safe_open(path, "numpy") as file:
                self._files |= dict.fromkeys(file.keys(), path)

    def graph(self) -> onnx.GraphProto:
        shape = self._shape
        theta = shape.rope.rope_theta or shape.rope_theta
        rates = theta ** -(np.arange(0, shape.head_size, 2) / shape.head_size)
        angles = np.outer(np.arange(CAPACITY), rates)
        rotations = [self._constant(wave(angles).astype(np.float32)) for wave in (np.cos, np.sin)]

        table = self._read("model.embed_tokens")
        state = self._op("Gather", self._constant(table.astype(np.float16)), "tokens")
        state = self._op("Cast", state, to=TensorProto.FLOAT)
        for layer in range(shape.num_hidden_layers):
            state = self._op("Add", state, self._attention(state, layer, rotations))
            state = self._op("Add", state, self._feed_forward(state, layer))
        state = self._norm(self._op("Gather", state, "wanted", axis=1), "model.norm")
        head = table if shape.tie_word_embeddings else self._read("lm_head")
        self._nodes.append(helper.make_node("Identity", [self._linear(state, head)], ["logits"]))

        value = helper.make_tensor_value_info
        inputs = [
            value("tokens", TensorProto.INT64, [1, "new"]),
            value("positions", TensorProto.INT64, [1, "new"]),
            value("mask", TensorProto.FLOAT, [1, 1, "new", "total"]),
            value("last", TensorProto.INT32, [1]),
            value("total", TensorProto.INT32, []),
            value("wanted", TensorProto.INT64, ["wanted"]),
        ]
        outputs = [value("logits", TensorProto.FLOAT, [1, "wanted", len(head)])]
        cache = [1, shape.key_heads, CAPACITY, shape.head_size]
        for layer in range(shape.num_hidden_layers):
            for kind in ("keys", "values"):
                inputs.append(value(f"past.{kind}.{layer}", TensorProto.FLOAT, cache))
                outputs.append(value(f"present.{kind}.{layer}", TensorProto.FLOAT, None))
        return helper.make_graph(self._nodes, "llama", inputs, outputs, self._constants)

    def _attention(self, state: str, layer: int, rotations: Sequence[str]) -> str:
        name = f"model.layers.{layer}"
        packed = np.concatenate([self._read(f"{name}.self_attn.{part}_proj") for part in "qkv"])
        projected = self._linear(self._norm(state, f"{name}.input_layernorm"), packed)
        past = [f"past.keys.{layer}", f"past.values.{layer}"]
        node = helper.make_node(
            "GroupQueryAttention",
            [projected, "", "", *past, "last", "total", *rotations, "positions", "mask"],
            [f"attended.{layer}", f"present.keys.{layer}", f"present.values.{layer}"],
            domain=_CONTRIB,
            num_heads=self._shape.num_attention_heads,
            kv_num_heads=self._shape.key_heads,
            do_rotary=1,
        )
        self._nodes.append(node)
        return self._linear(node.output[0], self._read(f"{name}.self_attn.o_proj"))

    def _feed_forward(self, state: str, layer: int) -> str:
        name = f"model.layers.{layer}"
        state = self._norm(state, f"{name}.post_attention_layernorm")
        gate = self._linear(state, self._read(f"{name}.mlp.gate_proj"))
        gate = self._op("Mul", gate, self._op("Sigmoid", gate))
        inner = self._op("Mul", gate, self._linear(state, self._read(f"{name}.mlp.up_proj")))
        return self._linear(inner, self._read(f"{name}.mlp.down_proj"))

    def _norm(self, state: str, name: str) -> str:
        scale = self._constant(self._read(name))
        epsilon = self._shape.rms_norm_eps
        return self._op("SimplifiedLayerNormalization", state, scale, axis=-1, epsilon=epsilon)

    def _linear(self, state: str, matrix: Floats) -> str:
        rows, columns = matrix.shape
        blocks = np.pad(matrix, [(0, 0), (0, -columns % BLOCK)]).reshape(rows, -1, BLOCK)
        scales = np.maximum(np.abs(blocks).max(axis=-1), 1e-12) / 127
        blocks /= scales[..., None]
        blocks += 128.5
        inputs = [state, self._constant(blocks.astype(np.uint8)), self._constant(scales)]
        sizes = {"K": columns, "N": rows, "bits": 8, "block_size": BLOCK}
        return self._op("MatMulNBits", *inputs, domain=_CONTRIB, accuracy_level=4, **sizes)

    def _read(self, name: str) -> Floats:
        if (key := f"{name}.weight") not in self._files:
            raise ValueError(f"its weights lack {key}.")
        with safe_open(self._files[key], "numpy") as file:
            return np.asarray(file.get_tensor(key), dtype=np.float32)

    def _op(self, kind: str, *inputs: str, domain: str = "", **attributes: float) -> str:
        output = f"{kind}.{len(self._nodes)}"
        self._nodes.append(
            helper.make_node(kind, inputs, [output], "", "", domain, "", **attributes)
        )
        return output

    def _constant(self, array: NDArray[np.generic]) -> str:
        name = f"constant.{len(self._constants)}"
        if array.nbytes < _ALIGNMENT:
            tensor = numpy_helper.from_array(array, name)
        else:
            self._weights.write(bytes(-self._weights.tell() % _ALIGNMENT))
            kind = helper.np_dtype_to_tensor_dtype(array.dtype)
            tensor = TensorProto(name=name, dims=array.shape, data_type=kind)
            tensor.data_location = TensorProto.EXTERNAL
            place = {"location": _WEIGHTS, "offset": self._weights.tell(), "length": array.nbytes}
            for key, value in place.items():
                tensor.external_data.add(key=key, value=str(value))
            self._weights.write(array.data)
        self._constants.append(tensor)
        return name
