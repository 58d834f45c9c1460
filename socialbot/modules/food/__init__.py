"""Food: dishes and where they come from, and what to make tonight."""

from collections.abc import Iterator
from functools import partial
from typing import cast

from socialbot import Act, Bid, Say, Setup, Tier, Turn, Words, acknowledge, answer, ask, words
from socialbot.modules.food.kitchen import DIETS, Kitchen, diet
from socialbot.modules.subject import (
    Subject,
    Thing,
    about,
    fact_about,
    follow_up,
    go_on,
    is_disliked,
    is_under_way,
    keep_favourite,
    look_up,
    named,
    next_point,
    plain_answer,
    says,
    was_raised,
)

_SURE = 0.75
_ABOVE_THE_SEARCH = 1.0
_BETTER_THAN_A_DISH = 0.95
_DISHES_NAMED = 4
_JUST_A_DISH = 4
_SUGGESTIONS = 3
_A_MISHAP = -0.5


class _Food(Subject):
    def setup(self, setup: Setup) -> None:
        super().setup(setup)
        self.kitchen = Kitchen.read(setup.content)

    def bids(self, turn: Turn) -> Iterator[Bid]:
        yield from super().bids(turn)
        is_near = turn.is_active or self._is_related(turn) or turn.requested == "restaurants"
        asks = turn.question or turn.has(Act.COMMAND) or turn.requested == self.name
        if turn.is_active and not asks and turn.may_answer and _only_names_food(turn):
            yield Bid(Tier.REQUEST, self._continue, "a dish, as an answer", _ABOVE_THE_SEARCH)
        if turn.in_task or not (is_near and asks):
            return
        dish = turn.entity("food", pronouns=True)
        is_dish = dish and not dish.pronoun and not _cuisine_of(turn, dish.text)
        text = turn.text.replace(dish.text, "pizza") if dish and is_dish else turn.text
        wish, confidence = turn.meaning("food", text)
        if wish and confidence >= _SURE:
            yield Bid(Tier.REQUEST, partial(_grant, wish), f"asked for {wish}", _ABOVE_THE_SEARCH)

    def follow_user(self, turn: Turn) -> Say | None:
        say = super().follow_user(turn)
        diet(turn)
        cue = None if turn.understanding.navigation else self.matcher.cue(turn)
        if not (cue and cue.is_sure and cue.point == "allergy") or turn.is_dubious:
            return say
        self.kitchen.avoid(turn, turn.text)
        return say or go_on(turn, acknowledge(turn.line("food.another_allergy")))


food = _Food("food", entities=["food"])


@food.course
def course(turn: Turn, *said: Words) -> Say | None:
    if turn.first("favourite"):
        if known := turn.user.recall("favourites").get("food"):
            return follow_up(turn, "cooks", *said, turn.line("food.recalled", dish=known))
        question, mine = turn.line("food.ask_favourite"), turn.line("food.my_favourite")
        return ask(*said, question, then=heard_favourite, expecting="food", mine=mine)
    if is_under_way(turn, "tomatoes") and turn.first("fridge"):
        question, mine = turn.line("food.ask_fridge"), turn.line("food.my_fridge")
        return ask(*said, question, then=heard_ingredient, expecting=("food", "text"), mine=mine)
    return next_point(turn, *said)


@food.on_named
def named_dish(turn: Turn, dish: Thing) -> Say | None:
    if turn.knowledge.questions.looks_like_one(
        turn.text if turn.question else turn.text.rstrip("?")
    ):
        return None
    cue, dislikes = _food(turn).matcher.cue(turn), is_disliked(turn, dish)
    if cue and cue.is_sure and (dislikes or not dish.details or cue.score > _BETTER_THAN_A_DISH):
        return None  # an allergy or a diet, say, which matters more than the dish
    if dislikes:
        _food(turn).kitchen.avoid(turn, dish.name)
        return go_on(turn, acknowledge(turn.line("food.disliked", dish=_spoken(dish))))
    if not turn.is_brief and about(turn, dish).sentiment <= _A_MISHAP:
        return None  # praise for the dish would be no reply to a burnt one
    cuisine, dishes = _cuisine(turn)
    if dishes and not dish.details:
        turn.first("favourite")
        return go_on(turn, acknowledge(turn.line("food.cuisine", cuisine=cuisine, dishes=dishes)))
    if not dish.details and (turn.is_dubious or not (turn.is_active and turn.is_brief)):
        return None
    turn.first("favourite")
    name = _spoken(dish)
    is_asked_for = turn.active and "food" in turn.active.expecting
    if not dish.details and (dish.title or len(words(name)) > 1 or not is_asked_for):
        return go_on(turn, acknowledge(turn.line("food.plain", dish=name)))
    if not dish.details:
        question, mine = turn.line("food.ask_about", dish=name), turn.line("food.my_taste")
        return ask(question, then=heard_description, mine=mine, dish=name)
    praise = turn.line("food.admire", dish=name, highlight=dish.details.get("highlight"))
    origin = dish.details.get("origin")
    fact = fact_about(turn, dish) if "fact" in dish.details or not origin else None
    extra = fact or (turn.line("food.roots", origin=origin) if origin else None)
    return go_on(turn, acknowledge(praise), extra)


@food.step
def heard_favourite(turn: Turn) -> Say | None:
    cuisine, dishes = _cuisine(turn)
    dish = named(turn, "food")
    if dishes and not (dish and dish.details) and not turn.no:
        keep_favourite(turn, "food", f"{cuisine} food")
        return go_on(turn, acknowledge(turn.line("food.cuisine", cuisine=cuisine, dishes=dishes)))
    if not dish and (meat := turn.entity("animal")) and turn.is_brief:
        keep_favourite(turn, "food", meat.text)
        return go_on(turn, acknowledge(turn.line("food.plain", dish=meat.text)))
    if not dish or is_disliked(turn, dish):
        return None
    keep_favourite(turn, "food", _spoken(dish))
    turn.first(f"food {dish.name}")
    return named_dish(turn, dish)


