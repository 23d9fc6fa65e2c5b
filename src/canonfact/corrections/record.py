"""A correction as it is stored and exported, and what a store of them offers."""

import json
import time
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import Protocol, Self

from canonfact.core import CanonicalFact, Slot

FORMAT = 1
_WITH_SLOTS = 2  # Only a correction that teaches slots is written so, and earlier releases still read the rest.


class NewerFormat(ValueError):
    def __init__(self, found: int) -> None:
        super().__init__(f"it has format {found}, newer than this canonfact reads; upgrade canonfact")


@dataclass(frozen=True)
class Correction:
    """The facts that a text must give. None at all teaches a refusal."""

    text: str
    facts: tuple[CanonicalFact, ...]
    learned_at: float = field(default_factory=time.time)
    slots: tuple[Slot, ...] | None = None
    """All of the text's. None where they were not taught, and are still found as in any text."""

    def to_json(self) -> str:
        """One line of ASCII, so that any text survives, lone surrogates too."""
        facts = [fact.model_dump(mode="json", exclude={"slots", "missing", "date"}) for fact in self.facts]
        record = {"format": FORMAT, "text": self.text, "facts": facts, "learned_at": self.learned_at}
        if self.slots is not None:
            facts = [fact.model_dump(mode="json", exclude={"missing", "date"}) for fact in self.facts]
            slots = [slot.model_dump(mode="json") for slot in self.slots]
            record |= {"format": _WITH_SLOTS, "facts": facts, "slots": slots}
        return json.dumps(record)

    @classmethod
    def from_json(cls, line: str) -> Self:
        """Raises ValueError for anything that is not a correction."""
        try:
            data = json.loads(line)
            if data["format"] > _WITH_SLOTS:
                raise NewerFormat(data["format"])
            facts = tuple(map(CanonicalFact.model_validate, data["facts"]))
            slots = tuple(map(Slot.model_validate, data["slots"])) if "slots" in data else None
            ends = [fact.span[1] for fact in facts] + [slot.span[1] for slot in slots or ()]
            if not isinstance(data["text"], str) or any(end > len(data["text"]) for end in ends):
                raise ValueError("its text doesn't hold its facts' spans")
            return cls(data["text"], facts, float(data["learned_at"]), slots)
        except (KeyError, TypeError, RecursionError, OverflowError) as error:
            raise ValueError(f"it is no correction record ({type(error).__name__}: {error})") from None


class Store(Protocol):
    """One pack's corrections. Every method raises `StorageError` when it fails."""

    def revision(self) -> Hashable:
        """Something that changes whenever the corrections do. It is asked on every call, so it is cheap."""

    def records(self) -> list[str]:
        """Each correction's JSON, oldest first."""

    def lost(self) -> list[str]:
        """The records that were loaded before the store lost them, as of the last call to `records`."""

    def put(self, corrections: Sequence[Correction]) -> None:
        """Once this returns, they are kept."""

    def delete(self, text: str) -> bool: ...
