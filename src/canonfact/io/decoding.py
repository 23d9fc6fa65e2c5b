"""Bytes to text, in the encodings that editors and spreadsheets save."""

import codecs

_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
]
_BINARY = {
    b"PK\x03\x04": "a spreadsheet or zip archive",
    b"\xd0\xcf\x11\xe0": "an old Excel or Word file",
    b"%PDF-": "a PDF",
    b"\x1f\x8b": "gzip-compressed",
    b"\x89PNG": "an image",
    b"\xff\xd8\xff": "an image",
    b"SQLite format": "a database",
}
STRAY_BYTES = "canonfact-windows-1252"


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeDecodeError):
        raise error
    stray = bytes(error.object[error.start : error.end])
    return (stray.decode("cp1252", "replace") if error.encoding == "utf-8" else "\ufffd"), error.end


codecs.register_error(STRAY_BYTES, _as_windows_1252)


def encoding_of(start: bytes) -> str:
    """The encoding of a file that begins so. Decode with `errors=STRAY_BYTES`, which reads Windows-1252 as well."""
    for magic, kind in _BINARY.items():
        if start.startswith(magic):
            raise ValueError(f"it is {kind}, not text; save it as CSV or plain text")
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    even, odd = start[0::2].count(0), start[1::2].count(0)
    if max(even, odd) > max(1, len(start) // 4) and min(even, odd) < max(even, odd) / 4:
        return "utf-16-le" if odd > even else "utf-16-be"
    return "utf-8"


def decode(raw: bytes) -> str:
    return raw.decode(encoding_of(raw[:4096]), STRAY_BYTES)
