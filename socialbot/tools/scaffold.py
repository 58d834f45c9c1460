"""Copy the bot in `new_bot/` for an author to start from."""

from pathlib import Path

from socialbot.errors import ContentError

_ORIGINAL = Path(__file__).with_name("new_bot")
_CONTENTS = {
    "bot.yml": "settings",
    "modules/garden.py": "a topic",
    "modules/book_visit.py": "a form",
    "templates/garden.yml": "the topic's wording",
    "templates/book_visit.yml": "the form's wording",
    "templates/memory.yml": "the wording of what it remembers",
    "knowledge/persona.yml": "who the bot is",
    "knowledge/documents/visiting.md": "a document that it answers from",
    "tests/garden.yml": "conversation tests of the topic",
    "tests/visit.yml": "and of the form and the document",
}
_IGNORED = ".data/\n__pycache__/\nreport.html\n"


def create(folder: Path) -> dict[str, str]:
    """Returns what each file is for. Nothing is ever overwritten."""
    try:
        if folder.exists() and any(not path.name.startswith(".") for path in folder.iterdir()):
            raise ContentError(folder, "this folder is not empty. Name a new or an empty one.")
        for name in _CONTENTS:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes((_ORIGINAL / name).read_bytes())
        with (folder / ".gitignore").open("a", encoding="utf-8") as file:
            file.write(f"\n{_IGNORED}" if file.tell() else _IGNORED)
    except OSError as error:
        raise ContentError(folder, f"a bot cannot be made here ({error.strerror}).") from None
    return _CONTENTS
