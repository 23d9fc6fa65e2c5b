"""Cut a sentence into clauses: at conjunctions, at punctuation, and where speech runs on without either."""

from typing import Final

from canonfact.text.marking import LINKS
from canonfact.text.model import STATING, Clause, PhraseMatch, Sentence

_PUNCTUATION = dict.fromkeys([",", "-", "/", "|", "(", ")", "•", "→", ">", "...", ".."], "comma") | {":": "colon"}
_LONGEST_CLAUSE = 48  # Tokens: well inside any model's window, so that no part of a run-on text is drowned.
_LONGEST_LIST = 200
_COURTESY = ("greeting", "sign_off")
_BEFORE_ITS_VERB: Final = ("denial", "lack", "announcer", "part", "relative_pronoun")
_SUBORDINATE = ("because", "while")  # In a request, what they introduce is part of it.


def split_clauses(sentence: Sentence, *, speech: bool) -> list[Clause]:
    """With `speech`, a new subject or verb starts a clause as well."""
    clauses: list[Clause] = []
    start, at, link = 0, 0, "sentence"
    size = len(sentence.tokens)
    while at <= size:
        found, width = ("", 1) if at == size else _link_at(sentence, start, at, speech)
        if found is None:
            at += 1
            continue
        if clause := _trimmed(sentence, start, at, link):
            clauses.append(clause)
            link = link if link == "correction" and found and _is_aside(clause) else found
        elif link != "correction" and found not in ("comma", "pause") and (clauses or found == "correction"):
            link = found
        # "Nor" both joins and denies, so it stays with what it denies.
        start = at if width == 0 or (width == 1 and found == "or" and sentence.match_at(at, "denial")) else at + width
        at += max(width, 1)
    return clauses


def _is_aside(clause: Clause) -> bool:
    """ "No, what am I saying, all of it": the correction is still to come."""
    sentence = clause.sentence
    return not (clause.mentions or clause.measures or clause.find(*STATING, "denial")) and not any(
        sentence.match_at(at, "refutes") for at in clause.positions
    )


def _trimmed(sentence: Sentence, start: int, end: int, link: str) -> Clause | None:
    def padding(at: int) -> bool:
        return sentence.has_word_class(at, "punctuation") and not sentence.covering[at] and at not in sentence.mentions

    while start < end and padding(start):
        start += 1
    while start < end and padding(end - 1):
        end -= 1
    marks = tuple(mark for at in range(start, end) for mark in sentence.starting[at])
    return Clause(sentence, start, end, link, marks) if start < end else None


def _link_at(sentence: Sentence, start: int, at: int, speech: bool) -> tuple[str | None, int]:
    """The link that stands here, with the number of tokens that it takes."""
    if at - start >= _LONGEST_CLAUSE:
        return "pause", 0
    mention = sentence.mentions.get(at)
    if mention and mention.start < at:
        return None, 0
    marks = [mark for mark in sentence.starting[at] if mark.role in LINKS and (speech or mark.role not in _SUBORDINATE)]
    if marks:
        runs_on = (
            not speech and sentence.tokens[at].content and at and not sentence.has_word_class(at - 1, "punctuation")
        )
        if runs_on or (
            sentence.has_word_class(at, "determiner") and sentence.has_word_class(at - 1, "copula", "addressing")
        ):
            marks = [m for m in marks if m.role != "correction"]  # "I didn't make that payment", "was no wait"
        # In speech, "scratch that" with more words after it is a correction.
        last = len(sentence.tokens) - 1
        marks = [mark for mark in marks if (speech and mark.end < last) or not _withdrawal_over(sentence, mark.end - 1)]
    if not marks and at > start and _borders_withdrawal(sentence, at):
        return "pause", 0
    if marks:
        longest = max(marks, key=lambda mark: mark.end)
        link, width = longest.role, longest.end - at
    elif sentence.word(at) in _PUNCTUATION and not (sentence.covering[at] or mention or _abbreviates(sentence, at)):
        link, width = _PUNCTUATION[sentence.word(at)], 1
    elif at == start:
        return None, 0
    elif at in sentence.breaks:
        return "comma", 0
    else:
        return (_unmarked_link if speech else _next_request)(sentence, start, at), 0
    if speech and link in ("and", "or", "comma", "colon") and _stays_joined(sentence, start, at, at + width):
        return None, 0
    return link, width


def _abbreviates(sentence: Sentence, at: int) -> bool:
    """The slash of "c/o"."""
    around = sentence.tokens[max(at - 1, 0) : at + 2]
    glued = len(around) == 3 and not (around[1].glue or around[2].glue)
    return sentence.word(at) == "/" and glued and any(len(each.text) == 1 and each.text.isalpha() for each in around)


