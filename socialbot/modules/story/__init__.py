"""A short story made up together: the user's hero, place, choices and twist all shape its end."""

from collections.abc import Iterator
from typing import cast

from socialbot import Act, Bid, Say, Setup, Tier, Topic, Turn, Words, ask, done, tell, words
from socialbot.modules.story.plots import Book, Option, Scene

_SURE = 0.7
_AS_AN_IDEA = 0.97
"""Below sad news, which may be real."""


class _Story(Topic):
    def setup(self, setup: Setup) -> None:
        self.book = Book.read(setup.content.file("knowledge/story.yml"))

    def bids(self, turn: Turn) -> Iterator[Bid]:
        if turn.in_task:
            return
        if not self.book.signs.isdisjoint(words(turn.text)):
            wish, confidence = turn.meaning("story", turn.text.lower().partition(" about ")[0])
            if wish and confidence >= _SURE:
                speak = _pick_up if wish == "resume" and _scene(turn) else self.open
                yield Bid(Tier.REQUEST, speak, "asked for a story", 0.99)
        if not turn.is_active:
            return
        said = " ".join(words(turn.text))
        if not _scene(turn) and said in self.book.encore:
            yield Bid(Tier.REQUEST, self.open, "asked for another", _AS_AN_IDEA)
        elif _scene(turn) and said in self.book.own_turn:
            # At any other time "you choose" asks for a new topic, and would win.
            yield Bid(Tier.SYSTEM, self._continue, "left it to the bot", 0.1)
        elif self._is_an_idea(turn):
            yield Bid(Tier.REQUEST, self._continue, "an idea for the story", _AS_AN_IDEA)
        elif turn.may_answer:
            yield Bid(Tier.CONTINUE, self._continue, "waiting for the story to go on")

    def eagerness(self, turn: Turn) -> float:
        return 0.0 if turn.rejected or turn.visited else turn.random.uniform(0.3, 0.5)

    def _is_an_idea(self, turn: Turn) -> bool:
        """Out of a story, "how about a ghost?" and "shout hello" would be for other modules."""
        scene, said = _scene(turn), f"{' '.join(words(turn.text))} "
        is_thing = said.partition(" ")[0] in self.book.determiners - {"you", "your"}
        if not scene or (turn.has(Act.COMPLAINT) and not is_thing) or said.endswith(" about you "):
            return False
        if scene.options:
            is_asking = turn.has(Act.FACTUAL_QUESTION)
            return bool(_option(turn, scene)) and turn.is_brief and not is_asking
        is_offered = said.startswith(tuple(f"{each} " for each in self.book.offers))
        is_plain = turn.may_answer and not (turn.question or turn.has(Act.COMMAND))
        return (is_offered or is_plain) and bool(_idea(turn, turn.text))


story = _Story("story")


@story.opener
def start(turn: Turn) -> Say:
    if turn.handed_over:
        return ask(turn.line("story.offer"), then=heard_offer, mine=turn.line("story.mine"))
    book, said = _book(turn), words(turn.text)
    told = str(turn.user.recall("story").get("plot"))
    plots = [name for name in book.plots if name != told] or list(book.plots)
    turn.random.shuffle(plots)
    plots.sort(key=lambda name: f"told {name}" in turn.notes)
    plot = next((n for n, p in book.plots.items() if not set(p.words).isdisjoint(said)), plots[0])
    turn.notes.update({"plot": plot, "scene": 0, "cast": {}, f"told {plot}": True})
    _, about, hero = turn.text.lower().partition(" about ")
    if about and (idea := _idea(turn, turn.text[-len(hero) :])):
        return _take(turn, idea, turn.line("story.begin"))
    return _put(turn, turn.line("story.begin"))


@story.step
def heard_offer(turn: Turn) -> Say | None:
    if turn.no:
        return done(turn.line("story.declined"))
    return start(turn) if turn.yes else None


