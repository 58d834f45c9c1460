"""Our decoder beside its peers, in one run: a prompt of 256 tokens, with the controls on.

python benchmarks/generation_speed.py cpu   4 samples of 24 tokens; needs `pip install ctranslate2`
python benchmarks/generation_speed.py gpu   8 samples of 32 tokens; the 1.7B shape, random weights

Every sample is made to run its full length. "Cached" means that the first 216 tokens are the same
each time; ours keeps whole chunks only, so it reads 64 tokens again where CTranslate2 reads 40.
"""

import argparse
import statistics
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from random import Random

import numpy as np
import torch
from tokenizers import Tokenizer
from transformers import AutoConfig, AutoModelForCausalLM

from socialbot import Content, Message, Prompt, Settings
from socialbot.models import built, fetch
from socialbot.nlg.generation import GPU_MODEL, GPU_REVISION, MODEL, REVISION
from socialbot.nlg.generation.checkpoint import Checkpoint
from socialbot.nlg.generation.cpu import cpu_runtime
from socialbot.nlg.generation.cuda import torch_runtime
from socialbot.nlg.generation.runtime import Runtime
from socialbot.nlg.generation.sampling import Search

PROMPT, FIXED = 256, 216
THREADS = 2
STEERED = Prompt(
    "", [Message("assistant", "How was the walk?"), Message("user", "it rained a lot")]
)


class Workload:
    def __init__(self, samples: int, length: int) -> None:
        self.samples, self.length = samples, length
        self.tokenizer = Tokenizer.from_file(str(fetch(MODEL, "tokenizer.json", REVISION)))
        text = Content().file("knowledge/generation/prompt.yml").read_text(encoding="utf-8")
        self._text, self._random = self.tokenizer.encode(text).ids, Random(0)

    def prompt(self, cached: bool) -> list[int]:
        kept = FIXED if cached else 0
        start = self._random.randrange(FIXED, len(self._text) - PROMPT)
        return self._text[:kept] + self._text[start : start + PROMPT - kept]

    def ours(self, runtime: Runtime, cached: bool) -> None:
        search = Search(STEERED, self.tokenizer, (), self.samples, seed=1)
        with runtime.tree(600) as tree:
            logits = np.tile(tree.read(self.prompt(cached), float("inf")), (self.samples, 1))
            for step in range(1, self.length + 1):
                search.live = [search._draw(*row) for row in zip(search.live, logits, strict=True)]
                if step < self.length:
                    logits = tree.extend([sample.tokens for sample in search.live])

    def generate(self, model: torch.nn.Module, **options: object) -> None:
        tokens = torch.tensor([self.prompt(False)] * self.samples, device=model.device)
        lengths = {"min_new_tokens": self.length, "max_new_tokens": self.length}
        mask = torch.ones_like(tokens)
        model.generate(tokens, attention_mask=mask, do_sample=True, **lengths, **options).tolist()


def timed(name: str, work: Callable[[], object], runs: int, warm: bool = True) -> float:
    if warm:
        work()
    seconds = []
    for _ in range(runs):
        started = time.perf_counter()
        work()
        seconds.append(time.perf_counter() - started)
    print(f"{name}: {statistics.median(seconds):.3f} s", flush=True)
    return statistics.median(seconds)


def cpu(runs: int) -> None:
    import ctranslate2

    work, cache = Workload(samples=4, length=24), Settings().cache
    runtime = cpu_runtime(Checkpoint(MODEL, REVISION).for_cpu(cache), THREADS)
    _, source = Checkpoint(MODEL, REVISION).for_gpu(cache)
    fetch(MODEL, "generation_config.json", REVISION)
    converter = ctranslate2.converters.TransformersConverter(str(source))
    folder = built(
        cache / "benchmarks" / f"ctranslate2-{REVISION[:8]}",
        lambda out: converter.convert(str(out), quantization="int8", force=True),
    )
    peer = ctranslate2.Generator(str(folder), compute_type="int8", intra_threads=THREADS)

    def translate(as_batch: bool) -> None:
        tokens = [work.tokenizer.id_to_token(token) for token in work.prompt(cached=True)]
        peer.generate_batch(
            [tokens[FIXED:]] * (work.samples if as_batch else 1),
            num_hypotheses=1 if as_batch else work.samples,
            static_prompt=tokens[:FIXED],
            include_prompt_in_result=False,
            min_length=work.length,
            max_length=work.length,
            sampling_topk=40,
        )

    timed("socialbot, nothing cached", lambda: work.ours(runtime, cached=False), runs)
    ours = timed("socialbot, cached", lambda: work.ours(runtime, cached=True), runs)
    best = min(
        timed("CTranslate2 int8, cached, as a batch", lambda: translate(True), runs),
        timed("CTranslate2 int8, cached, as hypotheses", lambda: translate(False), runs),
    )
    torch.set_num_threads(THREADS)
    model = AutoModelForCausalLM.from_pretrained(source, dtype=torch.float32)
    plain = timed("transformers fp32", lambda: work.generate(model), 1, warm=False)
    print(f"{best / ours:.1f}x CTranslate2 at its best, {plain / ours:.1f}x transformers")


def gpu(runs: int) -> None:
    work = Workload(samples=8, length=32)
    config = AutoConfig.from_pretrained(GPU_MODEL, revision=GPU_REVISION)
    with torch.device("cuda"):
        model = AutoModelForCausalLM.from_config(config, dtype=torch.bfloat16).eval()
    runtime, prompt = torch_runtime(model), work.prompt(cached=False)
    with runtime.tree(0) as tree, torch.no_grad():
        theirs = model(torch.tensor([prompt], device="cuda")).logits[0, -1].float().cpu().numpy()
        error = np.abs(tree.read(prompt, float("inf")) - theirs).max()
    print(f"largest difference from transformers' logits: {error:.3f}")

    ours = timed("socialbot", lambda: work.ours(runtime, cached=False), runs)
    with ThreadPoolExecutor(8) as threads:
        eight = [runtime] * 8, [False] * 8
        timed("socialbot, 8 at once", lambda: list(threads.map(work.ours, *eight)), runs)
    static = {"cache_implementation": "static"}  # `generate` then compiles the model itself
    compiled = timed("transformers, compiled", lambda: work.generate(model, **static), runs)
    print(f"{compiled / ours:.1f}x transformers")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("device", choices=["cpu", "gpu"])
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    {"cpu": cpu, "gpu": gpu}[options.device](options.runs)


if __name__ == "__main__":
    main()
