"""Some clauses of a message, read together."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from canonfact.classifier import Floats
from canonfact.core import Label
from canonfact.reading.proposals import independent, proposals
from canonfact.reading.reading import Reading
from canonfact.reading.requests.wording import marked, wanted_end, wanted_marks
from canonfact.retrieval import Retrieval, Retrieve
from canonfact.text import Clause, Mark, Parser
from canonfact.text.forms import Form, form_of

_KEYWORD_WEIGHT = 2.5


@dataclass(frozen=True, eq=False)
class Stretch:
    clauses: Sequence[Clause]
    retrieval: Retrieval
    parser: Parser

    @classmethod
    def of(cls, clauses: Sequence[Clause], parser: Parser, retrieve: Retrieve, *, closed: bool = False) -> "Stretch":
        """The words that say what is not wanted are left out. With `closed`, the marks at either end stay."""
        cut = [clause.part(clause.start, wanted_end(clause, parser.pack)) for clause in clauses]
        if all(a.end == b.end for a, b in zip(cut, clauses, strict=True)) and _adjoin(clauses):
            return cls(clauses, retrieve(parser.masked(clauses, closed=closed)), parser)
        return cls(clauses, retrieve(", ".join(parser.masked([each]) for each in cut if each.positions)), parser)

    @cached_property
    def marks(self) -> list[Mark]:
        return wanted_marks(self.clauses, self.parser.pack)

    @property
    def leanings(self) -> Floats:
        """The head's view with the keywords' added.

        It may run the encoder, so it is no `cached_property`: in Python 3.11 all threads would share that one's lock.
        """
        probabilities, numbers = self.retrieval.probabilities, self.parser.pack.labels
        if keywords := sorted({numbers[mark.label] for mark in self.marks if mark.role == "keyword"}):
            probabilities = probabilities.copy()
            probabilities[keywords] += _KEYWORD_WEIGHT
            probabilities /= 1 + _KEYWORD_WEIGHT * len(keywords)
        return probabilities

    @property
    def label(self) -> Label:
        return self.parser.pack.label_list[int(self.leanings.argmax())]

    @property
    def likelihood(self) -> float:
        return float(self.leanings.max())

    def chance_of(self, label: Label) -> float:
        return float(self.leanings[self.parser.pack.labels[label]])

    @cached_property
    def form(self) -> Form:
        return form_of(self.clauses[0])


def rivals(stretch: Stretch, probabilities: Floats | None = None) -> list[Reading]:
    """Its readings, with the head's probabilities unless others are given."""
    clauses, retrieval, marks, pack = stretch.clauses, stretch.retrieval, stretch.marks, stretch.parser.pack
    span, named = (clauses[0].span[0], clauses[-1].span[1]), [mark.label for mark in marks]
    if retrieval.multi_label:
        readings = independent(clauses[0], span, retrieval, pack, named)
    else:
        probabilities = retrieval.probabilities if probabilities is None else probabilities
        readings = proposals(clauses[0], span, retrieval, probabilities, pack, named)
    return [marked(reading, marks, retrieval) for reading in readings]


def _adjoin(clauses: Sequence[Clause]) -> bool:
    """Whether no words that were left out stand between them."""
    for one, other in pairwise(clauses):
        between = one.sentence.text[one.span[1] : other.span[0]].split()
        if sum(word[0].isalpha() for word in between) > (0 if other.link in ("comma", "pause") else 3):
            return False
    return True
