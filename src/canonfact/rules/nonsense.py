"""A verb with a complement that can't be its own: "arrived everything"."""

from canonfact.pack import Pack
from canonfact.pack.compatibility import PairingRule
from canonfact.text import STATING, Clause, Parser, PhraseMatch

_VERBAL = ("keyword", "verb", "hint")


class Pairing:
    """One `invalid_pairings` rule, with the pack's synonyms of its verb."""

    def __init__(self, name: str, rule: PairingRule, parser: Parser) -> None:
        self.name, self.pack, self._intransitive = name, parser.pack, rule.intransitive
        self._listed = {label for entry in rule.incompatible_with for label in self.pack.select(entry)}
        self._synonyms = {(mark.tag.key, mark.tag.value) for mark in parser.marks_of(rule.verb) if mark.role in _VERBAL}
        verb = parser.lemmas_of(rule.verb)  # An example of one word is a keyword only as it is written.
        for text, labels, _ in (each for each in self.pack.exemplars if each.labels and " " not in each.text):
            if not self.pack.has_phrases(labels[0].dimension) and parser.lemmas_of(text) == verb:
                self._synonyms.update(labels)

    def nonsense(self, clause: Clause) -> str | None:
        """The words that break the rule, if any do."""
        for verb in clause.marks:
            synonym = verb.role in _VERBAL and (verb.tag.key, verb.tag.value) in self._synonyms
            if verb.tag[:2] == ("pairing", self.name) or (synonym and _acts(clause, verb)):
                complement = _complement(clause, verb, self.pack)
                if complement and all(self._is_listed(mark) for mark in complement):
                    return clause.sentence.quote(min(verb.start, complement[0].start), max(verb.end, complement[0].end))
                if self._intransitive and (end := _foreign_object(clause, verb)):
                    return clause.sentence.quote(verb.start, end)
        return None

    def _is_listed(self, mark: PhraseMatch) -> bool:
        family = self.pack.family(mark.tag.key)
        return any(
            self.pack.family(label.dimension) == family
            and (mark.role != "topic" or label.dimension == mark.tag.key)
            and mark.tag.value in ("", label.value)
            for label in self._listed
        )


def _acts(clause: Clause, mark: PhraseMatch) -> bool:
    return any(clause.sentence.finite(at) or clause.sentence.has_word_class(at - 1, "auxiliary") for at in mark.own)


def _complement(clause: Clause, verb: PhraseMatch, pack: Pack) -> list[PhraseMatch]:
    """The marks at the head of the verb's direct object."""
    sentence = clause.sentence
    passive = sentence.has_word_class(verb.end, "agent") and sentence.has_word_class(verb.start - 1, "copula")
    at, amounts, determined = verb.end + passive, list[PhraseMatch](), False
    while at < clause.end:
        marks = [
            mark for mark in sentence.starting[at] if mark.role in STATING and not sentence.has_word_class(at, "symbol")
        ]
        determined = determined or (
            bool(marks) and sentence.has_word_class(at, "determiner") and not sentence.match_at(at, "denial")
        )
        nouns = [mark for mark in marks if mark.role != "qualifier" and (determined or _is_noun(clause, mark, pack))]
        if nouns:
            return nouns
        if marks and not amounts and all(mark.role == "qualifier" for mark in marks):
            amounts, determined, at = marks, True, max(mark.end for mark in marks)
        elif (
            sentence.has_word_class(at, "determiner")
            or (amounts and sentence.has_word_class(at, "linking"))
            or (sentence.has_word_class(at, "owning") and sentence.has_word_class(at + 1, "determiner"))
        ):
            if sentence.match_at(at, "denial"):
                return []
            determined, at = True, at + 1
        else:
            break
    if amounts and at < clause.end and (counted := sentence.match_at(at, "keyword")) and counted.start < at:
        return [counted]
    ends = at >= clause.end or not sentence.tokens[at].content
    if amounts and ends and not sentence.has_word_class(at, "period", "number") and _is_amount(clause, amounts[0]):
        return amounts
    before = [mark for mark in sentence.covering[verb.start - 1] if mark.role == "qualifier"] if verb.start else []
    fronted = before and sentence.has_word_class(before[0].start - 1, "auxiliary") and _is_amount(clause, before[0])
    return before if fronted and verb.end == clause.end else []  # "A tout attendu"


def _foreign_object(clause: Clause, verb: PhraseMatch) -> int:
    """Where a direct object ends that is no stretch of time, part of the body or other word of the pack; else 0."""
    sentence, opening = clause.sentence, clause.object_opening(verb)
    if not opening or sentence.has_word_class(verb.end, "owning"):
        return 0
    end = at = opening.stop
    while end < clause.end and (
        sentence.tokens[end].content or sentence.has_word_class(end, "calendar", "period", "number")
    ):
        end += 1
    phrase = range(at, end)
    timed = sentence.has_word_class(end - 1, "period") or any(each in sentence.measures for each in (*opening, *phrase))
    dated = sentence.has_word_class(at, "calendar") and not any(
        sentence.has_word_class(each, "indefinite") or sentence.match_at(each) for each in opening
    )
    known = any(
        each in sentence.mentions or sentence.match_at(each, "keyword", "hint", "part", "other", "denial")
        for each in (*opening, *phrase)
    )
    phrasal = sentence.has_word_class(verb.end, "possessive") and sentence.has_word_class(
        end, "function"
    )  # "Worked his socks off"
    return 0 if not phrase or timed or dated or known or phrasal else end


def _is_amount(clause: Clause, mark: PhraseMatch) -> bool:
    """ "Waited a little" says how long, and "waited not" denies."""
    sentence = clause.sentence
    return not any(sentence.match_at(at, "degree", "denial", "lack") for at in range(mark.start, mark.end))


def _is_noun(clause: Clause, mark: PhraseMatch, pack: Pack) -> bool:
    """With no determiner: a topic, or in a lexicon of bare phrases anything but a verb or an adverb of degree."""
    if mark.role == "topic":
        return mark.end == clause.end or not clause.sentence.match_at(mark.end, "qualifier")
    verbal = any(clause.sentence.has_word_class(at, "inflected", "auxiliary") for at in mark.own)
    ends = mark.end >= clause.end or not clause.sentence.has_word_class(mark.end, "period")
    return not pack.has_phrases(mark.tag.key) and not verbal and ends and _is_amount(clause, mark)
