"""Short replies to a question for a slot."""

from collections.abc import Iterator, Sequence

from canonfact.core import Slot
from canonfact.reading.slots.values import Values
from canonfact.text.forms import is_courtesy, is_question
from canonfact.text.scope import DENIALS

_SURE, _GUESSED = 0.99, 0.8
_LONGEST_REPLY = 4


def as_requested(tagged: list[Slot], requested: Sequence[str], values: Values) -> list[Slot]:
    """A bare "13" or "Bristol" is whatever was asked for, where it can be. "To Bristol" says for itself what it is."""
    utterance, types = values.utterance, values.kinds.types
    if not requested:
        return tagged
    if (
        len(utterance.clauses) == 1
        and utterance.clauses[0].find(*DENIALS, "hedge")
        and utterance.clauses[0].has("speaker")
    ):
        return [each for each in tagged if types[each.name] != "text" or each.text[0].isupper()]  # "I'm not sure"
    words = utterance.own.strip(" \n.!")
    if len(words.split()) == 1 and not any(each.name in requested for each in tagged):
        start = utterance.own.find(words)
        fits = [name for name in requested if types[name] != "text" and _can_fill(name, words, values)]
        tagged = [values.slot(fits[0], (start, start + len(words)), _SURE)] if fits else tagged
    if len(tagged) != 1 or (slot := tagged[0]).name in requested:
        return tagged
    beside = len(words.split()) - len(slot.text.split())
    same_kind = [name for name in requested if types[name] == types[slot.name] and not beside]
    unsure = [name for name in requested if types[name] != "text" and slot.confidence < 0.9 and beside < 3]
    fits = [name for name in (*same_kind, *unsure) if _can_fill(name, slot.text, values)]
    return [slot.model_copy(update={"name": fits[0]})] if fits else tagged


def _can_fill(name: str, words: str, values: Values) -> bool:
    kind = values.kinds.types[name]
    if kind == "text":
        return not values.kinds.pack.slots[name].values
    priced = kind == "number" and any(value and value.unit for *_, value in values.found("money"))
    return values.read(kind, words) is not None and not priced


def free_reply(requested: Sequence[str], values: Values) -> Iterator[Slot]:
    """A few words that ask for nothing, and are no refusal or question, fill the slot that takes any words."""
    said = [each for each in values.utterance.clauses if each.has_content or each.has("number")]
    said = [each for each in said if not (is_courtesy(each) or each.find("yes_answer", "no_answer"))]
    if len(said) != 1 or said[0].scopes or is_question(said[0]) or said[0].find("withdrawal", "hedge"):
        return
    clause, sentence = said[0], said[0].sentence
    copula = max(
        (at for at in clause.positions[:-1] if sentence.has_word_class(at, "copula")), default=clause.start - 1
    )
    start = min(sentence.skip(copula + 1, "preposition"), clause.end - 1)
    end = max(
        (at + 1 for at in range(start, clause.end) if not sentence.has_word_class(at, "function")), default=start + 1
    )
    for name in requested:
        slot = values.slot(name, sentence.span(start, end), _GUESSED)
        shaped = not values.kinds.pack.slots[name].patterns or any(map(str.isdigit, slot.text))
        if shaped and len(slot.text.split()) <= _LONGEST_REPLY and _can_fill(name, slot.text, values):
            yield slot
            return
