import asyncio
import json
import os
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from socialbot import Controls, Decoding, Message, Prompt, Settings
from socialbot.channels.cli import app
from socialbot.errors import ModelError
from socialbot.nlg.generation import prepare_generator

PROMPT = Prompt("Be brief.", [Message("user", "i like owls")])


def sample(url, seconds=60, prompt=PROMPT, **settings):
    generator = prepare_generator(Settings(generator=url, **settings))()
    return generator.sample(prompt, count=2, seed=10, seconds=seconds)


@pytest.mark.parametrize("path", ["", "/", "/v1", "/v1/", "/v1/chat/completions"])
def test_each_sample_is_one_seeded_request(server, path):
    server.replies = ["Owls are quiet. Seen one? I ask because", "They hunt at night."]
    replies = sample(server.url + path, generator_model="small", generator_api_key="secret")
    assert sorted(replies) == ["Owls are quiet. Seen one?", "They hunt at night."]
    assert sorted(body["seed"] for _, _, body in server.requests) == [10, 11]
    for asked, headers, body in server.requests:
        assert (asked, headers["Authorization"]) == ("/v1/chat/completions", "Bearer secret")
        assert (body["model"], body["messages"]) == ("small", PROMPT.chat())


@pytest.mark.parametrize(
    ("content", "replies"),
    [(None, []), ("<think>They like owls.", []), ("<think>Hm.</think>\nHoot.", ["Hoot."])],
)
def test_a_models_thoughts_are_never_spoken(server, content, replies):
    server.replies = [content]
    assert sample(server.url) == replies


@pytest.mark.parametrize(
    ("status", "body", "cause"),
    [
        (401, b"bad key secret", "401 Unauthorized. Check generator_api_key"),
        (404, b"no model for i like owls", "Check the URL and generator_model"),
        (503, b"", "503"),
        (200, b"<html>", "did not answer with a chat completion"),
        (200, b'{"choices": []}', "did not answer with a chat completion"),
        (200, b" " * 2_000_000, "more than 1,000,000 bytes"),
    ],
    ids=["key", "model", "loading", "html", "empty", "huge"],
)
def test_a_failure_names_its_cause_but_no_secret_or_words(server, status, body, cause):
    server.replies = [(status, body)]
    with pytest.raises(ModelError, match=cause) as raised:
        sample(server.url, generator_api_key="secret")
    assert "secret" not in str(raised.value) and "owls" not in str(raised.value)


def test_a_server_that_is_down_is_reported(server):
    server.stop()
    with pytest.raises(ModelError, match="cannot be reached"):
        sample(server.url)


def test_one_failed_request_does_not_lose_the_others(server):
    server.replies = [(500, b""), "Hoot."]
    assert sample(server.url) == ["Hoot."]


def test_a_server_that_never_answers_is_hung_up_on(server):
    server.replies = [...]
    assert sample(server.url, seconds=1) == []
    assert not server.requests or server.hung_up.wait(30)


def test_it_can_be_called_from_a_running_event_loop(server):
    async def host():
        return sample(server.url)

    server.replies = ["Hoot."]
    assert asyncio.run(host()) == ["Hoot."]


def test_a_url_without_a_host_is_refused():
    with pytest.raises(ModelError, match="names no host"):
        sample("http://")


@pytest.mark.parametrize(
    ("control", "more", "less"),
    [
        ("repetition", "Owls hunt mice.", "Owls hunt owls hunt owls."),
        ("specificity", "Feathers muffle flight.", "That is so good."),
        ("relatedness", "Birds have wings.", "Cars have wheels."),
        ("questions", "Have you seen one?", "I have seen one."),
        ("politeness", "Thanks, that is great.", "Why is that wrong."),
    ],
)
def test_with_no_logits_each_control_acts_on_the_order(server, control, more, less):
    server.replies = [more, less]
    for weight, order in (1, [more, less]), (-1, [less, more]):
        controls = replace(Controls(0, 0, 0, 0, 0), **{control: weight})
        prompt = Prompt("", [Message("user", "i like eagles")], controls=controls)
        assert sample(server.url, prompt=prompt) == order


def test_greedy_decoding_is_one_request_at_temperature_zero(server):
    server.replies = ["Hoot."]
    sample(server.url, prompt=replace(PROMPT, decoding=Decoding("greedy")))
    assert [body["temperature"] for _, _, body in server.requests] == [0]


@pytest.mark.skipif("TEST_GENERATOR_URL" not in os.environ, reason="needs .ci/llama")
@pytest.mark.parametrize("method", ["greedy", "top_k", "nucleus"])
def test_a_real_server_writes_whole_sentences(method):
    prompt = Prompt("Be brief.", [Message("user", "How are you?")], 1, decoding=Decoding(method))
    replies = sample(os.environ["TEST_GENERATOR_URL"], seconds=300, prompt=prompt)
    assert replies and all(reply[-1] in ".!?" for reply in replies)


def test_a_server_is_measured_on_all_but_perplexity(server, tmp_path):
    reply = {"speaker": "bot", "text": "owls hunt at night", "candidates": ["i sell shoes ."]}
    dialogue = {"persona": ["i like owls ."], "turns": [{"speaker": "user", "text": "hi"}, reply]}
    (tmp_path / "chat.jsonl").write_text(json.dumps(dialogue))
    server.replies = ["Owls sleep at noon."]
    command = ["eval", "chat", str(tmp_path / "chat.jsonl"), "--all", "--generator", server.url]
    found = json.loads(CliRunner().invoke(app, [*command, "--json"]).stdout)
    assert (found["perplexity"], found["f1"], found["hits"]) == (None, 0.5, 1)
    assert server.requests[0][2]["messages"][0] == {"role": "system", "content": "I like owls."}
