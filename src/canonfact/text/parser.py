"""The text stage, from top to bottom."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from canonfact.core import Span
from canonfact.pack import Pack
from canonfact.text.answers import find_answers
from canonfact.text.clauses import split_clauses
from canonfact.text.encoder_input import EncoderInput, encoder_input
from canonfact.text.headings import with_outline
from canonfact.text.languages import Languages
from canonfact.text.layout import is_pasted, own_words
from canonfact.text.mail import Mail
from canonfact.text.model import Clause, PhraseMatch, Sentence, Subject
from canonfact.text.numbers import find_measures
from canonfact.text.outline import outline
from canonfact.text.scope import with_scope
from canonfact.text.speller import Speller
from canonfact.text.subjects.mentions import find_mentions, find_numbered_nouns
from canonfact.text.subjects.names import Names, is_listed
from canonfact.text.subjects.referents import with_subjects
from canonfact.text.subjects.roster import Roster, without_number_signs
from canonfact.text.subjects.things import is_about_things, with_things
from canonfact.text.tokens import chunks, clean, sentences
from canonfact.text.wrapping import numbered_apart, unwrapped

_NO_ROSTER = Roster([])
_MIN_SHARE_OF_PERSONAL_EXAMPLES = 0.03
_LONGEST_SIGN_OFF, _SAMPLE = 200, 20


class Utterance(NamedTuple):
    text: str
    clauses: tuple[Clause, ...]
    roster: Roster
    own: str
    """The text, with spaces in place of whatever is not read."""

    def overlapping(self, span: Span) -> Sequence[Clause]:
        first = bisect_right(self.clauses, span[0], key=lambda clause: clause.span[1])
        return self.clauses[first : bisect_left(self.clauses, span[1], key=lambda clause: clause.span[0])]


class Parser:
    def __init__(self, pack: Pack, *, examples: bool = True) -> None:
        """With `examples`, those of a dimension that has no keywords stand in for them."""
        self.pack, self._examples = pack, examples and not all(map(pack.has_phrases, pack.dimensions))
        self._statements = not pack.reads_requests
        """Whether clauses have a subject and a scope, and may run on as speech does."""
        self._masks = (self._statements or pack.finds_names) and not pack.slots
        self._finds_ids = self._statements and bool(pack.lexicon.subjects.ids or pack.lexicon.subjects.roster)
        self._languages = Languages(pack, lambda word: self.speller.nearest(word) is not None, examples=examples)
        listed = (language.words.get("abbreviation", "") for language in pack.languages.values())
        self.abbreviations = frozenset(" ".join(listed).split())
        self.with_own_roster = lru_cache(maxsize=16)(self._with_own_roster)

    def parse(self, text: str, roster: Roster = _NO_ROSTER, history: Sequence[str] = ()) -> Utterance:
        """`history` holds the user's earlier turns, oldest first."""
        own, roster = self._own_words(text), self.with_own_roster(roster)
        if not self._statements:
            return Utterance(text, tuple(self._clauses(own, roster)), roster, own)
        page = outline(without_number_signs(own, roster) if self._finds_ids else own)
        clauses = self._with_subjects(self._clauses(page.text, roster), self._last_subjects(history, roster), roster)
        return Utterance(text, tuple(with_outline(clauses, page, self.marks_of)), roster, page.text)

    def encoder_input(self, utterance: Utterance) -> EncoderInput:
        """The utterance as the encoder reads it. A pack with slots keeps names and numbers, which may fill them."""
        return encoder_input(utterance.own, utterance.clauses, self.speller, mask=self._masks)

    def example_input(self, text: str) -> EncoderInput:
        """The same for an example, whose spelling is taken as meant."""
        cleaned = clean(text)
        clauses = self._clauses(cleaned, _NO_ROSTER) if self._masks or not text[1:].islower() else []
        masked = encoder_input(cleaned, clauses, None, mask=self._masks)
        return masked if masked.text else encoder_input(cleaned, [], None, mask=False)

    @cached_property
    def literal(self) -> "Parser":
        """One in which no example stands in for a keyword, and so hides its own cues."""
        return Parser(self.pack, examples=False) if self._examples and self._statements else self

    @cached_property
    def speller(self) -> Speller:
        return Speller(each.text for each in self.pack.exemplars)

    @cached_property
    def usual_language(self) -> str:
        """That of most of its examples."""
        sample = self.pack.exemplars[:: 1 + len(self.pack.exemplars) // _SAMPLE]
        clauses = (clause for each in sample for clause in self._clauses(clean(each.text), _NO_ROSTER)[:1])
        counts = Counter(clause.sentence.words.code for clause in clauses)
        return max(counts, key=counts.__getitem__, default=next(iter(self.pack.languages)))

    def marks_of(self, phrase: str) -> list[PhraseMatch]:
        """The marks that cover a short phrase whole, in any of the pack's languages."""
        run = chunks(clean(phrase))
        found = [marker.read(clean(phrase), run) for marker in self._languages.named]
        return [mark for sentence in found for mark in sentence.starting[0] if mark.end == len(sentence.tokens)]

    def lemmas_of(self, phrase: str) -> list[str]:
        return [
            token.word.lemma for clause in self._clauses(clean(phrase), _NO_ROSTER) for token in clause.sentence.tokens
        ]

    def _clauses(self, cleaned: str, roster: Roster) -> list[Clause]:
        runs = sentences(chunks(cleaned), self.abbreviations)
        read: list[Sentence] = []
        cased = self.pack.finds_names and any(
            each.text.istitle() and is_listed(each.text) for run in runs for each in run
        )
        for run, marker in zip(runs, self._languages.of(runs), strict=True):
            sentence = marker.read(cleaned, run)
            if self._statements:
                find_answers(sentence)
            names = Names(sentence, cased=cased, vocabulary=self._vocabulary) if self.pack.finds_names else None
            find_mentions(sentence, roster, names, ids=self._finds_ids)
            find_measures(sentence, self.pack)
            read.append(sentence)
        if self._finds_ids and not (roster or self.pack.lexicon.subjects.patterns or self._tells_of_people):
            find_numbered_nouns(read, self.speller.words)
        split = (split_clauses(sentence, speech=self._statements) for sentence in read)
        return [clause for own in split for clause in with_scope(own, statements=self._statements)]

    @cached_property
    def _vocabulary(self) -> set[str]:
        """The words that examples don't write as names, where no keywords say which words are the pack's."""
        texts = (
            text for text, labels, _ in self.pack.exemplars if labels and not self.pack.has_phrases(labels[0].dimension)
        )
        return {word.lower() for text in texts for word in text.split() if not word.istitle()}

    def _with_subjects(self, clauses: list[Clause], earlier: tuple[Subject, ...], roster: Roster) -> list[Clause]:
        if not self.pack.finds_names or (is_about_things(clauses) and not self._tells_of_people):
            return with_things(clauses, earlier, roster, self.speller.words)
        return with_subjects(clauses, earlier, self.pack)

    @cached_property
    def _tells_of_people(self) -> bool:
        """Whether the pack's examples say "he" or "her", as those about things hardly do."""
        words = self._languages.named[0].words
        personal = (words.members("pronoun") | words.members("possessive")) - words.members("neuter")
        texts = [each.text.lower().split() for each in self.pack.exemplars if each.labels]
        share = sum(not personal.isdisjoint(text) for text in texts) / max(len(texts), 1)
        return share >= _MIN_SHARE_OF_PERSONAL_EXAMPLES

    def _with_own_roster(self, roster: Roster) -> Roster:
        """A call's roster together with the pack's."""
        listed = self.pack.lexicon.subjects.roster
        return Roster(roster.entries, listed, people=self.pack.finds_names) if listed else roster

    def _own_words(self, text: str) -> str:
        """In a message. Where pasted lines are all that it has, they count if the pack's examples are like that too."""
        cleaned = clean(text)
        if self._statements:
            return unwrapped(cleaned, self._languages.named[0].words, strict=True)
        own = message = self._mail.without_notices(cleaned)
        if any(sign in message for sign in ("\n", "```", ": ")) and message.strip():
            own = own_words(message, self._languages.quoting, self._signs_off)
            own = message if not own.strip() and self._reads_pasted_lines else own
        own = unwrapped(numbered_apart(own), self._languages.named[0].words, strict=False)
        return self._mail.with_subject_line(own, cleaned)

    @cached_property
    def _mail(self) -> Mail:
        examples = (each.text for each in self.pack.exemplars if each.labels)
        return Mail(examples, lambda text: self._clauses(text, _NO_ROSTER))

    @cached_property
    def _reads_pasted_lines(self) -> bool:
        return any(is_pasted(each.text) for each in self.pack.exemplars)

    def _signs_off(self, line: str) -> bool:
        clauses = self._clauses(line, _NO_ROSTER) if len(line) < _LONGEST_SIGN_OFF else []
        return any(mark.end == last.end for last in clauses[-1:] for mark in last.find("sign_off"))

    def _last_subjects(self, history: Sequence[str], roster: Roster) -> tuple[Subject, ...]:
        for turn in reversed(history):
            clauses = self._with_subjects(self._clauses(clean(turn), roster), (), roster)
            if clauses and clauses[-1].subjects:
                return clauses[-1].subjects
        return ()
