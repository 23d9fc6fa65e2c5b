"""The parts of a message that could each be a request, with the words that they borrow from the part before."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from canonfact.reading.requests.splitting import LIKELY, Read
from canonfact.reading.requests.stretch import Stretch
from canonfact.reading.requests.wording import is_thing
from canonfact.retrieval import Retrieve
from canonfact.text import Clause, Parser
from canonfact.text.forms import form_of

_SAME_REQUEST = ("or", "colon")
_LONGEST_SCENE = 8  # Clauses.


@dataclass(frozen=True)
class Atoms:
    parser: Parser
    read: Read
    retrieve: Retrieve

    def of(self, clauses: list[Clause]) -> Iterator[Stretch]:
        """A fragment goes with its neighbour, unless that one's verb makes another request of it."""
        runs: list[list[Clause]] = []
        for clause in clauses:
            run = runs[-1] if runs and runs[-1][-1].sentence is clause.sentence else None
            if run and (clause.link in _SAME_REQUEST or self._extends(clause, run) or _sets_the_scene(run, clause)):
                run.append(clause)
            else:
                runs.append([clause])
        for at, run in enumerate(runs):
            if len(runs) == 1 or any(each.link in _SAME_REQUEST for each in run[1:]):
                yield self.read(run)
                continue
            leads = (at for at, (each, after) in enumerate(pairwise(run)) if not _sets_the_scene([each], after))
            own = run[next(leads, -1) :]
            yield replace(self.completed(own[0], runs[at - 1][0] if at else None), clauses=own)

    def completed(self, clause: Clause, before: Clause | None) -> Stretch:
        """With the verb that a fragment borrows from the clause before, or the thing that its pronoun stands for."""
        alone = self.read([clause])
        if before and alone.form == "fragment" and (thing := _first_thing(before) or 0) > before.start:
            return self._joined(clause, before.part(before.start, thing), clause)
        pronoun = next((at for at in clause.positions[1:] if clause.sentence.among(at, "neuter", "object")), None)
        short_order = alone.form == "order" and len(list(clause.content())) <= 2
        if before and pronoun is not None and short_order and (meant := _antecedent(before)):
            return self._joined(clause, clause.part(clause.start, pronoun), meant, clause.part(pronoun + 1, clause.end))
        return alone

    def _joined(self, clause: Clause, *parts: Clause) -> Stretch:
        text = " ".join(self.parser.masked([each]) for each in parts if each.positions)
        return Stretch([clause], self.retrieve(text), self.parser)

    def _extends(self, clause: Clause, run: list[Clause]) -> bool:
        if form_of(clause) != "fragment":
            return False
        listed = run[1:] and form_of(run[-1]) == "fragment"
        if listed or not clause.has_content or clause.sentence.among(clause.start, "preposition"):
            return True
        if is_thing(clause) and run[0].find("keyword"):
            return True
        own = self.completed(clause, run[0])
        return own.likelihood < LIKELY or own.label == self.read(run[:1]).label


def _first_thing(clause: Clause) -> int | None:
    """Where its first noun phrase starts."""
    sentence = clause.sentence
    return next((at for at in clause.positions if sentence.among(at, "determiner") or at in sentence.mentions), None)


def _antecedent(clause: Clause) -> Clause | None:
    """Its subject, where words that carry meaning open it and a verb follows. Else its first noun phrase."""
    sentence, thing, verb = clause.sentence, _first_thing(clause), clause.verb
    has_subject = thing and verb and clause.start < verb < thing and sentence.tokens[clause.start].content
    start = clause.start if thing is None or has_subject else thing
    first = start + sentence.among(start, "determiner")
    ends = (
        at for at in range(first, clause.end) if not sentence.tokens[at].content or (at > first and sentence.finite(at))
    )
    end = next(ends, clause.end)
    return clause.part(start, end) if end > first else None


def _sets_the_scene(run: list[Clause], following: Clause) -> bool:
    """ "In the garage, ...", or one word and a comma."""

    def is_aside(clause: Clause) -> bool:
        lone = len(clause.positions) == 1 and not clause.find("keyword")
        short = clause.verb is None and len(list(clause.content())) < 3
        return short and (lone or clause.sentence.among(clause.start, "preposition"))

    return following.link == "comma" and len(run) <= _LONGEST_SCENE and all(map(is_aside, run))
