"""Score a pack on its own examples or reviews. Each text is read by a classifier that was fitted without it."""

import logging
from collections.abc import Iterable, Sequence
from dataclasses import replace

from canonfact._util import Progress, cores, ordered_map
from canonfact._util.install import require
from canonfact.core import Label
from canonfact.errors import InputError, SettingsError
from canonfact.evaluation.cases import Case, Item
from canonfact.evaluation.figures import Evaluation
from canonfact.evaluation.refitting import Refitted
from canonfact.evaluation.report import check_precision, summary
from canonfact.io.labelled import Row
from canonfact.normalizer import SemanticNormalizer
from canonfact.pack import Exemplar
from canonfact.pack.reviewed import without_texts
from canonfact.pack.reviews import Review, text_key
from canonfact.pack.trained import Manifest, read_model, untaught
from canonfact.runtime import Runtime

FOLDS = 5
_log = logging.getLogger("canonfact")


def cross_validate(normalizer: SemanticNormalizer, *, precision: float = 0.95) -> Evaluation:
    """Score a pack that has no test file on its own examples and reviews, holding out a fifth of them at a time.

    Corrections and slots play no part. A trained model has seen the examples, so its base model is scored.

    Args:
        normalizer: It reads the texts, with its own pack and settings.
        precision: The precision for which the report finds a threshold.
    """
    check_precision(precision)
    pack, trained = normalizer.pack, _manifest(normalizer)
    examples = [each for each in pack.exemplars if each not in pack.described] + _withheld(pack.reviews)
    if len({text_key(each.text) for each in examples}) < 2 * FOLDS:
        raise InputError(f"cross-validation needs at least {2 * FOLDS} examples, and the pack has {len(examples)}")
    if trained:
        _log.warning("the trained model has seen the examples, so the pack is scored without it")
    cases = _held_out_cases(normalizer, examples, pack.located(trained.model) if trained else None)
    drawn = {review.key for review in pack.reviews if review.random}
    sample = _sample_cases(normalizer) if trained else [case for case in cases if text_key(case.row.text) in drawn]
    return summary(normalizer, cases, sample, precision)


def evaluate_reviews(normalizer: SemanticNormalizer, *, precision: float = 0.95) -> Evaluation:
    """Score a pack on its reviews of random texts, holding out a fifth of them at a time.

    With a trained model, only those that were reviewed after the training count.

    Args:
        normalizer: It reads the texts, with its own pack and settings.
        precision: The precision for which the report finds a threshold.
    """
    check_precision(precision)
    cases = _sample_cases(normalizer)
    return summary(normalizer, cases, cases, precision)


def _manifest(normalizer: SemanticNormalizer) -> Manifest | None:
    """That of the trained model, if the normalizer reads with one."""
    runtime = Runtime(normalizer.settings, normalizer.pack)
    return read_model(runtime.model_file, normalizer.pack).manifest if runtime.trained() else None


def _sample_cases(normalizer: SemanticNormalizer) -> list[Case]:
    pack = normalizer.pack
    sample = [pack.exemplars[row] for row in pack.random_rows]
    if sample and (trained := _manifest(normalizer)):
        unseen = set(untaught(pack, trained))
        if seen := sum(each not in unseen for each in sample):
            _log.warning("%d random review(s) are left out, since the model was trained on them", seen)
        sample = [each for each in sample if each in unseen]
    return _held_out_cases(normalizer, sample + _withheld(each for each in pack.reviews if each.random), None)


def _withheld(reviews: Iterable[Review]) -> list[Exemplar]:
    """The reviews that are no examples. They are scored all the same."""
    return [Exemplar(review.text, ()) for review in reviews if not review.teaches]


def _held_out_cases(normalizer: SemanticNormalizer, examples: Sequence[Exemplar], base: str | None) -> list[Case]:
    """With `base`, that model stands in for the trained one."""
    require("scipy", "cross-validation")
    settings = replace(normalizer.settings, model=base) if base else normalizer.settings
    if settings.llm:
        raise SettingsError("an LLM is scored on a file of examples, and not on the pack's own")
    texts, labels = dict[str, str](), dict[str, set[Label]]()
    for example in examples:
        texts.setdefault(key := text_key(example.text), example.text)
        labels.setdefault(key, set()).update(example.labels)
    ordered = sorted(texts, key=lambda key: (sorted(labels[key]), key))
    folds = [fold for at in range(FOLDS) if (fold := ordered[at::FOLDS])]

    def cases(fold: list[str]) -> Iterable[Case]:
        pack = without_texts(normalizer.pack, set(fold))
        refitted = Refitted(settings, pack, use_trained=base is None)
        results = ordered_map(refitted.read, [texts[key] for key in fold], cores())
        for key, result in zip(fold, results, strict=True):
            expected = frozenset(Item("", label) for label in labels[key])
            yield Case(Row("held out", texts[key], (), None, {}), expected, result)

    shown = Progress(shown=settings.progress)
    return list(shown.track((case for fold in folds for case in cases(fold)), len(texts), "cross-validating"))
