"""The text stage, from top to bottom."""

from collections.abc import Sequence
from functools import lru_cache

from canonfact.pack import Pack
from canonfact.text.clauses import split_clauses
from canonfact.text.marking import Marker
from canonfact.text.measures import find_measures
from canonfact.text.mentions import find_mentions
from canonfact.text.model import Clause, Mark, Subject, Utterance
from canonfact.text.names import Names, is_listed
from canonfact.text.referents import assign_subjects
from canonfact.text.roster import Roster
from canonfact.text.scope import mark_scope
from canonfact.text.tokens import Piece, clean, pieces, sentences

_NO_ROSTER = Roster([])
_CLEAR_LEAD = 4


class Parser:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self._markers = [Marker(pack, code) for code in pack.languages]
        listed = (language.words.get("abbreviation", "") for language in pack.languages.values())
        self._abbreviations = frozenset(" ".join(listed).split())
        self.scope_of = lru_cache(maxsize=4096)(self._scope_of)

    def parse(self, text: str, roster: Roster = _NO_ROSTER, history: Sequence[str] = ()) -> Utterance:
        """`history` holds the user's earlier turns, oldest first."""
        clauses = self._clauses(text, roster)
        if not self.pack.reads_requests:
            assign_subjects(clauses, self._last_subjects(history, roster))
        return Utterance(text, clauses)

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
        if self.pack.reads_requests and not self.pack.finds_names:
            return " ".join(clean(text).split()).lower()
        return self.masked(self._clauses(text, _NO_ROSTER)) or " ".join(clean(text).split())

    def marks_of(self, phrase: str) -> list[Mark]:
        """The marks that cover a short phrase whole, in any of the pack's languages."""
        run = pieces(clean(phrase))
        found = [marker.read(clean(phrase), run) for marker in self._markers]
        return [mark for sentence in found for mark in sentence.starting[0] if mark.end == len(sentence.tokens)]

    def _scope_of(self, example: str) -> frozenset[str]:
        """The kinds of cue that an example holds, whether or not a phrase has hidden them."""
        runs = sentences(pieces(clean(example)), self._abbreviations)
        clauses = self._clauses(example, _NO_ROSTER)
        kinds = {reach.kind for clause in clauses for reach in clause.reaches}
        for run in runs:
            votes = self._votes(run)
            kinds |= self._markers[votes.index(max(votes))].cues_in(clean(example), run) & {
                "denial",
                "lack",
                "prohibition",
            }
        return frozenset(kinds | {"denial", "lack"} if kinds & {"denial", "lack"} else kinds)

    def _edits(self, clause: Clause) -> list[tuple[int, int, str]]:
        """The spans to leave out, and the typos with what they stand for."""
        sentence, cuts = clause.sentence, []
        if self.pack.reads_requests and not self.pack.finds_names:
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
        runs = sentences(pieces(cleaned), self._abbreviations)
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
            found = split_clauses(sentence, speech=not self.pack.reads_requests)
            if not self.pack.reads_requests:
                mark_scope(found)
            clauses += found
        return clauses

    def _votes(self, run: list[Piece]) -> list[int]:
        """How much a sentence looks like each language. Capitalized words may be names, and count less."""
        if len(self._markers) == 1:
            return [0]
        words = [(piece, 1 if piece.text[0].isupper() else 2) for piece in run if piece.text[0].isalpha()]
        votes = [sum(weight for piece, weight in words if marker.words.is_common(piece)) for marker in self._markers]
        second, first = sorted(votes)[-2:]
        if first - second >= _CLEAR_LEAD:  # Looking words up in the wrong language's dictionary is slow.
            return votes
        return [
            common
            + sum(weight for piece, weight in words if marker.words.word(marker.words.expand(piece)[-1][0]).known)
            for common, marker in zip(votes, self._markers, strict=True)
        ]

    def _last_subjects(self, history: Sequence[str], roster: Roster) -> tuple[Subject, ...]:
        for turn in reversed(history):
            clauses = self._clauses(turn, roster)
            assign_subjects(clauses, ())
            if clauses and clauses[-1].subjects:
                return clauses[-1].subjects
        return ()
