"""`FactQuery` as a function that an LLM calls."""

import json
from datetime import date
from typing import Any

from canonfact.errors import InputError
from canonfact.llm.failures import LLMFailure
from canonfact.llm.llama_index import transport_for
from canonfact.llm.options import LLM
from canonfact.llm.wire import request_body
from canonfact.pack import Pack
from canonfact.query.catalog import Catalog
from canonfact.query.fact_query import GROUPS, FactQuery

_MOST_ENUM_VALUES = 500  # Providers limit them.
_UNUSED = "unused_words"
_PROMPT = (
    "Write the query that answers the user's question from a database of facts. Today is {today:%A} {today}. "
    f"The database holds only what the function's fields name. Put in `{_UNUSED}` every word that narrows the question "
    "and that the query does not express. If no query answers it, call nothing."
)


def query_schema(pack: Pack, catalog: Catalog) -> dict[str, Any]:
    """The JSON schema of a `FactQuery`, with the pack's values and types as enums. It has no word of a note."""
    fields = FactQuery.model_json_schema()["properties"]
    keys = sorted(catalog.metadata)

    def listed(names: list[str]) -> dict[str, Any]:
        return {"type": "string"} | ({"enum": names} if len(names) <= _MOST_ENUM_VALUES else {})

    def entries(names: list[str]) -> dict[str, Any]:
        return {"properties": {name: {"type": "string"} for name in names}, "additionalProperties": False}

    fields["facts"]["items"] = listed([*pack.dimensions, *map(str, pack.labels)])
    fields["subject_types"]["items"] = listed(sorted(set(catalog.types.values())))
    fields["group_by"]["anyOf"][0] = listed(list(dict.fromkeys([*GROUPS, *keys])))
    fields["metadata"] |= entries(keys)
    fields["slots"] |= entries(list(pack.slots))
    needs = {"opposites": (), "subject_types": catalog.types, "metadata": keys, "slots": pack.slots}
    kept = {name: field for name, field in fields.items() if needs.get(name, True)}
    return {"type": "object", "properties": kept, "additionalProperties": False}


def called_query(arguments: dict[str, Any]) -> FactQuery:
    """A model writes null, or an empty value, for a field that it does not use."""
    given = {
        name: {key: each for key, each in value.items() if each not in (None, "")} if isinstance(value, dict) else value
        for name, value in arguments.items()
    }
    return FactQuery(**{name: value for name, value in given.items() if value not in (None, "", [], {})})


class QueryWriter:
    def __init__(self, llm: LLM) -> None:
        self._api, self._transport = llm.api, transport_for(llm)

    def write(self, question: str, schema: dict[str, Any], today: date) -> FactQuery | None:
        """None where the LLM finds no query for the whole question. Raises `LLMFailure` or `InputError`."""
        fields = schema["properties"] | {_UNUSED: {"type": "array", "items": {"type": "string"}}}
        function = {
            "name": "query_facts",
            "description": "Count and list stored facts.",
            "strict": False,
            "parameters": schema | {"properties": fields, "required": [_UNUSED]},
        }
        messages = [{"role": "system", "content": _PROMPT.format(today=today)}, {"role": "user", "content": question}]
        reply = self._transport.send(request_body(self._api, messages, function), self._transport.deadline())
        if reply.failure:
            raise LLMFailure(reply.failure)
        if len(reply.calls) != 1:  # Each of several queries would answer only a part.
            return None
        written = reply.calls[0].arguments
        try:
            arguments = dict(json.loads(written) if isinstance(written, str) else written)
        except (ValueError, TypeError, RecursionError):
            raise InputError("its query is no JSON object") from None
        if arguments.pop(_UNUSED, None):
            return None
        query = called_query(arguments)
        return None if query == FactQuery() else query
