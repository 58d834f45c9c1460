"""The model in training: a frozen chat model, LoRA adapters, and vectors for our own tokens."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import cast

import numpy as np
import torch
from numpy.typing import NDArray
from peft import LoraConfig, LoraModel, get_peft_model
from peft.tuners.lora import LoraLayer
from tokenizers import Tokenizer
from torch import Tensor
from transformers import DynamicCache, LlamaForCausalLM

from socialbot.errors import ModelError
from socialbot.nlg.generation.chat import CONTROL_TOKENS, FITS, ChatFormat
from socialbot.nlg.generation.checkpoint import Checkpoint
from socialbot.nlg.generation.llama import Shape
from socialbot.nlg.tuning.packing import Pack
from socialbot.nlg.tuning.recipe import Recipe


class Student:
    def __init__(self, base: Checkpoint, recipe: Recipe, device: torch.device) -> None:
        self._device, self._is_bf16 = device, _has_bf16(device)
        try:
            Shape.of(json.loads(base.file("config.json").read_bytes()))
            chat = base.chat()
            config = json.loads(base.file("tokenizer_config.json").read_bytes())
            tokenizer = Tokenizer.from_file(str(base.file("tokenizer.json")))
            self._model = LlamaForCausalLM.from_pretrained(
                base.fetched(),
                dtype=torch.bfloat16 if self._is_bf16 else torch.float32,
                attn_implementation="sdpa",
                use_safetensors=True,
            )
        except ModelError:
            raise
        except Exception as error:  # tokenizers raises nothing narrower
            raise ModelError(f"Cannot fine-tune {base.model}: {error}") from error
        self._tokenizer_config = config | {"chat_template": chat["template"]}

        torch.manual_seed(recipe.seed)
        own = [token for pair in CONTROL_TOKENS.values() for token in pair if recipe.controls]
        controls = len(own)
        own += [FITS] if recipe.distractors else []
        vectors = self._add_tokens(own, tokenizer).to(device)
        self.controls = torch.nn.Parameter(vectors[:controls].clone())
        self.fits = torch.nn.Parameter(vectors[controls:].clone())
        ids = [tokenizer.token_to_id(token) for token in own]
        self._own = torch.tensor(ids, dtype=torch.int64, device=device)
        self.format = ChatFormat(tokenizer, chat)
        if self.format.end is None:
            raise ModelError(f"Cannot fine-tune {base.model}: its tokenizer has no eos_token.")

        lora = LoraConfig(r=recipe.rank, lora_alpha=2 * recipe.rank, target_modules="all-linear")
        self._adapted = get_peft_model(self._model, lora).to(device).eval()
        self.adapters = [weight for weight in self._adapted.parameters() if weight.requires_grad]
        for layer in self._adapted.modules():
            if isinstance(layer, LoraLayer):
                layer.cast_input_dtype_enabled = False  # autocast would only cast it back

    @property
    def _vectors(self) -> Tensor:
        """Of our own tokens. Each serves as both the token's embedding and its row in the head."""
        return torch.cat([self.controls, self.fits])

    def read(self, pack: Pack) -> Tensor:
        """The final hidden state at each place."""
        return self._run(pack.tokens, pack.positions, pack.visible())

    def log_probs(self, states: Tensor) -> Tensor:
        with self._fast():
            logits: Tensor = self._model.lm_head(states)
        return logits.float().index_copy_(1, self._own, states @ self._vectors.T).log_softmax(1)

    @torch.no_grad()
    def ramble(self, prompts: Sequence[Sequence[int]], length: int) -> list[list[int]]:
        """Go on greedily from each prompt, never ending the turn."""
        pack, cache = Pack(), DynamicCache(config=self._model.config)
        ends = [pack.add(prompt)[-1] for prompt in prompts]
        visible = pack.visible()
        states = self._run(pack.tokens, pack.positions, visible, cache)[ends]
        visible, steps = visible[ends], list[list[int]]()
        while True:
            log_probs = self.log_probs(states)
            log_probs[:, list(self.format.special)] = -torch.inf
            steps.append(log_probs.argmax(1).tolist())
            if len(steps) == length:
                return [list(tokens) for tokens in zip(*steps, strict=True)]
            visible = np.hstack([visible, np.eye(len(prompts), dtype=bool)])
            positions = [len(prompt) + len(steps) - 1 for prompt in prompts]
            states = self._run(steps[-1], positions, visible, cache)

    @torch.no_grad()
    def save(self, folder: Path) -> None:
        """Write an ordinary model with the adapters merged in. It cannot be trained after this."""
        cast(LoraModel, self._adapted.base_model).merge_and_unload()
        for layer in (self._model.model.embed_tokens, self._model.lm_head):
            layer.weight[self._own] = self._vectors.to(layer.weight.dtype)
        torch.nn.Module.to(self._model, torch.bfloat16)
        self._model.save_pretrained(folder)
        self.format.tokenizer.save(str(folder / "tokenizer.json"))
        config = json.dumps(self._tokenizer_config, indent=2)
        (folder / "tokenizer_config.json").write_text(config, encoding="utf-8")

    @torch.no_grad()
    def _add_tokens(self, tokens: Sequence[str], tokenizer: Tokenizer) -> Tensor:
        """A new token starts halfway between its own word and the average one."""
        table = self._model.model.embed_tokens.weight.float()
        vectors = torch.zeros(len(tokens), table.shape[1])
        for row, token in enumerate(tokens):
            if (known := tokenizer.token_to_id(token)) is not None:
                vectors[row] = table[known]
            else:
                word = tokenizer.encode(f" {token.strip('<|>')}", add_special_tokens=False).ids
                vectors[row] = (table[word].mean(0) + table.mean(0)) / 2
        tokenizer.add_special_tokens(list(tokens))
        if tokenizer.get_vocab_size() > len(table):
            self._model.resize_token_embeddings(tokenizer.get_vocab_size(), mean_resizing=False)
        return vectors

    def _run(
        self,
        tokens: Sequence[int],
        positions: Sequence[int],
        visible: NDArray[np.bool_],
        cache: DynamicCache | None = None,
    ) -> Tensor:
        ids = torch.tensor(tokens, device=self._device)
        is_own = (ids[:, None] == self._own).float()
        frozen = self._model.model.embed_tokens(ids).float()
        inputs = frozen * (1 - is_own.sum(1, keepdim=True)) + is_own @ self._vectors
        with self._fast():
            states: Tensor = self._model.model(
                inputs_embeds=inputs[None],
                position_ids=torch.tensor([positions], device=self._device),
                attention_mask=torch.from_numpy(visible).to(self._device)[None, None],
                cache=cache,
                use_cache=cache is not None,
            ).last_hidden_state
        return states[0].float()

    def _fast(self) -> torch.autocast:
        return torch.autocast(self._device.type, torch.bfloat16, enabled=self._is_bf16)


def _has_bf16(device: torch.device) -> bool:
    """In hardware. Emulated, it is slower than float32."""
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return any(map(torch.cpu.get_capabilities().get, ("avx512_bf16", "amx_bf16")))
