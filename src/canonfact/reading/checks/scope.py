"""What the scope of a cue makes of a reading: a keyword's, the classifier's or an LLM's."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

import numpy as np

from canonfact._util import quoted
from canonfact.core import Label
from canonfact.pack import Pack
from canonfact.reading.checks import each_reading
from canonfact.reading.reading import Reading
from canonfact.reading.sheet import Sheet
from canonfact.reading.thresholds import HEDGED, NEAR_EXAMPLE_SIMILARITY, SCOPED_EVIDENCE_SHARE
from canonfact.text import Clause, CueScope
from canonfact.text.scope import DENIALS

_IN_IDIOMS = (*DENIALS, "ceased", "attempt")

# For each kind of cue: the rule that a result names, its reason, and what it makes of the reading.
_UNASSERTED: dict[str, tuple[str, str, dict[str, Any]]] = {
    "denial": ("denial", "it is denied by", {"polarity": "denied"}),
    "lack": ("denial", "it is denied by", {"polarity": "denied"}),
    "ceased": ("denial", "it has ended, as shown by", {"polarity": "denied", "time": "past"}),
    "prohibition": ("denial", "it is not wanted, as shown by", {"modality": "prohibited"}),
    "question": ("question", "it is a question, as shown by", {"modality": "asked"}),
    "plan": ("plan", "it is a plan, as shown by", {"modality": "planned", "time": "future"}),
    "request": ("request", "it is a request, as shown by", {"modality": "requested"}),
    "attempt": ("attempt", "it may not have happened, as shown by", {"modality": "attempted"}),
    "condition": ("condition", "it depends on the condition", {"modality": "conditional"}),
    "habit": ("habit", "it is a habit, as shown by", {"modality": "habitual"}),
    "past": ("past", "it lies in the past, as shown by", {"time": "past"}),
    "other_subject": ("other_subject", "it is said of someone else, as shown by", {}),
    "withdrawn": ("self_correction", "it is taken back, as shown by", {}),
}


def unasserted(reading: Reading, kind: str, cue: str) -> Reading:
    rule, reason, fields = _UNASSERTED[kind]
    return replace(reading, **fields).rule_out(rule, f"{reason} {quoted(cue)}")


def scopes_over(clause: Clause, positions: Collection[int], own: Collection[int] = ()) -> list[CueScope]:
    """The reaches that cover any of the positions. A denial among a phrase's `own` words is part of its meaning."""
    return [
        reach
        for reach in clause.scopes
        if (reach.at not in own or reach.kind not in _IN_IDIOMS)
        and any(reach.start <= at < reach.end for at in positions)
    ]


def states_a_denial(pack: Pack, label: Label) -> bool:
    """Whether this is what denying another value gives, and denying it gives nothing further."""
    values = pack.values(label.dimension)
    return not values[label.value].when_denied and any(value.when_denied == label.value for value in values.values())


def apply_scopes(reading: Reading, reaches: list[CueScope], pack: Pack, *, convert: bool = True) -> Reading:
    """With `convert`, a denied value becomes its `when_denied`."""
    for reach in sorted(reaches, key=lambda reach: reach.kind in DENIALS):
        denied, opposite = reach.kind in DENIALS, pack.value(reading.label).when_denied
        if reach.among and _is_of_another_kind(reading.dimension, reach.among, pack):
            continue
        if not reach.sure and not states_a_denial(pack, reading.label):
            reading = reading.doubt("denial", f"it may be one more item after {quoted(reach.cue)}")
        elif reach.kind == "hedge":
            reading = reading if reading.ruling else replace(reading, modality="hedged")
            reading = reading.doubt("hedge", f"the speaker is unsure: {quoted(reach.cue)}", HEDGED)
        elif denied and (reading.affirmed or states_a_denial(pack, reading.label)):
            continue
        elif denied and opposite and convert and not reading.ruling:
            reading = replace(reading, label=Label(reading.dimension, opposite), affirmed=reading.label)
            if reading.evidence == "hint" and not reading.clause.unexplained():
                reading = replace(reading, evidence="keyword")
            if reach.at >= 0:
                reading = reading.covering(reading.clause.sentence.span(reach.at, reach.at + 1))
        else:
            reading = unasserted(reading, reach.kind, reach.cue)
    return reading


