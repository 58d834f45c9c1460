"""A random model with a few hundred tokens, which learns a handful of lines in a second."""

import json

import pytest

from socialbot import Settings
from socialbot.nlg.generation import prepare_generator
from socialbot.nlg.tuning import DataSet, Dialogue, Recipe

TEMPLATE = (
    "{% for m in messages %}<|start|>{{ m.role }}\n{{ m.content }}<|end|>{% endfor %}"
    "{% if add_generation_prompt %}<|start|>assistant\n{% endif %}"
)
TALK = {
    "tea": ("Tea is calming.", "Which tea?"),
    "rain": ("Rain is cosy.", "Which storm?"),
    "chess": ("Chess takes patience.", "Which opening?"),
    "bread": ("Bread smells lovely.", "Which loaf?"),
}


@pytest.fixture(scope="session")
def talk():
    """For each thing that the user says, a statement and a question."""
    return TALK


@pytest.fixture(scope="session")
def base(tmp_path_factory):
    import torch
    from tokenizers import ByteLevelBPETokenizer
    from transformers import LlamaConfig, LlamaForCausalLM

    folder, tokenizer = tmp_path_factory.mktemp("base"), ByteLevelBPETokenizer()
    texts = ["user", "assistant", *TALK, *(reply for pair in TALK.values() for reply in pair)]
    tokenizer.train_from_iterator(
        texts, 400, 1, show_progress=False, special_tokens=["<|start|>", "<|end|>"]
    )
    tokenizer.save(str(folder / "tokenizer.json"))
    chat = {"chat_template": TEMPLATE, "eos_token": "<|end|>"}
    (folder / "tokenizer_config.json").write_text(json.dumps(chat))
    config = LlamaConfig(
        vocab_size=tokenizer.get_vocab_size(),
        hidden_size=64,
        intermediate_size=64,
        num_hidden_layers=2,
        num_attention_heads=4,
        num_key_value_heads=2,
        initializer_range=0.15,
    )
    torch.manual_seed(0)
    LlamaForCausalLM(config).to(torch.bfloat16).save_pretrained(folder)
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    yield folder
    torch.set_num_threads(threads)


@pytest.fixture(scope="session")
def statements():
    pairs = [(heard, said) for heard, (said, _) in TALK.items()] * 5
    return [Dialogue.of_reply([h], s, id=f"line {n}") for n, (h, s) in enumerate(pairs)]


@pytest.fixture
def tune(base, statements, tmp_path):
    """`tune(sets, **recipe)` trains into tmp_path / "model", and returns the scores."""
    from socialbot.nlg.tuning.trainer import train

    def run(sets=None, out="model", report=lambda _: None, restart=False, **recipe):
        usual = {"base": str(base), "steps": 2, "learning_rate": 0.005, "distractors": 0}
        return train(
            sets or [DataSet("statements", statements)],
            tmp_path / out,
            Recipe(**usual | recipe),
            device="cpu",
            report=report,
            restart=restart,
        )

    return run


@pytest.fixture
def serve(tmp_path):
    """Load a folder as the `generator` setting does."""

    def load(folder="model"):
        settings = Settings(
            generator=str(tmp_path / folder), generator_device="cpu", cache=tmp_path / "cache"
        )
        return prepare_generator(settings)()

    return load
