"""Read a text whose subject is known from outside it, as a resident's daily note or a customer's ticket is."""

from collections.abc import Iterable, Sequence
from datetime import date
from functools import partial

from canonfact.batching import Call
from canonfact.core import CanonicalFact
from canonfact.core.frozen import FrozenList
from canonfact.integrations.passages import Passage, read_passage
from canonfact.normalizer import SemanticNormalizer
from canonfact.pack import Pack
from canonfact.text import fold

# An owner may be an address, a number or a common word, none of which the parser would take for a name.
_STAND_IN = "Xq"


def read_owned(
    normalizer: SemanticNormalizer, text: str, roster: Sequence[str], owners: Sequence[str], now: date | None
) -> Passage:
    """The text is about its owners until it names someone else."""
    read = partial(read_passage, normalizer, text, now=now, owner=_STAND_IN)
    if normalizer.pack.reads_requests:
        return _renamed(read(roster), {_STAND_IN: owners})
    names = [_STAND_IN, *owners, *roster]
    passage = read(names, earlier=[_STAND_IN])
    others = [name for name in passage.subjects if name not in names]
    aliases = {name: fits for name in others if len(fits := [each for each in owners if _is_short(name, each)]) == 1}
    # Our own roster must not cast doubt on a name, as the caller's does.
    if unlisted := list(aliases) if roster else others:
        passage = read([*names, *unlisted], earlier=[_STAND_IN])
    return _renamed(passage, {_STAND_IN: owners, **aliases})


def first_call(text: str, roster: Sequence[str], owners: Sequence[str], now: date | None, pack: Pack) -> Call:
    """How the reading of a text starts, whether it has owners or not."""
    if not owners or pack.reads_requests:
        return Call(text, roster, now=now)
    return Call(text, [_STAND_IN, *owners, *roster], [_STAND_IN], now)


def _is_short(name: str, full: str) -> bool:
    return set(fold(name).split()) <= set(fold(full).replace(",", " ").split())


def _renamed(passage: Passage, meant: dict[str, Sequence[str]]) -> Passage:
    def names(written: Iterable[str]) -> list[str]:
        return list(dict.fromkeys(name for each in written for name in meant.get(each, [each])))

    def facts(read: list[CanonicalFact]) -> list[CanonicalFact]:
        return [fact.model_copy(update={"subjects": FrozenList(names(fact.subjects))}) for fact in read]

    renamed = {part: facts(getattr(passage, part)) for part in ("facts", "uncertain", "denied")}
    return passage.model_copy(update={**renamed, "subjects": names([_STAND_IN, *passage.subjects])})
