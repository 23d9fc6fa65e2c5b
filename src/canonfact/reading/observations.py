"""Read observations: keywords and retrieval both propose candidates, and scope decides which are asserted."""

from collections.abc import Callable

import numpy as np

from canonfact.facts import Label
from canonfact.reading import discourse
from canonfact.reading.assertion import DENIALS, apply_scope, assign, reaches_over, states_a_denial
from canonfact.reading.attributes import attach_attributes
from canonfact.reading.candidate import Candidate
from canonfact.reading.frames import Frame, sets_the_scene
from canonfact.reading.keywords import KeywordReader
from canonfact.reading.proposals import is_corrected_away, proposals
from canonfact.retrieval import Evidence
from canonfact.text import Clause, Parser, Utterance

Look = Callable[[str], Evidence]

_SETTLED = 0.9  # In place of the head's probability, which adds nothing where keywords explain every word.
_BESIDE_A_KEYWORD = 0.8
_VOUCHES_FOR_AN_OBJECT = 0.85
_DOUBTED = 0.45


def read_observations(utterance: Utterance, parser: Parser, look: Look, glance: Look | None = None) -> list[Candidate]:
    """`glance` is a cheaper `look`, for the clauses that keywords settle."""
    pack, clauses = parser.pack, utterance.clauses
    keywords = KeywordReader(pack)
    found: discourse.ByClause = {clause: [] for clause in clauses}
    for candidate in keywords.read(clauses):
        found[candidate.clause].append(candidate)
    for clause in clauses:
        if (text := parser.masked([clause])) and not discourse.is_elliptic(clause):
            settled = bool(found[clause]) and all(map(_is_settled, found[clause]))
            evidence = glance(text) if glance and settled else look(text)
            _support(found[clause], evidence, parser)
            if clause not in keywords.consumed:
                found[clause] += _paraphrases(clause, found[clause], evidence, parser)
    discourse.repeat_for_new_subjects(clauses, found, pack)
    discourse.retract_corrected(clauses, found, pack)
    discourse.apply_refutations(clauses, found)
    discourse.drop_defaults(clauses, found, pack)
    discourse.combine(clauses, found, pack)
    discourse.add_companions(clauses, found, pack)
    candidates = [candidate for clause in clauses for candidate in found[clause]]
    for candidate in candidates:
        candidate.settled = _is_settled(candidate)
        candidate.priority = pack.value(candidate.label).priority
        if candidate.leans_on:
            candidate.probability = max(candidate.probability, candidate.leans_on.probability)
    attach_attributes(clauses, found, pack)
    return candidates


def _is_settled(candidate: Candidate) -> bool:
    return candidate.evidence == "keyword" and not candidate.clause.unexplained()


def _support(candidates: list[Candidate], evidence: Evidence, parser: Parser) -> None:
    """The head backs a keyword by its dimension alone, since embeddings barely see an amount or a denial."""
    pack = parser.pack

    def mass(labels: set[Label]) -> float:
        return min(1.0, float(sum(evidence.probabilities[pack.labels[label]] for label in sorted(labels))))

    def kin(candidate: Candidate) -> set[Label]:
        return {*pack.select(pack.family(candidate.dimension)), *pack.select(candidate.dimension)}

    stated = {label for candidate in candidates if candidate.evidence == "keyword" for label in kin(candidate)}
    for candidate in candidates:
        composed = any(mark.role == "qualifier" for mark in candidate.marks)
        own = {candidate.label, candidate.affirmed or candidate.label}
        candidate.hits = evidence.hits
        if _is_settled(candidate):
            candidate.probability = _SETTLED
        elif candidate.evidence == "keyword":
            candidate.probability = mass(stated)
        else:
            whole = composed or not candidate.clause.unexplained()
            candidate.probability = mass(kin(candidate)) if whole else (mass(own) + mass(kin(candidate))) / 2
        if candidate.stray and candidate.probability < _VOUCHES_FOR_AN_OBJECT:
            candidate.limit(_DOUBTED, "unknown_object", "neither the pack nor its examples know the verb's object")
        candidate.contradicted = is_corrected_away(candidate)


def _paraphrases(clause: Clause, stated: list[Candidate], evidence: Evidence, parser: Parser) -> list[Candidate]:
    """What the embeddings read in a clause, beyond what its keywords gave."""
    pack = parser.pack
    standing = [candidate for candidate in stated if not candidate.contradicted]
    taken = {pack.family(candidate.dimension) for candidate in standing if candidate.evidence == "keyword"}
    hinted = {candidate.label: candidate for candidate in standing if candidate.evidence == "hint"}
    learned = bool(evidence.hits) and evidence.hits[0].tier == "correction"
    fragment = clause.verb is None and clause.find("topic", "container", "qualifier")
    wordless = all(
        clause.sentence.among(at, "number") or clause.sentence.marked(at, "hedge") for at in clause.positions
    )
    if (standing or fragment or wordless) and not clause.unexplained() and not learned:
        return []
    if sets_the_scene(clause) or any(
        candidate.ruling and candidate.ruling.rule == "semantic_nonsense" for candidate in stated
    ):
        return []
    found = []
    for candidate in proposals(clause, clause.span, evidence, pack):
        family = pack.family(candidate.dimension)
        if family in taken or candidate.label in hinted or (standing and candidate.probability < _BESIDE_A_KEYWORD):
            continue
        if pack.dimensions[family].accompanies and pack.has_phrases(family) and not learned:
            continue  # Only its own words can tell "had the meeting" from "after the meeting".
        if topics := Frame(clause, pack, family).topics:
            candidate.label = (
                Label(topics[0].tag.key, candidate.value) if candidate.dimension == family else candidate.label
            )
        if learned and candidate.label in evidence.hits[0].labels and len(evidence.hits[0].labels) > 1:
            candidate.contest, candidate.probability = None, float(np.max(evidence.probabilities))
        _scope(candidate, parser)
        assign(candidate, pack, clause.end)
        found.append(candidate)
    return found


def _scope(candidate: Candidate, parser: Parser) -> None:
    """Embeddings can't see a "not". So a denial counts unless the nearest example of the value is a denial too."""
    clause, pack = candidate.clause, parser.pack
    reaches = reaches_over(clause, list(clause.content()) or clause.positions)
    hit = candidate.hit
    shared = parser.scope_of(hit.text) if hit else frozenset()
    denied = any(reach.kind in DENIALS for reach in clause.reaches)
    if not denied and not shared.isdisjoint(DENIALS) and not states_a_denial(pack, candidate.label):
        candidate.limit(_DOUBTED, "denial", "its nearest example is a denial, and the clause is none")
    if hit and hit.similarity >= 0.8 and hit.rank == 1:
        reaches = [reach for reach in reaches if reach.kind not in shared]
    apply_scope(candidate, reaches, pack)