def withdrawal_in(clause: Clause) -> str | None:
    """The words, if the clause does no more than take back what came before."""
    mark = _withdrawal_over(clause.sentence, clause.end - 1)
    return clause.text if mark and not any(at < mark.start for at in clause.content()) else None


def _withdrawal_over(sentence: Sentence, at: int) -> PhraseMatch | None:
    """ "Never mind" takes something back, while "never mind the cost" doesn't."""
    if not sentence.covering[at]:
        return None
    marks = (mark for mark in sentence.covering[at] if mark.role == "withdrawal" or _is_last_word(sentence, mark))
    mark = max(marks, key=lambda each: len(each.own), default=None)
    if mark is None or mark.end == len(sentence.tokens):
        return mark
    next_clause = sentence.has_word_class(mark.end, "speaker", "pronoun", "adverb") or sentence.match_at(
        mark.end, *LINKS
    )
    return (
        mark
        if next_clause or any(sentence.has_word_class(each, "punctuation") for each in (mark.end - 1, mark.end))
        else None
    )


def _is_last_word(sentence: Sentence, mark: PhraseMatch) -> bool:
    """ "Wait, no." is a correction with nothing in its place."""
    if mark.role != "correction":
        return False
    last = all(
        sentence.has_word_class(at, "punctuation") for at in range(mark.end, min(mark.end + 3, len(sentence.tokens)))
    )
    return last and len(mark.own) > 1 and not sentence.has_word_class(mark.start, "punctuation")


def _borders_withdrawal(sentence: Sentence, at: int) -> bool:
    """It is a clause of its own, which no more than an interjection stands before."""
    here, before = _withdrawal_over(sentence, at), _withdrawal_over(sentence, at - 1)
    if before:
        return not here and not sentence.has_word_class(at, "punctuation")
    return bool(here) and not sentence.has_word_class(at - 1, "auxiliary", "preposition", "speaker", "pronoun")


def _next_request(sentence: Sentence, start: int, at: int) -> str | None:
    """Where a greeting ends or a sign-off begins, and at an "also"."""
    if any(mark.start < at for mark in sentence.covering[at]):
        return None
    if any(mark.role in _COURTESY and (mark.start, mark.end) == (start, at) for mark in sentence.covering[at - 1]):
        goes_on = sentence.has_word_class(at, "preposition", "punctuation") or sentence.match_at(
            start, "done", "content"
        )
        return None if goes_on or not _is_unmistakable(sentence, start, at) else "pause"
    if at - start < 2 or sentence.has_word_class(at - 1, "determiner", "preposition", "auxiliary", "speaker"):
        return None
    for mark in sentence.starting[at]:
        last = mark.end == len(sentence.tokens) or sentence.has_word_class(mark.end, "punctuation")
        if mark.role == "sign_off" and last and _is_unmistakable(sentence, at, mark.end):
            return "pause"
        if mark.role == "also" and not last and not sentence.match_at(at - 1, "asking", "neutral"):
            return "pause"
    return None


def _is_unmistakable(sentence: Sentence, start: int, end: int) -> bool:
    """One ordinary word, such as "best", is courtesy only where it stands alone."""
    return end - start > 1 or not sentence.tokens[start].content or bool(sentence.match_at(start, "greeting"))


def _names_follow(sentence: Sentence, after: int) -> bool:
    """ "Late: Léa, Hugo." A heading keeps the names that it lists."""
    ahead = range(after, min(after + _LONGEST_LIST, len(sentence.tokens)))
    rest = next((at for at in ahead if at not in sentence.mentions and not sentence.joins(at)), None)
    return after in sentence.mentions and (
        rest is None or (sentence.has_word_class(rest, "punctuation") and sentence.word(rest) != ":")
    )


def _stays_joined(sentence: Sentence, start: int, at: int, after: int) -> bool:
    if sentence.word(at) == ":" and _names_follow(sentence, after):
        return True
    if at - 1 not in sentence.mentions and not (sentence.word(at - 1) == "," and at - 2 in sentence.mentions):
        return False
    if all(
        before in sentence.mentions or sentence.joins(before) or sentence.match_at(before, "denial")
        for before in range(start, at)
    ):
        return True
    after += bool(sentence.match_at(after, "and"))
    after += sentence.has_word_class(after, "addressing") and sentence.word(at) != ","
    if after not in sentence.mentions:
        return False
    # A list of names stays whole, unless its first is an object and its last the subject of a new verb.
    first, last = at - 1, after
    while first > start and (first - 1 in sentence.mentions or sentence.joins(first - 1)):
        first -= 1
    while last - after < _LONGEST_LIST and (
        last in sentence.mentions or (sentence.match_at(last, "and") and last + 1 in sentence.mentions)
    ):
        last += 1
    acts = sentence.finite(sentence.skip(last, "adverb")) or sentence.word(last) == ":"
    comma = sentence.word(at) == "," and last == sentence.mentions[after].end
    goes_on = acts or (comma and sentence.match_at(last, *STATING, "too", "denial"))
    owners = sentence.has_word_class(first - 1, "owning") and sentence.has_word_class(after - 1, "owning")
    return owners or not (goes_on and sentence.has_word_class(first - 1, "preposition"))


