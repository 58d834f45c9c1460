"""Find all of a bot's faults in one run, each with its file, its line and its fix."""

import ast
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from socialbot.content import read_text
from socialbot.dm.topic import Topic
from socialbot.errors import ContentError, SettingsError
from socialbot.loading import Loaded, Recipe, load_recipe
from socialbot.loading.parts import CodeError
from socialbot.rasa.documents import Finding
from socialbot.testing.scripts import read_scripts, script_files
from socialbot.tools.checking import modules
from socialbot.tools.checking.arguments import not_json
from socialbot.tools.checking.faults import Fault
from socialbot.tools.checking.files import Yaml, good_settings, misnamed
from socialbot.tools.checking.knowledge import persona_faults, unread_documents
from socialbot.tools.checking.steps import Steps
from socialbot.tools.checking.wording import Wording
from socialbot.tools.code import calls


@dataclass(frozen=True)
class Verdict:
    faults: Sequence[Fault]
    unsupported: Sequence[Finding]
    """In a Rasa project."""


def check(folder: Path | None) -> Verdict:
    """The modules are imported and set up, but take no turn, and no stored data is touched."""
    patterns = ("bot.yml", "templates/*.yml", "knowledge/**/*.yml")
    found = (path for it in patterns for path in (folder.glob(it) if folder else ()))
    files = [Yaml.read(path) for path in sorted(found) if path.name[0] != "."]
    config = next((file for file in files if file.path.parent == folder), None)
    settings = good_settings(config) if config else {}
    faults = [fault for file in files for fault in file.faults]
    hidden = frozenset(fault.path for fault in faults if not fault.is_warning)
    with TemporaryDirectory(prefix="socialbot-") as home:
        scratch = {"home": home, "database_url": None, "generator": "off"}
        kept = settings if config and config.path in hidden else {}
        loaded = _load_past_faults(Recipe(folder, kept | scratch, hidden=hidden), config, faults)
    if folder:
        templates = [file for file in files if file.path.parent == folder / "templates"]
        # Where two checks find fault with a line, the closer reading says more.
        closer = _read_closely(folder, templates, loaded)
        places = {(fault.path, fault.line) for fault in closer if not fault.is_warning}
        faults = [fault for fault in faults if (fault.path, fault.line) not in places] + closer
    faults = sorted(set(faults), key=lambda fault: (fault.path, fault.line or 0, fault.problem))
    return Verdict(faults, loaded.findings if loaded else ())


def _load_past_faults(recipe: Recipe, config: Yaml | None, faults: list[Fault]) -> Loaded | None:
    """Each file that stops the load is noted and hidden, and the load is tried again."""
    while True:
        try:
            loaded = load_recipe(recipe)
            with closing(loaded.database):
                loaded.services.result()
            return loaded
        except ContentError as error:
            if error.path not in recipe.hidden:
                faults.append(Fault.of(error))
            culprits = {error.path, error.file if isinstance(error, CodeError) else error.path}
            if culprits <= recipe.hidden:
                return None
            recipe = replace(recipe, hidden=recipe.hidden | culprits)
        except SettingsError as error:
            name = "disabled_modules"
            if not (config and name in config.entries and str(error).startswith(name)):
                raise
            faults.append(Fault(config.path, config.entries[name][0], str(error)))
            recipe = replace(recipe, overrides={**recipe.overrides, name: ()})


def _read_closely(folder: Path, templates: Sequence[Yaml], loaded: Loaded | None) -> list[Fault]:
    trees = {}
    for path in sorted(folder.glob("modules/**/*.py")):
        with suppress(SyntaxError, ContentError):  # the load has reported it
            trees[path] = ast.parse(read_text(path))
    every_call = [call for path, tree in trees.items() for call in calls(path, tree)]
    nodes = (node for tree in trees.values() for node in ast.walk(tree))
    classes = {node.name for node in nodes if isinstance(node, ast.ClassDef) and not node.bases}
    present = loaded.modules.values() if loaded else ()
    steps = {name for it in present if it.is_own and isinstance(it, Topic) for name in it.steps}
    wording = Wording(templates, loaded.own.packages if loaded else ())

    faults = [
        *misnamed(folder),
        *unread_documents(folder),
        *persona_faults(folder, loaded.own.packages if loaded else ()),
        *Steps(trees, steps).faults(every_call),
        *not_json(every_call, classes),
        *modules.stray_hooks(trees),
        *wording.faults(every_call, [module.name for module in present if module.is_task]),
    ]
    if loaded:
        faults += modules.shared_examples(loaded, trees)
        faults += modules.unknown_meanings(loaded, every_call)
        faults += wording.refused(every_call, loaded.services.result().gate.allows)
    for path in script_files(folder / "tests") if not (folder / "domain.yml").exists() else ():
        try:
            read_scripts(path)
        except ContentError as error:
            faults.append(Fault.of(error))
    return faults
