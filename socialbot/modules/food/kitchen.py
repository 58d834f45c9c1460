"""What to make tonight, from what the user has and within what they eat."""

from dataclasses import dataclass
from typing import Self, cast

from socialbot import Content, Turn, read_table, words
from socialbot.modules.subject import phrases_in, was_raised

DIETS = {
    "vegan": {"vegan"},
    "vegetarian": {"vegan", "vegetarian"},
    "pescatarian": {"vegan", "vegetarian", "fish"},
}


@dataclass(frozen=True)
class Recipe:
    name: str
    diet: str
    uses: tuple[str, ...]
    method: str
    dish: str = ""
    """Its row in the culture table."""

    def uses_of(self, text: str) -> list[str]:
        """Its ingredients that the text names, as they are worded there."""
        forms = (used + ending for used in self.uses for ending in ("", "s", "es"))
        return phrases_in(text, forms)


@dataclass(frozen=True)
class Kitchen:
    recipes: dict[str, Recipe]

    @classmethod
    def read(cls, content: Content) -> Self:
        rows = read_table(content.file("knowledge/recipes.csv"), ["name", "diet", "uses", "method"])
        recipes = (
            Recipe(
                r["name"], r["diet"], tuple(r["uses"].split("|")), r["method"], r.get("dish", "")
            )
            for r in rows
        )
        return cls({recipe.name: recipe for recipe in recipes})

    def suggest(self, turn: Turn, at_hand: str) -> Recipe | None:
        """One not yet suggested, which uses the most of what is at hand and nothing refused."""
        refused = [entity.text for entity in turn.understanding.entities if entity.negated]
        unwanted = " ".join([*refused, *turn.user.recall("dislikes"), *_avoided(turn)])
        suits = DIETS.get(diet(turn) or next((d for d in DIETS if d in words(at_hand)), ""))
        fitting = [
            recipe
            for recipe in self.recipes.values()
            if (not suits or recipe.diet in suits) and not recipe.uses_of(unwanted)
        ]
        turn.random.shuffle(fitting)
        fitting.sort(key=lambda recipe: -len(recipe.uses_of(at_hand)))
        return next((recipe for recipe in fitting if turn.first(f"recipe {recipe.name}")), None)

    def avoid(self, turn: Turn, text: str) -> None:
        """For the rest of the conversation, suggest nothing with an ingredient that it names."""
        named = {used for recipe in self.recipes.values() for used in recipe.uses_of(text)}
        turn.notes["avoided"] = [*sorted(named.union(_avoided(turn)))]

    def for_dish(self, dish: str) -> Recipe | None:
        return next((r for r in self.recipes.values() if r.dish == dish), None)


def diet(turn: Turn) -> str:
    """The diet that the user has told of, in this conversation or an earlier one."""
    if told := next((name for name in DIETS if was_raised(turn, name)), None):
        turn.user.remember("diet", name=told)
    return str(turn.user.recall("diet").get("name", ""))


def _avoided(turn: Turn) -> list[str]:
    return cast(list[str], turn.notes.get("avoided", []))
