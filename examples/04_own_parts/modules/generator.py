"""A generator of your own. Its words are checked and ranked as a model's are."""

from socialbot import Generator, Prompt


class Listener(Generator):
    def sample(self, prompt: Prompt, *, count: int, seed: int, seconds: float) -> list[str]:
        last_word = prompt.messages[-1].text.split()[-1].strip(".!?")
        return [f"I know little about {last_word}. How did you get started with {last_word}?"]
