"""Cut a sentence into clauses: at conjunctions, at punctuation, and where speech runs on without either."""

from canonfact.text.marking import LINKS
from canonfact.text.model import STATING, Clause, Sentence

_PUNCTUATION = dict.fromkeys([",", "-", "/", "|", "(", ")", "•", "→", ">", "...", ".."], "comma") | {":": "colon"}
_LONGEST_CLAUSE = 48  # Tokens: well inside any model's window, so that no part of a run-on text is drowned.
_LONGEST_LIST = 200
_SUBORDINATE = ("because", "while", "correction")  # In a request, what they introduce is part of it.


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
        start = at if width == 0 or (width == 1 and found == "or" and sentence.marked(at, "denial")) else at + width
        at += max(width, 1)
    return clauses


def _is_aside(clause: Clause) -> bool:
    """ "No, what am I saying, all of it": the correction is still to come."""
    sentence = clause.sentence
    return not (clause.mentions or clause.measures or clause.find(*STATING, "denial")) and not any(
        sentence.marked(at, "refutes") for at in clause.positions
    )


def _trimmed(sentence: Sentence, start: int, end: int, link: str) -> Clause | None:
    def padding(at: int) -> bool:
        return sentence.among(at, "punctuation") and not sentence.covering[at] and at not in sentence.mentions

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
        longest = max(marks, key=lambda mark: mark.end)
        link, width = longest.role, longest.end - at
    elif sentence.word(at) in _PUNCTUATION and not sentence.covering[at] and not mention:
        link, width = _PUNCTUATION[sentence.word(at)], 1
    else:
        return (_unmarked_link(sentence, start, at) if speech and at > start else None), 0
    if speech and link in ("and", "or", "comma", "colon") and _stays_joined(sentence, start, at, at + width):
        return None, 0
    return link, width


def _names_follow(sentence: Sentence, after: int) -> bool:
    """ "Late: Léa, Hugo." A heading keeps the names that it lists."""
    ahead = range(after, min(after + _LONGEST_LIST, len(sentence.tokens)))
    rest = next((at for at in ahead if at not in sentence.mentions and not sentence.joins(at)), None)
    return after in sentence.mentions and (
        rest is None or (sentence.among(rest, "punctuation") and sentence.word(rest) != ":")
    )


def _stays_joined(sentence: Sentence, start: int, at: int, after: int) -> bool:
    if sentence.word(at) == ":" and _names_follow(sentence, after):
        return True
    if at - 1 not in sentence.mentions and not (sentence.word(at - 1) == "," and at - 2 in sentence.mentions):
        return False
    if all(
        before in sentence.mentions or sentence.joins(before) or sentence.marked(before, "denial")
        for before in range(start, at)
    ):
        return True
    after += bool(sentence.marked(after, "and"))
    after += sentence.among(after, "addressing") and sentence.word(at) != ","
    if after not in sentence.mentions:
        return False
    # A list of names stays whole, unless its first is an object and its last the subject of a new verb.
    first, last = at - 1, after
    while first > start and (first - 1 in sentence.mentions or sentence.joins(first - 1)):
        first -= 1
    while last - after < _LONGEST_LIST and (
        last in sentence.mentions or (sentence.marked(last, "and") and last + 1 in sentence.mentions)
    ):
        last += 1
    acts = sentence.finite(sentence.skip(last, "adverb")) or sentence.word(last) == ":"
    comma = sentence.word(at) == "," and last == sentence.mentions[after].end
    goes_on = acts or (comma and sentence.marked(last, *STATING, "too", "denial"))
    owners = sentence.among(first - 1, "owning") and sentence.among(after - 1, "owning")
    return owners or not (goes_on and sentence.among(first - 1, "preposition"))


def _unmarked_link(sentence: Sentence, start: int, at: int) -> str | None:
    if any(mark.start < at for mark in sentence.covering[at]):
        return None
    if any(mark.role == "condition" for mark in sentence.starting[at]):
        return "condition"
    if (
        sentence.among(at - 1, "determiner", "genitive")
        or sentence.joins(at - 1)
        or (sentence.joins(at - 2) and at - 3 in sentence.mentions)
    ):
        return None
    before = range(start, at)
    other = sentence.marked(at + sentence.among(at, "determiner"), "other")
    if other and sentence.among(at - 1, "reporting") and sentence.finite(other.end):
        return "pause"
    if at in sentence.mentions or sentence.among(at, "pronoun", "plural", "speaker"):
        return "pause" if _new_subject(sentence, before, at) else None
    if at - 1 in sentence.mentions:
        return "pause" if _after_addressee(sentence, before, at) else None
    return "pause" if _new_verb(sentence, before, at) else None


def _new_subject(sentence: Sentence, before: range, at: int) -> bool:
    mention = sentence.mentions.get(at)
    after = mention.end if mention else at + 1
    if sentence.tokens[at].glue == "-" or sentence.among(at - 1, "giving"):
        return False
    if sentence.among(at - 1, "preposition") and not sentence.marked(at - 1, "when"):
        ends_phrase = any(mark.end == at and mark.role in STATING for mark in sentence.covering[at - 1])
        if mention and not ends_phrase:
            return False
    while mention and sentence.marked(after, "and") and after + 1 in sentence.mentions and after - at < _LONGEST_LIST:
        after = sentence.mentions[after + 1].end
    verb = sentence.skip(after, "adverb", "object", "genitive") if not mention else sentence.skip(after, "adverb")
    stated = any(map(sentence.marked, before))
    said = stated or any(sentence.finite(each) and not sentence.among(each, "auxiliary") for each in before)
    if sentence.finite(verb) or (not mention and sentence.among(verb + 1, "auxiliary")):
        return said or any(sentence.tokens[each].content and each not in sentence.mentions for each in before)
    # "Léa half Hugo all of it": a second name, with something of its own.
    named = any(each in sentence.mentions for each in before)
    own = any(sentence.marked(each, *STATING, "too", "denial") for each in range(after, after + 3))
    return bool(mention) and named and own and stated and not sentence.among(after, "genitive")


def _after_addressee(sentence: Sentence, before: range, at: int) -> bool:
    """ "A call for Léa a visit for Hugo": the first name closes its clause."""
    addressed = sentence.among(sentence.mentions[at - 1].start - 1, "addressing")
    another = any(ahead in sentence.mentions and sentence.among(ahead - 1, "addressing") for ahead in range(at, at + 8))
    return addressed and another and bool(sentence.marked(at)) and any(map(sentence.marked, before))


def _new_verb(sentence: Sentence, before: range, at: int) -> bool:
    if not sentence.finite(at) or sentence.among(at - 1, "adverb", "pronoun", "plural", "speaker", "object"):
        return False
    if sentence.among(at - 1, "auxiliary", "verb") or sentence.marked(at - 1, "denial", "lack", "announcer", "part"):
        return False
    complete = any(sentence.marked(each, "keyword", "verb", "topic") for each in before)
    if not complete or not any(sentence.finite(each) for each in before):
        return False
    if sentence.among(at, "auxiliary"):
        return not sentence.marked(at - 1, "topic") or bool(
            sentence.marked(sentence.skip(at + 1, "function"), "verb", "keyword")
        )
    return sentence.among(at, "past") and bool(sentence.marked(at, "verb"))
