"""Whether an utterance is one request or several."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from canonfact.classifier import Floats

_PLAUSIBLE, _LIKELY, _CLEAR = 0.2, 0.7, 0.9
_DILUTION = 3


class Stretch(NamedTuple):
    """The atoms from `start` up to but not including `end`."""

    start: int
    end: int
    probabilities: Floats


def choose_pieces(n: int, read: Callable[[int, int], Floats]) -> list[Stretch]:
    """Consecutive pieces that cover `n` atoms, with their probabilities in the light of the whole.

    `read(i, j)` gives the probabilities of atoms `i` to `j - 1` joined. It is called at most once for a range: for the
    whole, for each atom, and for each piece of several atoms.
    """
    if n == 0:
        return []
    read = cache(read)
    whole = read(0, n)
    atoms = [read(index, index + 1) for index in range(n)]
    in_context = _as_request if _diluted(whole, atoms) else _unchanged
    anchors = _anchors([in_context(atom) for atom in atoms])
    if len(anchors) < 2 or not _explains(whole, [atoms[anchor] for anchor in anchors]):
        return [Stretch(0, n, whole)]

    pieces = []
    for anchor, start, end in zip(anchors, [0, *anchors[1:]], [*anchors[1:], n], strict=True):
        joined, alone = read(start, end), atoms[anchor]
        pieces.append(Stretch(start, end, in_context(joined if joined[alone.argmax()] > alone.max() else alone)))
    return _led_by(int(whole.argmax()), pieces)


def _diluted(whole: Floats, atoms: Sequence[Floats]) -> bool:
    """The parts of one request support each other, while several requests blur the whole."""
    part, joined = max(atom.max() for atom in atoms), whole.max()
    return bool(part >= _LIKELY and part * (1 - joined) > _DILUTION * joined * (1 - part))


def _as_request(probabilities: Floats) -> Floats:
    """In a list of requests a plausible item is a request too, and the only doubt is which."""
    if probabilities.max() < _PLAUSIBLE:
        return probabilities
    sharpened: Floats = probabilities**2 / (probabilities**2).sum()
    return sharpened


def _unchanged(probabilities: Floats) -> Floats:
    return probabilities


def _anchors(atoms: Sequence[Floats]) -> list[int]:
    """The likely atoms that change the label. Each starts a piece."""
    anchors: list[int] = []
    for index, atom in enumerate(atoms):
        if atom.max() >= _LIKELY and not (anchors and atom.argmax() == atoms[anchors[-1]].argmax()):
            anchors.append(index)
    return anchors


def _explains(whole: Floats, parts: Sequence[Floats]) -> bool:
    """A whole that means what none of its parts does is one request, unless it is in doubt and they are clear."""
    if any(part.argmax() == whole.argmax() for part in parts):
        return True
    return bool(whole.max() < _LIKELY and sum(part.max() >= _CLEAR for part in parts) >= 2)


def _led_by(label: int, pieces: list[Stretch]) -> list[Stretch]:
    """The whole is the best guide to the main request, so no other piece may be more probable than that one."""
    leads = [piece.probabilities.max() for piece in pieces if piece.probabilities.argmax() == label]
    if not leads:
        return pieces
    ceiling = max(leads) - 1e-3
    return [
        piece._replace(probabilities=piece.probabilities * min(1, ceiling / piece.probabilities.max()))
        if piece.probabilities.argmax() != label
        else piece
        for piece in pieces
    ]
