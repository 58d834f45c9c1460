"""Both runtimes against transformers, with a tiny random model, on a GPU if there is one."""

import copy
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import numpy as np
import pytest

from socialbot import Message, Prompt
from socialbot.errors import ModelError
from socialbot.nlg.generation.checkpoint import Checkpoint
from socialbot.nlg.generation.cpu import cpu_runtime
from socialbot.nlg.generation.local import LocalGenerator

NEVER = float("inf")


@pytest.fixture
def model(tiny):
    import torch

    return copy.deepcopy(tiny[1]).to("cuda" if torch.cuda.is_available() else "cpu")


def on_torch(model):
    from socialbot.nlg.generation.cuda import torch_runtime

    return torch_runtime(model)


def expected(tiny, tokens):
    import torch

    with torch.no_grad():
        return tiny[1](torch.tensor([tokens]), logits_to_keep=1).logits[0, -1].numpy()


@pytest.mark.parametrize(("kind", "error"), [("int8", 0.1), ("bf16", 0.05), ("fp32", 0.001)])
def test_branches_of_one_cache_give_the_logits_of_transformers(tiny, model, tmp_path, kind, error):
    if kind == "int8":
        runtime = cpu_runtime(Checkpoint(str(tiny[0])).for_cpu(tmp_path))
    else:
        if kind == "bf16":
            for weight in model.parameters():
                weight.data = weight.data.bfloat16()
        runtime = on_torch(model)

    def check(logits, tokens):
        assert np.std(logits - expected(tiny, tokens)) < error
        assert np.std(logits - expected(tiny, [*tokens[:-1], 11, tokens[-1]])) > error

    with runtime.tree(0) as tree:
        tree.read(list(range(100, 290)), NEVER)
        prompt = [*range(100, 240), *range(500, 510)]
        check(tree.read(prompt, NEVER), prompt)
        for replies in ([(21,), (31,), (21,)], [(31, 32), (31, 42), (21, 22)], [(31, 42, 43)]):
            for logits, reply in zip(tree.extend(replies), replies, strict=True):
                check(logits, [*prompt, *reply])


def test_waiting_conversations_share_one_pass_and_do_not_mix(tiny, model, monkeypatch):
    from socialbot.nlg.generation.cuda import _Batcher

    batches, serve, started = [], _Batcher._serve, threading.Event()

    def serve_once_all_wait(batcher, batch):
        started.set()
        while not batches and len(batcher._waiting) < 3:
            time.sleep(0.01)
        batches.append(len(batch))
        serve(batcher, batch)

    monkeypatch.setattr(_Batcher, "_serve", serve_once_all_wait)
    runtime, prompts = on_torch(model), [list(range(n, 2 * n)) for n in (3, 5, 6, 7)]
    with ExitStack() as held, ThreadPoolExecutor(4) as threads:
        trees, reads = [held.enter_context(runtime.tree(0)) for _ in prompts], []
        for tree, prompt in zip(trees, prompts, strict=True):
            reads.append(threads.submit(tree.read, prompt, NEVER))
            started.wait()
        for read, prompt in zip(reads, prompts, strict=True):
            assert np.allclose(read.result(), expected(tiny, prompt), atol=0.001)
        assert batches == [1, 3]
        for tree, prompt in zip(trees, prompts, strict=True):
            assert np.allclose(tree.extend([(9,)])[0], expected(tiny, [*prompt, 9]), atol=0.001)


def test_a_conversation_that_finds_no_free_cache_in_time_goes_without(tiny, tmp_path):
    runtime = cpu_runtime(Checkpoint(str(tiny[0])).for_cpu(tmp_path))
    with runtime.tree(0) as first, runtime.tree(0) as second:
        assert first and second is None
    with runtime.tree(0) as third:
        assert third is first


def test_torch_serves_the_same_decoder_and_reports_a_failure(tiny, model, tmp_path, monkeypatch):
    folder, _ = Checkpoint(str(tiny[0])).for_gpu(tmp_path)
    generator = LocalGenerator(folder, on_torch(model))
    prompt = Prompt("", [Message("user", "hi")], sentences=1, openings=[["Hello there."]])
    assert generator.sample(prompt, count=2, seed=1, seconds=600) == ["Hello there."]

    def fail(*_):
        raise RuntimeError("out of memory")

    monkeypatch.setattr("socialbot.nlg.generation.cuda._Shape.run", fail)
    with pytest.raises(ModelError, match="out of memory"):
        generator.sample(prompt, count=2, seed=1, seconds=600)
