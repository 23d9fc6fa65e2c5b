"""A segment's probabilities, given the others around it: a logistic regression, with shipped weights.

The *main* label is the likeliest for all the segments together, and stands at the one that shows it best. Any other
must be shown by a segment alone, and counts for less the more it resembles the main one.
"""

from collections.abc import Sequence

import numpy as np

from canonfact.classifier import Floats
from canonfact.classifier.weights import shipped_weights
from canonfact.reading.examples import Examples
from canonfact.reading.segment import Segment
from canonfact.retrieval import Document
from canonfact.text.forms import form_of

_OF_MAIN = ("main_segment", "main_whole", "main_bias")
SIGNALS = (*_OF_MAIN, "segment", "segment_under_even", "like_main", "shortness", "listed", "both_ask", "bias")
COORDINATING = ("and", "then", "but")


def in_context(segments: Sequence[Segment], document: Document, examples: Examples) -> Floats:
    """A row of probabilities for each segment. Its likeliest label keeps its own, and the others share what is left."""
    weights = shipped_weights(document.lookup.sources.pack.lexicon.reads, SIGNALS)
    probabilities = 1 / (1 + np.exp(-np.vecdot(signals(segments, document, examples), weights)))
    best = probabilities.max(axis=1, keepdims=True)
    room = (1 - best) / (probabilities.sum(axis=1, keepdims=True) - best + 1e-9)
    shares: Floats = probabilities * np.where(probabilities == best, 1, np.minimum(room, 1))
    return shares


def signals(segments: Sequence[Segment], document: Document, examples: Examples) -> Floats:
    """For each segment and label, its `SIGNALS`."""
    parts, classifier = [segment.words for segment in segments], document.lookup.sources.classifier
    assert classifier is not None
    own = _logits(np.array([document.probabilities([part]) for part in parts]))
    whole = _logits(document.probabilities(parts))
    main = int(whole.argmax())
    lead = int(own[:, main].argmax())
    joined = [part.link in COORDINATING and part.start == clause.start for clause, part in segments[1:]]
    listed = np.logical_or([False, *joined], [*joined, False])
    shortness = np.minimum(np.log([len(part.positions) / examples.usual_length for part in parts]), 0)
    like_main = 5 * np.vecdot(classifier.tokens.directions, classifier.tokens.directions[main])
    like_main[main] = 0
    asks = np.array([form_of(part) != "statement" for part in parts])
    of_the_segment = shortness[:, None], listed[:, None], asks[:, None] & asks[lead]
    others = np.broadcast_arrays(own, np.minimum(own, 0), like_main, *of_the_segment, 1)
    found = np.stack([*[np.zeros_like(own)] * len(_OF_MAIN), *others], axis=-1)
    found[lead, main] = own[lead, main], whole[main], 1, *[0] * len(others)
    return found


def _logits(probabilities: Floats) -> Floats:
    clipped = np.clip(probabilities, 1e-4, 1 - 1e-3)
    logits: Floats = np.log(clipped) - np.log1p(-clipped)
    return logits
