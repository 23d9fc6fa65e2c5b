"""Read requests: find how many an utterance holds, what each asks for, and what it says not to do."""

from collections.abc import Sequence
from dataclasses import replace

from canonfact._util import quoted
from canonfact.classifier import Floats
from canonfact.core import CanonicalFact
from canonfact.pack import Exemplar, Pack
from canonfact.reading.assertion import unasserted
from canonfact.reading.attributes import stated_in
from canonfact.reading.proposals import independent, is_corrected_away, proposals
from canonfact.reading.reading import Reading
from canonfact.reading.requests.splitting import choose_pieces
from canonfact.reading.requests.targets import Target, follow_up, target_of
from canonfact.reading.requests.wording import prohibition_opening, wanted_end, wanted_marks
from canonfact.retrieval import Lookup, Retrieval, Retrieve
from canonfact.text import Clause, Mark, Parser, Utterance

_KEYWORD_WEIGHT = 2.5
_MAYBE_UNWANTED = 0.45
_SAME_REQUEST = ("or", "colon")

Group = tuple[Sequence[Clause], list[Reading]]
"""The clauses of one request, and its rival readings."""


class RequestReader:
    follows_requests = True

    def __init__(self, parser: Parser) -> None:
        self.parser, self.pack = parser, parser.pack
        self.curves = {"keyword": [1.0, 0.5], "hint": [1.0, 0.0], "boosted": [1.0, 0.0]}

    def read(self, utterance: Utterance, lookup: Lookup, earlier: Sequence[Reading] = ()) -> list[Reading]:
        clauses = utterance.clauses
        if not (clauses and earlier and follow_up(clauses)):
            return self._read(utterance, lookup, earlier) if clauses else []
        span = clauses[0].span[0], clauses[-1].span[1]
        again = [
            replace(each, clause=clauses[0], span=span, contest=None, marks=(), doubts=(), key=object())
            for each in earlier
        ]
        again = [replace(each, retrieval=each.retrieval and replace(each.retrieval, span=None)) for each in again]
        return described([(clauses, again)], utterance, earlier, {}, self.pack)

    def _read(self, utterance: Utterance, lookup: Lookup, earlier: Sequence[Reading]) -> list[Reading]:
        return _Splitter(utterance, self.parser, lookup.retrieve).readings(earlier)

    def rehearse(self, exemplar: Exemplar, retrieval: Retrieval) -> list[Reading]:
        return _Splitter(self.parser.parse(exemplar.text), self.parser, lambda _: retrieval).readings(())

    def exemplars_of(self, text: str, facts: Sequence[CanonicalFact]) -> list[Exemplar]:
        keywords = {mark.label for clause in self.parser.parse(text).clauses for mark in clause.find("keyword")}
        overrules = tuple(sorted(keywords - {fact.label for fact in facts}))
        by_span = {one.span: tuple(fact.label for fact in facts if fact.span == one.span) for one in facts}
        pieces = by_span if len(by_span) > 1 else {(0, len(text)): tuple(fact.label for fact in facts)}
        return [Exemplar(self.parser.masked_text(text[slice(*at)]), own, overrules) for at, own in pieces.items()]


def described(
    groups: list[Group],
    utterance: Utterance,
    earlier: Sequence[Reading],
    asides: dict[Clause, list[Clause]],
    pack: Pack,
) -> list[Reading]:
    """Each reading with its target and attributes. `asides` are the prohibitions that follow each wanted clause."""
    target, found = Target.of(earlier[-1], pack) if earlier else None, []
    for clauses, readings in groups:
        target = target_of(clauses, utterance.roster, target, pack)
        nearby = [*clauses, *(aside for clause in clauses for aside in asides.get(clause, []))]
        stated = [entry for clause in nearby for entry in stated_in(clause, pack)]
        for reading in readings:
            declared, attributes = pack.attributes_of(reading.label), dict(pack.value(reading.label).attributes)
            for name, value in stated:
                if name in declared:
                    attributes.setdefault(name, value)
            attributes |= {name: target.text for name, each in declared.items() if each.type == "target" and target}
            found.append(replace(reading, who=target.subjects if target else (), attributes=attributes))
    return found


def marked(reading: Reading, marks: Sequence[Mark], retrieval: Retrieval) -> Reading:
    """With the keywords and hints that speak for it."""
    if not (own := tuple(mark for mark in marks if mark.label == reading.label)):
        return reading
    reading = replace(reading, marks=own, contradicted=is_corrected_away(reading.label, retrieval))
    return replace(reading, evidence="keyword" if any(mark.role == "keyword" for mark in own) else "hint")