@story.step
def heard_scene(turn: Turn) -> Say | None:
    if not (scene := _scene(turn)):
        return None
    said = " ".join(words(turn.text))
    leaves_it = turn.unsure or turn.is_flat or any(each in said for each in _book(turn).own_turn)
    if scene.options:
        option = _option(turn, scene)
        lead = None if option else _lead(turn, "story.my_pick" if leaves_it else "story.detour")
        option = option or turn.random.choice(scene.options)
        _cast(turn)[scene.name] = _filled(turn, option.later)
        return _next(turn, lead, _filled(turn, option.tell))
    if not leaves_it and (idea := _idea(turn, turn.text)):
        return _take(turn, idea)
    if (
        not (leaves_it or turn.is_dubious)
        and said.split()[:1] in (["i"], ["i'm"])
        and turn.is_brief
    ):
        return None  # a remark of the user's own, which another module can take up
    if not leaves_it and turn.first(f"retry {turn.notes['plot']} {scene.name}"):
        return _put(
            turn, turn.line("story.unfit" if turn.is_dubious else "story.shorter"), only_ask=True
        )
    return _take(turn, turn.random.choice(scene.spare), _lead(turn, "story.my_pick"))


@story.step
def heard_verdict(turn: Turn) -> Say | None:
    if not (turn.is_flat or turn.has(Act.APPRECIATION, Act.COMMENT, Act.THANKS, Act.OPINION)):
        return None
    key = "story.panned" if turn.understanding.sentiment < 0 else "story.credit"
    line = turn.line(key, hero=_cast(turn).get("hero"))
    return ask(line, turn.line("story.offer_another"), then=heard_offer)


def _lead(turn: Turn, key: str) -> str | None:
    """After a doubtful turn, any such line might sound like agreement."""
    return None if turn.is_dubious else turn.line(key)


def _pick_up(turn: Turn) -> Say:
    return _put(turn, turn.line("story.pick_up"))


def _take(turn: Turn, idea: str, *said: Words) -> Say:
    name = cast(Scene, _scene(turn)).name
    _cast(turn).update({f"a_{name}": idea, name: _book(turn).again(idea)})
    return _next(turn, *said)


def _next(turn: Turn, *said: Words) -> Say:
    turn.notes["scene"] = cast(int, turn.notes["scene"]) + 1
    if _scene(turn):
        return _put(turn, *said)
    plot = str(turn.notes["plot"])
    turn.user.remember("story", plot=plot, hero=_cast(turn)["a_hero"])
    return tell(*said, _filled(turn, _book(turn).plots[plot].ending), then=heard_verdict)


def _put(turn: Turn, *said: Words, only_ask: bool = False) -> Say:
    scene = cast(Scene, _scene(turn))
    mine = (
        turn.line("story.my_idea", idea=scene.spare[0]) if scene.spare else turn.line("story.mine")
    )
    told = None if only_ask else _filled(turn, scene.tell)
    return ask(*said, told, _filled(turn, scene.ask), then=heard_scene, expecting="text", mine=mine)


def _idea(turn: Turn, text: str) -> str | None:
    idea = None if turn.is_dubious else _book(turn).idea_in(turn, text)
    return idea if idea and turn.is_safe(idea) else None


def _option(turn: Turn, scene: Scene) -> Option | None:
    """The first one that the user names without denying it."""
    book, said = _book(turn), words(turn.text)
    for at, word in enumerate(said):
        if word in book.determiners or not book.denials.isdisjoint(said[max(at - 3, 0) : at]):
            continue
        for option in scene.options:
            names = words(_filled(turn, " ".join(option.words)))
            if word in names or word.removesuffix("s") in names:
                return option
    return None


def _filled(turn: Turn, text: str) -> str:
    """`{Hero}` is `{hero}` with a capital. The user's words are values, never the template."""
    parts = _cast(turn)
    capitals = {key.capitalize(): part[:1].upper() + part[1:] for key, part in parts.items()}
    return text.format_map(parts | capitals)


def _scene(turn: Turn) -> Scene | None:
    book, plot, at = _book(turn), turn.notes.get("plot"), turn.notes.get("scene")
    scenes = book.scenes(str(plot)) if plot in book.plots else ()
    return scenes[at] if isinstance(at, int) and at < len(scenes) else None


def _cast(turn: Turn) -> dict[str, str]:
    return cast(dict[str, str], turn.notes.setdefault("cast", {}))


def _book(turn: Turn) -> Book:
    return cast(_Story, turn.module).book
