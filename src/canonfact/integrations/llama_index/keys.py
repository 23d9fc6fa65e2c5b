"""The metadata keys that a vector store filters on, in two schemes."""

import logging
import re
from collections.abc import Iterator, Mapping
from typing import Any, Literal

from llama_index.core.vector_stores import FilterCondition, FilterOperator, MetadataFilter, MetadataFilters

from canonfact._util.storage import digest
from canonfact.integrations.passages import Passage
from canonfact.pack import Pack
from canonfact.query.slots import SlotValue, slot_value
from canonfact.text import fold

Scheme = Literal["readable", "portable"]
ANY = "*"
_READABLE, _PORTABLE = "canonfact:", "canonfact_v1_"
PREFIXES = (_READABLE, _PORTABLE)
# Chroma Cloud allows a record 32 keys, of which LlamaIndex takes 5 and our other metadata up to 4.
_PLACES = [f"{_PORTABLE}{at}" for at in range(18)]
_OVERFLOW = f"{_PORTABLE}overflow"
_log = logging.getLogger("canonfact")


def scheme_of(metadata: Mapping[str, Any]) -> Scheme:
    return "portable" if _OVERFLOW in metadata else "readable"


def fact_keys(scheme: Scheme, passage: Passage) -> dict[str, Any]:
    if scheme == "readable":
        return dict.fromkeys(_keys(passage, broad=True), 1)
    codes = list(dict.fromkeys(map(_code, _keys(passage, broad=False))))
    if overflows := len(codes) > len(_PLACES):
        _log.warning("a node has too many facts for portable keys, so it passes every filter: use smaller chunks")
    return {**dict(zip(_PLACES, codes, strict=False)), _OVERFLOW: int(overflows)}


def key_filter(
    scheme: Scheme, pack: Pack, reference: str, subject: str | None, slot: SlotValue | None
) -> MetadataFilter | MetadataFilters:
    if scheme == "readable":
        return MetadataFilter(key=_key(reference, subject, slot), value=1)
    labels = pack.select(reference) or [each for each in pack.labels if slot and slot.name in pack.slots_of(each)]
    codes = [_code(_key(each, subject, slot)) for each in [*map(str, labels)] or [ANY]]
    places = [
        MetadataFilter(key=place, value=codes, operator=FilterOperator.IN)
        if codes[1:]
        else MetadataFilter(key=place, value=codes[0])
        for place in _PLACES
    ]
    return MetadataFilters(filters=[*places, MetadataFilter(key=_OVERFLOW, value=1)], condition=FilterCondition.OR)


def _keys(passage: Passage, *, broad: bool) -> Iterator[str]:
    """Unless `broad`, a dimension gets no key of its own, and is found by its values."""
    for fact in passage.facts:
        for subject in (None, *fact.subjects):
            for slot in (None, *map(slot_value, fact.slots)):
                wider = [fact.dimension, *([ANY] if slot else [])] if broad else []
                yield from (_key(reference, subject, slot) for reference in (*wider, str(fact.label)))
    yield from (_key(ANY, subject, None) for subject in passage.subjects)


def _key(reference: str, subject: str | None, slot: SlotValue | None) -> str:
    """Subjects and slots are users' text, and some stores write keys into SQL, so only plain characters are kept."""
    whose = "" if subject is None else re.sub(r"[^\w./-]+", "_", fold(subject.strip())) + ":"
    parts = (part if re.fullmatch(r"[\w./-]{1,40}", part) else _code(part) for part in slot or ())
    return f"{_READABLE}{whose}{reference}{':' + '='.join(parts) if slot else ''}"


def _code(key: str) -> str:
    """One word, since some stores match a text word by word."""
    return digest(key)[:16]