def _unmarked_link(sentence: Sentence, start: int, at: int) -> str | None:
    if any(mark.start < at for mark in sentence.covering[at]):
        return None
    if any(mark.role == "past" for mark in sentence.starting[at]):  # "Il y a deux ans"
        return None
    if any(mark.role == "condition" for mark in sentence.starting[at]):
        return "condition"
    if (
        (sentence.has_word_class(at - 1, "determiner", "genitive") and not sentence.has_word_class(at, "possessive"))
        or sentence.joins(at - 1)
        or (sentence.joins(at - 2) and at - 3 in sentence.mentions)
    ):
        return None
    before = range(start, at)
    other = sentence.match_at(at + sentence.has_word_class(at, "determiner"), "other")
    reported = any(sentence.has_word_class(each, "reporting") for each in before[-3:]) and not sentence.has_word_class(
        at - 1, "preposition"
    )
    if other and reported and sentence.finite(other.end):
        return "pause"
    if at in sentence.mentions or sentence.has_word_class(at, "pronoun", "plural", "speaker"):
        return "pause" if _new_subject(sentence, before, at) else None
    if at - 1 in sentence.mentions:
        return "pause" if _after_addressee(sentence, before, at) else None
    return "pause" if _new_verb(sentence, before, at) else None


def _new_subject(sentence: Sentence, before: range, at: int) -> bool:
    mention = sentence.mentions.get(at)
    after = mention.end if mention else at + 1
    if sentence.tokens[at].glue == "-" or sentence.has_word_class(at - 1, "giving"):
        return False
    if sentence.has_word_class(at - 1, "preposition") and not sentence.match_at(at - 1, "when"):
        ends_phrase = any(mark.end == at and mark.role in STATING for mark in sentence.covering[at - 1])
        if mention and not ends_phrase:
            return False
    while mention and sentence.match_at(after, "and") and after + 1 in sentence.mentions and after - at < _LONGEST_LIST:
        after = sentence.mentions[after + 1].end
    verb = sentence.skip(after, "adverb", "object", "genitive") if not mention else sentence.skip(after, "adverb")
    stated = any(map(sentence.match_at, before))
    said = stated or any(sentence.finite(each) and not sentence.has_word_class(each, "auxiliary") for each in before)
    if mention and mention.is_thing and not said and sum(sentence.tokens[each].content for each in before) == 1:
        return False  # "Pump P-7": the word before it is its kind.
    if sentence.finite(verb) or (not mention and sentence.has_word_class(verb + 1, "auxiliary")):
        return said or any(sentence.tokens[each].content and each not in sentence.mentions for each in before)
    # "Léa half Hugo all of it": a second name, with something of its own.
    others = (sentence.mentions[each] for each in before if each in sentence.mentions)
    named = mention is not None and any(other.is_thing or not mention.is_thing for other in others)
    own = any(sentence.match_at(each, *STATING, "too", "denial") for each in range(after, after + 3))
    return named and own and stated and not sentence.has_word_class(after, "genitive")


def _after_addressee(sentence: Sentence, before: range, at: int) -> bool:
    """ "A call for Léa a visit for Hugo": the first name closes its clause."""
    addressed = sentence.has_word_class(sentence.mentions[at - 1].start - 1, "addressing")
    another = any(
        ahead in sentence.mentions and sentence.has_word_class(ahead - 1, "addressing") for ahead in range(at, at + 8)
    )
    return addressed and another and bool(sentence.match_at(at)) and any(map(sentence.match_at, before))


def _new_verb(sentence: Sentence, before: range, at: int) -> bool:
    if not sentence.finite(at) or sentence.has_word_class(at - 1, "adverb", "pronoun", "plural", "speaker", "object"):
        return False
    if sentence.has_word_class(at - 1, "auxiliary", "verb") or sentence.match_at(at - 1, *_BEFORE_ITS_VERB):
        return False
    complete = any(sentence.match_at(each, "keyword", "verb", "topic") for each in before)
    if not complete or not any(sentence.finite(each) for each in before):
        return False
    if sentence.has_word_class(at, "auxiliary"):
        return not sentence.match_at(at - 1, "topic") or bool(
            sentence.match_at(sentence.skip(at + 1, "function"), "verb", "keyword")
        )
    return sentence.has_word_class(at, "past") and bool(sentence.match_at(at, "verb"))
