"""Users' text made safe to show: what could steer a terminal or break a log is written as an escape."""

import re

_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_SURROGATE = re.compile("[\ud800-\udfff]")


def printable(text: str) -> str:
    return _UNSAFE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def printable_lines(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))


def printable_json(document: str) -> str:
    """A one-line JSON document with the same meaning and no character that a terminal acts on."""
    return _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", document)


def encodable(text: str) -> str:
    """The text with each lone surrogate replaced by U+FFFD, so that it has a UTF-8 form of the same length."""
    return _SURROGATE.sub("\ufffd", text)


def quoted(value: object, limit: int = 60) -> str:
    """A short quotation for an error message."""
    text = str(value)
    return f"'{printable(text if len(text) <= limit else text[:limit] + '…')}'"


def cause(error: BaseException) -> str:
    """One line on a failure, which names its type unless the error is one of ours."""
    ours = type(error).__module__ == "canonfact.errors"
    text = " ".join(str(error).split())[:400]
    return printable(text if ours else f"{type(error).__name__}: {text}".rstrip(": "))
