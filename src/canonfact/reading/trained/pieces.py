"""One pass of a trained model: an utterance's pieces, each with its nearest exemplars and its probabilities."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from canonfact._util import cause
from canonfact.classifier import Floats
from canonfact.classifier.example import unit
from canonfact.classifier.tagger import CERTAIN, STANCES, Pooler, Tagged, Tagger, log_odds
from canonfact.core import Label, Span
from canonfact.encoder.tuned import TunedEncoder
from canonfact.errors import EncoderError
from canonfact.pack import Pack
from canonfact.pack.trained import Manifest, untaught
from canonfact.reading.assertion import unasserted
from canonfact.reading.reading import Reading
from canonfact.reading.wordings import Wordings
from canonfact.retrieval import Lookup, Query, Retrieval
from canonfact.text import Clause, Parser, Utterance
from canonfact.text.plain import plain

_IN_CLAUSE, _AT_CLAUSE, _AT_SENTENCE = 7.0, 3.0, 1.0  # What a cut costs there, in log-odds.
_HEAD_IN_POOLING = 0.2
_LENIENCE, _FEW_EXAMPLES = 3.0, 200
_SAYS_SOMETHING = 0.3
_ONE_WORD = re.compile(r"[!-\u0dff]{2}")  # From Thai on, scripts may be written with no spaces.


@dataclass(frozen=True, eq=False)
class Piece:
    parts: dict[Clause, Clause]
    """Each clause that it overlaps, and the share of that clause which is in it."""
    retrieval: Retrieval
    stances: Floats
    support: dict[Clause, Floats]
    """How far each clause speaks for each of the pack's labels."""
    own_cues: frozenset[str]
    """The kinds of cue of a new example or correction that it echoes, which are part of its meaning."""
    withdrawn: bool = False

    @property
    def span(self) -> Span:
        assert self.retrieval.span is not None
        return self.retrieval.span

    def clause_of(self, number: int) -> Clause:
        """The clause that speaks most for the label of this number."""
        return max(self.parts, key=lambda clause: (self.parts[clause].has_content, self.support[clause][number]))

    def put(self, reading: Reading, *, negative: bool = False) -> Reading:
        """The reading as the model takes it to be meant. A denial states nothing, but for a `negative` value."""
        if reading.ruling or self.withdrawn:
            return reading if reading.ruling else unasserted(reading, "withdrawn", None)
        stances = dict(zip(STANCES, self.stances.tolist(), strict=True))
        stated = stances.pop("stated") + (stances.pop("denial") if negative or reading.affirmed else 0)
        if stated >= 0.5:
            return replace(reading, probability=reading.probability * min(stated, 1.0))
        return unasserted(reading, max(stances, key=stances.__getitem__), None)


