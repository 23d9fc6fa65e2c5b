"""An error as a reply: in Rasa's form on Rasa's routes, and else as `{"error": ...}`."""

from collections.abc import Iterable, Mapping
from http import HTTPStatus
from typing import Any

from fastapi.responses import JSONResponse

from canonfact._util import printable, quoted

RASA_VERSION = "3.6.21"
"""The release of Rasa whose interface is served."""
RASA_PARSE, RASA_STATUS = "/model/parse", "/status"
_MOST_PROBLEMS = 5


def refusal(path: str, status: int, message: str, headers: Mapping[str, str] | None = None) -> JSONResponse:
    message = printable(message)
    if path not in (RASA_PARSE, RASA_STATUS):
        return JSONResponse({"error": message}, status, headers)
    status = 400 if status == 422 else status
    reason = "NotAuthenticated" if status == 401 else HTTPStatus(status).phrase.replace(" ", "")
    failure = {"version": RASA_VERSION, "status": "failure", "message": message, "reason": reason}
    return JSONResponse(failure | {"details": {}, "help": None, "code": status}, status, headers)


def described(problems: Iterable[Mapping[str, Any]]) -> str:
    """Pydantic's complaints about a request, each with its field."""
    lines: dict[str, list[str]] = {}
    for problem in list(problems)[:_MOST_PROBLEMS]:
        # Where a field may be of several types, pydantic adds each type to its place.
        place = ".".join(
            str(step) for step in problem["loc"][1:] if problem["type"] == "extra_forbidden" or "[" not in str(step)
        )
        if problem["type"] == "json_invalid":
            return f"the body is no valid JSON: {problem['ctx']['error']} at character {place}"
        if not place:
            return "the body must be a JSON object"
        lines.setdefault(place, []).append(problem["msg"])
    return "; ".join(f"{quoted(place)}: {_either(messages)}" for place, messages in lines.items())


def _either(messages: list[str]) -> str:
    return " or ".join([messages[0], *(each.removeprefix("Input should be ") for each in messages[1:])])
