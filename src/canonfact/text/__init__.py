"""From a string to clauses, with their subjects, their scope, and the pack's phrases found in them."""

from canonfact.text.model import Clause, Mark, Measure, Reach, Subject, Utterance
from canonfact.text.parser import Parser

__all__ = ["Clause", "Mark", "Measure", "Parser", "Reach", "Subject", "Utterance"]
