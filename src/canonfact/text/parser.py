"""The text stage, from top to bottom."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from canonfact.core import Span
from canonfact.pack import Pack
from canonfact.pack.compatibility import PairingRule
from canonfact.text.clauses import split_clauses
from canonfact.text.marking import Marker
from canonfact.text.model import Clause, Mark, Subject
from canonfact.text.numbers import find_measures
from canonfact.text.scope import with_scope
from canonfact.text.subjects.mentions import find_mentions
from canonfact.text.subjects.names import Names, is_listed
from canonfact.text.subjects.referents import with_subjects
from canonfact.text.subjects.roster import Roster
from canonfact.text.tokens import Chunk, chunks, clean, sentences

_NO_ROSTER = Roster([])
_DENIALS = {"denial", "lack"}
_CLEAR_LEAD = 4


class Utterance(NamedTuple):
    text: str
    clauses: tuple[Clause, ...]
    roster: Roster

    def overlapping(self, span: Span) -> Sequence[Clause]:
        first = bisect_right(self.clauses, span[0], key=lambda clause: clause.span[1])
        return self.clauses[first : bisect_left(self.clauses, span[1], key=lambda clause: clause.span[0])]


class Parser:
    def __init__(self, pack: Pack, *, trained: bool = False) -> None:
        """Once a pack is `trained`, its examples stand in for keywords only where a nonsense rule needs them."""
        self.pack = pack
        examples = not trained or any(isinstance(rule, PairingRule) for rule in pack.rules.values())
        self._statements = not pack.reads_requests
        """Whether clauses have a subject and a scope, and may run on as speech does."""
        self._masks = self._statements or pack.finds_names
        self._markers = [Marker(pack, code, statements=self._statements, examples=examples) for code in pack.languages]
        listed = (language.words.get("abbreviation", "") for language in pack.languages.values())
        self.abbreviations = frozenset(" ".join(listed).split())
        self.scope_of = lru_cache(maxsize=4096)(self._scope_of)

    def parse(self, text: str, roster: Roster = _NO_ROSTER, history: Sequence[str] = ()) -> Utterance:
        """`history` holds the user's earlier turns, oldest first."""
        clauses = self._clauses(text, roster)
        if self._statements:
            clauses = with_subjects(clauses, self._last_subjects(history, roster))
        return Utterance(text, tuple(clauses), roster)

    def masked(self, clauses: Sequence[Clause]) -> str:
        """Consecutive clauses as the encoder sees them. A name weighs as much as a verb there, so it is left out."""
        if not clauses:
            return ""
        text = clauses[0].sentence.text
        start, end = clauses[0].span[0], clauses[-1].span[1]
        kept = []
        for clause in clauses:
            for cut_start, cut_end, instead in self._edits(clause):
                kept += [text[start:cut_start], instead]
                start = max(start, cut_end)
        kept.append(text[start:end])
        return " ".join(" ".join(kept).split()).strip(" :,").lower()

    def masked_text(self, text: str) -> str:
        """An example or a correction as the encoder sees it."""
        if not self._masks:
            return " ".join(clean(text).split()).lower()
        return self.masked(self._clauses(text, _NO_ROSTER)) or " ".join(clean(text).split())

    def marks_of(self, phrase: str) -> list[Mark]:
        """The marks that cover a short phrase whole, in any of the pack's languages."""
        run = chunks(clean(phrase))
        found = [marker.read(clean(phrase), run) for marker in self._markers]
        return [mark for sentence in found for mark in sentence.starting[0] if mark.end == len(sentence.tokens)]

    def _scope_of(self, example: str) -> frozenset[str]:
        """The kinds of cue that an example holds, whether or not a phrase has hidden them."""
        kinds = {reach.kind for clause in self._clauses(example, _NO_ROSTER) for reach in clause.reaches}
        for run in sentences(chunks(clean(example)), self.abbreviations):
            votes = self._votes(run)
            kinds |= self._markers[votes.index(max(votes))].cues_in(clean(example), run) & {*_DENIALS, "prohibition"}
        return frozenset(kinds | _DENIALS if kinds & _DENIALS else kinds)

    def _edits(self, clause: Clause) -> list[tuple[int, int, str]]:
        """The spans to leave out, and the typos with what they stand for."""
        sentence, cuts = clause.sentence, []
        if not self._masks:
            return []
        if sentence.among(clause.start, "pronoun", "plural") and clause.end - clause.start > 1:
            cuts.append(sentence.span(clause.start, clause.start + 1))
        for measure in clause.measures:
            if not sentence.marked(measure.start):  # A time or a quantity only distracts the encoder.
                cued = measure.start > clause.start and sentence.among(measure.start - 1, "preposition")
                cuts.append(sentence.span(measure.start - cued, min(measure.end, clause.end)))
        for mention in clause.mentions:
            joined = sentence.marked(mention.start - 1, "and") or sentence.word(mention.start - 1) == ","
            before = mention.start > clause.start and (joined or sentence.among(mention.start - 1, "addressing"))
            after = mention.end < clause.end and sentence.among(mention.end, "genitive")
            cuts.append(sentence.span(mention.start - bool(before), mention.end + after))
        typos = [sentence.tokens[at] for at in clause.content() if sentence.tokens[at].mistyped and sentence.marked(at)]
        return sorted([(*cut, "") for cut in cuts] + [(token.start, token.end, token.word.text) for token in typos])

    def _clauses(self, text: str, roster: Roster) -> list[Clause]:
        cleaned = clean(text)
        runs = sentences(chunks(cleaned), self.abbreviations)
        votes = [self._votes(run) for run in runs]
        overall = [sum(column) for column in zip(*votes, strict=True)]
        clauses: list[Clause] = []
        cased = self.pack.finds_names and any(
            each.text.istitle() and is_listed(each.text) for run in runs for each in run
        )
        for run, own in zip(runs, votes, strict=True):
            best = max(range(len(own)), key=lambda at: (own[at], overall[at]))
            sentence = self._markers[best].read(cleaned, run)
            find_mentions(sentence, roster, Names(sentence, cased=cased) if self.pack.finds_names else None)
            find_measures(sentence, self.pack)
            found = split_clauses(sentence, speech=self._statements)
            clauses += with_scope(found) if self._statements else found
        return clauses

    def _votes(self, run: list[Chunk]) -> list[int]:
        """How much a sentence looks like each language. Capitalized words may be names, and count less."""
        if len(self._markers) == 1:
            return [0]
        words = [(chunk, 1 if chunk.text[0].isupper() else 2) for chunk in run if chunk.text[0].isalpha()]
        votes = [sum(weight for chunk, weight in words if marker.words.is_common(chunk)) for marker in self._markers]
        second, first = sorted(votes)[-2:]
        if first - second >= _CLEAR_LEAD:  # Looking words up in the wrong language's dictionary is slow.
            return votes
        return [
            common
            + sum(weight for chunk, weight in words if marker.words.word(marker.words.expand(chunk)[-1][0]).known)
            for common, marker in zip(votes, self._markers, strict=True)
        ]

    def _last_subjects(self, history: Sequence[str], roster: Roster) -> tuple[Subject, ...]:
        for turn in reversed(history):
            clauses = with_subjects(self._clauses(turn, roster), ())
            if clauses and clauses[-1].subjects:
                return clauses[-1].subjects
        return ()
