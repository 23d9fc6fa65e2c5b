"""Whether words that read as a value also ask for it. The value's own examples show by which speech acts that is done.

The probe gives each act's probability, and an act counts only where the clause's cues and form allow it.
"""

from canonfact.classifier import Floats
from canonfact.classifier.probes import SPEECH_ACTS, SpeechAct
from canonfact.core import Label
from canonfact.pack.language import first_names
from canonfact.reading.checks import each_reading
from canonfact.reading.examples import Examples, Usage, sample
from canonfact.reading.reading import Reading
from canonfact.reading.sheet import Sheet
from canonfact.reading.thresholds import (
    ACTION_SHARE,
    CLEAR_ACT_PROBABILITY,
    TOPIC_SHARE,
    UNASKED_PROBABILITY,
    UNCUED_UNDO_PROBABILITY,
    USUAL_ACT_SHARE,
)
from canonfact.text import Clause
from canonfact.text.forms import form_of, is_courtesy, is_past, is_question, verb_of
from canonfact.text.model import Token

_REASONS: dict[SpeechAct, tuple[str, str]] = {
    "undo": ("undoing", "it asks to undo the action"),
    "done": ("described", "it reports the action as done"),
    "about": ("question", "it asks about the action"),
    "unable": ("described", "it says that the action is out of reach"),
    "other": ("other_subject", "it is someone else who acts"),
    "mention": ("described", "it only mentions the action"),
}
"""For each act that asks for nothing by itself: the rule that a result names, and its reason."""


@each_reading
def not_asked(reading: Reading, sheet: Sheet) -> Reading:
    """ "Cancel the transfer", "I sent it yesterday", "is it locked?", where the value's examples ask for an action."""
    if reading.ruling or not reading.is_possible or sheet.examples.are_whole_texts or is_courtesy(reading.words):
        return reading
    words, index = reading.words, sheet.document.lookup.sources.index
    if (probed := sheet.document.speech_acts(words)) is None or index is None or index.acts is None:
        act = _by_plain_cue(reading, sheet) or _by_cues(reading, sheet)
    else:
        known, key = sheet.examples.speech_acts, (index.fingerprint, reading.label)
        usual = known.get(key) or known.setdefault(key, _usual_acts(sheet.examples, index.acts, reading.label))
        act = _by_probe(reading, dict(zip(SPEECH_ACTS, probed.tolist(), strict=True)), usual, sheet)
    return reading.doubt(_REASONS[act][0], f"{_REASONS[act][1]}, unlike the value's examples") if act else reading


def _usual_acts(examples: Examples, acts: Floats, label: Label) -> dict[SpeechAct, float]:
    """The share of each act in a value's examples. Where an example's form belies the probe, it is a request."""
    totals = dict.fromkeys(SPEECH_ACTS, 0.0)
    for row in sample([row for row in examples.rows.get(label, ()) if acts[row].any()]):
        clauses = examples.clauses(row)
        asks = any(clause.find("asking") for clause in clauses)
        for act, share in zip(SPEECH_ACTS, acts[row].tolist(), strict=True):
            own = [clause for clause in clauses if not asks or clause.find("asking") or act == "undo"]
            belied = act in ("undo", "done", "unable", "other") and not any(_allows(each, act, share) for each in own)
            totals["request" if belied else act] += share
    return {act: total / max(sum(totals.values()), 1e-6) for act, total in totals.items()}


def _by_probe(
    reading: Reading, acts: dict[SpeechAct, float], usual: dict[SpeechAct, float], sheet: Sheet
) -> SpeechAct | None:
    words = reading.words
    if usual["request"] + usual["undo"] < ACTION_SHARE or usual["about"] + usual["mention"] >= TOPIC_SHARE:
        return None
    cues = sheet.examples.usage(reading.label).cues
    if shown := _by_plain_cue(reading, sheet):
        return shown
    if form_of(words) == "inquiry" and not words.scopes:  # "Why was it declined?"
        acts = acts | {"about": acts["about"] + acts["trouble"] * (usual["trouble"] < USUAL_ACT_SHARE / 2)}
    if usual["undo"] >= USUAL_ACT_SHARE and (shown := _by_form(words)):
        acts = acts | {shown: acts[shown] + acts["undo"], "undo": 0}  # "Delete" hides the act from the probe.
    undone = bool(words.find("undoing", "withdrawal")) and not cues["undoing"]
    unasked = {
        act: acts[act]
        for act in _REASONS
        if usual[act] < USUAL_ACT_SHARE / (2 if act == "about" else 1) or (act == "undo" and undone)
    }
    unasked = {act: share for act, share in unasked.items() if _allows(words, act, share)}
    if any(part.find("asking") for part in reading.extent if part is not words):
        unasked.pop("mention", None)  # It leads up to asking.
    if sum(unasked.values()) < UNASKED_PROBABILITY * (1 / 3 if undone else 1):
        return None
    return max(unasked, key=unasked.__getitem__)


def _by_plain_cue(reading: Reading, sheet: Sheet) -> SpeechAct | None:
    """The acts whose cues need no probe."""
    words, usage = reading.words, sheet.examples.usage(reading.label)
    asks = any(not words.sentence.match_at(mark.start, "unaffordable") for mark in words.find("asking"))
    if words.find("unaffordable") and not (usage.cues["unaffordable"] or asks):
        return "unable"
    orders = (verb for part in reading.extent for verb in verb_of(part)[:1] if usage.ordered[verb])
    if _undoes_by_prefix(words, usage) and not any(orders):  # "Lock this, unlock that" still asks to lock.
        return "undo"
    return "other" if _delegates_to_a_name(words) and not usage.is_usual("delegating") else None


