"""Read requests with a trained model: each of its pieces is one request, or none."""

from collections.abc import Sequence
from dataclasses import replace

from canonfact.classifier.tagger import STANCES
from canonfact.core import Label
from canonfact.reading.assertion import unasserted
from canonfact.reading.proposals import independent, proposals
from canonfact.reading.reading import Reading
from canonfact.reading.requests.message import Group
from canonfact.reading.requests.reader import RequestReader, described
from canonfact.reading.requests.wording import marked, wanted_marks
from canonfact.reading.trained.pieces import Cutter, Piece
from canonfact.reading.wordings import lemmas
from canonfact.retrieval import Lookup
from canonfact.text import Clause, Reach, Utterance

_LIKELY, _COMPLAINT = 0.5, 0.7
_DESCRIBED = STANCES.index("described")


class TrainedRequestReader(RequestReader):
    def __init__(self, cutter: Cutter) -> None:
        super().__init__(cutter.parser)
        self.cutter = cutter

    def _read(self, utterance: Utterance, lookup: Lookup, earlier: Sequence[Reading]) -> list[Reading]:
        with_keywords = [clause for clause in utterance.clauses if clause.find("keyword") and clause.link != "or"]
        pieces = self.cutter.pieces(utterance, lookup, with_keywords[1:])
        if pieces is None:
            return super()._read(utterance, lookup, earlier)
        if not any(piece.stances[0] * piece.retrieval.probabilities.max() >= _LIKELY for piece in pieces):
            pieces = list(map(_as_complaint, pieces))
        groups: list[Group] = []
        asides: dict[Clause, list[Clause]] = {}
        unwanted: list[Reading] = []
        for piece in pieces:
            parts, readings = list(piece.parts.values()), self._rivals(piece)
            if any(not each.ruling and (each.marks or each.probability >= _LIKELY) for each in readings) or not groups:
                groups.append((parts, readings))
            else:
                asides.setdefault(groups[-1][0][-1], []).extend(parts)
                unwanted += readings
        return described(groups, utterance, earlier, asides, self.pack) + unwanted

    def _rivals(self, piece: Piece) -> list[Reading]:
        retrieval, first = piece.retrieval, next(iter(piece.parts))
        marks = wanted_marks(list(piece.parts.values()), self.pack)
        named = [mark.label for mark in marks]
        if retrieval.multi_label:
            readings = independent(first, piece.span, retrieval, self.pack, named)
        else:
            readings = proposals(first, piece.span, retrieval, retrieval.probabilities, self.pack, named)
        return [self._wanted(marked(each, marks, retrieval), piece) for each in readings]

    def _wanted(self, reading: Reading, piece: Piece) -> Reading:
        """Either a cue or the model may find that it is not asked for."""
        clause = piece.clause_of(self.pack.labels[reading.label])
        part, label = piece.parts[clause], reading.label
        reach = self.stance.prohibition(part)
        if reach and "prohibition" not in piece.own_cues and not self._is_asked_so(part, reach, label):
            return unasserted(reading, "prohibition", reach.cue)
        reading = piece.put(reading)
        likely = not reading.ruling and (reading.marks or reading.probability >= _LIKELY)
        return self.stance.unless_only_told(reading, part) if likely and len(piece.parts) == 1 else reading

    def _is_asked_so(self, clause: Clause, reach: Reach, label: Label) -> bool:
        """The value has examples that refuse something, and this clause doesn't refuse what its others order."""
        usage, words = self.cutter.wordings.usage(label), lemmas(clause)
        refusals = [each for each in usage.examples if "prohibition" in each.kinds or each.denies]
        if any(each.lemmas and each.lemmas <= set(words.values()) for each in refusals):
            return True
        cues = {at for mark in clause.find("prohibition") for at in mark.own}
        refused = {lemma for at, lemma in words.items() if reach.start <= at < reach.end and at not in cues}
        return "prohibition" in self.cutter.wordings.cues_of(label) and refused.isdisjoint(usage.ordered)


def _as_complaint(piece: Piece) -> Piece:
    """Where nothing is asked for, telling what happened may be the way of asking."""
    stances = piece.stances.copy()
    stances[0] += _COMPLAINT * stances[_DESCRIBED]
    return replace(piece, stances=stances)
