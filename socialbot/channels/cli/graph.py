"""`socialbot graph`."""

from typing import Annotated

from typer import Argument, Option

from socialbot.channels.cli.options import BotFolder, chosen, shown
from socialbot.errors import SocialbotError, did_you_mean


def graph(
    module: Annotated[
        str | None, Argument(help="A topic or a form. By default, all of the bot's own.")
    ] = None,
    bot: BotFolder = None,
    mermaid: Annotated[bool, Option("--mermaid", help="Print a Mermaid flowchart.")] = False,
) -> None:
    """Draw a module's steps."""
    from socialbot.nlg.templates import read_templates
    from socialbot.testing import scratch_bot
    from socialbot.tools.graph import as_mermaid, as_tree, graph_of, has_steps

    with scratch_bot(chosen(bot)) as loaded:
        loaded.wait()  # on Python 3.11, `ast` fails if the loader's thread uses it too
        modules, files = loaded.modules, loaded.content.files("templates/*.yml")
    drawable = [name for name, each in modules.items() if has_steps(each)]
    names = [module] if module else [name for name in drawable if modules[name].is_own]
    if module and module not in modules:
        raise SocialbotError(f"No module is called {module!r}. {did_you_mean(module, drawable)}")
    if not names or (mermaid and len(names) > 1):
        raise SocialbotError(f"Name a module to draw: {', '.join(names or drawable)}.")
    templates = {
        f"{path.stem}.{key}": variants[0]
        for path in files
        for key, variants in read_templates(path).items()
        if variants
    }
    graphs = {name: graph_of(modules[name], templates) for name in names}
    drawings = (as_mermaid(it) if mermaid else f"# {n}\n{as_tree(it)}" for n, it in graphs.items())
    print(shown("\n\n".join(drawings)))
