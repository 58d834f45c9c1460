"""Music: who the user listens to, which of their songs, whether live, and who to try next."""

from socialbot import Say, Turn, Words, acknowledge, ask
from socialbot.modules import works
from socialbot.modules.subject import (
    Thing,
    bow_out,
    fact_about,
    go_on,
    is_disliked,
    is_on_subject,
    keep,
    look_up,
    named,
    next_point,
    raise_point,
    was_raised,
)
from socialbot.modules.works import Works, hearing, line

music = Works("music", entities=["artist", "song"])


@music.course
def course(turn: Turn, *said: Words) -> Say | None:
    if say := bow_out(turn, "no_music", *said):
        return say
    artist = look_up(turn, "artist", str(turn.notes.pop("artist", "")))
    if artist.details.get("live") and turn.first("point concert"):
        question, mine = line(turn, "ask_live", artist), turn.line("music.mine_live")
        return ask(*said, question, then=heard_live, mine=mine, name=artist.name)
    if "named" not in turn.notes and turn.first("taste"):
        return works.ask_taste(turn, *said)
    if not music.has_asked_for_one(turn):
        loved = turn.user.recall("enjoyed").get("artist")
        question = turn.line("music.ask_besides" if loved else "music.ask_artist", artist=loved)
        mine = turn.line("music.mine_artist")
        return ask(*said, question, then=heard_artist, expecting="artist", mine=mine)
    return next_point(turn, *said)


@music.step
def heard_artist(turn: Turn) -> Say | None:
    """A name is left to `works.take_up`."""
    if turn.just_yes and not named(turn, *music.entities) and turn.first("who"):
        mine = turn.line("music.mine_artist")
        return ask(turn.line("music.ask_who"), then=heard_artist, expecting="artist", mine=mine)
    return None


@music.on_tried
def listened(turn: Turn, thing: Thing, *said: Words) -> Say | None:
    if (verdict := hearing.verdict(turn)) in ("mixed", "disliked"):
        return go_on(turn, acknowledge(line(turn, str(verdict), thing)))
    if thing.label == "song":
        return _enjoy(turn, thing)
    if not thing.is_known:
        return raise_point(turn, "sound", *said)
    turn.notes["artist"] = thing.name
    return ask(
        *(said or [fact_about(turn, thing)]),
        line(turn, "ask_piece" if thing.details.get("genre") == "classical" else "ask_song", thing),
        then=heard_song,
        expecting="song",
        mine=line(turn, "mine_song", thing, hit=_hit(turn, thing)),
        name=thing.name,
    )


@music.step
def heard_song(turn: Turn, name: str) -> Say | None:
    artist, song = look_up(turn, "artist", name), named(turn, "song")
    if song and song.details and not is_disliked(turn, song):
        turn.first(f"song {song.name}")
        return _enjoy(turn, song)
    has_none = (turn.no or turn.unsure) and not any(
        e.start == 0 for e in turn.understanding.entities
    )
    if hearing.told(turn) == "all" or has_none:
        reply = line(turn, "no_song", artist, hit=_hit(turn, artist))
        return go_on(turn, acknowledge(reply), fact_about(turn, artist))
    is_title = turn.is_brief and not turn.is_flat and is_on_subject(turn) and turn.is_benign
    if hearing.names_another(turn, name) or not (song or is_title):
        return None
    return go_on(turn, acknowledge(line(turn, "other_song", artist)), fact_about(turn, artist))


@music.step
def heard_live(turn: Turn, name: str) -> Say | None:
    artist, news = look_up(turn, "artist", name), hearing.told(turn)
    if hearing.names_another(turn, name):
        return None
    if turn.no or news in ("untried", "will_try"):
        return go_on(turn, acknowledge(line(turn, "not_live", artist)))
    if turn.yes or news in ("tried", "loved"):
        return raise_point(turn, "crowd", acknowledge(line(turn, "was_live", artist)))
    return None


def _enjoy(turn: Turn, song: Thing) -> Say | None:
    if not song.details:
        return raise_point(turn, "sound", works.view(turn, song))
    keep(turn, song)
    said = (acknowledge(line(turn, "view", song)), fact_about(turn, song))
    is_open = turn.may_ask and not was_raised(turn, "lyrics") and "artist" not in turn.notes
    return raise_point(turn, "lyrics", *said) if is_open else go_on(turn, *said)


def _hit(turn: Turn, artist: Thing) -> str | None:
    songs = turn.knowledge.culture.table("song")
    return next((song.name for song in songs if song.details.get("artist") == artist.name), None)
