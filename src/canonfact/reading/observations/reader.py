"""Read observations: keywords and retrieval both propose readings, and scope decides which are asserted."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from canonfact.core import CanonicalFact, Label
from canonfact.pack import Exemplar
from canonfact.reading.assertion import DENIALS, assigned, reaches_over, scoped, states_a_denial
from canonfact.reading.observations import discourse
from canonfact.reading.observations.frames import Frame, sets_the_scene
from canonfact.reading.observations.keywords import KeywordReader
from canonfact.reading.proposals import is_corrected_away, proposals
from canonfact.reading.reading import Reading
from canonfact.retrieval import Lookup, Retrieval, Retrieve
from canonfact.text import Clause, Parser, Utterance

_SETTLED = 0.9  # In place of the head's probability, which adds nothing where keywords explain every word.
_BESIDE_A_KEYWORD = 0.8
_VOUCHES_FOR_AN_OBJECT = 0.85
_DOUBTED = 0.45
_CURVES = {"phrase": [0.5, 3.0], "keyword": [0.5, 2.0], "disputed": [1.0, 0.5], "hint": [1.0, 0.8]}


class ObservationReader:
    follows_requests = False

    def __init__(self, parser: Parser) -> None:
        self.parser, self.pack = parser, parser.pack
        self.curves = _CURVES | {"boosted": [1.0, 0.0]}
        # The head's probability is calibrated already, unless keywords take the plain clauses: what they leave is
        # more often no fact at all.
        if all(map(self.pack.has_phrases, self.pack.dimensions)):
            self.curves["paraphrase"] = [1.0, 0.0]

    def read(self, utterance: Utterance, lookup: Lookup, earlier: Sequence[Reading] = ()) -> list[Reading]:
        return self._read(utterance.clauses, lookup.retrieve)

    def rehearse(self, exemplar: Exemplar, retrieval: Retrieval) -> list[Reading]:
        """An example that serves as a keyword finds itself, and one of another dimension may state this one as well."""
        pack, clauses = self.pack, self.parser.parse(exemplar.text).clauses
        if len(clauses) != 1 or clauses[0].actor == "unknown":
            return []
        families = {pack.family(label.dimension) for label in exemplar.labels}
        return [
            each
            for each in self._read(clauses, lambda _: retrieval)
            if each.evidence == "embedding"
            or (pack.has_phrases(each.dimension) and (not families or pack.family(each.dimension) in families))
        ]

    def exemplars_of(self, text: str, facts: Sequence[CanonicalFact]) -> list[Exemplar]:
        keywords = KeywordReader(self.pack, self.parser.parse(text).clauses)
        everything, found = {fact.label for fact in facts}, []
        for clause in keywords.sheet.clauses:
            start, end = clause.span
            labels = tuple(dict.fromkeys(fact.label for fact in facts if fact.span[0] < end and start < fact.span[1]))
            overrules = tuple(r.label for r in keywords.sheet[clause] if not r.ruling and r.label not in everything)
            # "No delay" taught as no fact says nothing against "a delay", which an embedding can't tell from it.
            teaches = labels or overrules or not (clause.reaches or facts or clause.actor == "other")
            if teaches and (masked := self.parser.masked([clause])):
                found.append(Exemplar(masked, labels, overrules))
        return found

    def _read(self, clauses: tuple[Clause, ...], retrieve: Retrieve) -> list[Reading]:
        keywords = KeywordReader(self.pack, clauses)
        sheet = keywords.sheet
        for clause in clauses:
            if (text := self.parser.masked([clause])) and not discourse.is_elliptic(clause):
                retrieval = retrieve(text)
                sheet.put(*self._supported(sheet[clause], retrieval, keywords.strays))
                if clause not in keywords.consumed:
                    sheet.put(*self._paraphrases(clause, sheet[clause], retrieval))
        return discourse.completed(sheet, self.pack)

    def _supported(self, readings: list[Reading], retrieval: Retrieval, strays: set[object]) -> Iterator[Reading]:
        """The head backs a keyword by its dimension alone, since embeddings barely see an amount or a denial."""
        pack = self.pack

        def mass(labels: set[Label]) -> float:
            return min(1.0, float(sum(retrieval.probabilities[pack.labels[label]] for label in sorted(labels))))

        def kin(reading: Reading) -> set[Label]:
            return {*pack.select(pack.family(reading.dimension)), *pack.select(reading.dimension)}

        stated = {label for reading in readings if reading.evidence == "keyword" for label in kin(reading)}
        for reading in readings:
            if discourse.is_settled(reading):
                probability = _SETTLED
            elif reading.evidence == "keyword":
                probability = mass(stated)
            elif any(mark.role == "qualifier" for mark in reading.marks) or not reading.clause.unexplained():
                probability = mass(kin(reading))
            else:
                probability = (mass({reading.label, reading.affirmed or reading.label}) + mass(kin(reading))) / 2
            if reading.key in strays and probability < _VOUCHES_FOR_AN_OBJECT:
                unknown = "neither the pack nor its examples know the verb's object"
                reading = reading.limit(_DOUBTED, "unknown_object", unknown)
            contradicted = is_corrected_away(reading.label, retrieval)
            yield replace(reading, probability=probability, retrieval=retrieval, contradicted=contradicted)

    def _paraphrases(self, clause: Clause, stated: list[Reading], retrieval: Retrieval) -> Iterator[Reading]:
        def proposed() -> Iterator[Reading]:  # Lazily: where keywords leave nothing, the clause is not embedded.
            yield from proposals(clause, clause.span, retrieval, retrieval.probabilities, self.pack)

        for reading in self._beside_keywords(clause, stated, proposed(), retrieval):
            yield assigned(self._scoped(reading), self.pack, clause.end)

    def _beside_keywords(
        self, clause: Clause, stated: list[Reading], proposed: Iterable[Reading], retrieval: Retrieval
    ) -> Iterator[Reading]:
        """What the embeddings read in a clause, beyond what its keywords gave."""
        pack, sentence, learned = self.pack, clause.sentence, retrieval.correction
        standing = [reading for reading in stated if not reading.contradicted]
        taken = {pack.family(reading.dimension) for reading in standing if reading.evidence == "keyword"}
        hinted = {reading.label for reading in standing if reading.evidence == "hint"}
        fragment = clause.verb is None and clause.find("topic", "container", "qualifier")
        wordless = all(sentence.among(at, "number") or sentence.marked(at, "hedge") for at in clause.positions)
        if (standing or fragment or wordless) and not clause.unexplained() and not learned:
            return
        if sets_the_scene(clause) or any(each.ruling and each.ruling.rule == "semantic_nonsense" for each in stated):
            return
        for reading in proposed:
            family = pack.family(reading.dimension)
            if family in taken or reading.label in hinted or (standing and reading.probability < _BESIDE_A_KEYWORD):
                continue
            if pack.dimensions[family].accompanies and pack.has_phrases(family) and not learned:
                continue  # Only its own words can tell "had the meeting" from "after the meeting".
            if reading.dimension == family and (topics := Frame(clause, pack, family).topics):
                reading = replace(reading, label=Label(topics[0].tag.key, reading.value))
            if learned and reading.label in learned.labels and len(learned.labels) > 1:
                reading = replace(reading, contest=None, probability=float(np.max(retrieval.probabilities)))
            yield reading

    def _scoped(self, reading: Reading) -> Reading:
        """Embeddings can't see a "not". So a denial counts unless the nearest example of the value is a denial too."""
        clause, hit = reading.clause, reading.hit
        reaches = reaches_over(clause, list(clause.content()) or clause.positions)
        shared = self.parser.scope_of(hit.text) if hit else frozenset()
        denied = any(reach.kind in DENIALS for reach in clause.reaches)
        if not denied and not shared.isdisjoint(DENIALS) and not states_a_denial(self.pack, reading.label):
            reading = reading.limit(_DOUBTED, "denial", "its nearest example is a denial, and the clause is none")
        if hit and hit.similarity >= 0.8 and hit.rank == 1:
            reaches = [reach for reach in reaches if reach.kind not in shared]
        return scoped(reading, reaches, self.pack)