def _undoes_by_prefix(clause: Clause, usage: Usage) -> bool:
    """ "Unlock", where the value's examples order "lock" and never say "unlock"."""
    verb, language = next(iter(verb_of(clause)), None), clause.sentence.words
    if verb is None or usage.plain[verb] or usage.negated[verb]:
        return False
    return any(usage.ordered[stem] for stem in language.undone_by(language.word(verb)))


def _by_form(clause: Clause) -> SpeechAct | None:
    if form_of(clause) == "inquiry":
        return "about"
    told = is_past(clause) or clause.sentence.words.is_gerund(clause.sentence.word(clause.start))
    return "done" if told and form_of(clause) == "statement" else None


def _allows(clause: Clause, act: SpeechAct, probability: float) -> bool:
    form, sure = form_of(clause), probability >= CLEAR_ACT_PROBABILITY
    if act == "undo":
        return bool(clause.find("undoing", "withdrawal")) or probability >= (
            CLEAR_ACT_PROBABILITY if clause.sentence.foreign else UNCUED_UNDO_PROBABILITY
        )
    if act == "about":
        return is_question(clause) or form == "statement" or sure
    if act == "other" and clause.find("delegating"):
        return True
    if is_question(clause):
        return act == "done" and sure and is_past(clause) and clause.sentence.word(clause.end) != "?"
    if act == "unable" and not clause.scopes and probability < UNASKED_PROBABILITY:
        return False
    if form == "order":  # That is also what a clause with no plain subject looks like.
        takes_object = clause.sentence.has_word_class(clause.start + 1, "determiner", "object")
        told = _has_named_actor(clause) or clause.has("past", "speaker") or (sure and act in ("done", "unable"))
        return (told or (sure and clause.sentence.foreign)) and not (clause.find("asking") or takes_object)
    return form != "fragment" or act != "mention"


def _has_named_actor(clause: Clause) -> bool:
    """ "Dave resets it", where the ending of the verb could also be a plural's."""
    tokens = clause.sentence.tokens[clause.start : clause.end]
    return len(tokens) > 2 and _is_name(tokens[0]) and tokens[1].word.lemma != tokens[1].word.text


def _is_name(token: Token) -> bool:
    return token.word.text in first_names() or (
        token.text[0].isupper() and (token.text[1:].isupper() or not token.word.known)
    )


def _delegates_to_a_name(clause: Clause) -> bool:
    """ "Ask Ann to", and not "ask the kitchen to", which may be whoever is being asked."""
    sentence = clause.sentence
    for mark in clause.find("delegating"):
        gap = [at for at in range(mark.start, mark.end) if at not in mark.own]
        at = gap[-1] if gap else sentence.skip(mark.end, "determiner", "possessive")
        named = sentence.word(at) in first_names() and sentence.tokens[at].content
        if (named or sentence.has_word_class(at, "kin")) and not (
            gap and sentence.has_word_class(mark.end, "determiner")
        ):
            return True
    return False


def _by_cues(reading: Reading, sheet: Sheet) -> SpeechAct | None:
    """For an encoder that has no probe."""
    words, cues = reading.words, sheet.examples.usage(reading.label).cues
    if words.find("undoing") and not cues["undoing"] and not cues["inquiry"]:
        return "undo"
    if form_of(words) == "inquiry" and not (cues["inquiry"] or words.find("asking")):
        return "about"
    return "done" if form_of(words) == "statement" and words.find("done") and not cues["done"] else None


@each_reading
def all_is_well(reading: Reading, sheet: Sheet) -> Reading:
    """ "The line works fine", "thanks for fixing it", where the value's examples say nothing of the kind."""
    words = reading.words
    troubled = (
        words.scopes or words.find("asking") or words.cued("inability") or is_question(words) or is_courtesy(words)
    )
    given_up = (
        any(len(mark.own) > 2 for mark in words.find("done"))
        and len(sheet.clauses) > 1
        and form_of(words) == "statement"
    )
    if not given_up and (troubled or not words.find("content")):
        return reading
    if sheet.examples.are_whole_texts or sheet.examples.multi_label:
        return reading
    if not reading.is_possible or any(map(sheet.examples.usage(reading.label).is_usual, ("content", "courtesy"))):
        return reading
    return reading.doubt("described", "it tells that all is well, and asks for nothing")


@each_reading
def described_state(reading: Reading, sheet: Sheet) -> Reading:
    """ "The lights are on", "is it locked?": how a thing is, in a word that the value's examples use only in orders."""
    words, sentence = reading.words, reading.clause.sentence
    if (
        not (reading.is_possible and words.has("copula"))
        or words.scopes
        or form_of(words) not in ("statement", "inquiry")
    ):
        return reading
    last = max(
        (
            at
            for at in words.positions
            if sentence.tokens[at].content or sentence.has_word_class(at, "particle", "verb")
        ),
        default=0,
    )
    usage, lemma = sheet.examples.usage(reading.label), sentence.tokens[last].word.lemma
    if sentence.has_word_class(last - 1, "determiner", "preposition") or not usage.ordered[lemma] or usage.told[lemma]:
        return reading
    if is_question(words):
        return (
            reading
            if usage.cues["inquiry"]
            else reading.doubt("question", "it asks about the state, and doesn't ask for it")
        )
    return reading.doubt("described", "it tells of the state, and doesn't ask for it")
