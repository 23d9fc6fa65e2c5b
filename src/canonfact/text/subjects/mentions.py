"""Find where a sentence names a subject: by the pack's patterns, by the roster, as an id or as a first name."""

from collections.abc import Container, Sequence

from canonfact.text.model import Mention, PhraseMatch, Sentence, Subject, Tag
from canonfact.text.subjects.ids import continuations, end_of_id, end_of_numbered_noun, slashed
from canonfact.text.subjects.names import Names, is_listed
from canonfact.text.subjects.roster import Roster

_LONGEST_INTERJECTION = 4


def find_mentions(sentence: Sentence, roster: Roster, names: Names | None, *, ids: bool = False) -> None:
    """With `ids`, those of letters and digits are subjects. With no `names`, all subjects are things."""
    at = 0
    while at < len(sentence.tokens):
        if at in sentence.mentions or (ids and _record_ids(sentence, at, roster, things=names is None)):
            at = sentence.mentions[at].end
            continue
        matched = [mark.end for mark in sentence.starting[at] if mark.role == "subject"]
        end = max([*matched, _roster_entry(sentence, at, roster)]) or (names.end_of_name(at) if names else 0)
        if ids and not matched and (id_at := _id_within(sentence, at, end, roster)):
            end = id_at if is_listed(sentence.tokens[at].text) else 0  # In "Pump P-7", the first word is its kind.
        title = at - 1 - (sentence.word(at - 1) == ".")
        staff = (
            names
            and sentence.has_word_class(title, "staff")
            and sentence.tokens[at].text.istitle()
            and sentence.quote(at, end or at + 1) not in roster
        )
        if end and (staff or sentence.match_at(title, "title")):
            sentence.add(PhraseMatch(Tag("other"), at, end, frozenset(range(at, end))))
        elif end:
            written = sentence.quote(at, end).strip("`") or "`"
            written = written[:-1] if names and written not in roster and names.owns_unmarked(at) else written
            _record(sentence, Mention(_with_epithets(sentence, at), end, roster.resolve(written), names is None))
        at = end or at + 1
    for mention in dict.fromkeys(sentence.mentions.values()):
        _retract(sentence, mention)


def find_numbered_nouns(sentences: Sequence[Sentence], vocabulary: Container[str]) -> None:
    """Record names such as "Boiler 2". Beside an id it must open a sentence, and beside a person be worked on.

    `vocabulary` holds the words of the pack's examples.
    """
    has_id = any(mention.is_thing for sentence in sentences for mention in sentence.mentions.values())
    found = [
        (sentence, at, end)
        for sentence in sentences
        for at, token in enumerate(sentence.tokens)
        if not (has_id and (at or any(m.is_thing and m.start < 3 for m in sentence.mentions.values())))
        if not is_listed(token.text) and (end := end_of_numbered_noun(sentence, at, vocabulary))
    ]
    own = {(sentence, at) for sentence, at, _ in found}
    others = [(s, m) for s in sentences for m in s.mentions.values() if (s, m.start) not in own and not m.is_thing]
    people = any(
        not (s.has_word_class(m.end, "past") and s.has_word_class(m.end + 1, "neuter")) for s, m in others
    )  # "Ann fixed it"
    worked = any(
        sentence.has_word_class(at - 1, "past") and sentence.word(at - 1) in vocabulary for sentence, at in own
    )
    for sentence, at, end in found if worked or not people else ():
        noun = sentence.tokens[at]
        acronym = len(noun.text) == 3 and not sentence.words.is_noun(noun.word)
        name = f"{noun.text.upper() if acronym else noun.word.lemma.capitalize()} {sentence.tokens[end - 1].text}"
        first = Mention(at, end, Subject(name), True)
        for mention in [first, *continuations(sentence, first, Roster([]))]:
            _record(sentence, mention)


def _id_within(sentence: Sentence, start: int, end: int, roster: Roster) -> int:
    """Where an id starts that a name would swallow, or 0."""
    if end <= start + 1 or sentence.quote(start, end) in roster:
        return 0
    words = (at for at in range(start + 1, end) if sentence.tokens[at].text.isalpha())
    return next((at for at in words if end_of_id(sentence, at, roster)), 0)


