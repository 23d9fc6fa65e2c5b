"""Whether the words deny or refuse a reading. Cues and the probe find a negation, and `is_undone` says what it does."""

from dataclasses import replace

from canonfact._util import quoted
from canonfact.reading.checks import each_reading
from canonfact.reading.checks.scope import apply_scopes, evidence_in, scopes_over_evidence, states_a_denial, unasserted
from canonfact.reading.examples import lemmas
from canonfact.reading.reading import Reading
from canonfact.reading.sheet import Sheet
from canonfact.reading.thresholds import (
    COPY_SIMILARITY,
    DENIAL_LOGIT,
    FOREIGN_DENIAL_LOGIT,
    NEAR_EXAMPLE_SIMILARITY,
    SCOPED_EVIDENCE_SHARE,
)
from canonfact.text import Clause, CueScope
from canonfact.text.forms import is_past
from canonfact.text.scope import DENIALS, NEGATIONS


def is_undone(reading: Reading, scope: CueScope, sheet: Sheet) -> bool:
    """Whether a negation undoes the reading, or is part of its meaning. The value's examples tell, as embeddings can't.

    "Wouldn't start" states a value whose examples deny starting. "Not broken" undoes it if they state being broken.
    """
    words, usage = reading.words, sheet.examples.usage(reading.label)
    if not reading.is_possible or _denies_a_refusal(scope, words):
        return True
    hit = reading.hit
    like_a_denial = bool(
        hit and hit.similarity >= NEAR_EXAMPLE_SIMILARITY and "negation" in sheet.examples.features(hit.text).cues
    )
    if sheet.pack.value(reading.label).when_denied:
        return not (like_a_denial and hit and hit.rank == 1)
    negated = {at: lemma for at, lemma in lemmas(words).items() if scope.start <= at < scope.end}
    echoed = [each for each in usage.examples if each.is_echoed_by(set(negated.values()), least=2)]
    if echoed and scope.kind != "lack":
        return not any("negation" in each.cues for each in echoed)
    shares = evidence_in(reading, sheet)
    key = negated[max(negated, key=shares.__getitem__)] if negated else ""
    if usage.is_usual("negation") or (like_a_denial and not sheet.pack.has_phrases(reading.dimension)):
        refuses = scope.kind == "lack" and scope.at in negated
        return bool(usage.plain[key]) and not (refuses or any(usage.negated[lemma] for lemma in negated.values()))
    return bool(usage.plain[key]) or not usage.negated[key]


def _denies_a_refusal(scope: CueScope, clause: Clause) -> bool:
    """ "Didn't refuse", "refused: no"."""
    answers = scope.scope is not None and scope.scope.direction == "backward"
    refusals = (mark for mark in clause.find("lack") if clause.sentence.tokens[mark.start].content)
    return scope.kind == "denial" and any(answers or 0 < mark.start - scope.at <= 2 for mark in refusals)


@each_reading
def denial_cue(reading: Reading, sheet: Sheet) -> Reading:
    """ "No leak", "the leak has stopped". A keyword's reading has met its cues already."""
    if reading.evidence != "embedding":
        return reading
    scopes = scopes_over_evidence(reading, sheet, (*DENIALS, "ceased"))
    reading = apply_scopes(reading, [each for each in scopes if is_undone(reading, each, sheet)], sheet.pack)
    if reading.affirmed and reading.clause.sentence.words.code not in sheet.pack.languages:
        return reading.doubt("denial", "what is denied is only a guess, in a language that the pack doesn't name")
    return reading


@each_reading
def denial_probe(reading: Reading, sheet: Sheet) -> Reading:
    """Where the probe sees a denial and the sentence has no cue that it could be seeing, the fact is uncertain."""
    words, sentence = reading.words, reading.clause.sentence
    if reading.ruling or reading.affirmed or reading.is_explained or not reading.is_possible:
        return reading
    cues = (*NEGATIONS, "neutral", "mending")
    if any(mark.role in cues for marks in sentence.starting for mark in marks) or states_a_denial(
        sheet.pack, reading.label
    ):
        return reading
    own = [at for mark in reading.marks for at in mark.own] or list(words.content())
    unlisted = sentence.foreign or sentence.words.code not in sheet.pack.languages
    logit = sheet.document.denial_logit([sentence.span(at, at + 1) for at in own])
    if logit < (FOREIGN_DENIAL_LOGIT if unlisted else DENIAL_LOGIT):
        return reading
    usage, hit = sheet.examples.usage(reading.label), reading.hit
    as_the_examples = reading.evidence == "embedding" and not unlisted and hit is not None and hit.rank == 1
    if usage.is_usual("negation") or as_the_examples:
        return reading
    return reading.doubt("denial", "its wording looks like a denial, though no cue shows one")


