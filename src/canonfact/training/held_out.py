"""Try the encoder before and after tuning on what was held out, and calibrate the tuned one there."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np

from canonfact._util import cores, ordered_map
from canonfact.classifier import Floats
from canonfact.classifier.combiner import SIGNALS, Combiner, Scores
from canonfact.classifier.fitting import BY_MEANING, BY_WORDING
from canonfact.core import Label
from canonfact.errors import EncoderError
from canonfact.evaluation.cases import Case, Item
from canonfact.io.labelled import Row
from canonfact.normalizer import SemanticNormalizer
from canonfact.pack import Exemplar, Pack
from canonfact.pack.compatibility import Compatibility
from canonfact.pack.lexicon import JointExample
from canonfact.pack.trained import StoredModel, model_file, write_model
from canonfact.reading.thresholds import LIKELY
from canonfact.retrieval import Document, Lookup
from canonfact.training.composer import Composer
from canonfact.training.data import TrainingData
from canonfact.training.frames import Kind
from canonfact.training.report import WeakLabel

_COMPOSED, _LONGEST_COMPOSED = 120, 600
_AROUND_THE_GATE, _SLACK = 0.4, 0.5
_LOWERING, _MAX_LOWERINGS = 0.1, 30  # Of the bias, while more off-topic text is accepted than before.
_WEAKEST, _WEAK_BELOW = 5, 0.85


class HeldOutEvaluation:
    """The pack without its held-out examples, in a scratch folder.

    Its compatibility rules are left out too, since an example is often a fragment with no subject.
    """

    def __init__(self, pack: Pack, examples: dict[Exemplar, bool], model: str, scratch: Path) -> None:
        kept = [each for each, held_out in examples.items() if not held_out]
        self.pack, self._model = replace(_with_only(kept, pack), compatibility=Compatibility(), folder=scratch), model
        self.rows = [each for each, held_out in examples.items() if held_out]
        self.untrained = self.normalizer(None)
        index = self.untrained._runtime.uncorrected().sources.index
        assert index is not None
        self.kernel = BY_WORDING if index.classifier.ridge.sharpness == BY_WORDING.sharpness else BY_MEANING
        fitted = index.tuning.curves.items()
        self.keyword_curves = {kind: (a, b) for kind, (a, b) in fitted if kind not in ("paraphrase", "boosted")}

    def normalizer(self, model: StoredModel | None) -> SemanticNormalizer:
        assert self.pack.folder is not None
        if model:
            write_model(model_file(self.pack, self.pack.folder), model)
        normalizer = SemanticNormalizer(self.pack, model=self._model, home=self.pack.folder, progress=False)
        normalizer.build_index()
        return normalizer

    def claimed(self, texts: Sequence[str]) -> list[bool]:
        """Whether the untrained reader finds a likely value in each."""
        combiner, scores = _scores(self.untrained, texts)
        return list((combiner(scores).max(axis=1) >= LIKELY).tolist())

    def weights(self, trained: SemanticNormalizer, background: Sequence[str]) -> dict[str, float]:
        """The combiner's, fitted on the held-out examples. They accept no more off-topic text than the untrained do."""
        texts, size = [each.text for each in self.rows], len(self.pack.labels)
        targets = np.array([[label in each.labels for label in self.pack.labels] for each in self.rows], np.float32)
        off_topic = [*(each.text for each in self.rows if not each.labels), *background]
        combiner, scores = _scores(trained, [*texts, *off_topic])
        if texts:
            combiner = combiner.fitted(Scores(*(own[: len(texts)] for own in scores)), targets.reshape(-1, size))
        before, its_scores = _scores(self.untrained, off_topic)
        allowed, outside = _acceptance(before(its_scores)), Scores(*(own[len(texts) :] for own in scores))
        for _ in range(_MAX_LOWERINGS):
            if _acceptance(combiner(outside)) > allowed + _SLACK:
                combiner = replace(combiner, weights=combiner.weights - _LOWERING * (np.array(SIGNALS) == "bias"))
        return dict(zip(SIGNALS, combiner.weights.round(3).tolist(), strict=True))


def _scores(normalizer: SemanticNormalizer, texts: Sequence[str]) -> tuple[Combiner, Scores]:
    pipeline = normalizer._runtime.uncorrected()
    parser, sources = pipeline.reader.parser, pipeline.sources
    assert sources.classifier is not None
    size = len(sources.pack.labels)
    nothing = Scores(np.zeros(size + 1), np.full(size, -10.0), np.zeros(size))  # For a text that is only a name.

    def score(text: str) -> Scores:
        return Document(parser.parse(text), parser, Lookup(sources)).encode().scores() or nothing

    return sources.classifier.combiner, Scores(*map(np.array, zip(*ordered_map(score, texts, cores()), strict=True)))


def _acceptance(probabilities: Floats) -> float:
    """How many of these texts are accepted, where one near the gate counts in part."""
    return float(np.clip((probabilities.max(axis=1) - LIKELY) / _AROUND_THE_GATE, 0, 1).sum())


def composed(data: TrainingData, kind: Kind, random: Random) -> list[Exemplar]:
    """Longer texts, made from the held-out examples as the training's are from the others."""
    held = data.only(held_out=True)
    if not any(row.labels for row in held.rows):
        return []
    composer = Composer(held, kind, random)
    texts = (composer.text() if data.are_whole else composer.composed() for _ in range(_COMPOSED))
    found = (
        Exemplar("".join(part.text for part in text), tuple({data.labels[at] for part in text for at in part.labels}))
        for text in texts
    )
    return [each for each in found if len(each.text) <= _LONGEST_COMPOSED]


def cases(normalizer: SemanticNormalizer, examples: list[Exemplar]) -> list[Case]:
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
