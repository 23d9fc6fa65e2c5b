"""A pack with its reviews as examples, and a pack without some of its examples."""

from collections.abc import Container, Iterator
from contextlib import suppress
from dataclasses import replace

from canonfact._util import quoted
from canonfact.core import Label
from canonfact.errors import InputError
from canonfact.pack.lexicon import Value
from canonfact.pack.pack import Pack
from canonfact.pack.reviews import Review, Reviews, read_reviews, text_key


def with_reviews(pack: Pack, reviews: Reviews | None = None) -> Pack:
    """By default, with those in its folder. A review that names a label which the pack has lost is left out."""
    reviews = reviews or (read_reviews(pack.folder) if pack.folder else Reviews())
    if not reviews.by_key:
        return pack
    for label in map(Label._make, reviews.new_labels):
        if label.dimension in pack.dimensions and _known(str(label), pack) is None:
            pack = _with_label(pack, label)
    applied = {key: review for key, each in reviews.by_key.items() if (review := _spelled(each, pack))}
    # An example may serve as a keyword too, so one that a review contradicts has to leave the lexicon itself.
    contradicted = {
        key
        for example in pack.exemplars
        if (key := text_key(example.text)) in applied and set(map(str, example.labels)) != set(applied[key].labels)
    }
    return replace(_without_examples(pack, contradicted), reviews=tuple(applied.values()))


def without_texts(pack: Pack, keys: Container[str]) -> Pack:
    """Without the examples and reviews that have one of these `text_key`s, and without slots."""
    lexicon = _without_examples(pack, keys).lexicon.model_copy(update={"slots": {}, "slot_examples": []})
    return replace(pack, lexicon=lexicon, reviews=tuple(each for each in pack.reviews if each.key not in keys))


def review_warnings(pack: Pack) -> Iterator[str]:
    stored = read_reviews(pack.folder).by_key.values() if pack.folder else ()
    lost = [label for review in stored for label in review.labels if _known(label, pack) is None]
    for label in dict.fromkeys(lost):
        yield f"{lost.count(label)} review(s) are kept but not used, since {quoted(label)} has left the pack"


def _known(label: str, pack: Pack) -> Label | None:
    with suppress(InputError):
        return pack.label(label)
    return None


def _spelled(review: Review, pack: Pack) -> Review | None:
    labels = [_known(label, pack) for label in review.labels]
    return None if None in labels else review.model_copy(update={"labels": tuple(dict.fromkeys(map(str, labels)))})


def _with_label(pack: Pack, label: Label) -> Pack:
    name = pack.family(label.dimension)
    dimension = pack.dimensions[name].model_copy(update={"values": pack.values(name) | {label.value: Value()}})
    return replace(pack, lexicon=pack.lexicon.model_copy(update={"dimensions": pack.dimensions | {name: dimension}}))


def _without_examples(pack: Pack, keys: Container[str]) -> Pack:
    def kept(texts: list[str]) -> list[str]:
        return [text for text in texts if text_key(text) not in keys]

    dimensions = {}
    for name, dimension in pack.dimensions.items():
        values = {
            key: each.model_copy(update={"examples": kept(each.examples)}) for key, each in dimension.values.items()
        }
        dimensions[name] = dimension.model_copy(update={"values": values})
    joint = [each for each in pack.lexicon.joint_examples if text_key(each.text) not in keys]
    changes = {"dimensions": dimensions, "joint_examples": joint, "out_of_scope": kept(pack.lexicon.out_of_scope)}
    return replace(pack, lexicon=pack.lexicon.model_copy(update=changes))
