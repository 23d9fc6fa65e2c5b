"""Read an utterance: encode it once, cut it into segments, propose readings, and check them."""

from collections.abc import Sequence

from canonfact.core import CanonicalFact
from canonfact.pack import Exemplar
from canonfact.reading import discourse
from canonfact.reading.checks import Check, negation, relevance, retraction, scope, speech_act, subject
from canonfact.reading.examples import Examples
from canonfact.reading.keywords.phrases import KeywordReader
from canonfact.reading.keywords.support import beside_keywords, leaves_words, support, with_keywords
from canonfact.reading.propose import propose, rivals
from canonfact.reading.reading import Reading
from canonfact.reading.segment import Segment, contexts
from canonfact.reading.sheet import Sheet
from canonfact.reading.targets import follow_up, with_targets
from canonfact.retrieval import Document, Lookup, Retrieval, Sources
from canonfact.retrieval.document import KnownDocument
from canonfact.text import Parser

OBSERVATION_CHECKS: list[Check] = [
    negation.denial_cue,
    negation.denial_probe,
    negation.missing_denial,
    negation.undoing_prefix,
    negation.put_right,
    scope.modality_cue,
    scope.time_cue,
    subject.other_subject,
    discourse.ellipsis,
    retraction.withdrawal,
    retraction.corrected_statement,
    discourse.out_of_range,
    discourse.redundant_default,
]
REQUEST_CHECKS: list[Check] = [
    relevance.courtesy,
    negation.prohibition,
    negation.denied_request,
    speech_act.not_asked,
    speech_act.all_is_well,
    speech_act.described_state,
    relevance.unknown_object,
    retraction.withdrawal,
    retraction.corrected_request,
]


class Reader:
    """One for a pack, trained or not."""

    def __init__(self, parser: Parser) -> None:
        self.parser, self.pack, self.examples = parser, parser.pack, Examples(parser)
        self._read = self._requests if self.pack.reads_requests else self._observations

    def read(self, document: Document, earlier: Sequence[Reading] = ()) -> list[Reading]:
        """`earlier` are the requests of the turn before, which this one may go on with."""
        return self._read(Sheet(document, self.examples), earlier) if document.utterance.clauses else []

    def _requests(self, sheet: Sheet, earlier: Sequence[Reading]) -> list[Reading]:
        if earlier and follow_up(sheet.clauses):
            return with_targets([each.repeated(sheet.clauses) for each in earlier], earlier, sheet)
        for segments in contexts(sheet.document.encode(), self.examples, self.pack):
            sheet.put(*map(with_keywords, propose(segments, sheet)))
        for check in REQUEST_CHECKS:
            check(sheet)
        return with_targets(list(sheet), earlier, sheet)

    def _observations(self, sheet: Sheet, earlier: Sequence[Reading]) -> list[Reading]:
        keywords, document = KeywordReader(sheet), sheet.document
        open_clauses = {
            each for each in sheet.clauses if each not in keywords.consumed and not discourse.is_elliptic(each)
        }
        unsettled = any(
            not each.is_explained or (each.ruling and not self.pack.has_phrases(each.dimension)) for each in sheet
        ) or any(leaves_words(each, sheet[each]) for each in open_clauses)
        if unsettled or document.lookup.sources.needs_vectors:
            document.encode()
        support(keywords)
        proposed = [
            each for segments in contexts(document, self.examples, self.pack) for each in propose(segments, sheet)
        ]
        sheet.put(*beside_keywords((each for each in proposed if each.clause in open_clauses), sheet))
        for check in OBSERVATION_CHECKS:
            check(sheet)
        return discourse.completed(sheet)

    def calibration_readings(self, exemplar: Exemplar, retrieval: Retrieval) -> list[Reading]:
        """The readings of one of the pack's own examples, given what is retrieved for it when it is held out."""
        pack, document = self.pack, KnownDocument(self.parser.parse(exemplar.text), self.parser, retrieval)
        clauses = document.utterance.clauses
        if pack.reads_requests and clauses and not self.examples.multi_label:
            lead = Segment(clauses[0], clauses[0])
            return list(map(with_keywords, rivals(lead, clauses, retrieval, retrieval.probabilities, pack)))
        if len(clauses) != 1 or clauses[0].actor == "unknown":
            return []
        # An example that serves as a keyword finds itself, and one of another dimension may state this one as well.
        families = {pack.family(label.dimension) for label in exemplar.labels}
        return [
            each
            for each in self.read(document)
            if each.evidence == "embedding"
            or (pack.has_phrases(each.dimension) and (not families or pack.family(each.dimension) in families))
        ]

    def exemplars_of(self, text: str, facts: Sequence[CanonicalFact]) -> list[Exemplar]:
        """A corrected text in the parts that are retrieved, as the encoder reads them, each with its own facts."""
        document = Document(self.parser.parse(text), self.parser, Lookup(Sources.none(self.pack)))
        sheet, taught = Sheet(document, self.examples), tuple(dict.fromkeys(fact.label for fact in facts))
        if self.pack.reads_requests:
            named = [(clause, mark.label) for clause in sheet.clauses for mark in clause.find("keyword")]
        else:
            named = [(each.clause, each.label) for each in KeywordReader(sheet).sheet if not each.ruling]
        spans = [clause.span for clause in sheet.clauses]
        if self.examples.are_whole_texts or self.examples.multi_label:
            spans = []
        elif self.pack.reads_requests:
            spans = list(dict.fromkeys(fact.span for fact in facts))
        found = []
        for start, end in spans if spans[1:] else [(0, len(text))]:
            clauses = document.utterance.overlapping((start, end))
            labels = tuple(dict.fromkeys(fact.label for fact in facts if fact.span[0] < end and start < fact.span[1]))
            overrules = tuple(
                dict.fromkeys(label for clause, label in named if clause in clauses and label not in taught)
            )
            # "No delay" taught as no fact says nothing against "a delay", which an embedding can't tell from it.
            checked = not self.pack.reads_requests and any(each.scopes or each.actor == "other" for each in clauses)
            if (labels or overrules or not (checked or facts)) and (words := document.input.within((start, end))):
                found.append(Exemplar(words, labels, overrules))
        return found
