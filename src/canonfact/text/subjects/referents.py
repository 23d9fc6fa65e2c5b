"""Decide whom each clause is about: its own names, a pronoun's, or those of the clause before."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from canonfact._util import quoted
from canonfact.pack import Pack
from canonfact.text.model import STATING, Clause, Mention, PhraseMatch, Sentence, Subject
from canonfact.text.subjects.names import is_listed

Group = tuple[Subject, ...]
_LARGEST_GROUP = 100


def with_subjects(bare: list[Clause], earlier: Group, pack: Pack) -> list[Clause]:
    """`earlier` holds the subjects that the conversation named last."""
    tracker, clauses = _Tracker(earlier, tending=not pack.lexicon.subjects.others), list[Clause]()
    for clause in bare:
        clauses.append(tracker.follow(clause, clauses[-1] if clauses else None))
    later = dict(_look_ahead(clauses, {new for old, new in zip(bare, clauses, strict=True) if old in tracker.named}))
    return [replace(clause, subjects=later[clause]) if clause in later else clause for clause in clauses]


def distinct(subjects: Iterable[Subject]) -> Group:
    return tuple({subject.name.casefold(): subject for subject in subjects}.values())[:_LARGEST_GROUP]


class _Tracker:
    def __init__(self, earlier: Group, *, tending: bool) -> None:
        """With `tending`, whoever helps or feeds a subject is none. A pack that lists its `others` has said who."""
        self._done_to = ("finding", "tending") if tending else ("finding",)
        self.last: Group = earlier
        self.everyone: Group = earlier
        self.rivals: Group = ()
        """Those whom the clause before names, any of whom a pronoun may mean."""
        self.named: set[Clause] = set()
        self.stranger: Clause | None = None
        """The clause that turned the talk to someone else, until a subject is named again."""

    def follow(self, clause: Clause, previous: Clause | None) -> Clause:
        sentence, verb = clause.sentence, clause.verb
        front = range(clause.start, clause.end if verb is None else verb)
        other = next((mark for mark in clause.find("other") if _is_actor(sentence, mark, front)), None)
        thing = other is None and verb is not None and _is_thing(sentence, front)
        owners = [
            m
            for m in clause.mentions
            if _owns_other(sentence, m) or ((thing or _is_owned(sentence, other, m)) and m.start in front)
        ]
        named = [m for m in clause.mentions if not (m in owners or _is_likeness(sentence, m) or _is_aside(clause, m))]
        groups = listed_together(sentence, named)
        leading = [
            g for g in groups if g[0].start in front and not sentence.has_word_class(g[0].start - 1, "preposition")
        ]
        if leading and (patients := [g for g in groups if _is_acted_on(clause, g, self._done_to)]):
            leading = patients
        groups.sort(key=lambda group: not is_listed(group[0].subject.name))  # A known name before a brand.
        company = [g for g in groups if sentence.match_at(g[0].start - 1, "with", "except")]
        own = leading or [group for group in groups if group not in company] or ([] if self.last else company)
        own = [group for group in own if not sentence.match_at(group[0].start - 1, "except")]
        pronoun = any(sentence.has_word_class(at, "pronoun", "plural") for at in front)
        if (
            own
            and not leading
            and pronoun
            and self.last
            and sentence.has_word_class(own[0][0].start - 1, "preposition")
        ):
            own = []

        if own:
            self._name(clause, distinct(mention.subject for mention in own[0]))
        elif owners:
            self.last = distinct(mention.subject for mention in owners)
        elif len(self.last) < 2 and any(sentence.has_word_class(at, "plural") for at in front):
            self.last = self.everyone or self.last
        elif len(self.rivals) > 1 and any(_is_personal_pronoun(sentence, at) for at in front):
            self.last = _doubted(self.last, self.rivals, clause.sentence.quote(front.start, front.stop))
        self.rivals = distinct(
            m.subject for m in named if not (m.is_thing or sentence.has_word_class(m.end, "genitive"))
        )
        joined = (group for group in company if sentence.match_at(group[0].start - 1, "with") and group not in own[:1])
        companions = distinct(mention.subject for group in joined for mention in group)
        self.everyone = distinct(self.everyone + companions)
        clause = replace(clause, subjects=self.last, companions=companions)
        if leading and not (other and other.start < leading[0][0].start and other.end == leading[0][0].start):
            return clause
        if other:
            clause = replace(clause, actor="other", actor_text=sentence.quote(other.start, other.end))
        elif any(sentence.has_word_class(at, "speaker") for at in front):
            clause = replace(clause, actor="speaker")
        elif not own and (thing or any(_is_anyone(sentence, at) for at in front)):
            clause = replace(clause, actor="unknown")
        elif not own and self.stranger and (pronoun or clause.link in ("and", "or", "but", "then", "pause")):
            clause = replace(clause, actor=self.stranger.actor, actor_text=self.stranger.actor_text)
        elif not own and previous and previous.actor == "unknown" and clause.link == "and" and not pronoun:
            clause = replace(clause, actor="unknown")
        if clause.actor in ("other", "unknown") and not own and not thing and clause.link not in ("because", "while"):
            self.stranger = None if clause.has("reporting") else self.stranger if pronoun else clause
        return clause

    def _name(self, clause: Clause, group: Group) -> None:
        self.everyone = distinct(self.everyone + group) if self.named else group
        self.last, self.stranger = group, None
        self.named.add(clause)


def _is_personal_pronoun(sentence: Sentence, at: int) -> bool:
    return sentence.has_word_class(at, "pronoun") and not sentence.has_word_class(at, "neuter", "plural")


def _doubted(group: Group, rivals: Group, pronoun: str) -> Group:
    doubt = f"{quoted(pronoun)} may mean {quoted(rivals[0].name)} or {quoted(rivals[1].name)}"
    return tuple(subject._replace(doubt=subject.doubt or doubt) for subject in group)


def _is_acted_on(clause: Clause, group: list[Mention], verbs: tuple[str, ...]) -> bool:
    """ "Ann found Hugo on the floor" tells of Hugo. "Ann saw Hugo" and "Ann found Hugo's key" tell of Ann."""
    sentence, end = clause.sentence, group[-1].end
    goes_on = any(at >= end for at in clause.content()) or "tending" in verbs
    return sentence.is_any_of(group[0].start - 1, verbs) and goes_on and not sentence.has_word_class(end, "genitive")


def _is_owned(sentence: Sentence, other: PhraseMatch | None, mention: Mention) -> bool:
    """ "The bear in the story of Léa"."""
    return other is not None and other.start < mention.start and sentence.has_word_class(mention.start - 1, "owning")


def _is_aside(clause: Clause, mention: Mention) -> bool:
    """In a text about people, an id is a place or a drug unless it opens its sentence."""
    first = clause.mentions[0]
    return mention.is_thing and not (first.is_thing and first.start == clause.start and clause.link == "sentence")


def _is_likeness(sentence: Sentence, mention: Mention) -> bool:
    """ "Rich as Croesus", "just like Hugo"."""
    before = mention.start - 1
    return (
        before > 0
        and sentence.has_word_class(before, "comparing")
        and not sentence.match_at(before, "and")
        and not sentence.finite(mention.end)
    )


def _is_anyone(sentence: Sentence, at: int) -> bool:
    """ "Someone", "the others"; but not "Léa, who", "everyone's turn" or "with her friends"."""
    relative = at - 1 in sentence.mentions or at - 2 in sentence.mentions
    aside = relative or sentence.has_word_class(at + 1, "genitive") or sentence.match_at(at - 2, "with")
    return sentence.has_word_class(at, "anyone") and not sentence.match_at(at) and not aside


def _is_actor(sentence: Sentence, mark: PhraseMatch, front: range) -> bool:
    start = mark.start
    while start > front.start and (
        sentence.has_word_class(start - 1, "determiner", "genitive") or start - 1 in sentence.mentions
    ):
        start -= 1
    if sentence.has_word_class(mark.end, "genitive") and mark.end + 1 < front.stop:
        return not sentence.has_word_class(start - 1, "preposition")
    stated_before = any(sentence.match_at(at, "keyword", "verb") for at in range(front.start, start))
    return mark.start in front and not sentence.has_word_class(start - 1, "preposition") and not stated_before


def _is_thing(sentence: Sentence, front: range) -> bool:
    """Whether the verb is said of something that the pack doesn't know: "the boiler", "Léa's socks"."""
    words = [at for at in front if sentence.tokens[at].content and at not in sentence.mentions]
    if not any(sentence.tokens[at].word.known for at in words) or any(
        sentence.match_at(at, *STATING, "part", "announcer") for at in words
    ):
        return False
    if any(sentence.has_word_class(at, "pronoun", "plural", "speaker") for at in front):
        return False
    owned = any(sentence.has_word_class(at, "genitive") for at in range(front.start, words[0]))
    names = (mention for at in front if (mention := sentence.mentions.get(at)))
    acting = any(
        not sentence.has_word_class(m.end, "genitive") and not sentence.has_word_class(m.start - 1, "owning")
        for m in names
    )
    return not acting and (owned or sentence.has_word_class(sentence.skip(front.start, "adverb"), "determiner"))


