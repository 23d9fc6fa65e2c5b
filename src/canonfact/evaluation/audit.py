"""Look for faults in a pack's own examples."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from canonfact.classifier.verbatim import key_of
from canonfact.core import Frozen, Label, Text
from canonfact.evaluation.doubts import Doubt, doubts
from canonfact.evaluation.held_out import held_out
from canonfact.evaluation.metrics import share
from canonfact.normalizer import SemanticNormalizer
from canonfact.pack import Pack
from canonfact.pack.sizes import worth_holding_out
from canonfact.settings import PathLike

OUT_OF_SCOPE = "out of scope"
_SUSPECT_FROM, _TAIL_FROM, _WRONG_IN_LIST = 0.2, 0.02, 2 / 3
_CONFUSED_ROWS, _CONFUSED_SHARE = 3, 0.15
_ENOUGH_EXAMPLES, _ENOUGH_RECOGNISED = 5, 0.5


class Suspect(Frozen):
    text: Text
    label: Text
    suggested: Text
    probability: float
    """That the label is wrong."""


class Duplicate(Frozen):
    text: Text
    labels: list[Text]
    """One entry for each way in which it is labelled."""


class ConfusedPair(Frozen):
    labels: tuple[Text, Text]
    rows: int
    """How many examples of either are taken for the other."""
    examples: int
    texts: list[Text]


class ThinLabel(Frozen):
    label: Text
    examples: int
    recognised: float | None
    """The share of them that the other examples lead to, if there are enough to tell."""


class Audit(Frozen):
    """Each list starts with its worst."""

    pack: str
    examples: int
    wrong_labels: list[Suspect]
    duplicates: list[Duplicate]
    confused: list[ConfusedPair]
    need_examples: list[ThinLabel]


def audit_pack(
    pack: PathLike | Pack, *, model: PathLike | None = None, home: PathLike | None = None, progress: bool = True
) -> Audit:
    """Judge each of a pack's examples from the others.

    Args:
        pack: A pack, its folder, or the name of a built-in one.
        model: The embedding model. By default the pack's.
        home: Where embedded texts are cached.
        progress: Whether to show progress on stderr.

    Returns:
        Likely wrong labels, texts under two labels, labels that are confused, and those that need more examples.
    """
    normalizer = SemanticNormalizer(pack, model=model, home=home, progress=progress)
    loaded, exemplars = normalizer.pack, normalizer.pack.exemplars
    duplicates = _duplicates(loaded)
    numbered = [tuple(map(loaded.labels.__getitem__, each.labels)) or (len(loaded.labels),) for each in exemplars]
    names, sizes = [*map(str, loaded.labels), OUT_OF_SCOPE], Counter(label for row in numbered for label in row)
    found = _doubts(normalizer, numbered, [key_of(each.text) not in duplicates for each in exemplars])
    trusted = [each for each in found if not _is_suspect(each)]
    return Audit(
        pack=loaded.id,
        examples=len(exemplars),
        wrong_labels=[
            Suspect(text=exemplars[row].text, label=names[label], suggested=names[rival], probability=round(chance, 3))
            for row, label, rival, _, chance in _suspects(found)
        ],
        duplicates=list(duplicates.values()),
        confused=sorted(_confused(loaded, found, names, sizes), key=lambda pair: -pair.rows / pair.examples),
        need_examples=sorted(_thin(loaded, trusted, sizes), key=lambda each: (each.recognised or 0, each.examples)),
    )


def _doubts(normalizer: SemanticNormalizer, numbered: Sequence[tuple[int, ...]], unique: Sequence[bool]) -> list[Doubt]:
    given = np.zeros((len(numbered), len(normalizer.pack.labels) + 1), dtype=bool)
    for row, labels in zip(given, numbered, strict=True):
        row[list(labels)] = True
    tested = np.logical_and(worth_holding_out(numbered), unique)
    return doubts(*held_out(normalizer), given, tested) if tested.any() else []


def _is_suspect(doubt: Doubt) -> bool:
    return doubt.beaten and doubt.probability >= _SUSPECT_FROM


def _suspects(found: Sequence[Doubt]) -> Iterator[Doubt]:
    """One for a row, likeliest first. Where many labels are wrong, slighter doubts are worth a look too."""
    rows, expected = set[int](), 0.0
    for doubt in sorted((each for each in found if each.beaten), key=lambda each: -each.probability):
        if doubt.row not in rows:
            rows.add(doubt.row)
            expected += doubt.probability
            if not (_is_suspect(doubt) or (doubt.probability >= _TAIL_FROM and expected >= _WRONG_IN_LIST * len(rows))):
                return
            yield doubt


def _duplicates(pack: Pack) -> dict[int, Duplicate]:
    texts, ways = dict[int, str](), dict[int, set[str]]()
    for text, labels, _ in pack.exemplars:
        texts.setdefault(key := key_of(text), text)
        ways.setdefault(key, set()).add("|".join(sorted(map(str, labels))) or OUT_OF_SCOPE)
    return {key: Duplicate(text=texts[key], labels=sorted(own)) for key, own in ways.items() if len(own) > 1}


def _confused(pack: Pack, found: Sequence[Doubt], names: Sequence[str], sizes: Counter[int]) -> Iterator[ConfusedPair]:
    pairs: dict[tuple[int, int], list[str]] = {}
    for row, label, rival, beaten, _ in found:
        if beaten:
            pairs.setdefault((min(label, rival), max(label, rival)), []).append(pack.exemplars[row].text)
    for (one, other), texts in pairs.items():
        examples = sizes[one] + sizes[other]
        if len(texts) >= max(_CONFUSED_ROWS, _CONFUSED_SHARE * examples):
            yield ConfusedPair(labels=(names[one], names[other]), rows=len(texts), examples=examples, texts=texts)


def _thin(pack: Pack, found: Sequence[Doubt], sizes: Counter[int]) -> Iterator[ThinLabel]:
    tested, right = Counter(each.label for each in found), Counter(each.label for each in found if not each.beaten)
    for label, number in pack.labels.items():
        recognised = share(right[number], tested[number])
        weak = sizes[number] < _ENOUGH_EXAMPLES or (recognised is not None and recognised < _ENOUGH_RECOGNISED)
        if weak and _rests_on_examples(pack, label):
            yield ThinLabel(label=str(label), examples=sizes[number], recognised=recognised)


def _rests_on_examples(pack: Pack, label: Label) -> bool:
    value, dimension = pack.value(label), pack.dimensions[label.dimension]
    return not (value.keywords or value.qualifiers or dimension.like or label == pack.fallback)
