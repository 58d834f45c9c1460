"""`socialbot new`."""

import shlex
from pathlib import Path
from typing import Annotated

from typer import Argument


def new(folder: Annotated[Path, Argument(metavar="DIR", help="A new or empty folder.")]) -> None:
    """Start a bot: settings, a topic, a form, templates, a persona, a document and tests."""
    from socialbot.tools.scaffold import create

    contents = create(folder.expanduser())
    width = max(map(len, contents))
    print(f"Made a bot in {folder}:\n")
    for name, purpose in contents.items():
        print(f"  {name:<{width}}  {purpose}")
    where = shlex.quote(str(folder))
    print("\nTalk to it. Edits take effect while you chat:\n")
    print(f"  socialbot chat --bot {where} --reload\n")
    print('Say "let\'s talk about gardening" or "book a visit". Then:\n')
    print(f"  socialbot check --bot {where}\n  socialbot test --bot {where}")
