"""Read observations with a trained model: its pieces propose, beside the pack's keywords."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from canonfact.reading.assertion import scoped
from canonfact.reading.observations import discourse
from canonfact.reading.observations.keywords import KeywordReader
from canonfact.reading.observations.polarity import reaches_in
from canonfact.reading.observations.reader import ObservationReader
from canonfact.reading.proposals import independent, proposals
from canonfact.reading.reading import Reading
from canonfact.reading.trained.pieces import Cutter, Piece
from canonfact.retrieval import Lookup
from canonfact.text import Clause, Utterance


class TrainedObservationReader(ObservationReader):
    def __init__(self, cutter: Cutter) -> None:
        super().__init__(cutter.parser)
        self.cutter = cutter

    def read(self, utterance: Utterance, lookup: Lookup, earlier: Sequence[Reading] = ()) -> list[Reading]:
        cuts = [clause for before, clause in pairwise(utterance.clauses) if self._is_apart(before, clause)]
        pieces = self.cutter.pieces(utterance, lookup, cuts)
        if pieces is None:
            return super().read(utterance, lookup, earlier)
        keywords = KeywordReader(self.pack, utterance.clauses)
        sheet = keywords.sheet
        for reading in list(sheet):
            if not self.pack.has_phrases(reading.dimension):  # Its examples stood in for keywords.
                sheet.drop(reading)
        for piece in pieces:
            start, end = piece.span
            stated = [each for clause in piece.parts for each in sheet[clause] if each.evidence != "embedding"]
            own = [each for each in stated if start < each.span[1] and each.span[0] < end]
            supported = {each.key: each for each in self._supported(own, piece.retrieval, keywords.strays)}
            sheet.put(*supported.values())
            stated = [supported.get(each.key, each) for each in stated]
            for clause, readings in self._proposed(piece).items():
                if clause not in keywords.consumed and not discourse.is_elliptic(clause):
                    kept = self._beside_keywords(clause, stated, readings, piece.retrieval)
                    sheet.put(*(self._asserted(each, piece) for each in kept))
        return discourse.completed(sheet, self.pack)

    def _is_apart(self, before: Clause, clause: Clause) -> bool:
        """Each has its own subject, or its own number. A model that pools finds no pieces, so it is given sentences."""
        other_subject = clause.mentions and before.subjects and clause.subjects != before.subjects
        other_sentence = self.cutter.pools and before.sentence is not clause.sentence
        twice = {each.attribute for each in before.measures} & {each.attribute for each in clause.measures}
        return bool(other_subject or other_sentence or twice)

    def _proposed(self, piece: Piece) -> dict[Clause, list[Reading]]:
        retrieval, labels = piece.retrieval, self.pack.labels
        clause = piece.clause_of(int(np.argmax(retrieval.probabilities)))
        if not retrieval.multi_label:
            return {clause: proposals(clause, piece.span, retrieval, retrieval.probabilities, self.pack)}
        found: dict[Clause, list[Reading]] = {}
        for reading in independent(clause, piece.span, retrieval, self.pack):
            own = piece.clause_of(labels[reading.label])
            found.setdefault(own, []).append(replace(reading, clause=own, span=piece.parts[own].span))
        return found

    def _asserted(self, reading: Reading, piece: Piece) -> Reading:
        """Either a cue or the model may find that it is not stated."""
        clause, label, wordings = reading.clause, reading.label, self.cutter.wordings
        learned, part = wordings.cues_of(label) | piece.own_cues, piece.parts[clause]
        reaches = [r for r in reaches_in(part, clause) if r.kind not in learned or wordings.undoes(r, clause, label)]
        reading = piece.put(scoped(reading, reaches, self.pack), negative=label in self.cutter.manifest.negative)
        return self._assigned(self.polarity.unless_of_kin(replace(reading, part=part)), part.end)
