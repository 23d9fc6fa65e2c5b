"""A result as HTML, for notebooks."""

from itertools import groupby
from typing import NamedTuple

from canonfact.facts import CanonicalFact
from canonfact.markup import render
from canonfact.result import Result
from canonfact.trace import Decision


class _Row(NamedTuple):
    decision: Decision
    fact: CanonicalFact
    evidence: str
    rules: list[str]


def result_html(result: Result) -> str:
    """A fragment with no script and nothing to fetch, in the colours of the page around it."""
    fired = {verdict.fact: verdict.firings for clause in result.trace.clauses for verdict in clause.verdicts}

    def row(decision: Decision, fact: CanonicalFact, *reason: str) -> _Row:
        rules = dict.fromkeys([*reason, *map(str, fired.get(fact, ()))])
        return _Row(decision, fact, result.text[slice(*fact.span)], list(rules))

    rows = [
        *(row("accepted", fact) for fact in result.facts),
        *(row("uncertain", fact) for fact in result.uncertain),
        *(row("rejected", each.fact, each.reason) for each in result.rejected if each.fact),
    ]
    return render("result.html.j2", result=result, rows=rows, parts=_parts(result.text, rows))


def _parts(text: str, rows: list[_Row]) -> list[tuple[str, Decision | None]]:
    """The text in runs, each with the best decision that it is evidence for."""
    decisions = {at: row.decision for row in reversed(rows) for at in range(*row.fact.span)}
    return [("".join(text[at] for at in run), decision) for decision, run in groupby(range(len(text)), decisions.get)]
