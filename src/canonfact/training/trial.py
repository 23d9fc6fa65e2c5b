"""Try both readers on what was held out, through the whole pipeline, and calibrate the trained one there."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np

from canonfact.core import Label
from canonfact.errors import EncoderError
from canonfact.evaluation.cases import Case, Item
from canonfact.index.snapshot import load_index
from canonfact.io.labelled import Row
from canonfact.normalizer import SemanticNormalizer
from canonfact.pack import Exemplar, Pack
from canonfact.pack.compatibility import Compatibility
from canonfact.pack.lexicon import JointExample
from canonfact.pack.trained import StoredModel, model_file, write_model
from canonfact.rules.scoring import logit
from canonfact.rules.tuning import platt
from canonfact.training.composer import Composer
from canonfact.training.material import Material
from canonfact.training.report import WeakLabel
from canonfact.training.typist import stated

_COMPOSED, _LONGEST_COMPOSED = 120, 600
_USUAL_CURVE, _FIRMNESS = [0.8, 0.1], 25.0  # A few dozen rows can only nudge it.
_WEAKEST, _WEAK_BELOW = 5, 0.85


class Trial:
    """The pack without its held-out examples, in a scratch folder.

    Its compatibility rules are left out too, since an example is often a fragment with no subject.
    """

    def __init__(self, pack: Pack, material: Material, model: str, scratch: Path, random: Random) -> None:
        kept = [row.source for row in material.rows if row.source and not row.held_out]
        self.pack, self._model = replace(_with_only(kept, pack), compatibility=Compatibility(), folder=scratch), model
        held = material.only(held_out=True)
        self._rows = [row.source for row in held.rows if row.source]
        self.keyword_curves: dict[str, tuple[float, float]] = {}
        """As the untrained reader's index fitted them."""
        self._composed: list[Exemplar] = []
        if any(row.labels for row in held.rows):
            composer = Composer(held, pack.lexicon.reads, random)
            for text in (composer.composed() for _ in range(_COMPOSED)):
                labels = {material.labels[at] for own in stated(text) for at in own}
                if len(words := "".join(part.text for part in text)) <= _LONGEST_COMPOSED:
                    self._composed.append(Exemplar(words, tuple(labels)))

    def run(self, model: StoredModel | None = None) -> tuple[list[Case], list[Case]]:
        """The cases of the held-out examples, and of the texts composed from them."""
        assert self.pack.folder is not None
        if model:
            write_model(model_file(self.pack, self.pack.folder), model)
        normalizer = SemanticNormalizer(self.pack, model=self._model, home=self.pack.folder, progress=False)
        folder = normalizer.build_index().folder
        if index := not model and folder and load_index(folder):
            fitted = index.tuning.curves.items()
            self.keyword_curves = {kind: (a, b) for kind, (a, b) in fitted if kind not in ("paraphrase", "boosted")}
        return _cases(normalizer, self._rows), _cases(normalizer, self._composed)


def _cases(normalizer: SemanticNormalizer, examples: list[Exemplar]) -> list[Case]:
    results = list(normalizer.normalize_many(each.text for each in examples))
    for failure in (each for result in results for each in result.degraded):
        raise EncoderError(f"can't try the model: {failure.reason}")
    return [
        Case(Row("", text, (), None, {}), frozenset(Item("", label) for label in labels), result)
        for (text, labels, _), result in zip(examples, results, strict=True)
    ]


def _with_only(examples: list[Exemplar], pack: Pack) -> Pack:
    texts: dict[tuple[Label, ...], list[str]] = defaultdict(list)
    for each in examples:
        texts[each.labels].append(each.text)
    dimensions = {}
    for name, dimension in pack.dimensions.items():
        values = {
            value: entry.model_copy(update={"examples": texts.pop((Label(name, value),), [])})
            for value, entry in dimension.values.items()
        }
        dimensions[name] = dimension.model_copy(update={"values": values})
    outside = texts.pop((), [])
    joint = [JointExample(text=text, facts=list(map(str, labels))) for labels, own in texts.items() for text in own]
    changes = {"dimensions": dimensions, "joint_examples": joint, "out_of_scope": outside}
    changes |= {"slots": {}, "slot_examples": []}  # The report is of facts, and a slot tagger takes time to fit.
    return replace(pack, lexicon=pack.lexicon.model_copy(update=changes))


def calibration(rows: Sequence[Case], composed: Sequence[Case]) -> tuple[float, float]:
    """The composed texts only repeat the held-out examples, so together they weigh no more than those."""
    weighted = [(case, 1.0) for case in rows] + [(case, min(1, len(rows) / len(composed))) for case in composed]
    points = [
        (logit(verdict.fact.confidence), 1 if Item("", verdict.fact.label) in case.expected else -1, weight)
        for case, weight in weighted
        for clause in case.result.trace.clauses
        for verdict in clause.verdicts
        if verdict.evidence == "embedding" and not verdict.firings
    ]
    slope, offset = platt(np.array(points).reshape(-1, 3), _USUAL_CURVE, _FIRMNESS)
    return slope, offset


def weakest(cases: Sequence[Case]) -> list[WeakLabel]:
    expected = Counter(item.label for case in cases for item in case.expected)
    accepted = Counter(item.label for case in cases for item in case.accepted)
    right = Counter(item.label for case in cases for item in case.accepted & case.expected)
    instead: dict[Label, Counter[Label]] = defaultdict(Counter)
    for case in cases:
        for missing in case.expected - case.accepted:
            instead[missing.label].update(sorted(item.label for item in case.accepted - case.expected))
    scores = {label: 2 * right[label] / (count + accepted[label]) for label, count in expected.items()}
    ranked = sorted(scores, key=lambda label: (scores[label], -expected[label], label))[:_WEAKEST]
    return [
        WeakLabel(
            label=str(label),
            f1=round(scores[label], 2),
            confused_with=next((str(other) for other, count in instead[label].most_common(1) if count > 1), None),
        )
        for label in ranked
        if scores[label] < _WEAK_BELOW
    ]
