"""A model behind an OpenAI-compatible server, such as Ollama, vLLM or llama.cpp."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor

import httpx2
from pydantic import BaseModel, Field, SecretStr, ValidationError

from socialbot.errors import ModelError
from socialbot.nlg.generation.ending import MAX_TOKENS, whole_sentences
from socialbot.nlg.generation.prompt import Decoding, Prompt
from socialbot.nlg.generation.steering import Steering
from socialbot.text import clean

_MAX_BYTES = 1_000_000
_UNSAMPLED = ("greedy", "beam")  # the protocol has no beam search
_THOUGHTS = re.compile(r"\A.*</think>|<think>.*\Z", re.DOTALL)


class _Message(BaseModel):
    content: str | None = None


class _Choice(BaseModel):
    message: _Message


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)


class ServerGenerator:
    def __init__(self, url: str, model: str | None, api_key: SecretStr | None) -> None:
        try:
            base = httpx2.URL(url)
        except httpx2.InvalidURL as error:
            raise ModelError(f"The generator's URL is not valid: {error}") from None
        if not base.host:
            raise ModelError("The generator's URL names no host.")
        path = base.path.rstrip("/").removesuffix("/chat/completions") or "/v1"
        self._url = base.copy_with(path=f"{path}/chat/completions")
        self._name = f"The generator's server at {base.netloc.decode()}"
        self._model = model
        self._key = api_key.get_secret_value().strip() if api_key else ""
        if not (self._key.isascii() and self._key.isprintable()):
            raise ModelError("generator_api_key holds characters that no key can have.")
        self._tls = httpx2.create_ssl_context()

    def sample(self, prompt: Prompt, *, count: int, seed: int, seconds: float) -> list[str]:
        if seconds <= 0 or count <= 0:
            return []
        if prompt.decoding.method in _UNSAMPLED:
            count = 1
        with ThreadPoolExecutor(1) as thread:  # the caller's own thread may be running a loop
            texts = thread.submit(asyncio.run, self._ask_all(prompt, count, seed, seconds)).result()
        spoken = (whole_sentences(_THOUGHTS.sub("", text), prompt.sentences) for text in texts)
        replies = dict.fromkeys(" ".join(reply) for reply in spoken if reply)
        return sorted(replies, key=Steering(prompt).score, reverse=True)

    async def _ask_all(self, prompt: Prompt, count: int, seed: int, seconds: float) -> list[str]:
        """One request a sample, as Ollama ignores `n`. Hanging up stops the server's work."""
        headers = {"Authorization": f"Bearer {self._key}"} if self._key else {}
        async with httpx2.AsyncClient(headers=headers, timeout=None, verify=self._tls) as client:
            asks = [self._ask(client, prompt, (seed + n) % 2**31) for n in range(count)]
            results = await asyncio.gather(
                *(asyncio.wait_for(ask, seconds) for ask in asks), return_exceptions=True
            )
        texts = [result for result in results if isinstance(result, str)]
        for result in results:
            if not texts and not isinstance(result, str | TimeoutError):
                raise result
        return texts

    async def _ask(self, client: httpx2.AsyncClient, prompt: Prompt, seed: int) -> str:
        request = {
            **({"model": self._model} if self._model else {}),
            "messages": prompt.chat(),
            "max_tokens": MAX_TOKENS,
            **_sampling(prompt.decoding),
            "seed": seed,
        }
        body = bytearray()
        try:
            async with client.stream("POST", self._url, json=request) as response:
                async for chunk in response.aiter_bytes():
                    body += chunk
                    if len(body) > _MAX_BYTES:
                        raise ModelError(f"{self._name} sent more than {_MAX_BYTES:,} bytes.")
        except httpx2.HTTPError as error:
            raise ModelError(f"{self._name} cannot be reached: {error!r}") from error
        if not response.is_success:
            raise ModelError(self._refusal(response))
        try:
            return _Completion.model_validate_json(body).choices[0].message.content or ""
        except ValidationError:
            raise ModelError(f"{self._name} did not answer with a chat completion.") from None

    def _refusal(self, response: httpx2.Response) -> str:
        """The body is left out: servers quote the user's words and the key there."""
        status = clean(f"{response.status_code} {response.reason_phrase}")
        if response.status_code in (401, 403):
            return f"{self._name} answered {status}. Check generator_api_key."
        if response.status_code in (400, 404, 422):
            return f"{self._name} answered {status}. Check the URL and generator_model."
        return f"{self._name} answered {status}."


def _sampling(decoding: Decoding) -> dict[str, float]:
    if decoding.method in _UNSAMPLED:
        return {"temperature": 0}
    if decoding.method == "top_k":
        return {"temperature": decoding.temperature, "top_k": decoding.top_k, "top_p": 1}
    return {"temperature": decoding.temperature, "top_p": decoding.top_p}
