"""What a heading says of the lines under it, and a table's header of its cells."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from canonfact._util import quoted
from canonfact.core import Span
from canonfact.text.model import Clause, CueScope, PhraseMatch, Subject
from canonfact.text.outline import Line, Outline, Table
from canonfact.text.scope import DENIALS

Group = tuple[Subject, ...]
_AFFIRMING, _DENYING = {"yes_answer", "tick", "severity"}, {"no_answer", "normal"}
_LONGEST_ANSWER = 30


def with_outline(clauses: list[Clause], outline: Outline, marks_of: Callable[[str], list[PhraseMatch]]) -> list[Clause]:
    """`marks_of` gives the marks that cover a phrase whole. A cell that only answers its column is left out."""
    page = _Page(clauses)
    for table in outline.tables:
        _read_table(page, table, lambda cell: _answer(outline.text[slice(*cell)].strip(), marks_of))
    under: dict[Span, list[Line]] = {}
    for line in outline.lines:
        if line.heading:
            under.setdefault(line.heading.span, []).append(line)
            _inherit(page, line)
    for heading, lines in under.items():
        listed = [subject for line in lines for subject in _listed_subjects(page, line)]
        if _answer(outline.text[slice(*heading)].strip(" :"), marks_of) is True and not page.named(heading):
            page.answers.update(page.within(heading))  # "Done" doesn't say what was.
        elif listed and not page.named(heading):
            joined = [mention.subject for clause in page[heading] for mention in clause.mentions]
            page.affirm(heading, tuple(dict.fromkeys([*joined, *listed])))
    return [clause for at, clause in enumerate(page.clauses) if at not in page.answers]


class _Page:
    """The clauses, found and changed by the span in which they start."""

    def __init__(self, clauses: list[Clause]) -> None:
        self.clauses, self.answers = list(clauses), set[int]()
        self._starts = [clause.span[0] for clause in clauses]

    def within(self, span: Span) -> range:
        return range(bisect_left(self._starts, span[0]), bisect_left(self._starts, span[1]))

    def __getitem__(self, span: Span) -> list[Clause]:
        return [self.clauses[at] for at in self.within(span)]

    def named(self, span: Span) -> Group:
        """The subjects of its first clause that names any."""
        for clause in self[span]:
            inside = (m for m in clause.mentions if clause.sentence.tokens[m.start].start < span[1])
            if any(mention.subject in clause.subjects for mention in inside):
                return clause.subjects
        return ()

    def assign(self, span: Span, subjects: Group) -> None:
        """Unless it names its own."""
        for at in self.within(span) if subjects and not self.named(span) else ():
            clause = self.clauses[at]
            actor = "subject" if clause.actor == "unknown" and not clause.subjects else clause.actor
            self.clauses[at] = replace(clause, subjects=subjects, actor=actor)

    def affirm(self, span: Span, subjects: Group) -> None:
        """What looked like an empty field or a question has its answer."""
        for at in self.within(span):
            clause = self.clauses[at]
            reaches = tuple(reach for reach in clause.scopes if reach.cue not in (":", "?"))
            self.clauses[at] = replace(clause, subjects=subjects or clause.subjects, actor="subject", scopes=reaches)

    def cover(self, span: Span, kind: str, cue: str) -> None:
        for at in self.within(span):
            clause = self.clauses[at]
            self.clauses[at] = replace(clause, scopes=(*clause.scopes, clause.under(kind, cue)))


def _headings(line: Line) -> Iterator[Span]:
    """Nearest first."""
    while line.heading:
        line = line.heading
        yield line.span


def _inherit(page: _Page, line: Line) -> None:
    page.assign(line.span, next(filter(None, map(page.named, _headings(line))), ()))
    for heading in _headings(line):
        for reach in _governing(page[heading]):
            page.cover(line.span, reach.kind, reach.cue)


def _governing(heading: Iterable[Clause]) -> list[CueScope]:
    """The cues of a heading that says nothing else: "Planned", "Not done"."""
    reaches = []
    for clause in heading:
        if clause.unexplained() or any(not mark.tag.cue for mark in clause.marks):
            return []
        reaches += [reach for reach in clause.scopes if reach.at >= 0 and reach.cue != ":"]
    return reaches


def _listed_subjects(page: _Page, line: Line) -> Group:
    """Those that a line lists under a finding. An item may add a remark, if that doesn't take it back."""
    clauses = page[line.span]
    remarks = any(clause.has_content for clause in clauses)
    denied = any(reach.kind in (*DENIALS, "ceased") for clause in clauses for reach in clause.scopes)
    denied = denied or any(clause.cued("normal") for clause in clauses)
    if not clauses or denied or (remarks and (not line.is_item or clauses[0].verb is not None)):
        return ()
    doubt = "its line is a question" if any(r.kind in ("question", "hedge") for r in clauses[0].scopes) else ""
    named = clauses[:1] if remarks else clauses
    subjects = (subject for clause in named if clause.mentions for subject in clause.subjects)
    return tuple(subject._replace(doubt=subject.doubt or doubt) for subject in subjects)


def _answer(cell: str, marks_of: Callable[[str], list[PhraseMatch]]) -> bool | str:
    """Yes or no; or the cell's text, if it is neither."""
    roles = {mark.tag.key or mark.role for mark in marks_of(cell)} if 0 < len(cell) <= _LONGEST_ANSWER else set()
    if roles & _DENYING or not cell.strip("-–—./ "):
        return False
    return bool(roles & _AFFIRMING) or cell


def _read_table(page: _Page, table: Table, answer_in: Callable[[Span], bool | str]) -> None:
    """Each column's name is stated of the rows that say yes to it. Subjects may head the columns instead."""
    width = len(table[0])
    if width > 1 and all(map(page.named, table[0][1:])):
        table = [[row[at] if at < len(row) else (0, 0) for row in table] for at in range(width)]
    header, *rows = table
    affirmed: dict[Span, list[Subject]] = {}
    for row in rows:
        subjects = next(filter(None, map(page.named, row)), ())
        for name, cell in zip(header, row, strict=False):
            if (answer := answer_in(cell)) is True:
                affirmed.setdefault(name, []).extend(subjects)
            elif answer and subjects and not page.named(cell):
                doubt = f"its cell says {quoted(answer)}, which is neither yes nor no"
                affirmed.setdefault(name, []).extend(subject._replace(doubt=doubt) for subject in subjects)
                page.assign(cell, subjects)
            elif not answer and not subjects and len(row) == 2:  # A form, with its fields in the first column.
                page.cover(row[0], "denial", "its cell")
            page.answers.update(page.within(cell) if isinstance(answer, bool) else ())
    for name in header:
        if name in affirmed:
            page.affirm(name, tuple(dict.fromkeys(affirmed[name])))
        else:
            page.cover(name, "denial", "its column")
