"""Name what goes wrong with a request, and tell a mistake in the set-up from a passing failure."""

import re
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from email.utils import mktime_tz, parsedate_tz

from canonfact._util import encodable

PAUSE_SECONDS = 60.0
_LONGEST_REASON = 400
_FORBIDDEN = "access to it was refused"
_SET_UP = {
    401: "its API key was refused",
    402: "its account has no credit left",
    403: _FORBIDDEN,
    404: "the model or the URL was not found",
}
_AS_BAD_REQUESTS = {
    401: re.compile(r"api.key.{0,20}(not valid|invalid|expired)|(invalid|incorrect) api.key", re.IGNORECASE),
    404: re.compile(
        r"(invalid|unknown|not a valid) model|model.{0,80}(not exist|not found|decommissioned)|server is pinned",
        re.IGNORECASE,
    ),
}
_REMEDIES = {
    r"\b(use|only|via|through|requires?)\b.{0,60}(/responses|responses (api|endpoint))": (
        'it takes tools only through the Responses API: give api="responses", or --llm-api responses'
    ),
    r"reasoning.effort": "it refuses the reasoning effort: set one that it takes in options",
    r"(unsupported|unknown|unrecognized) (parameter|value|request argument)|tool.choice|"
    r"not support.{0,30}(tool|function)|(tool|function).{0,40}not support": (
        "it refuses a part of every request, which result.degraded names"
    ),
}
_BY_CODE = {"invalid_api_key": 401, "insufficient_quota": 402, "model_not_found": 404}


class LLMFailure(Exception):
    """The service gave no usable answer, so the local result stands. `loud` marks a mistake in the set-up."""

    def __init__(self, reason: str, loud: str = "", *, calls: int = 1) -> None:
        super().__init__(reason)
        self.loud, self.calls = loud, calls


def masked(said: str, key: str) -> str:
    """One line, with no key in it."""
    said = said.replace(key, "***") if len(key) > 3 else said
    return encodable(" ".join(re.sub(r"\bsk-[\w*-]+", "***", said).split())[:_LONGEST_REASON])


def described(error: Exception, key: str) -> str:
    """The SDK's own text leaves out an error body of any shape but OpenAI's."""
    status, body = getattr(error, "status_code", None), getattr(error, "body", None)
    if isinstance(body, dict):
        body = body.get("message") or body.get("detail") or body
    return masked(f"HTTP {status}: {body or 'no reason given'}" if status else f"{type(error).__name__}: {error}", key)


def mistake_in(status: int, code: object, reason: str) -> str:
    """What is wrong with the set-up, if anything, by an error's HTTP status, its own code and its words."""
    status = _BY_CODE.get(str(code), status)
    if status == 400:
        status = next((meant for meant, words in _AS_BAD_REQUESTS.items() if words.search(reason)), status)
    named = (remedy for words, remedy in _REMEDIES.items() if re.search(words, reason, re.IGNORECASE))
    if status in (400, 404, 422) and (remedy := next(named, "")):
        return remedy
    return _SET_UP.get(status, "")


def wait_asked(headers: Mapping[str, str]) -> float:
    """The seconds that a reply asks us to wait before the next try."""
    waits = [0.0]
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1)):
        with suppress(KeyError, ValueError):
            waits.append(unit * float(headers[name]))
    with suppress(ValueError, OverflowError):
        if date := parsedate_tz(headers.get("retry-after", "")):
            waits.append(mktime_tz(date) - time.time())
    return max(waits)


class Pause:
    """After a mistake in the set-up, which the next request would only repeat, none is sent for a while."""

    def __init__(self) -> None:
        self._until, self._reason, self._answered = 0.0, "", False

    @contextmanager
    def observed(self) -> Iterator[None]:
        if time.monotonic() < self._until:
            raise LLMFailure(f"{self._reason} (it is not asked again for {PAUSE_SECONDS:g} seconds)", calls=0)
        try:
            yield
        except LLMFailure as failure:
            # A server that has answered others forbids this text, not us.
            if failure.loud and not (failure.loud == _FORBIDDEN and self._answered):
                self._reason, self._until = str(failure), time.monotonic() + PAUSE_SECONDS
            raise
        self._answered = True
