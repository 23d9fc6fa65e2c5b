"""Whether a clause's cues undo a paraphrase or are part of it. The value's examples tell, since embeddings can't."""

from collections.abc import Iterator

from canonfact._util import quoted
from canonfact.classifier import Floats
from canonfact.reading.assertion import reaches_over, said_of_other, scoped, states_a_denial
from canonfact.reading.reading import Reading
from canonfact.reading.wordings import Wordings, echoes, lemmas
from canonfact.retrieval import Retrieval, Retrieve
from canonfact.text import Clause, Parser, Reach
from canonfact.text.scope import DENIALS

_WORTH_A_PASS = 0.25
_STANDS_ALONE, _ABOUT_IT, _MOSTLY = 0.6, 0.3, 0.3
_NEGATIVE_SHARE, _USUAL_SHARE, _USUAL_COUNT = 0.15, 0.05, 3
_NEARLY_AN_EXAMPLE = 0.75
_LOOK_DENIED = ("neutral", "mending", "ceased")
_PROBE_SEES, _PROBE_ALONE = 1.5, 0.0  # The log-odds from which it overrules the cues, and speaks where there are none.


class Polarity:
    def __init__(self, parser: Parser, wordings: Wordings) -> None:
        self._parser, self._pack, self._wordings = parser, parser.pack, wordings

    def of_paraphrase(self, reading: Reading, retrieve: Retrieve) -> Reading:
        part = reading.part or reading.clause
        reaches = [each for each in reaches_in(part, reading.clause) if self._undoes(each, reading, retrieve)]
        if not any(reach.kind in DENIALS for reach in part.reaches):
            reading = self._unless_it_lacks_a_denial(reading, part)
        reading = scoped(reading, reaches, self._pack)
        if reading.affirmed and part.sentence.words.code not in self._pack.languages:
            reading = reading.doubt(
                "denial", "what is denied is only a guess, in a language that the pack doesn't name"
            )
        return self.checked(reading)

    def chances(self, part: Clause, retrieval: Retrieval) -> Floats:
        """ "Didn't sleep well" reads as "slept well". Its chance goes to the other values, if one denies that verb."""
        probabilities, words = retrieval.probabilities, lemmas(part)
        reach = next((each for each in part.reaches if each.kind == "denial" and each.at >= 0), None)
        verb = reach and next((lemma for at, lemma in words.items() if at > reach.at), None)
        if not (reach and verb and part.sentence.among(reach.at - 1, "auxiliary", "adverb")):
            return probabilities
        top = int(probabilities.argmax())
        label = self._pack.label_list[top]
        if self._pack.has_phrases(label.dimension) or self._wordings.usage(label).denying >= _NEGATIVE_SHARE:
            return probabilities
        others = [each for each in self._pack.select(label.dimension) if each != label]
        if not any(e.denies and verb in e.lemmas for each in others for e in self._wordings.usage(each).examples):
            return probabilities
        numbers, shifted = [self._pack.labels[each] for each in others], probabilities.copy()
        shifted[numbers] *= 1 + probabilities[top] / max(probabilities[numbers].sum(), 1e-9)
        return shifted

    def checked(self, reading: Reading) -> Reading:
        """For what no cue shows."""
        return self._probed(self.unless_of_kin(reading))

    def unless_of_kin(self, reading: Reading) -> Reading:
        """ "Her son has a cough", unless the value's own examples are about relatives."""
        clause, sentence = reading.clause, reading.clause.sentence
        if clause.actor not in ("subject", "unknown") or clause.verb is None:
            return reading
        if any(sentence.among(at, "object") for at in range(clause.verb, clause.end)):
            return reading  # "Her son found her on the floor"
        for at in (at for at in clause.positions if sentence.among(at, "kin")):
            owned = any(sentence.among(at - back, "possessive", "genitive") for back in (1, 2))
            acts = sentence.finite(sentence.skip(at + 1, "adverb")) and not sentence.among(
                at + 1, "reporting", "giving"
            )
            fronted = (at < clause.verb or clause.has("reporting")) and all(m.start <= at for m in clause.mentions)
            kin = sentence.words.members("kin")
            if owned and acts and fronted and kin.isdisjoint(self._wordings.usage(reading.label).lemmas):
                return said_of_other(reading, quoted(sentence.quote(at, at + 1)))
        return reading

    def _probed(self, reading: Reading) -> Reading:
        """Where the probe sees a denial and the cues see none, the fact is uncertain."""
        part, retrieval = reading.part or reading.clause, reading.retrieval
        if not retrieval or reading.ruling or reading.affirmed or states_a_denial(self._pack, reading.label):
            return reading
        own = [at for mark in reading.marks for at in mark.own] or list(part.content())
        if any(reach.kind in (*DENIALS, "ceased") for reach in part.reaches) or part.find(*_LOOK_DENIED):
            return reading
        odds = retrieval.denial(part.sentence.tokens[at].text.lower() for at in own)
        guessed = part.sentence.foreign or part.sentence.words.code not in self._pack.languages
        if odds < (_PROBE_ALONE if guessed else _PROBE_SEES) or self._is_negative(reading):
            return reading
        return reading.doubt("denial", "its wording looks like a denial, though no cue shows one")

    def _is_negative(self, reading: Reading) -> bool:
        """Whether the value is one that denials state, as its examples are, or one that the clause echoes."""
        hit, said = reading.hit, set(lemmas(reading.part or reading.clause).values())
        if self._wordings.usage(reading.label).denying >= _NEGATIVE_SHARE:
            return True
        if hit is None or not (nearest := self._wordings.of(hit.text)).denies:
            return False
        alike = hit.similarity >= _NEARLY_AN_EXAMPLE and not self._pack.has_phrases(reading.dimension)
        return alike or echoes(said, nearest)

    def _undoes(self, reach: Reach, reading: Reading, retrieve: Retrieve) -> bool:
        hit, part = reading.hit, reading.part or reading.clause
        if reading.probability < _WORTH_A_PASS and not (hit and hit.rank == 1):
            return True
        if self._wordings.undoes(reach, part, reading.label):
            return True
        near = hit and hit.rank == 1 and hit.similarity >= _NEARLY_AN_EXAMPLE
        if reach.kind not in DENIALS:
            usage = self._wordings.usage(reading.label)
            usual = usage.kinds[reach.kind] >= _USUAL_COUNT and usage.share(usage.kinds[reach.kind]) >= _USUAL_SHARE
            usual = usual and reading.retrieval is not None and reading.retrieval.multi_label
            echoed = hit and near and reach.kind in self._wordings.of(hit.text).kinds
            return not (usual or echoed or self._is_told_before(reach, reading, retrieve))
        if self._pack.value(reading.label).when_denied:
            return not (hit and near and self._wordings.of(hit.text).denies)
        if self._is_negative(reading) and self._is_stated_by(reach, reading, retrieve):
            return False
        return not self._holds_outside(reach, reading, retrieve)

    def _is_told_before(self, reach: Reach, reading: Reading, retrieve: Retrieve) -> bool:
        """ "The pump has been leaking can someone look": a whole statement stands before the cue."""
        part = reading.part or reading.clause
        before = part.part(part.start, max(reach.start, part.start))
        if reach.kind != "request" or before.verb is None or not any(at > before.verb for at in before.content()):
            return False
        return bool(retrieve(self._parser.masked([before])).probabilities[self._pack.labels[reading.label]] >= 0.7)

    def is_about_staff(self, reading: Reading) -> bool:
        """Whether the value's own examples tell what staff did, so that it matters little who is the subject."""
        staff = reading.clause.sentence.words.members("staff")
        return reading.clause.has("staff") and not staff.isdisjoint(self._wordings.usage(reading.label).lemmas)

    def _is_stated_by(self, reach: Reach, reading: Reading, retrieve: Retrieve) -> bool:
        """With the cue left out, the clause must be about the same thing, and must not be what states the value."""
        part, label = reading.part or reading.clause, reading.label
        sentence, words, usage = part.sentence, lemmas(part), self._wordings.usage(label)
        cues = {at for mark in part.find(*DENIALS) if reach.at in mark.own for at in mark.own}
        verbal = any(at in words for at in cues)  # "Refused" says what happened.
        rest = (
            at
            for at in part.positions
            if at not in cues and at not in sentence.mentions and not sentence.among(at, "auxiliary")
        )
        affirmed = retrieve(" ".join(map(sentence.word, rest)) or part.text)
        chances = {each: affirmed.probabilities[self._pack.labels[each]] for each in self._pack.select(label.dimension)}
        likeliest = self._pack.label_list[int(affirmed.probabilities.argmax())]
        if sum(chances.values()) < _ABOUT_IT and not (verbal and likeliest in chances):
            return False
        plain = [self._wordings.of(hit.text) for hit in affirmed.hits[:1] if label in hit.labels]
        if verbal or not plain or plain[0].denies:
            return True
        said = set(words.values())
        also_denied = any(each.denies and each.lemmas & said for each in usage.examples)
        stands = usage.denying < _MOSTLY and chances[label] >= _STANDS_ALONE and not also_denied
        return not (stands or echoes(said, plain[0]))

    def _holds_outside(self, reach: Reach, reading: Reading, retrieve: Retrieve) -> bool:
        """ "Fell without injury", "no change in her rash": the words that are not denied state it by themselves."""
        part = reading.part or reading.clause
        acted = part.verb is not None and part.verb < reach.start and not part.sentence.among(part.verb, "auxiliary")
        before = part.part(part.start, reach.start) if acted else None
        for rest in filter(None, (before, part.part(reach.end, part.end) if reach.end < part.end else None)):
            if rest.has_content:
                retrieval = retrieve(self._parser.masked([rest]))
                if retrieval.probabilities[self._pack.labels[reading.label]] >= _STANDS_ALONE:
                    return True
        return False

    def _unless_it_lacks_a_denial(self, reading: Reading, part: Clause) -> Reading:
        """ "Ate his dinner" is close to the example "didn't eat his dinner"."""
        if not reading.hit or states_a_denial(self._pack, reading.label) or part.sentence.foreign:
            return reading
        nearest, said = self._wordings.of(reading.hit.text), set(lemmas(part).values())
        alike = reading.hit.similarity >= _NEARLY_AN_EXAMPLE or self._pack.has_phrases(reading.dimension)
        plainly = reading.retrieval and reading.retrieval.denial(part.sentence.word(at) for at in part.content()) < 0
        telling = {
            lemma for each in self._wordings.usage(reading.label).examples if not each.denies for lemma in each.lemmas
        }
        telling |= set(self._pack.in_words(reading.label).split())
        if nearest.denies and not (said - nearest.lemmas) & telling and ((alike and plainly) or echoes(said, nearest)):
            return reading.doubt("denial", "its nearest example is a denial, and the clause is none")
        return reading