def _record_ids(sentence: Sentence, at: int, roster: Roster, *, things: bool) -> bool:
    """Whether a numbered name starts here. It is recorded, and so are those that are listed after it."""
    if not sentence.tokens[at].text.isalpha():
        return False
    end, token = end_of_id(sentence, at, roster), sentence.tokens[at]
    if not (end or sentence.has_word_class(at + 1, "number") or (roster and len(sentence.word(at + 1)) == 1)):
        return False
    singular = f"{token.word.lemma} {sentence.word(at + 1)}"  # "Lifts 2 and 3"
    if (both := slashed(sentence, at, roster)) and (end or both[0] in roster):
        found = [Mention(at + step, at + step + 1, roster.resolve(name), True) for step, name in enumerate(both)]
    elif (listed := _roster_entry(sentence, at, roster)) > at + 1:
        found = [Mention(at, listed, roster.resolve(sentence.quote(at, listed)), things or bool(end))]
    elif token.word.lemma != token.word.text and singular in roster:
        found = [Mention(at, at + 2, roster.resolve(singular), things)]
    elif end and not any(mark.role == "subject" for mark in sentence.starting[at]):
        written = sentence.quote(at, end)
        found = [
            Mention(
                at,
                end,
                roster.resolve(
                    written.upper() if len(token.text) < 3 and not sentence.word(at + 1).isalpha() else written
                ),
                True,
            )
        ]
    else:
        return False
    for mention in [*found, *continuations(sentence, found[-1], roster)]:
        _record(sentence, mention)
    return True


def _with_epithets(sentence: Sentence, start: int) -> int:
    """ "Poor little Léa" is one mention."""
    for _ in range(2):
        in_phrase = any(len(mark.own) > 1 for mark in sentence.covering[start - 1])
        start -= sentence.has_word_class(start - 1, "epithet") and not in_phrase and start - 1 not in sentence.mentions
    return start


def _record(sentence: Sentence, mention: Mention) -> None:
    for at in range(mention.start, mention.end):
        sentence.mentions[at] = mention
        for mark in list(sentence.covering[at]):
            if mention.start <= mark.start and mark.end <= mention.end:
                sentence.remove(mark)


def _roster_entry(sentence: Sentence, at: int, roster: Roster) -> int:
    tokens = sentence.tokens
    for end in range(min(at + roster.longest, len(tokens)), at, -1):
        whole = end == len(tokens) or tokens[end].glue == " " or sentence.has_word_class(end, "punctuation", "genitive")
        if whole and tokens[at].glue != "-" and sentence.quote(at, end) in roster:
            ordinary = end == at + 1 and tokens[at].word.known and not tokens[at].text[0].isupper()
            if not (ordinary and (sentence.match_at(at) or not tokens[at].content)):
                return end
    return 0


def _retract(sentence: Sentence, wrong: Mention) -> None:
    """ "Not Léa, Léo": the denied name, with what stands before the right one, is one cue of self-correction."""
    denial = sentence.match_at(wrong.start - 1, "denial")
    right = sentence.mentions.get(sentence.skip(wrong.end + 1, "pronoun", "determiner", "copula", "function"))
    if not (denial and right and sentence.word(wrong.end) == ",") or sentence.joins(wrong.start - 1):
        return
    if right.end < len(sentence.tokens) and not sentence.has_word_class(right.end, "punctuation"):
        return
    start = denial.start - bool(sentence.match_at(denial.start - 1, "denial"))
    if start <= _LONGEST_INTERJECTION and not any(
        sentence.match_at(at) or at in sentence.mentions for at in range(start)
    ):
        start = 0
    for at in range(start, right.start):
        sentence.mentions.pop(at, None)
        for mark in [mark for mark in sentence.starting[at] if mark.role != "correction"]:
            sentence.remove(mark)
    sentence.add(PhraseMatch(Tag("correction", cue=True), start, right.start, frozenset(range(start, right.start))))
