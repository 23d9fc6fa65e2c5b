"""A stored model, made ready to read."""

from canonfact._util import cause
from canonfact.classifier.tagger import from_bytes
from canonfact.encoder.tuned import TunedEncoder
from canonfact.encoder.word_table import WordTable
from canonfact.errors import EncoderError
from canonfact.pack import Pack
from canonfact.pack.trained import StoredModel
from canonfact.reading.trained.observations import TrainedObservationReader
from canonfact.reading.trained.pieces import Cutter
from canonfact.reading.trained.requests import TrainedRequestReader
from canonfact.text import Parser

TrainedReader = TrainedObservationReader | TrainedRequestReader


def trained_reader(pack: Pack, stored: StoredModel, words: WordTable) -> TrainedReader:
    manifest = stored.manifest
    if words.checksum != manifest.word_table:
        raise EncoderError(f"{manifest.model} has changed since the pack was trained on it; train again")
    try:
        tagger = from_bytes(stored.tagger)
    except Exception as error:
        raise EncoderError(f"can't load the trained tagger: {cause(error)}") from error
    cutter = Cutter(Parser.for_training(pack), manifest, TunedEncoder(stored.graph, words, stored.fingerprint), tagger)
    return TrainedRequestReader(cutter) if pack.reads_requests else TrainedObservationReader(cutter)