@food.step
def heard_description(turn: Turn, dish: str) -> Say | None:
    if turn.is_flat or turn.unsure or not turn.is_benign:
        return None
    part = turn.entity("food", "animal")
    line = turn.line("food.described", dish=dish, part=part.text if part else None)
    return go_on(turn, acknowledge(line))


@food.step
def heard_ingredient(turn: Turn) -> Say | None:
    if any(recipe.uses_of(turn.text) for recipe in _food(turn).kitchen.recipes.values()):
        return _suggest(turn, turn.text)
    if turn.unsure or (turn.understanding.sentiment < 0 and not turn.no):
        return None
    if odd := plain_answer(turn):
        return _suggest(turn, "", turn.line("food.stumped", ingredient=odd))
    return (
        _suggest(turn, "", turn.line("food.bare")) if turn.no and not turn.has(Act.THANKS) else None
    )


@food.step
def heard_verdict(turn: Turn, recipe: str, at_hand: str, tries: int) -> Say | None:
    cue = _food(turn).matcher.cue(turn)
    if cue and cue.is_sure and cue.point in DIETS and turn.first(f"point {cue.point}"):
        return _suggest(turn, at_hand, turn.line("food.diet", diet=cue.point))
    if turn.no:
        if tries < _SUGGESTIONS:
            return _suggest(turn, at_hand, tries=tries + 1)
        return go_on(turn, acknowledge(turn.line("food.give_up")))
    if turn.yes or turn.has(Act.APPRECIATION, Act.BACK_CHANNEL):
        return _method(turn, recipe)
    return None


def _food(turn: Turn) -> _Food:
    return cast(_Food, turn.module)


def _only_names_food(turn: Turn) -> bool:
    """Out of the blue "sushi" may ask for a restaurant, but not in the middle of food talk."""
    said, is_wish = words(turn.text), _food(turn).matcher.stance.wishes.intersection
    names = [
        e for e in turn.understanding.entities if e.label == "food" or _cuisine_of(turn, e.text)
    ]
    is_all = bool(names) and len(names) == len(turn.understanding.entities)
    return (
        is_all
        and len(said) <= _JUST_A_DISH
        and not is_wish(said)
        and "restaurant" not in turn.text.lower()
    )


def _suggest(turn: Turn, at_hand: str, *said: Words, tries: int = 1) -> Say | None:
    turn.first("fridge")
    if not (recipe := _food(turn).kitchen.suggest(turn, at_hand)):
        return go_on(turn, turn.line("food.give_up"))
    used = recipe.uses_of(at_hand) if tries == 1 else []
    key = "food.idea_with" if used else "food.idea" if tries == 1 else "food.other_idea"
    return ask(
        *said,
        turn.line(key, dish=recipe.name, used=used),
        turn.line("food.ask_method"),
        then=heard_verdict,
        again=turn.line("food.ask_method_again", dish=recipe.name),
        mine=turn.line("food.my_taste"),
        recipe=recipe.name,
        at_hand=" ".join([*used, *(name for name in DIETS if name in words(at_hand))]),
        tries=tries,
    )


def _method(turn: Turn, name: str) -> Say | None:
    recipe = _food(turn).kitchen.recipes.get(name)
    caution = turn.line("food.allergy") if was_raised(turn, "allergy") else None
    return go_on(turn, recipe.method, caution) if recipe else None


def _grant(wish: str, turn: Turn) -> Say | None:
    if wish == "suggest":
        return _suggest(turn, turn.text)
    if wish == "dishes":
        cuisine, dishes = _cuisine(turn)
        return answer(turn.line("food.dishes", cuisine=cuisine, dishes=dishes)) if dishes else None
    entity = turn.entity("food", pronouns=True)
    offered = turn.active.args.get("recipe") if turn.active and turn.is_active else None
    if offered and wish != "origin" and (not entity or entity.pronoun):
        return _method(turn, str(offered))
    if not entity:
        return None
    dish = look_up(turn, "food", entity.name)
    if wish == "origin":
        origin = dish.details.get("origin")
        return (
            answer(turn.line("food.origin", dish=_spoken(dish), origin=origin)) if origin else None
        )
    if wish == "method" and (recipe := _food(turn).kitchen.for_dish(dish.name)):
        return answer(turn.line("food.my_way", dish=recipe.name), recipe.method)
    if parts := dish.details.get("ingredients"):
        return answer(turn.line(f"food.{wish}", dish=_spoken(dish), parts=parts.split("|")))
    return _suggest(turn, turn.text, turn.line("food.no_recipe")) if wish == "method" else None


def _cuisine(turn: Turn) -> tuple[str, list[str]]:
    """The cuisine that the turn names, and a few of its dishes."""
    cuisine, rows = _cuisine_of(turn, turn.text), turn.knowledge.culture.table("food")
    dishes = [row.name for row in rows if row.details.get("cuisine") == cuisine]
    return cuisine, turn.random.sample(dishes, min(len(dishes), _DISHES_NAMED))


def _cuisine_of(turn: Turn, text: str) -> str:
    """By its own name or by its country's."""
    for row in turn.knowledge.culture.table("food"):
        cuisine, origin = row.details.get("cuisine"), row.details.get("origin")
        if cuisine and says(text, [name.lower() for name in (cuisine, origin) if name]):
            return cuisine
    return ""


def _spoken(dish: Thing) -> str:
    return dish.details.get("plural", dish.name)
