"""The answers of a form: "Delay: no", "late N damaged Y", a cross or a checkbox."""

from canonfact.text.marking import LINKS
from canonfact.text.model import PhraseMatch, Sentence, Tag

_LONGEST_HEADING = 4
_BETWEEN = (":", "-", "=", ",", "?", "|")
_DENIES = Tag("denial", "no_answer", cue=True)
_BEFORE_ITS_FIELD = Tag("denial", "box", cue=True)
_AFFIRMS = Tag("affirmation", "yes_answer", cue=True)


def find_answers(sentence: Sentence) -> None:
    """An answer is marked together with what parts it from its heading, and its field becomes a clause."""
    found = [mark for marks in sentence.starting for mark in marks if mark.role in ("no_answer", "yes_answer")]
    for mark in found:
        sentence.remove(mark)
    following: PhraseMatch | None = None
    for mark in _outermost(found)[::-1]:
        start = mark.start - (sentence.word(mark.start - 1) in _BETWEEN)
        if _has_heading(sentence, start) and _ends_field(sentence, mark, following):
            following = _put(sentence, _DENIES if mark.role == "no_answer" else _AFFIRMS, start, mark.end)
            sentence.breaks.add(mark.end)
        elif (
            sentence.word(mark.start) == "[" or sentence.has_word_class(mark.start, "symbol") or _is_box(sentence, mark)
        ):
            _put(sentence, _BEFORE_ITS_FIELD if mark.role == "no_answer" else _AFFIRMS, mark.start, mark.end)
            sentence.breaks.add(mark.start)
    _find_empty_field(sentence)


def _find_empty_field(sentence: Sentence) -> None:
    """ "Delay:" and "Delay: -" state none."""
    colon = max((at for at, token in enumerate(sentence.tokens) if token.text == ":"), default=0)
    rest = range(colon, len(sentence.tokens))
    blank = all(sentence.has_word_class(at, "punctuation") and not sentence.covering[at] for at in rest)
    if colon and blank and sentence.tokens[colon - 1].content and not any(map(sentence.finite, range(colon))):
        _put(sentence, _DENIES, colon, colon + 1)


def _outermost(marks: list[PhraseMatch]) -> list[PhraseMatch]:
    kept: list[PhraseMatch] = []
    for mark in sorted(marks, key=lambda mark: (mark.start, -mark.end)):
        if not kept or kept[-1].end <= mark.start:
            kept.append(mark)
    return kept


def _is_box(sentence: Sentence, mark: PhraseMatch) -> bool:
    return (
        mark.end == mark.start + 1
        and not sentence.word(mark.start).isascii()
        and not sentence.word(mark.start).isalpha()
    )


def _has_heading(sentence: Sentence, end: int) -> bool:
    return end > 0 and (sentence.tokens[end - 1].content or sentence.has_word_class(end - 1, "giving", "verb"))


def _ends_field(sentence: Sentence, mark: PhraseMatch, following: PhraseMatch | None) -> bool:
    """Nothing comes after it, but for the next field."""
    at, tokens = mark.end, sentence.tokens
    if at == len(tokens) or sentence.match_at(at, *LINKS) or sentence.word(at) in (".", ",", ";", "!", "\n", "|", "/"):
        goes_on = at + 1 < len(tokens) and tokens[at + 1].content
        return not (goes_on and any(other.end > at for other in sentence.covering[at - 1]))  # "Neg. delay"
    heading = range(at, following.start) if following else range(0)
    if 0 < len(heading) <= _LONGEST_HEADING and all(tokens[each].content for each in heading):
        return True
    ahead = range(at + 1, min(at + _LONGEST_HEADING, len(tokens)))
    return sentence.word(mark.start - 1) == ":" and any(sentence.word(each) == ":" for each in ahead[:1])


def _put(sentence: Sentence, tag: Tag, start: int, end: int) -> PhraseMatch:
    for other in {other for at in range(start, end) for other in sentence.covering[at] if other.tag.cue}:
        sentence.remove(other)
    sentence.add(mark := PhraseMatch(tag, start, end, frozenset(range(start, end))))
    return mark
