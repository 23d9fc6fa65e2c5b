"""The options that several commands share."""

import os
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Option

from canonfact.llm import LLM
from canonfact.normalizer import SemanticNormalizer

Pack = Annotated[str, Option("--pack", metavar="NAME_OR_DIR", help="A built-in pack (nursery, coding) or a folder.")]
Model = Annotated[str | None, Option("--model", metavar="NAME", help="A sentence-transformers model's name or folder.")]
Encoding = Annotated[
    str | None, Option("--encoding", metavar="NAME", help="The file's encoding. By default, detected.")
]
TextColumn = Annotated[str | None, Option("--text-column", metavar="NAME", help="The column that holds the texts.")]
LabelColumn = Annotated[str | None, Option("--label-column", metavar="NAME", help="The column that holds the labels.")]
AsJson = Annotated[bool, Option("--json", help="Print JSON.")]
Subjects = Annotated[str | None, Option("--subjects", metavar="A,B", help="The roster that mentions resolve to.")]
History = Annotated[list[str] | None, Option("--history", metavar="TURN", help="An earlier turn; repeat it.")]
Now = Annotated[str | None, Option("--now", metavar="TIME", help="When it was said, unless a record has its own.")]
Threshold = Annotated[
    float | None,
    Option("--threshold", min=0, max=1, help="Accept facts from here. Default: the pack's own, or 0.7."),
]
MaxChars = Annotated[int, Option("--max-chars", min=1, help="Refuse a longer utterance.")]
LLMModel = Annotated[str | None, Option("--llm", metavar="MODEL", help="Send utterances to this LLM. Off by default.")]
LLMMode = Annotated[Literal["auto", "always"], Option("--llm-mode", help="Ask only about hard clauses, or always.")]
LLMApi = Annotated[Literal["chat", "responses"], Option("--llm-api", help="Chat Completions, or the Responses API.")]
LLMTimeout = Annotated[float, Option("--llm-timeout", help="Seconds to wait for each answer.")]
Prompts = Annotated[Path | None, Option("--prompts", metavar="DIR", help="Templates that replace the built-in ones.")]


def open_normalizer(
    pack: str, model: str | None = None, threshold: float | None = None, **settings: Any
) -> SemanticNormalizer:
    return SemanticNormalizer(
        pack,
        model=model,
        accept_threshold=threshold,
        reject_threshold=0.3 if threshold is None else min(0.3, threshold),
        chroma_url=os.environ.get("CANONFACT_CHROMA_URL") or None,
        **settings,
    )


def chosen_llm(model: str | None, api: Literal["chat", "responses"], timeout: float) -> LLM | None:
    return None if model is None else LLM(model, api=api, timeout=timeout)


def is_same_file(one: Path, other: str | Path) -> bool:
    return one.exists() and Path(other).expanduser().exists() and one.samefile(Path(other).expanduser())


def roster(subjects: str | None) -> list[str]:
    return [name.strip() for name in (subjects or "").split(",") if name.strip()]
