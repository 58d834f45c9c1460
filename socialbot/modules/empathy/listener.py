"""Reply to the turns that follow the news, so that each reply follows what was just said."""

import re
from dataclasses import dataclass

from socialbot import Act, Say, Turn, acknowledge, ask, done, sentences, tell

from . import story
from .ear import FELT, Ear, first
from .news import News, Signs, find, has, plain

_SETTLED = ("thanks", "better", "brighter", "heard", "comforted")
_CALM = (*_SETTLED, "trying", "supported", "fond", "yes", "unsure", "cushioned", "bored")
_ENOUGH = ("not_yet", "about_to", "perspective", "dismissed")
"""The reaction to one of these needs no question after it."""
_LONG_STORY = 3
_A_LONG_TIME = re.compile(
    r"\b(?:[3-9]|[1-6]\d|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty|thirty|forty)"
    r" years\b(?! old| ago)"
)
_LOSSES = ("death", "old_loss")
_QUARRELS = ("conflict", "breakup", "angry", "letdown", "low", "sad", "ashamed")
"""Whoever is named in one of these may be the cause of it."""


@dataclass(frozen=True)
class Listener:
    signs: Signs
    ear: Ear

    def listen(self, told: News, turn: Turn) -> Say:
        if question := self.ear.question(turn):
            return story.go_on(turn, self.counsel(question, told, turn))
        remark, asked = self.ear.remark(turn, told), self.ear.last_asked(turn)
        turn.notes[f"asked {asked}"] = True
        if remark in ("supported", "unsupported", "comforted"):
            turn.notes["asked company"] = True
        reaction = self._to_remark(remark, told, turn) or self._to_answer(asked, told, turn)
        if reaction.endswith("?") or remark in _ENOUGH:
            return story.go_on(turn, reaction)
        if _has_blown_over(remark, told, turn):
            story.let_go(turn)
            return _closing(reaction, told, turn)
        return story.go_on(turn, reaction, self._sequel(remark, reaction, told, turn))

    def counsel(self, question: str, told: News, turn: Turn) -> str:
        """Advice is on what the question names, and otherwise on the story."""
        said = plain(turn.question.text if turn.question else turn.text)
        subject = first(self.ear.advice, said)
        if question == "advice" and not subject:
            subject = first(self.ear.advice, plain(turn.text))
        if question == "advice" or (question == "question" and subject and has("how, what", said)):
            advice = turn.line(f"empathy.advice_on_{subject}") if subject else None
            options = filter(None, (advice, story.line(turn, told, "_advice")))
            return turn.fresh(options) or turn.line("empathy.no_more_advice")
        choice = re.search(self.ear.choice, turn.text, re.IGNORECASE)
        if question == "deciding" and choice and not turn.is_dubious:
            return turn.line("empathy.to_choice", choice=self.ear.echo.turn_round(choice[1]))
        if question == "checking" and not turn.is_benign:
            question = "question"
        return _sized(turn, told, f"to_{question}")

    def share(self, told: News, turn: Turn) -> Say | None:
        """More of some good news."""
        feeling, depth = turn.understanding.sentiment, story.depth(turn)
        is_clouded = turn.question or turn.replied  # the news may not be so good after all
        if is_clouded or turn.is_dubious or (depth and turn.requested and turn.has(Act.OPINION)):
            return None
        if feeling < -FELT and find(self.ear.uneasy, plain(turn.text)):
            story.begin(turn, News("nerves", is_sad=True))
            turn.be_gentle()
            return ask(turn.line("empathy.nerves"), then=story.STEP)
        is_mixed = feeling < -FELT and find(self.ear.misgiving, plain(turn.text))
        reply = "joy" if feeling > FELT else "mixed" if is_mixed else "detail"
        is_thanks = all(Act.THANKS in segment.acts for segment in turn.segments)
        reply = "thanks" if is_thanks else "unsure" if turn.unsure and turn.is_brief else reply
        reaction = self._echoed(turn, f"to_{reply}")
        if depth or turn.is_flat or reply == "unsure" or not turn.may_ask:
            return _closing(reaction, told, turn)
        turn.notes["depth"] = 1
        return ask(reaction, story.line(turn, told, "_more"), then=story.STEP)

    def _to_remark(self, remark: str | None, told: News, turn: Turn) -> str | None:
        """None leaves it to the user's own words, which say more than a stock line would."""
        said = plain(turn.text)
        if remark in (None, "worse", "afraid", "angry"):
            burden = None if story.is_light(told) else self._to_burden(turn)
            if named := burden or self._to_feeling(turn):
                return named
        if not remark:
            return None
        person = self.signs.person(said)
        key = f"empathy.to_{remark}_person"
        is_another = person and f"your {person}" != told.who and turn.has_line(key)
        if is_another and (named := turn.fresh_line(key, person=f"your {person}")):
            return named
        if remark == "fond":
            return self._echoed(turn, "to_fond")
        return turn.fresh([_sized(turn, told, f"to_{remark}")])

    def _to_answer(self, asked: str | None, told: News, turn: Turn) -> str:
        said, feeling = plain(turn.text), turn.understanding.sentiment
        if asked == "company" and (company := self._to_company(turn)):
            return company
        is_memory = asked == "memory" or (
            told.kind in _LOSSES and has(self.signs.remembering, said)
        )
        is_fond = feeling > -FELT or said.startswith(("he ", "she "))
        if is_memory and is_fond and told.kind in _LOSSES and not find(self.ear.not_memory, said):
            return self._echoed(turn, "to_fond")
        is_hopeful = feeling > -FELT and not has(self.signs.unable, said)
        if asked == "remedy" and is_hopeful and (story.is_light(told) or not has("but", said)):
            return turn.line(
                f"empathy.on_{'wish' if has('if, wish, want, hope', said) else 'remedy'}"
            )
        if told.kind in _LOSSES and not story.depth(turn):
            asked = "account"  # how it happened is often told unasked
        if asked in ("fear", "account"):
            return self._echoed(turn, f"on_{asked}", told)
        person = self.signs.person(said)
        is_dear = person and feeling > FELT and told.kind not in _QUARRELS
        if is_dear and turn.first(f"of {person}"):
            return turn.line("empathy.to_other_person", person=f"your {person}")
        return self._echoed(turn, "to_unhappy" if feeling < -FELT else "to_other", told)

    def _to_company(self, turn: Turn) -> str | None:
        said = plain(turn.text)
        if turn.no or has(self.signs.nobody, said):
            return turn.line("empathy.to_unsupported")
        if turn.understanding.sentiment < -FELT or has("but", said):
            return None
        if person := self.signs.person(said):
            return turn.line("empathy.to_supported_person", person=f"your {person}")
        pet = next((it for it in self.signs.pets.split(", ") if has(f"my {it}", said)), None)
        if pet:
            return turn.line("empathy.on_pet", pet=pet)
        return (
            turn.line("empathy.on_company") if turn.yes or turn.entity("person", "name") else None
        )

    def _to_feeling(self, turn: Turn) -> str | None:
        """The feeling must be the user's own, as in "so humiliated" or "I just feel numb"."""
        own = r"(?:^|\b(?:im|i am|feel|feeling) )(?:(?:so|just|really|very|a bit|still|pretty) )*"
        for segment in turn.segments:
            match = re.search(rf"{own}({self.ear.feelings})\b", plain(segment.plain))
            if match and turn.first(f"felt {match[1]}"):
                is_harsh = find(self.ear.harsh_feelings, match[1])
                return turn.line(f"empathy.to_{'harsh_' * bool(is_harsh)}feeling", feeling=match[1])
        return None

    def _to_burden(self, turn: Turn) -> str | None:
        said = plain(turn.text)
        burdens = [it for it in self.signs.burdens.split(", ") if has(it, said)]
        if burdens and turn.first(burdens[0]):
            return turn.line("empathy.to_burden", burden=burdens[0])
        span = _A_LONG_TIME.search(said)
        if span and self.ear.last_asked(turn) != "memory" and turn.first(span[0]):
            return turn.line("empathy.to_time", time=span[0])
        return None

    def _echoed(self, turn: Turn, key: str, told: News | None = None) -> str:
        """The template's `_echo` form, if a clause can be said back, or else words on the story."""
        clause = self.ear.echo.of(turn)
        is_rested = turn.notes.get("echoed") != turn.number - 1
        if clause and is_rested and turn.has_line(f"empathy.{key}_echo") and not turn.is_dubious:
            line = turn.line(f"empathy.{key}_echo", clause=clause)
            if turn.is_safe(line):
                turn.notes["echoed"] = turn.number
                return line
        if not told:
            return turn.line(f"empathy.{key}")
        comfort = f"empathy.{told.kind}{'_other' * bool(told.who)}_comfort"
        apt = turn.fresh_line(comfort, who=told.who) if turn.has_line(comfort) else None
        return apt or _sized(turn, told, key)

    def _sequel(self, remark: str | None, reaction: str, told: News, turn: Turn) -> str | None:
        """What follows the reaction: a question not yet covered, an offer, a wish, or nothing."""
        depth, has_just_asked = story.depth(turn), turn.previous and turn.previous.prompt
        if not depth and (more := self._unasked(story.line(turn, told, "_more"), turn)):
            return more
        if remark in _SETTLED and (close := turn.fresh([story.line(turn, told, "_close")])):
            return close
        is_winding_down = remark in (*_SETTLED, "yes", "unsure") and depth >= _LONG_STORY
        if is_winding_down and turn.first("offered"):
            return turn.line("empathy.offer")
        if remark == "trying" or (has_just_asked and len(sentences(reaction)) > 1 and depth > 1):
            return None  # not every reply should ask
        for key in (f"empathy.{told.kind}{'_other' * bool(told.who)}_further", "empathy.further"):
            while turn.has_line(key) and (question := turn.fresh_line(key, who=told.who)):
                if self._unasked(question, turn):
                    return question
            if story.is_light(told):
                break
        return turn.fresh_line("empathy.still_here")

    def _unasked(self, question: str, turn: Turn) -> str | None:
        about = first(self.ear.asked, plain(question))
        is_covered = about in ("company", "remedy", "fear") and f"asked {about}" in turn.notes
        return None if is_covered else question


def _has_blown_over(remark: str | None, told: News, turn: Turn) -> bool:
    """A small trouble gets two or three replies, and more only while the user sounds troubled."""
    if not story.is_light(told) or turn.understanding.sentiment < -FELT:
        return False
    if remark in _CALM:
        return story.depth(turn) > 0 or remark in ("better", "brighter")
    return remark is None and story.depth(turn) > 0


def _closing(reaction: str, told: News, turn: Turn) -> Say:
    """Another subject follows only if the user has little to say."""
    parts = acknowledge(reaction), acknowledge(story.line(turn, told, "_close"))
    return done(*parts) if turn.is_brief else tell(*parts)


def _sized(turn: Turn, told: News, key: str) -> str:
    """A template may have a `_light` form, for a small trouble."""
    is_light = story.is_light(told) and turn.has_line(f"empathy.{key}_light")
    return turn.line(f"empathy.{key}{'_light' * is_light}")
