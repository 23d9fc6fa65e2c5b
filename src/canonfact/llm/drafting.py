"""Have an LLM write examples for the values that have few, and near misses for the whole pack."""

import json
import logging
import os
from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple

from canonfact._util import ordered_map, printable, quoted
from canonfact._util.storage import locked
from canonfact.core import Label
from canonfact.errors import PackError, SettingsError
from canonfact.llm.failures import LLMFailure
from canonfact.llm.llama_index import LlamaIndexTransport, transport_for
from canonfact.llm.options import LLM, as_llm
from canonfact.llm.prompt import PromptBuilder
from canonfact.llm.transport import Transport
from canonfact.llm.wire import request_body
from canonfact.pack import Pack, load_pack
from canonfact.pack.editing import DRAFTS, extend_lexicon
from canonfact.pack.fields import FORMAT, LONGEST_SENTENCE

TIMEOUT = 60
_ENOUGH, _EXAMPLES, _NEAR_MISSES = 5, 10, 2
_NOTICE = "Model-written by {model}. Read these examples and near misses, and delete any that are wrong."
_TEXTS = {"type": "array", "items": {"type": "string"}}
_FUNCTION = {
    "name": "record_examples",
    "description": "Record the texts written for one value.",
    "strict": True,
    "parameters": {
        "type": "object",
        "properties": {"examples": _TEXTS, "near_misses": _TEXTS},
        "required": ["examples", "near_misses"],
        "additionalProperties": False,
    },
}
_log = logging.getLogger("canonfact")


class _Draft(NamedTuple):
    examples: list[str]
    near_misses: list[str]
    failure: str = ""


def draft_examples(folder: str | os.PathLike[str], llm: Any) -> Path | None:
    """Write `lexicon/drafts.json` for the values with under five examples.

    Args:
        folder: The pack's folder.
        llm: A model's name, an `LLM`, an OpenAI client or a LlamaIndex LLM.

    Returns:
        The file, or None if no value needs examples.
    """
    chosen, pack = LLM(llm, timeout=TIMEOUT) if isinstance(llm, str) else as_llm(llm), load_pack(folder)
    if chosen is None:
        raise SettingsError("llm must be a model's name, an LLM, an OpenAI client or a LlamaIndex LLM; got None")
    if pack.folder is None:
        raise PackError(f"the built-in pack {pack.id} can't be edited")
    counts = Counter(label for each in pack.exemplars for label in each.labels)
    wanting = [each for each in pack.labels if counts[each] < _ENOUGH and not pack.dimensions[each.dimension].like]
    if not wanting:
        return None
    transport, prompts = transport_for(chosen), PromptBuilder(pack, None)

    def ask(label: Label) -> _Draft:
        return _ask(transport, chosen.api, prompts.draft(label, _EXAMPLES, _NEAR_MISSES))

    # The first goes alone, so that a wrong key or model costs one request.
    answers = [ask(wanting[0]), *ordered_map(ask, wanting[1:], chosen.concurrency)]
    drafts = dict(zip(wanting, answers, strict=True))
    failed = {label: draft.failure for label, draft in drafts.items() if draft.failure}
    if len(failed) == len(drafts):
        reason = printable(answers[0].failure)
        raise SettingsError(f"the LLM {quoted(chosen.model)} drafted nothing: {reason}. The pack works without drafts")
    with locked(pack.folder / ".init"):
        extend_lexicon(pack.folder, DRAFTS, _lexicon(pack, drafts, chosen.model))
    for label, failure in failed.items():
        _log.warning("nothing was drafted for %s: %s", quoted(label), printable(failure))
    return Path(folder).expanduser() / DRAFTS


def _ask(transport: Transport | LlamaIndexTransport, api: str, prompt: str) -> _Draft:
    try:
        reply = transport.send(
            request_body(api, [{"role": "user", "content": prompt}], _FUNCTION), transport.deadline()
        )
    except LLMFailure as failure:
        return _Draft([], [], str(failure))
    answers = [_arguments(call.arguments) for call in reply.calls]
    examples, near_misses = (_texts(answers, key) for key in ("examples", "near_misses"))
    if reply.failure or not examples:
        return _Draft([], [], reply.failure or "its answer holds no examples")
    return _Draft(examples[: 2 * _EXAMPLES], near_misses[: 2 * _NEAR_MISSES])


def _arguments(written: Any) -> dict[str, Any]:
    try:
        arguments = json.loads(written) if isinstance(written, str) else written
    except (ValueError, RecursionError):
        return {}
    return arguments if isinstance(arguments, dict) else {}


def _texts(answers: list[dict[str, Any]], key: str) -> list[str]:
    listed = (text for each in answers if isinstance(each.get(key), list) for text in each[key])
    texts = (" ".join(text.split()) for text in listed if isinstance(text, str))
    return list(
        {
            text.casefold(): text for text in texts if 0 < len(text) <= LONGEST_SENTENCE and printable(text) == text
        }.values()
    )


def _lexicon(pack: Pack, drafts: dict[Label, _Draft], model: str) -> dict[str, Any]:
    """A text that the pack has already, or that was written for two values, is dropped."""
    uses = Counter(text.casefold() for each in drafts.values() for text in each.examples)
    uses.update(each.text.casefold() for each in pack.exemplars)
    dimensions: dict[str, Any] = {}
    for label, draft in drafts.items():
        if examples := [text for text in draft.examples if uses[text.casefold()] == 1]:
            dimensions.setdefault(label.dimension, {"values": {}})["values"][label.value] = {"examples": examples}
    misses = dict.fromkeys(text for each in drafts.values() for text in each.near_misses if not uses[text.casefold()])
    return {
        "$comment": _NOTICE.format(model=model),
        "format": FORMAT,
        "dimensions": dimensions,
        "out_of_scope": [*misses],
    }
