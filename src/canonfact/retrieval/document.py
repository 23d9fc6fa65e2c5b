"""An utterance, encoded once. Every later question about its words is answered from that pass."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from canonfact.classifier import Floats
from canonfact.classifier.combiner import Scores
from canonfact.classifier.probes import Probes
from canonfact.classifier.token_head import TokenScores
from canonfact.core import Span
from canonfact.encoder.base import Encoding
from canonfact.retrieval.lookup import Lookup, Retrieval, Sources, votes
from canonfact.retrieval.protocols import Query
from canonfact.text import Clause, Parser, Utterance
from canonfact.text.encoder_input import EncoderInput


class _Pass(NamedTuple):
    encoding: Encoding
    scores: TokenScores
    starts: list[int]
    ends: list[int]
    """Where each token stands in the utterance."""


class Document:
    """`encode` is the one place where the model runs. Until then, and while it is down, shared words stand in."""

    def __init__(self, utterance: Utterance, parser: Parser, lookup: Lookup, words: EncoderInput | None = None) -> None:
        self.utterance, self.lookup, self._labels = utterance, lookup, parser.pack.labels
        self._parser = parser
        self._pass: _Pass | None = None
        self._input = words
        self._tried = False
        self._queries: dict[tuple[Span, ...], Query] = {}
        self._retrievals: dict[tuple[Span, ...], Retrieval] = {}
        self._probabilities: dict[tuple[Span, ...], Floats] = {}
        self._word_logits: dict[Span, Floats] = {}

    @property
    def input(self) -> EncoderInput:
        self._input = self._input or self._parser.encoder_input(self.utterance)
        return self._input

    def encode(self) -> "Document":
        if self._tried or not self.input.text:
            return self
        self._tried, self._queries, self._retrievals, self._probabilities = True, {}, {}, {}
        sources, (text, origins) = self.lookup.sources, self.input
        by_clause = sources.embedder is not None and not sources.embedder.has_tokens
        parts = [self.input.located(clause.span) for clause in self.utterance.clauses if by_clause]
        if (encoding := self.lookup.encode(text, [part for part in parts if part[0] < part[1]])) and sources.classifier:
            starts, ends = [], []
            for start, end in encoding.offsets.tolist():
                first, last = min(start, len(text) - 1), min(max(end, 1), len(text)) - 1
                starts.append(origins[min(first + (text[first] == " "), last)])
                ends.append(origins[last] + 1)
            self._pass = _Pass(encoding, sources.classifier.tokens.read(encoding), starts, ends)
        return self

    @property
    def encoding(self) -> Encoding | None:
        return self._pass and self._pass.encoding

    @property
    def query(self) -> Query:
        """Of the whole utterance."""
        return Query(self.input.text, self._pass and self._pass.encoding.vector)

    def retrieve(self, clauses: Sequence[Clause]) -> Retrieval:
        """The nearest exemplars of these clauses, read together, and their probabilities."""
        if (spans := self._spans(clauses)) not in self._retrievals:
            query = self._query(spans)
            hits = self.lookup.hits(query)
            probabilities = self.probabilities(clauses) if self._pass else votes(hits, self._labels)
            self._retrievals[spans] = Retrieval(query, hits, probabilities)
        return self._retrievals[spans]

    def probabilities(self, clauses: Sequence[Clause]) -> Floats:
        """One for each of the pack's labels."""
        classifier = self.lookup.sources.classifier
        if not (self._pass and classifier):
            return self.retrieve(clauses).probabilities
        if (spans := self._spans(clauses)) not in self._probabilities:
            tokens, (text, vector) = self._tokens(spans), self._query(spans)
            assert vector is not None
            self._probabilities[spans] = (
                classifier.probabilities(text, vector, self._pass.scores.only(tokens))
                if text and len(tokens)
                else np.zeros(len(self._labels))
            )
        return self._probabilities[spans]

    def scores(self) -> Scores | None:
        """What the heads make of the whole utterance, before they are combined."""
        classifier = self.lookup.sources.classifier
        return (
            classifier.scores(self.input.text, self._pass.encoding.vector, self._pass.scores)[0]
            if classifier and self._pass
            else None
        )

    def word_logits(self, clause: Clause) -> Floats:
        """A row for each word of the clause: how far it speaks for each label. With no pass, all words do alike."""
        if self._pass is None:
            return np.zeros((len(clause.positions), len(self._labels)))
        if (logits := self._word_logits.get(clause.span)) is None:
            self._word_logits[clause.span] = logits = np.empty((len(clause.positions), len(self._labels)))
            _, scores, starts, ends = self._pass
            for row, word in zip(logits, clause.sentence.tokens[clause.start : clause.end], strict=True):
                first, last = bisect_right(ends, word.start), bisect_left(starts, word.end)
                row[:] = (
                    scores.logits[first]
                    if last == first + 1
                    else scores.logits[first:last].max(axis=0, initial=-np.inf)
                )
            np.maximum(logits, -30, out=logits)
        return logits

    def denial_logit(self, spans: Sequence[Span]) -> float:
        """The probe's log-odds that these words are denied. With no probe, they are minus infinity."""
        probes, layers = self._probes, self._layers(spans)
        return probes.denial_logit(layers) if probes and layers is not None else -math.inf

    def speech_acts(self, clause: Clause) -> Floats | None:
        """The probe's probability for each of `SPEECH_ACTS`, if there is a probe."""
        probes, layers = self._probes, self._layers([clause.span])
        return probes.act_probabilities(layers) if probes and layers is not None else None

    @property
    def _probes(self) -> Probes | None:
        return index.linear_probes if (index := self.lookup.sources.index) else None

    def _layers(self, spans: Sequence[Span]) -> Floats | None:
        return self._pass.encoding.layers[tokens] if self._pass and len(tokens := self._tokens(spans)) else None

    def _spans(self, clauses: Sequence[Clause]) -> tuple[Span, ...]:
        """Neighbours are one span with the words between them, and all the clauses are the whole utterance."""
        spans: list[Span] = []
        for start, end in (clause.span for clause in clauses):
            if spans and not self.utterance.overlapping((spans[-1][1], start)):
                start = spans.pop()[0]
            spans.append((start, end))
        own = self.utterance.clauses
        return (
            ((0, len(self.utterance.text)),) if own and spans == [(own[0].span[0], own[-1].span[1])] else tuple(spans)
        )

    def _tokens(self, spans: Sequence[Span]) -> NDArray[np.intp]:
        assert self._pass is not None
        starts, ends = self._pass.starts, self._pass.ends
        ranges = (range(bisect_right(ends, start), bisect_left(starts, end)) for start, end in spans)
        return np.array(list(dict.fromkeys(at for own in ranges for at in own)), np.intp)

    def _query(self, spans: tuple[Span, ...]) -> Query:
        if spans not in self._queries:
            text = ", ".join(filter(None, map(self.input.within, spans)))
            self._queries[spans] = Query(text, self._pass and self._pass.encoding.pooled(self._tokens(spans)))
        return self._queries[spans]


class KnownDocument(Document):
    """One whose retrieval is given, and which is never encoded."""

    def __init__(self, utterance: Utterance, parser: Parser, retrieval: Retrieval) -> None:
        super().__init__(utterance, parser, Lookup(Sources.none(parser.pack)))
        self._retrieval = retrieval

    def retrieve(self, clauses: Sequence[Clause]) -> Retrieval:
        return self._retrieval
