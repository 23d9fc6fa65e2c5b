"""From a string to clauses, with their subjects, their scope, and the pack's phrases found in them."""

from canonfact.text.model import STATING, Clause, CueScope, PhraseMatch, Subject
from canonfact.text.parser import Parser, Utterance
from canonfact.text.request import Request
from canonfact.text.tokens import clean, fold

__all__ = [
    "STATING",
    "Clause",
    "CueScope",
    "Parser",
    "PhraseMatch",
    "Request",
    "Subject",
    "Utterance",
    "clean",
    "fold",
]