def _owns_other(sentence: Sentence, mention: Mention) -> bool:
    if sentence.has_word_class(mention.end, "genitive"):
        return any(sentence.match_at(mention.end + ahead, "other") for ahead in (1, 2)) and not sentence.match_at(
            mention.end + 1, "topic", "container", "keyword"
        )
    return sentence.has_word_class(mention.start - 1, "owning") and bool(sentence.match_at(mention.start - 2, "other"))


def listed_together(sentence: Sentence, mentions: list[Mention]) -> list[list[Mention]]:
    groups: list[list[Mention]] = []
    for mention in mentions:
        between = range(groups[-1][-1].end, mention.start) if groups else range(9)
        joined = len(between) <= 4 and any(sentence.joins(at) for at in between)
        if (joined or not between) and all(
            sentence.joins(at) or sentence.has_word_class(at, "addressing") for at in between
        ):
            groups[-1].append(mention)
        else:
            groups.append([mention])
    return groups


def _look_ahead(clauses: list[Clause], own: set[Clause]) -> Iterator[tuple[Clause, Group]]:
    """A name can come last: "a call and a visit for Léa"."""

    def addressed(clause: Clause) -> bool:
        return clause in own and clause.sentence.has_word_class(clause.mentions[0].start - 1, "addressing")

    waiting: list[Clause] = []
    named: Clause | None = None
    for clause in clauses:
        if clause.link == "sentence":
            waiting = [] if named else waiting[-2:]
        if clause not in own:
            waiting = [*waiting, clause] if clause.link == "and" or not named else [clause]
            continue
        postposed = addressed(clause) and clause.link == "and" and clause.verb is None
        for earlier in waiting:
            fragment = earlier.verb is None and earlier.actor == "subject"
            same = earlier.sentence is clause.sentence
            if (named is None and (same or (fragment and not clause.has_content))) or (
                postposed and fragment and waiting[0].link != "and" and (not same or named is None or addressed(named))
            ):
                yield earlier, clause.subjects
        waiting, named = [], clause
