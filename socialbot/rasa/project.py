"""Find a Rasa 3 project's files and read them."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from pathlib import Path

from pydantic import InstanceOf

from socialbot.content import read_text
from socialbot.nlu import TrainingData, read_rasa_nlu
from socialbot.nlu.data import parse
from socialbot.rasa import review
from socialbot.rasa.documents import Block, Finding, Written, read_document
from socialbot.rasa.domain import Domain, Variant, merged
from socialbot.rasa.policy import Policy
from socialbot.rasa.server import Endpoint
from socialbot.rasa.stories import Rule, Story, compile_rules, compile_stories

_YAML = (".yml", ".yaml")
_NLU_KEY = re.compile(r"""^["']?nlu["']?\s*:""", re.MULTILINE)


class _Data(Written):
    version: object = None
    nlu: list[InstanceOf[Block]] = []
    rules: list[Rule] = []
    stories: list[Story] = []
    responses: dict[str, list[Variant]] = {}


class _Endpoints(Written):
    action_endpoint: Endpoint | None = None


@dataclass(frozen=True)
class Project:
    nlu: TrainingData
    domain: Domain
    policy: Policy
    endpoint: Endpoint | None
    findings: list[Finding]

    @cached_property
    def values(self) -> frozenset[str]:
        """Every entity value that the project names, in lower case."""
        examples = (parse(text) for texts in self.nlu.intents.values() for text in texts)
        marked = (m.value or e.text[m.start : m.end] for e in examples for m in e.marks)
        listed = chain(marked, self.nlu.synonyms, *self.nlu.lookups.values())
        return frozenset(value.lower() for value in listed)


def read_project(folder: Path) -> Project | None:
    """None if the folder has neither a domain nor NLU data, and so is not a Rasa project."""
    findings: list[Finding] = []
    domain_files = _files(folder, "domain")
    data_files = [*_files(folder, "data"), *_files(folder, "nlu")]
    has_nlu = (path.stem == "nlu" or _NLU_KEY.search(read_text(path)) for path in data_files)
    if not domain_files and not any(has_nlu):
        return None

    data = [read_document(path, _Data, findings) for path in data_files]
    nlu = read_rasa_nlu(file.block.path for file in data if file.nlu)
    parts = [read_document(path, Domain, findings) for path in domain_files]
    domain = merged([*parts, *(Domain(responses=file.responses) for file in data)])
    domain.intents += [name.partition("/")[0] for name in nlu.intents]
    rules = [rule for file in data for rule in file.rules]
    stories = [story for file in data for story in file.stories]
    endpoint = None
    for path in _files(folder, "endpoints"):
        endpoint = read_document(path, _Endpoints, findings).action_endpoint

    findings += review.of_domain(parts, domain, nlu, has_server=endpoint is not None)
    findings += review.of_paths([*rules, *stories], domain)
    findings += review.of_examples(item for file in data for item in file.nlu)
    findings += review.of_actions([*folder.glob("actions.py"), *folder.glob("actions/*.py")])
    for path in _files(folder, "config"):
        findings += review.of_config(read_document(path, review.Config, findings))
    for path in _files(folder, "credentials"):
        findings += review.of_channels(read_document(path, Written, []).block)
    for path in (folder / "data").rglob("*"):
        if path.suffix in (".md", ".json"):
            findings.append(Finding(path, 1, "only YAML training data is read."))

    policy = Policy(domain, compile_rules(rules, domain), compile_stories(stories, domain))
    return Project(nlu, domain, policy, endpoint, sorted(set(findings)))


def _files(folder: Path, name: str) -> list[Path]:
    """`name.yml`, and the YAML files in a folder of that name."""
    found = [*folder.glob(f"{name}.*"), *(folder / name).rglob("*")]
    return sorted(
        path
        for path in found
        if path.suffix.lower() in _YAML
        and path.is_file()
        and not path.name.startswith((".", "test_"))
    )
