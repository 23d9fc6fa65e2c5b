"""What a pack gives to train on: its examples and corrections, less those that are held out, and fitting background."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from canonfact.classifier import Floats
from canonfact.classifier.verbatim import key_of
from canonfact.core import Label
from canonfact.errors import PackError
from canonfact.pack import Exemplar, Pack
from canonfact.reading import Reader
from canonfact.training.frames import Frames, all_frames, votes

LEAST_EXAMPLES = 8
_MOST_EXAMPLES, _MOST_HELD_OUT, _HELD_OUT_EVERY = 5000, 250, 5
_CLEAR_LEAD = 2


@dataclass(frozen=True, eq=False)
class Row:
    text: str
    """As the encoder reads it."""
    labels: tuple[int, ...]
    language: Frames
    anchor: Floats
    """Its vector before any training."""
    source: Exemplar | None = None
    """None for a label's name, and for background."""
    held_out: bool = False


class TrainingData(NamedTuple):
    labels: list[Label]
    rows: list[Row]
    background: list[Row]
    are_whole: bool
    """Whether the reader scores a text as one, so that examples are not joined."""

    def only(self, *, held_out: bool) -> "TrainingData":
        rows, background = ([row for row in own if row.held_out == held_out] for own in (self.rows, self.background))
        return self._replace(rows=rows, background=background)


def chosen_examples(pack: Pack, corrections: Sequence[Exemplar], random: Random) -> dict[Exemplar, bool]:
    """Each, and whether it is held out. A correction takes the place of an example with the same words."""
    distinct: dict[int, Exemplar] = {}
    for each in pack.exemplars:
        twin = distinct.get(key_of(each.text), each)
        distinct[key_of(each.text)] = twin if twin.labels else each
    distinct |= {key_of(each.text): each for each in corrections}
    groups: dict[tuple[Label, ...], list[Exemplar]] = defaultdict(list)
    for each in distinct.values():
        groups[each.labels].append(each)
    counts = Counter(label for each in distinct.values() for label in each.labels)
    labelled = len(distinct) - len(groups.get((), ()))
    if labelled < LEAST_EXAMPLES or max(counts.values()) < 3:
        raise PackError(
            f"too few examples to train on: the pack {pack.id} has {labelled} for {len(pack.labels)} value(s). "
            f"It needs {LEAST_EXAMPLES} or more, with 3 or more for one value; 5 to 10 for each value work well"
        )
    for group in groups.values():
        random.shuffle(group)
    ranked = [(rank, random.random(), each) for group in groups.values() for rank, each in enumerate(group)]
    taught = set(corrections)
    kept = [each for *_, each in sorted(ranked, key=lambda entry: (entry[2] not in taught, entry[:2]))][:_MOST_EXAMPLES]
    # Each row has the same chance, but a label keeps two thirds of its rows.
    spare = Counter({label: count // 3 for label, count in Counter(x for each in kept for x in each.labels).items()})
    held: set[Exemplar] = set()
    for each in random.sample(kept, len(kept)):
        wanted = len(held) < min(_MOST_HELD_OUT, -(-len(kept) // _HELD_OUT_EVERY))
        if wanted and each not in taught and all(spare[label] for label in each.labels):
            held.add(each)
            spare.subtract(each.labels)
    return {each: each in held for each in kept}


def gather(
    reader: Reader,
    examples: dict[Exemplar, bool],
    embed: Callable[[Sequence[str]], Floats],
    claimed: Callable[[Sequence[str]], list[bool]],
) -> TrainingData:
    """`embed` is the encoder before training, and `claimed` says which texts the pack then reads a value in."""
    pack, languages = reader.pack, all_frames()
    used = {label for each in examples for label in each.labels}
    labels = [label for label in pack.label_list if label in used]
    numbers = {label: at for at, label in enumerate(labels)}
    main = languages[_main_language(each.text for each in examples) or "en"]
    texts = [reader.parser.example_input(each.text).text for each in examples]
    rows = [
        Row(text, tuple(numbers[x] for x in each.labels), _language_of(text, main), anchor, each, held_out)
        for (each, held_out), text, anchor in zip(examples.items(), texts, embed(texts), strict=True)
        if text
    ]
    names = {at: name for at, label in enumerate(labels) if (name := pack.in_words(label))}
    rows += [Row(name, (at,), main, v) for (at, name), v in zip(names.items(), embed([*names.values()]), strict=True)]
    background = {
        text.lower(): frames
        for frames in languages.values()
        for text in frames.background[pack.lexicon.reads][:: 1 if frames is main else 3]
    }
    unclaimed = [text for text, is_claimed in zip(background, claimed(list(background)), strict=True) if not is_claimed]
    unclaimed = unclaimed or list(background)
    neutral = [
        Row(text, (), background[text], vector, held_out=at % _HELD_OUT_EVERY == 0)
        for at, (text, vector) in enumerate(zip(unclaimed, embed(unclaimed), strict=True))
    ]
    return TrainingData(labels, rows, neutral, reader.examples.are_whole_texts or reader.examples.multi_label)


def _main_language(texts: Iterable[str]) -> str | None:
    counts: Counter[str] = Counter()
    words = 0
    for text in texts:
        counts.update(votes(text))
        words += len(text.split())
    [(code, count)] = counts.most_common(1)
    return code if count >= 0.05 * words else None


def _language_of(text: str, main: Frames) -> Frames:
    own = votes(text)
    best = max(own, key=own.__getitem__)
    return all_frames()[best] if own[best] - own[main.code] >= (_CLEAR_LEAD if own[main.code] else 1) else main
