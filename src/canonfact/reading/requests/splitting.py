"""Whether a message is one request or several, and which of its words ask for nothing."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from canonfact.classifier import Floats
from canonfact.reading.requests.stance import Stance
from canonfact.reading.requests.stretch import Stretch
from canonfact.text import Clause
from canonfact.text.forms import is_question

LIKELY, _PLAUSIBLE, _POSSIBLE = 0.7, 0.5, 0.3
_BESIDE_A_REQUEST = 20.0
"""How many times less likely it is that a clause asks for nothing, if it is listed with one that does ask."""
_TAKEN = 5.0
_NEIGHBOURS = 3
Read = Callable[[Sequence[Clause]], Stretch]


class Piece(NamedTuple):
    stretch: Stretch
    lead: Clause
    """The clause that asks."""
    probabilities: Floats


def choose_pieces(whole: Stretch, atoms: list[Stretch], stance: Stance, read: Read) -> list[Piece]:
    """`atoms` are the parts of the whole that could each be a request."""
    if len(atoms) == 1:
        better = atoms[0].label == whole.label and atoms[0].likelihood > whole.likelihood
        return [_piece(atoms[0] if better else whole, atoms[0])]
    asking = any(atom.form in ("order", "inquiry") for atom in atoms)
    telling = {atom for atom in atoms if atom.likelihood >= _POSSIBLE and _asks_nothing(atom, stance, asking=asking)}
    eligible = [atom for atom in atoms if atom not in telling]
    anchors = _anchors(eligible)
    told = [atom for atom in telling if atom.label == whole.label]
    misled = bool(told) and all(atom.label != whole.label for atom in eligible)
    if len(anchors) > 1 and (misled or _explains(whole, [eligible[at] for at in anchors])):
        ends = [*anchors[1:], len(eligible)]
        return _led_by(whole, [_grown(eligible, at, end, read) for at, end in zip(anchors, ends, strict=True)])
    best = eligible[anchors[0]] if len(anchors) == 1 else max(eligible, key=lambda atom: atom.likelihood, default=None)
    # Where the whole is likelier than what was only told, the rest bears that out.
    borne_out = all(whole.likelihood > each.likelihood for each in told)
    if best and (_reads_better(best, whole) or (misled and asking and _is_meant(best, told, stance, borne_out))):
        return [_piece(best, best)]
    lead = max(atoms, key=lambda atom: (borne_out and asking and atom not in telling, atom.chance_of(whole.label)))
    return [_piece(whole, lead)]


def _reads_better(atom: Stretch, whole: Stretch) -> bool:
    """The rest of the message only weakens it, or drowns it."""
    if atom.label == whole.label and atom.likelihood > whole.likelihood:
        return True
    return atom.likelihood >= LIKELY and whole.likelihood < _PLAUSIBLE and not _points_back(atom)


def _is_meant(atom: Stretch, told: list[Stretch], stance: Stance, borne_out: bool) -> bool:
    """Whether it is the request, though the whole reads as the words that are only told."""
    if any(tells(each.clauses[0], each.label) for each in told for tells in (stance.only_tells, stance.is_content)):
        return atom.likelihood >= _POSSIBLE or not borne_out
    return atom.likelihood >= _PLAUSIBLE and not borne_out and not _points_back(atom)


def _points_back(atom: Stretch) -> bool:
    """ "How do I change this?" means little without what came before."""
    clause = atom.clauses[0]
    last = clause.sentence.among(clause.end - 1, "determiner")
    return (last or clause.has("neuter", "object") or len(list(clause.content())) < 2) and not atom.marks


def _piece(stretch: Stretch, lead: Stretch) -> Piece:
    return Piece(stretch, lead.clauses[0], stretch.retrieval.probabilities)


def _asks_nothing(atom: Stretch, stance: Stance, *, asking: bool) -> bool:
    clause = atom.clauses[0]
    sentence = clause.sentence
    empty = clause.find("asking") and all(sentence.marked(at, "asking") for at in clause.content())
    reason = sentence.marked(clause.start, "because", "when") and clause.has("speaker") and not is_question(clause)
    if empty or stance.only_tells(clause, atom.label) or stance.is_content(clause, atom.label):
        return True
    return asking and (bool(reason) or stance.is_background(clause, atom.label, atom.retrieval))


def _listed_with(atoms: list[Stretch], at: int) -> list[Stretch]:
    """The likely requests of its sentence, if a conjunction joins it to a neighbour and it is put as a request too."""
    atom, near = atoms[at], atoms[max(0, at - _NEIGHBOURS) : at + _NEIGHBOURS + 1]
    joined = any(later.clauses[0].link in ("and", "then", "comma") for later in atoms[max(at, 1) : at + 2])
    others = [each for each in near if each is not atom and each.clauses[0].sentence is atom.clauses[0].sentence]
    clause = atom.clauses[0]
    conjunction = clause.sentence.marked(clause.start - 1, "and", "then")
    announced = conjunction is not None and len(conjunction.own) > 1  # "And also"
    listed = joined and (announced or atom.form != "statement")
    return [each for each in others if each.likelihood >= LIKELY] if listed else []


def _in_context(probabilities: Floats, listed: list[Stretch]) -> Floats:
    """In a list of requests, "none of these" is less likely, and so is a value that another item has taken."""
    if not listed:
        return probabilities
    taken = {int(each.leanings.argmax()) for each in listed} - {int(probabilities.argmax())}
    left = probabilities.copy()
    left[list(taken)] /= _TAKEN
    shares: Floats = left / (left.sum() + max(1 - probabilities.sum(), 0) / _BESIDE_A_REQUEST)
    return shares


def _anchors(atoms: list[Stretch]) -> list[int]:
    """Where the plausible atoms that change the label stand. Each starts a piece."""
    anchors: list[int] = []
    for at, atom in enumerate(atoms):
        plausible = _in_context(atom.leanings, _listed_with(atoms, at)).max() >= _PLAUSIBLE
        same = anchors and atom.label == atoms[anchors[-1]].label and not _asks_again(atom, atoms[anchors[-1]])
        if plausible and not (same or (anchors and _is_vague(atom))):
            anchors.append(at)
    return anchors


def _asks_again(atom: Stretch, earlier: Stretch) -> bool:
    """With slots, "send this to Ann and send that to Bo" is two requests."""
    both = all(each.form == "order" and each.likelihood >= LIKELY for each in (atom, earlier))
    return both and bool(atom.parser.pack.slots_of(atom.label)) and len(atom.clauses[0].positions) > 2


def _is_vague(atom: Stretch) -> bool:
    """ "Can I have a new one?" only goes on with the request before."""
    clause = atom.clauses[0]
    sentence, last = clause.sentence, clause.end - 1
    stands_in = sentence.word(last) in sentence.words.language.numbers.words and sentence.among(last - 2, "determiner")
    return stands_in and sum(not sentence.marked(at, "asking") for at in clause.content()) < 3 and not atom.marks


def _grown(atoms: list[Stretch], at: int, end: int, read: Read) -> Piece:
    """An anchor with the atoms after it in its sentence, if they make it likelier."""
    anchor = atoms[at]
    own = [atom for atom in atoms[at:end] if atom.clauses[0].sentence is anchor.clauses[0].sentence]
    joined = read([clause for atom in own for clause in atom.clauses]) if own[1:] else anchor
    best = joined if joined.chance_of(anchor.label) > anchor.likelihood else anchor
    return Piece(best, anchor.clauses[0], _in_context(best.retrieval.probabilities, _listed_with(atoms, at)))


def _explains(whole: Stretch, parts: Sequence[Stretch]) -> bool:
    """A whole that means what none of its parts does is one request, unless it is in doubt."""
    return any(part.label == whole.label for part in parts) or whole.likelihood < LIKELY


def _led_by(whole: Stretch, pieces: list[Piece]) -> list[Piece]:
    """The whole is the best guide to the main request, so no other piece may be more probable than that one."""
    leads = [piece.probabilities.max() for piece in pieces if piece.stretch.label == whole.label]
    if not leads or max(leads) < LIKELY + 0.01:
        return pieces
    ceiling = max(leads) - 1e-3
    return [
        piece._replace(probabilities=piece.probabilities * min(1, ceiling / piece.probabilities.max()))
        if piece.stretch.label != whole.label
        else piece
        for piece in pieces
    ]
