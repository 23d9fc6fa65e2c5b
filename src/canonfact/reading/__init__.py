"""From a parsed utterance to readings. Keywords and retrieval both propose them, and neither needs the other."""

from canonfact.reading.observations.reader import ObservationReader
from canonfact.reading.protocol import Reader
from canonfact.reading.reading import Effect, Reading
from canonfact.reading.requests.reader import RequestReader
from canonfact.text import Parser

__all__ = ["Effect", "Reader", "Reading", "reader_for"]


def reader_for(parser: Parser) -> Reader:
    return RequestReader(parser) if parser.pack.reads_requests else ObservationReader(parser)