class Cutter:
    def __init__(self, parser: Parser, manifest: Manifest, encoder: TunedEncoder, tagger: Tagger | Pooler) -> None:
        self.parser, self.pack, self.encoder, self._tagger = parser, parser.pack, encoder, tagger
        self.pools = isinstance(tagger, Pooler)
        """Whether a piece may state several facts."""
        self.manifest = manifest
        # The fewer the examples, the farther real text strays from them and is still a fact.
        self._lenience = _LENIENCE * _FEW_EXAMPLES / max(len(manifest.examples), _FEW_EXAMPLES)
        columns = {label: at for at, label in enumerate(manifest.labels)}
        self._columns = np.array([columns.get(label, -1) for label in self.pack.label_list])
        new = set(untaught(self.pack, manifest))
        self._untaught = {(each.text, each.labels) for each in new}
        self.wordings = Wordings(parser, [each for each in self.pack.exemplars if each not in new])

    def pieces(self, utterance: Utterance, lookup: Lookup, cuts: Iterable[Clause] = ()) -> list[Piece] | None:
        """A piece starts with each of the `cuts`, among others. None if the encoder is down."""
        text, origins = plain(utterance, self.parser.speller if self.manifest.language else None)
        if not (utterance.clauses and text.strip()):
            return []
        try:
            offsets, vectors = lookup.passages[text] = self.encoder.passage(text)
        except Exception as error:
            lookup.fail("encoder", EncoderError(f"the encoder failed: {cause(error)}"))
            return None
        firsts = [min(start + text.startswith(" ", start), len(text) - 1) for start in offsets[:, 0].tolist()]
        places = [origins[at] for at in firsts]
        leanings = _leanings([text[at - 1 : at + 1] for at in firsts], places, utterance, cuts)
        found: list[Piece] = []
        undoings: list[tuple[int, str]] = []
        for tagged in self._tagger.read(vectors, leanings):
            undoings += [(len(found), tagged.undoing)] if tagged.undoing else []
            own, end = places[tagged.start : tagged.end], origins[max(offsets[tagged.end - 1, 1] - 1, 0)] + 1
            if parts := dict(_parts(utterance, own[0], end)):
                words = text[offsets[tagged.start, 0] : offsets[tagged.end - 1, 1]].strip()
                query = Query(words, unit(vectors[tagged.start : tagged.end].mean(axis=0)))
                found.append(self._piece(tagged, parts, own, query, lookup))
        return _with_withdrawals(found, undoings, self.pack)

    def _piece(
        self, tagged: Tagged, parts: dict[Clause, Clause], places: list[int], query: Query, lookup: Lookup
    ) -> Piece:
        spans = [part.span for part in parts.values()]
        retrieval = lookup.of_piece(query._replace(text=self.parser.masked(list(parts.values())) or query.text))
        probabilities = self._blended(tagged.logits, retrieval.probabilities)
        stances, own_cues = tagged.stances, frozenset[str]()
        if news := self._news(retrieval):
            probabilities = news * retrieval.probabilities + (1 - news) * probabilities
            if news == 1 and (own_cues := self.wordings.echoed_cues([*parts.values()], retrieval.hits[0].text)):
                stances = np.eye(len(STANCES))[0]
        support = {}
        for clause, (start, end) in zip(parts, spans, strict=True):
            rows = tagged.support[bisect_left(places, start) : bisect_left(places, end)]
            best = rows if len(rows) else tagged.support.min(axis=0, keepdims=True)
            support[clause] = (best.max(axis=0) if self.pools else best.mean(axis=0))[self._columns]
        revised = retrieval.revised(probabilities, (spans[0][0], spans[-1][1]), multi_label=self.pools)
        return Piece(parts, revised, stances, support, own_cues)

    def _blended(self, logits: Floats, head: Floats) -> Floats:
        """The tagger's view and the head's, which also sees wording. A new label has only the head's."""
        trained = self._columns >= 0
        if self.pools:
            odds = np.where(trained, logits[self._columns], log_odds(head))
            odds += _HEAD_IN_POOLING * (log_odds(head) - odds)
        else:
            logs = np.log(np.append(head, max(1 - head.sum(), 0)) + 1e-4)
            own = np.append(np.where(trained, logits[self._columns], logits.min()), logits[-1] - self._lenience)
            # The more the head goes by wording, the less it only repeats the tagger, and the more the two add up.
            mixed = (1 + self.manifest.kernel[1]) / 2 * (own + logs)
            shares = np.exp(mixed - mixed.max())
            odds = log_odds(shares[:-1] / shares.sum())
        slope, offset = self.manifest.curve
        calibrated: Floats = 1 / (1 + np.exp(-slope * odds - offset))
        return calibrated

    def _news(self, retrieval: Retrieval) -> float:
        """The head's share of the say, where it knows of corrections or examples that the tagger never met."""
        for hit in retrieval.hits[:2]:
            if hit.tier == "correction" or (hit.text, hit.labels) in self._untaught:
                return 1.0 if hit.rank == 1 else 0.5
        return 0.0


def _with_withdrawals(pieces: list[Piece], undoings: list[tuple[int, str]], pack: Pack) -> list[Piece]:
    """ "Never mind" takes back the last piece that says anything. "I mean" does if another value comes in its place."""
    said = [_value_of(piece, pack) for piece in pieces]
    for at, undoing in undoings:
        last = next((each for each in range(at)[:-4:-1] if said[each]), None)
        if last is not None and (old := said[last]):
            following = zip(said[at : at + 2], pieces[at : at + 2], strict=True)
            rivals = [new for new, each in following if new and new != old and each.stances[0] >= 0.5]
            if undoing == "withdraws" or any(new.dimension == old.dimension for new in rivals):
                pieces[last] = replace(pieces[last], withdrawn=True)
    return pieces


def _value_of(piece: Piece, pack: Pack) -> Label | None:
    probabilities = piece.retrieval.probabilities
    return pack.label_list[int(probabilities.argmax())] if probabilities.max() >= _SAYS_SOMETHING else None


def _leanings(edges: list[str], places: list[int], utterance: Utterance, cuts: Iterable[Clause]) -> Floats:
    """A piece starts most readily with a sentence, then with a clause, and never inside a word.

    `edges` are each token's first character, and the one before it.
    """
    leanings = np.array([-CERTAIN if _ONE_WORD.fullmatch(edge) else -_IN_CLAUSE for edge in edges])
    certain = set(cuts)
    for before, clause in pairwise(utterance.clauses):
        between = slice(bisect_left(places, before.span[1]), bisect_left(places, clause.span[0]) + 1)
        leanings[between] = -_AT_CLAUSE if before.sentence is clause.sentence else -_AT_SENTENCE
        if clause in certain and between.stop <= len(places):
            leanings[between.stop - 1] = CERTAIN
    return leanings


def _parts(utterance: Utterance, start: int, end: int) -> Iterator[tuple[Clause, Clause]]:
    """A word belongs to the piece in which it ends."""
    for clause in utterance.overlapping((start, end)):
        tokens = clause.sentence.tokens
        low = bisect_right(tokens, start, clause.start, clause.end, key=lambda token: token.end)
        high = bisect_right(tokens, end, clause.start, clause.end, key=lambda token: token.end)
        if any(not token.among("punctuation") for token in tokens[low:high]):
            yield clause, clause.part(low, high)