@each_reading
def missing_denial(reading: Reading, sheet: Sheet) -> Reading:
    """ "Ate his dinner" is close to the example "didn't eat his dinner"."""
    words = reading.words
    if reading.evidence != "embedding" or not (reading.hit and reading.is_possible) or words.sentence.foreign:
        return reading
    nearest, said = sheet.examples.features(reading.hit.text), set(lemmas(words).values())
    plain = not any(scope.kind in NEGATIONS for scope in words.scopes) and not states_a_denial(
        sheet.pack, reading.label
    )
    if plain and nearest.negated & said and nearest.is_echoed_by(said):
        stated = sheet.examples.usage(reading.label).plain
        if not any(stated[lemma] for lemma in said - nearest.negated - nearest.plain):
            return reading.doubt("denial", "its nearest example is a denial, and the clause is none")
    return reading


@each_reading
def undoing_prefix(reading: Reading, sheet: Sheet) -> Reading:
    """ "Unblocked", where the value's examples say "blocked"."""
    sentence = reading.clause.sentence
    for at in reading.words.content() if reading.is_possible and not reading.is_explained else ():
        word = sentence.tokens[at].word
        if stems := sentence.words.undone_by(word):
            usage = sheet.examples.usage(reading.label)
            if any(usage.plain[stem] for stem in stems) and not usage.plain[word.lemma]:
                return apply_scopes(reading, [reading.words.under("ceased", sentence.quote(at, at + 1))], sheet.pack)
    return reading


@each_reading
def put_right(reading: Reading, sheet: Sheet) -> Reading:
    """ "Leak fixed", "brakes good": a last word that none of the value's examples has."""
    words, sentence = reading.words, reading.clause.sentence
    if reading.is_explained or reading.ruling or not reading.is_possible or sheet.examples.are_whole_texts:
        return reading
    said = list(words.content())
    for cue in (mark for mark in words.marks if mark.tag.cue and said and said[0] < mark.start):
        kind = "mended" if cue.role == "mended" else "well" if cue.role == "well" or cue.tag.key == "normal" else ""
        if not kind or words.find(*DENIALS) or (kind == "well" and (said[-1] >= cue.end or is_past(words))):
            continue
        own = sheet.examples.usage(reading.label).cues
        alike = own["mended"] if kind == "mended" else own["well"] or own["normal"]
        is_evidence = sheet.document.encoding is None or evidence_in(reading, sheet)[cue.start] >= SCOPED_EVIDENCE_SHARE
        if not (alike or is_evidence):
            return reading.doubt("denial", f"{quoted(sentence.quote(cue.start, cue.end))} may say that all is well")
    return reading


def prohibition_in(clause: Clause) -> CueScope | None:
    """The cue that makes a whole clause unwanted. One that follows other words only ends what is wanted."""
    said = min((at for at in clause.content() if not clause.sentence.match_at(at, "asking")), default=clause.end)
    return next((scope for scope in clause.scopes if scope.kind == "prohibition" and scope.start <= said), None)


@each_reading
def prohibition(reading: Reading, sheet: Sheet) -> Reading:
    """ "Don't delete it". A lone refusal may also ask for a thing to stop, so with no keyword it is uncertain."""
    scope = prohibition_in(reading.words)
    if scope is None or not (reading.marks or is_undone(reading, scope, sheet)):
        return reading
    if len(sheet.clauses) > 1 or reading.evidence != "embedding" or not reading.is_likely:
        return unasserted(reading, "prohibition", scope.cue)
    return replace(reading, modality="prohibited").doubt(
        "denial", f"{quoted(scope.cue)} may refuse it, or ask for it to stop"
    )


@each_reading
def denied_request(reading: Reading, sheet: Sheet) -> Reading:
    """ "I'm not happy". Trouble is told with "not" too, so a plain one counts only against the speaker's state."""
    words = reading.words
    if reading.ruling or not reading.is_possible:
        return reading
    for scope in (each for each in words.scopes if each.kind in (*DENIALS, "ceased")):
        outright = scope.scope is not None and scope.scope.reach == "complement"
        own_state = words.has("speaker") and (words.has("copula") or scope.kind == "ceased")
        plain = own_state and not (words.cued("inability") or words.find("asking"))
        if (outright or plain) and is_undone(reading, scope, sheet):
            return reading.doubt("denial", f"it denies something with {quoted(scope.cue)}, unlike the value's examples")
    as_an_example = reading.hit is not None and reading.hit.similarity >= COPY_SIMILARITY
    unlisted = (
        words.sentence.foreign and not as_an_example and not sheet.examples.usage(reading.label).is_usual("negation")
    )
    if unlisted and sheet.document.denial_logit([words.span]) >= FOREIGN_DENIAL_LOGIT:
        return reading.doubt("denial", "its wording looks like a denial, unlike the value's examples")
    return reading
