"""Bytes to text, in the encoding that the user names or that chardet finds."""

import codecs
import io
import logging
import re
from collections.abc import Iterator

from canonfact._util import printable, quoted
from canonfact.errors import InputError

UNDECODED = "\udcff"
"""Stands for bytes that the encoding has no character for. No decoded text holds it."""
FENCE = re.compile(r"```\w*\s*")  # Left around data that was pasted from a chat or a page.
_BLOCK = 1 << 16
_MARKING = "canonfact-undecoded"
_log = logging.getLogger("canonfact")
codecs.register_error(_MARKING, lambda error: (UNDECODED, error.end))


def decoded(stream: io.BufferedIOBase, name: str, encoding: str | None = None) -> Iterator[str]:
    """The text in blocks, as it arrives. Plain ASCII says nothing of the encoding, so the first other block decides."""
    decoder = None if encoding is None else _decoder(encoding)
    while block := stream.read1(_BLOCK):
        if decoder is None and not (block.isascii() and 0 not in block):
            block += b"" if block.endswith((b"\n", b"\r", b"\0")) else stream.readline(_BLOCK)
            decoder = _decoder(_detected(block, name))
        yield decoder.decode(block) if decoder else block.decode("ascii")
    yield decoder.decode(b"", final=True) if decoder else ""


def decode(raw: bytes, name: str, encoding: str | None = None) -> str:
    text = "".join(decoded(io.BytesIO(raw), name, encoding))
    if (at := text.find(UNDECODED)) >= 0:
        line = text.count("\n", 0, at) + 1
        raise ValueError(f"line {line} is not in the encoding of the rest; save the file as UTF-8")
    return text


def _decoder(encoding: str) -> codecs.IncrementalDecoder:
    try:
        "".encode(encoding)
        return codecs.getincrementaldecoder(encoding)(_MARKING)
    except (LookupError, TypeError, ValueError):
        raise InputError(f"there is no encoding {quoted(encoding)}; give one such as utf-8 or cp1251") from None


def _detected(block: bytes, name: str) -> str:
    import chardet

    found = chardet.detect(block, encoding_era=chardet.EncodingEra.MODERN_WEB, prefer_superset=True, compat_names=False)
    encoding = found["encoding"] or "utf-8"  # It takes text with many control characters for binary.
    if found["encoding"] is None and UNDECODED in _decoder(encoding).decode(block):
        raise ValueError(f"it is not text but {found['mime_type']}; save it as CSV or plain text in UTF-8")
    if not encoding.startswith("utf"):
        advice = "if that is wrong, save it as UTF-8 or give its encoding, such as cp1252 for Western European text"
        _log.warning("%s is not UTF-8, and is read as %s; %s", printable(name), encoding, advice)
    return encoding