def _is_of_another_kind(dimension: str, others: Collection[str], pack: Pack) -> bool:
    """A dimension with one value is a bare finding, and lists mix those freely."""
    return len(pack.values(dimension)) > 1 and pack.family(dimension) not in map(pack.family, others)


def evidence_in(reading: Reading, sheet: Sheet) -> dict[int, float]:
    """Each word's share of the evidence for a reading."""
    words = reading.words
    weights = np.exp(sheet.document.word_logits(words)[:, sheet.pack.labels[reading.affirmed or reading.label]])
    return dict(zip(words.positions, (weights / weights.sum()).tolist(), strict=True))


def scopes_over_evidence(reading: Reading, sheet: Sheet, kinds: Collection[str]) -> list[CueScope]:
    """The scopes of these kinds that cover enough of the reading's evidence."""
    words, clause = reading.words, reading.clause
    scopes = [scope for scope in words.scopes if scope.kind in kinds and _reaches_into(scope, words, clause)]
    if not scopes or not reading.is_possible or sheet.document.encoding is None:
        return scopes
    shares = evidence_in(reading, sheet)

    def bears(scope: CueScope) -> bool:
        """In "door no longer jammed" the noun may hold the evidence, and the verb is still one of the value's."""
        covered = [at for at in range(scope.start, scope.end) if at in shares]
        verbs = (words.sentence.tokens[at] for at in covered if scope.kind == "denial")
        own = (token.word.lemma for token in verbs if token.content and token.has_word_class("inflected"))
        plain = sheet.examples.usage(reading.affirmed or reading.label).plain
        return sum(map(shares.__getitem__, covered)) >= SCOPED_EVIDENCE_SHARE or any(plain[lemma] for lemma in own)

    return list(filter(bears, scopes))


def _reaches_into(scope: CueScope, words: Clause, clause: Clause) -> bool:
    """In a run-on, a cue that has its own object in another part ends there."""
    between = range(scope.at + 1, words.start) if scope.at >= 0 else range(0)
    ahead = scope.at >= words.end and scope.kind in DENIALS and any(scope.at < at for at in clause.content())
    return not (ahead or any(clause.sentence.tokens[at].content for at in between))


def _cued(reading: Reading, sheet: Sheet, kinds: Collection[str]) -> Reading:
    """A cue that is usual in the value's examples is how the value is put: "replace the hose" is a work order."""
    if reading.evidence != "embedding" or not (scopes := scopes_over_evidence(reading, sheet, kinds)):
        return reading
    if reading.is_possible:
        hit, examples = reading.hit, sheet.examples
        near = (
            examples.features(hit.text).cues
            if hit and hit.rank == 1 and hit.similarity >= NEAR_EXAMPLE_SIMILARITY
            else ()
        )
        usage = examples.usage(reading.affirmed or reading.label)
        stating = {kind for kind in examples.stating_cues if examples.multi_label or usage.cues[kind]}
        scopes = [each for each in scopes if not (each.kind in (*near, *stating) or usage.is_usual(each.kind))]
    return apply_scopes(reading, scopes, sheet.pack)


@each_reading
def modality_cue(reading: Reading, sheet: Sheet) -> Reading:
    """A question, a plan, an order, an attempt, a condition or a guess."""
    return _cued(reading, sheet, ("question", "plan", "request", "attempt", "condition", "hedge"))


@each_reading
def time_cue(reading: Reading, sheet: Sheet) -> Reading:
    """A habit, a time long past, or a family's history."""
    return _cued(reading, sheet, ("habit", "past", "other_subject"))
