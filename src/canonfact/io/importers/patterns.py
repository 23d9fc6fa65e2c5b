"""Put a Python or .NET regular expression into RE2's terms."""

import re

_LONGEST = 1000
_WORD = r"\pL\pM\pN_"
_CLASS = r"\[\^?\]?(?:\\.|[^\]\\])*+\]"
_TOKEN = re.compile(rf"(?:\\b)?(?:\\w|{_CLASS})(?:[+*]\??(?:\\b)?)?|\\.|\{{,\d+\}}")
_RUN = re.compile(r"(?:\\b)?(.*[+*])(?:\\b)?")
_OUTSIDE = {r"\w": f"[{_WORD}]", r"\W": f"[^{_WORD}]", r"\Z": r"\z"}


def for_re2(pattern: str) -> str:
    r"""Their `\w` takes the letters of any script and RE2's only ASCII, and RE2 reads `{,4}` as plain text."""
    return _TOKEN.sub(lambda found: _translated(found[0]), pattern) if len(pattern) <= _LONGEST else pattern


def _translated(token: str) -> str:
    if token.startswith("{"):
        return "{0" + token[1:]
    if r"\w" in token and (run := _RUN.fullmatch(token)):
        token = run[1]  # A run takes its whole word, and RE2's boundary would fall inside it, at an accented letter.
    escapes = {r"\w": _WORD} if "[" in token[:3] else _OUTSIDE
    return re.sub(r"\\.", lambda found: escapes.get(found[0], found[0]), token)
