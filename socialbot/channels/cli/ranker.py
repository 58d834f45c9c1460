"""`socialbot train ranker`."""

from typing import Annotated

from typer import Option

from socialbot.bot import Bot
from socialbot.channels.cli.options import BotFolder, chosen, shown


def ranker(
    bot: BotFolder = None,
    approved: Annotated[
        bool, Option("--approved", help="Leave out the examples that await review.")
    ] = False,
    reset: Annotated[
        bool, Option("--reset", help="Train nothing, and go back to the ranker that ships.")
    ] = False,
) -> None:
    """Teach the ranker from the bot's conversations. It is kept only if it is no worse."""
    from socialbot.learning.teaching import ranker_file, train_ranker

    with Bot.load(chosen(bot), generator="off") as loaded:
        path = ranker_file(loaded)
        if reset:
            path.unlink(missing_ok=True)
            print("The bot now uses the ranker that ships.")
            return
        result = train_ranker(loaded, only_approved=approved)
    print(f"Learned from {result.learned:,} examples, and held out {result.held_out:,}.")
    print(f"Hits@1 of 20 on those: {result.before:.1%} before, {result.after:.1%} after.")
    if result.is_kept:
        print(shown(f"Wrote {path}. A running bot uses it from its next turn."))
    else:
        print("The new ranker is worse, so the old one stays.")