class _Splitter:
    """Cuts one utterance into requests, by embedding it whole and in parts."""

    def __init__(self, utterance: Utterance, parser: Parser, retrieve: Retrieve) -> None:
        self.utterance, self.parser, self.pack, self.retrieve = utterance, parser, parser.pack, retrieve
        self.refused: list[Reading] = []

    def readings(self, earlier: Sequence[Reading]) -> list[Reading]:
        wanted: list[Clause] = []
        asides: dict[Clause, list[Clause]] = {}
        refusing = False
        for clause in self.utterance.clauses:
            refusing = self._refuses(clause, carried=refusing and clause.link == "or")
            if not refusing:
                wanted.append(clause)
            elif wanted:
                asides.setdefault(wanted[-1], []).append(clause)
        groups = self._groups(wanted) if wanted else []
        return described(groups, self.utterance, earlier, asides, self.pack) + self.refused

    def _groups(self, wanted: list[Clause]) -> list[Group]:
        if self._retrieval(wanted).multi_label:
            return [(wanted, self._independent(wanted))]
        cuts = [at for at, clause in enumerate(wanted) if not at or clause.link not in _SAME_REQUEST] + [len(wanted)]
        found: list[Group] = []
        for start, end, blended in choose_pieces(len(cuts) - 1, lambda a, b: self._blend(wanted[cuts[a] : cuts[b]])):
            clauses = wanted[cuts[start] : cuts[end]]
            retrieval = self._retrieval(clauses)
            probabilities = retrieval.probabilities if wanted_marks(clauses, self.pack) else blended
            found.append((clauses, self._rivals(clauses, retrieval, probabilities)))
        return found

    def _retrieval(self, clauses: Sequence[Clause]) -> Retrieval:
        ends, masked = [wanted_end(clause, self.pack) for clause in clauses], self.parser.masked
        whole = ends == [clause.end for clause in clauses]
        if whole and len(clauses) == len(self.utterance.clauses):
            return self.retrieve(self.parser.masked_text(self.utterance.text))
        if whole and len(clauses) > 1 and not self.refused:
            return self.retrieve(masked(clauses))
        return self.retrieve(", ".join(masked([replace(c, end=end)]) for c, end in zip(clauses, ends, strict=True)))

    def _blend(self, clauses: Sequence[Clause]) -> Floats:
        """The head's view with the keywords' added, to decide where to split."""
        probabilities, marks = self._retrieval(clauses).probabilities, wanted_marks(clauses, self.pack)
        if keywords := sorted({self.pack.labels[mark.label] for mark in marks if mark.role == "keyword"}):
            probabilities = probabilities.copy()
            probabilities[keywords] += _KEYWORD_WEIGHT
            probabilities /= 1 + _KEYWORD_WEIGHT * len(keywords)
        return probabilities

    def _rivals(self, clauses: Sequence[Clause], retrieval: Retrieval, probabilities: Floats) -> list[Reading]:
        marks, span = wanted_marks(clauses, self.pack), (clauses[0].span[0], clauses[-1].span[1])
        readings = proposals(clauses[0], span, retrieval, probabilities, self.pack, [mark.label for mark in marks])
        return [marked(reading, marks, retrieval) for reading in readings]

    def _independent(self, clauses: Sequence[Clause]) -> list[Reading]:
        retrieval, marks = self._retrieval(clauses), wanted_marks(clauses, self.pack)
        span = clauses[0].span[0], clauses[-1].span[1]
        readings = independent(clauses[0], span, retrieval, self.pack, [mark.label for mark in marks])
        return [marked(reading, marks, retrieval) for reading in readings]

    def _refuses(self, clause: Clause, *, carried: bool) -> bool:
        if not (cue := prohibition_opening(clause, carried=carried)):
            return False
        retrieval = self.retrieve(self.parser.masked([clause]))
        close = (hit for hit in retrieval.hits[:1] if hit.labels and hit.similarity >= 0.7)
        if any("prohibition" in self.parser.scope_of(hit.text) for hit in close):
            return False  # The pack has requests that are put this way.
        if rivals := self._rivals([clause], retrieval, retrieval.probabilities):
            likeliest = max(rivals, key=lambda rival: (rival.evidence == "keyword", rival.probability))
            likeliest = replace(likeliest, contest=None, modality="prohibited")
            if len(self.utterance.clauses) == 1 and likeliest.evidence == "embedding":
                doubt = f"{quoted(cue)} may refuse it, or ask for it to stop"
                self.refused.append(likeliest.limit(_MAYBE_UNWANTED, "denial", doubt))
            else:
                self.refused.append(unasserted(likeliest, "prohibition", cue))
        return True
