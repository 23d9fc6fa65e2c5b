"""Fill the prompt's templates. Texts reach them already quoted, so a user's own template is as safe as ours."""

import json
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from canonfact._util import cause, printable, printable_json
from canonfact._util.storage import shipped
from canonfact.core import Hit, Label, RuleHit
from canonfact.errors import SettingsError
from canonfact.llm.schema import TOOL, within_limits
from canonfact.pack import Pack
from canonfact.text.request import Request

_TEMPLATES = ("system.j2", "contexts.j2", "request.j2", "repair.j2")
_MOST_CLAUSES = 40
_MOST_SUBJECTS = 200
_MOST_VALUES, _LONGEST_DESCRIPTION = 200, 1000


def quote(text: str) -> str:
    """A one-line JSON string with no angle bracket in it."""
    return _unbracketed(printable_json(json.dumps(text, ensure_ascii=False)))


def _unbracketed(text: str) -> str:
    return text.replace("<", "\\u003c").replace(">", "\\u003e")


def _prose(text: str) -> str:
    return _unbracketed(printable(" ".join(text.split())))


class PromptBuilder:
    def __init__(self, pack: Pack, folder: Path | None) -> None:
        if folder is not None and not folder.is_dir():
            raise SettingsError(printable(f"prompts must be a folder of templates; {folder} is none"))
        if folder is not None and not any((folder / name).is_file() for name in _TEMPLATES):
            raise SettingsError(printable(f"{folder} holds none of the templates {', '.join(_TEMPLATES)}"))
        self._pack = pack
        self._folders = [folder, shipped("prompts")] if folder else [shipped("prompts")]

    @property
    def own_templates(self) -> dict[str, bytes]:
        files = [file for folder in self._folders[:-1] for file in sorted(folder.glob("*.j2"))]
        return {file.name: file.read_bytes() for file in files if file.is_file()}

    @cached_property
    def system(self) -> str:
        pack = self._pack
        vocabulary = [
            {
                "name": _prose(name),
                "description": _prose(dimension.description),
                "entries": [
                    {"name": _prose(value), "description": "" if dimension.like else _prose(entry.description)}
                    for value, entry in pack.values(name).items()
                ],
            }
            for name, dimension in (pack.dimensions.items() if within_limits(pack.label_list, pack.slots) else ())
        ]
        description = _prose(pack.lexicon.description)
        slots = [{"name": _prose(name), "description": _prose(each.description)} for name, each in pack.slots.items()]
        return self._render(
            "system.j2", description=description, vocabulary=vocabulary, slots=slots, reads_requests=pack.reads_requests
        )

    def contexts(self, clauses: Sequence[Sequence[Hit]], rules: Sequence[RuleHit]) -> str:
        shown = [
            {
                "hits": [
                    {
                        "text": quote(hit.text),
                        "labels": [_prose(str(label)) for label in hit.labels],
                        "similarity": hit.similarity,
                        "tier": hit.tier,
                    }
                    for hit in hits
                ]
            }
            for hits in clauses[:_MOST_CLAUSES]
        ]
        return self._render("contexts.j2", clauses=shown, rules=[_prose(rule.statement) for rule in rules])

    def request(self, request: Request, contexts: str, asked: Sequence[str]) -> str:
        return self._render(
            "request.j2",
            contexts=contexts,
            history=[{"role": turn.role, "content": quote(turn.content)} for turn in request.history],
            roster=[quote(subject) for subject in request.subjects[:_MOST_SUBJECTS]],
            utterance=quote(request.text),
            requested=list(map(_prose, request.requested)),
            asked=[quote(clause) for clause in asked],
        )

    def repair(self, problem: str) -> str:
        return self._render("repair.j2", problem=_prose(problem))

    def draft(self, label: Label, examples: int, near_misses: int) -> str:
        pack = self._pack

        def shown(each: Label) -> dict[str, str]:
            description = pack.value(each).description[:_LONGEST_DESCRIPTION]
            return {"name": quote(str(each)), "description": description and quote(description)}

        # Values that are alike tend to stand near each other.
        start = max(0, min(pack.labels[label] - _MOST_VALUES // 2, len(pack.labels) - _MOST_VALUES))
        return self._render(
            "draft.j2",
            description=pack.lexicon.description and quote(pack.lexicon.description),
            vocabulary=list(map(shown, pack.label_list[start : start + _MOST_VALUES])),
            wanted=shown(label),
            known=list(map(quote, pack.value(label).examples)),
            reads_requests=pack.reads_requests,
            examples=examples,
            near_misses=near_misses,
        )

    @cached_property
    def _environment(self) -> Any:
        from jinja2 import FileSystemLoader, StrictUndefined
        from jinja2.sandbox import SandboxedEnvironment

        return SandboxedEnvironment(loader=FileSystemLoader(self._folders), undefined=StrictUndefined, trim_blocks=True)

    def _render(self, name: str, **values: Any) -> str:
        try:
            return str(self._environment.get_template(name).render(tool=TOOL, **values)).strip()
        except Exception as error:
            raise SettingsError(f"the prompt template {name} failed: {cause(error)}") from error
