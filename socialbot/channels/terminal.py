"""Chat at a terminal, or through a pipe."""

import json
import sys
from collections.abc import Iterable
from dataclasses import asdict
from time import perf_counter

from socialbot.bot import Chat
from socialbot.dm.reply import Reply
from socialbot.errors import SocialbotError
from socialbot.text import clean

COMMANDS = {
    "/why": "show how the last reply came about",
    "/save": "write this conversation as a test; a name may follow",
    "/forget": "erase everything stored about you",
    "/help": "list these commands",
    "/quit": "leave, as Ctrl-D and Ctrl-C do",
}

_HISTORY_LINES = 200


def run_command(chat: Chat, line: str, last: Reply | None) -> str:
    match _command(line):
        case "/why":
            last = last or next((reply for _, reply in chat.transcript(last=1)), None)
            return str(last.trace) if last else "There is no reply to explain yet."
        case "/save":
            from socialbot.testing.saving import save

            try:
                return save(chat, line.strip()[len("/save") :].strip())
            except SocialbotError as error:
                return f"Not saved. {clean(str(error))}"
        case "/forget":
            chat.forget()
            return "Done. Your name, memory and transcripts are erased."
        case "/quit":
            return "Goodbye!"
    return "\n".join(f"{name:<8} {does}" for name, does in COMMANDS.items())


def notes(reply: Reply) -> list[str]:
    """What is shown under a reply."""
    lines = [f"Source: {source.title} {source.url}".strip() for source in reply.sources]
    if reply.buttons:
        lines.append(" ".join(f"[{button.title}]" for button in reply.buttons))
    return [clean(line) for line in lines]


def _command(line: str) -> str | None:
    """Any other line goes to the bot, even after a slash: Rasa's buttons send such lines."""
    name = "/save" if line.lower().split()[:1] == ["/save"] else line.strip().lower()
    return name if name in COMMANDS else None


def _payload(line: str, last: Reply | None) -> str:
    """Typing a button's title presses it."""
    buttons = {b.title.casefold(): b.payload for b in last.buttons} if last else {}
    return buttons.get(line.strip().casefold(), line)


def piped(chat: Chat, lines: Iterable[str], as_json: bool) -> None:
    """Answer each line once. After a goodbye, the next line starts a new conversation."""
    last = None
    for raw in lines:
        line, start = raw.rstrip("\r\n"), perf_counter()
        if command := _command(line):
            text = run_command(chat, line, last)
            reply = Reply(text, "", module="terminal", ended=command == "/quit")
            last = None if command == "/forget" else last
        else:
            reply = last = chat.say(_payload(line, last))
        if as_json:
            row = {
                "text": reply.text,
                "module": reply.module,
                "sources": [asdict(source) for source in reply.sources],
                "slots": reply.slots,
                "ended": reply.ended,
                "ms": round((perf_counter() - start) * 1000, 1),
            }
            print(json.dumps(row), flush=True)
        else:
            print(reply.text, *(f"  {note}" for note in notes(reply)), sep="\n", flush=True)
        if command == "/quit" and not as_json:
            return


def interactive(chat: Chat, name: str) -> None:
    from prompt_toolkit import PromptSession
    from prompt_toolkit.history import InMemoryHistory
    from rich.console import Console
    from rich.text import Text

    console = Console(file=sys.stdout, markup=False, emoji=False, highlight=False)

    def new_session() -> PromptSession[str]:
        # History comes from the transcript, so there is no second copy to erase.
        typed = [text for text, _ in chat.transcript(last=_HISTORY_LINES) if text]
        return PromptSession([("bold", "you> ")], history=InMemoryHistory(typed))

    console.print(f"You are talking to {name}. Say hello, or type /help.", style="dim")
    session, last = new_session(), None
    while not (last and last.ended):
        try:
            line = session.prompt()
        except EOFError:
            return
        command = _command(line)
        if command == "/quit":
            return
        if command:
            console.print(run_command(chat, line, last), style="dim", soft_wrap=True)
            if command == "/forget":
                session, last = new_session(), None
            continue
        with console.status("thinking"):
            last = chat.say(_payload(line, last))
        console.print(Text.assemble((f"{name.lower()}> ", "bold green"), last.text))
        for note in notes(last):
            console.print(f"  {note}", style="dim", soft_wrap=True)
