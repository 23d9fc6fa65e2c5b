"""Tool calls that a server gives as text."""

import json
import re
from typing import Any

from canonfact.llm.schema import TOOL

LONGEST_TEXT = 100_000
_MOST_ATTEMPTS = 300
_OBJECT_START = re.compile(r'\{\s{0,100}"')
_MARKUP = re.compile(rf"<[^<>]{{0,100}}>|\[/?[A-Z_]{{1,20}}\]|```\w*|{TOOL}|(?i:fact|call) ?\d|[\W\d]")


def last_json_objects(text: str) -> list[dict[str, Any]]:
    """The last object and those that only markup parts from it, with any that names the tool. The rest are drafts.

    It looks at the end of the text only, and makes a bounded number of attempts.
    """
    text = text[-LONGEST_TEXT:].rpartition("</think>")[2]
    decoder, end = json.JSONDecoder(), 0
    found: list[dict[str, Any]] = []
    for start in [each.start() for each in _OBJECT_START.finditer(text)][-_MOST_ATTEMPTS:]:
        if start >= end:
            before = text[end:start]
            try:
                newest, end = decoder.raw_decode(text, start)
            except (ValueError, RecursionError):
                continue
            if _MARKUP.sub("", before):
                found = [each for each in found if _names_the_tool(each)]
            found.append(newest)
    return found


def _names_the_tool(call: dict[str, Any]) -> bool:
    function = call.get("function")
    return (function if isinstance(function, dict) else call).get("name") == TOOL