def borrowed_verb(before: Clause, clause: Clause) -> Clause | None:
    """In "refused lunch and her tablets", the words of the first clause that the second shares."""
    sentence = clause.sentence
    listed = clause.link == "and" and clause.verb is None and sentence.among(clause.start, "determiner")
    if not listed or before.sentence is not sentence or before.verb is None or clause.mentions:
        return None
    verb = next((at for at in before.content() if at >= before.verb), before.end)
    end = verb + 1 if sentence.finite(verb) and not sentence.among(verb - 1, "determiner") else before.verb + 1
    plain = end < before.end and not before.find("denial") and not before.has("copula")
    return before.part(before.start, end) if plain else None


def reaches_in(part: Clause, clause: Clause) -> Iterator[Reach]:
    """In a run-on, a cue that has its own object in another part ends there."""
    sentence = clause.sentence
    listed = sentence.joins(part.start - 1) or sentence.joins(part.start)
    for reach in reaches_over(clause, list(part.content()) or part.positions):
        between = range(reach.at + 1, part.start) if reach.at >= 0 else range(0)
        ahead = reach.at >= part.end and reach.kind in DENIALS and any(reach.at < at for at in clause.content())
        if listed or not (ahead or any(sentence.tokens[at].content for at in between)):
            yield reach
