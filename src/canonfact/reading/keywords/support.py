"""How keywords and the classifier meet: it backs or doubts them, and proposes only what they leave open."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from canonfact.core import Label
from canonfact.reading.keywords.frames import Frame, sets_the_scene
from canonfact.reading.keywords.phrases import KeywordReader
from canonfact.reading.propose import is_thing
from canonfact.reading.reading import Reading
from canonfact.reading.sheet import Sheet
from canonfact.reading.thresholds import (
    CORRECTED_KEYWORD_SIMILARITY,
    MIN_PROBABILITY_BESIDE_KEYWORD,
    MIN_PROBABILITY_WITH_UNKNOWN_OBJECT,
    SETTLED_PROBABILITY,
)
from canonfact.retrieval import CORRECTION_BONUS, Retrieval
from canonfact.text import Clause, PhraseMatch


def with_keywords(reading: Reading) -> Reading:
    """A request, with the keywords and hints that speak for it."""
    found = [(part, mark) for part in reading.extent if not is_thing(part) for mark in part.find("keyword", "hint")]
    if not (own := [(part, mark) for part, mark in found if mark.label == reading.label]):
        return reading
    stated = any(mark.role == "keyword" or _is_order(mark, part) for part, mark in own)
    reading = replace(reading, marks=tuple(mark for _, mark in own), evidence="keyword" if stated else "hint")
    return replace(reading, contradicted=_is_corrected_away(reading.label, reading.retrieval))


def _is_order(mark: PhraseMatch, clause: Clause) -> bool:
    """A hint that opens its clause as a verb does: "print", "file it"."""
    sentence, after = clause.sentence, mark.end
    takes_object = (
        after == clause.end or after in sentence.mentions or sentence.has_word_class(after, "determiner", "pronoun")
    )
    plain = sentence.tokens[mark.start].word.lemma == sentence.word(mark.start)
    return mark.start == sentence.skip(clause.start, "adverb", "function") and takes_object and plain


def _is_corrected_away(label: Label, retrieval: Retrieval | None) -> bool:
    """Whether a correction of nearly the same words had this keyword reading, and left it out."""
    nearest = retrieval and retrieval.correction
    return bool(
        nearest and nearest.similarity - CORRECTION_BONUS >= CORRECTED_KEYWORD_SIMILARITY and label in nearest.overrules
    )


def support(keywords: KeywordReader) -> None:
    """The classifier backs a keyword by its dimension alone, since embeddings barely see an amount or a denial."""
    sheet, pack = keywords.sheet, keywords.pack

    def kin(reading: Reading) -> set[Label]:
        return {*pack.select(pack.family(reading.dimension)), *pack.select(reading.dimension)}

    def mass(labels: set[Label], retrieval: Retrieval) -> float:
        return min(1.0, float(sum(retrieval.probabilities[pack.labels[label]] for label in sorted(labels))))

    for reading in list(sheet):
        clause, retrieval = reading.clause, sheet.document.retrieve([reading.clause])
        if reading.is_explained:
            probability = SETTLED_PROBABILITY
        elif reading.evidence == "keyword":
            stated = {label for each in sheet[clause] if each.evidence == "keyword" for label in kin(each)}
            probability = mass(stated, retrieval)
        elif any(mark.role == "qualifier" for mark in reading.marks) or not clause.unexplained():
            probability = mass(kin(reading), retrieval)
        else:
            own = {reading.label, reading.affirmed or reading.label}
            probability = (mass(own, retrieval) + mass(kin(reading), retrieval)) / 2
        if reading.key in keywords.strays and probability < MIN_PROBABILITY_WITH_UNKNOWN_OBJECT:
            reading = reading.doubt("unknown_object", "neither the pack nor its examples know the verb's object")
        contradicted = _is_corrected_away(reading.label, retrieval)
        sheet.put(replace(reading, probability=probability, retrieval=retrieval, contradicted=contradicted))


def leaves_words(clause: Clause, stated: Sequence[Reading]) -> bool:
    """Whether the clause may say more than its keywords gave."""
    sentence = clause.sentence
    fragment = clause.verb is None and clause.find("topic", "container", "qualifier")
    wordless = all(sentence.has_word_class(at, "number") or sentence.match_at(at, "hedge") for at in clause.positions)
    return bool(clause.unexplained()) or not (stated or fragment or wordless)


def beside_keywords(proposed: Iterable[Reading], sheet: Sheet) -> Iterator[Reading]:
    """The observations that the classifier reads beyond what keywords gave."""
    pack = sheet.pack
    for reading in proposed:
        words, learned = reading.words, reading.retrieval and reading.retrieval.correction
        stated = [
            each for each in sheet[reading.clause] if each.span[0] < words.span[1] and words.span[0] < each.span[1]
        ]
        # An example that stood in for a keyword may be denied in a way that states another value.
        denied = [each for each in stated if each.polarity == "denied" and not pack.has_phrases(each.dimension)]
        standing = [each for each in stated if not each.contradicted and each not in denied]
        family = pack.family(reading.dimension)
        if any(each.label == reading.label for each in denied):
            continue
        if not (learned or leaves_words(words, standing)) or sets_the_scene(words):
            continue
        if any(each.ruling and each.ruling.rule == "semantic_nonsense" for each in stated):
            continue
        taken = (
            each.label == reading.label or (each.evidence == "keyword" and pack.family(each.dimension) == family)
            for each in standing
        )
        if any(taken) or (standing and reading.probability < MIN_PROBABILITY_BESIDE_KEYWORD):
            continue
        if pack.dimensions[family].accompanies and pack.has_phrases(family) and not learned:
            continue  # Only its own words can tell "had the meeting" from "after the meeting".
        if reading.dimension == family and (topics := Frame(words, pack, family).topics):
            reading = replace(reading, label=Label(topics[0].tag.key, reading.value))
        if learned and reading.retrieval and reading.label in learned.labels and len(learned.labels) > 1:
            reading = replace(reading, exclusive_group=None, probability=float(reading.retrieval.probabilities.max()))
        yield reading
