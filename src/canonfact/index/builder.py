"""Open a pack's index, building it first if it is missing or damaged."""

import re
import shutil
from collections.abc import Callable, Container, Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import repeat
from pathlib import Path
from typing import Any

import numpy as np

from canonfact._util import Progress
from canonfact._util.install import VERSION
from canonfact._util.storage import digest, locked, seal, staged
from canonfact.classifier import Calibration, Example, FittingData, Floats, HeldOut, fit_classifier
from canonfact.classifier.combiner import SIGNALS
from canonfact.classifier.fitting import token_sample
from canonfact.classifier.probes import SPEECH_ACTS, Probes, probe_data_fingerprint
from canonfact.classifier.slots import fit_tagger
from canonfact.classifier.slots.words import word_vectors
from canonfact.classifier.weights import shipped_weights
from canonfact.encoder import Vectors
from canonfact.errors import StorageError
from canonfact.index import chroma
from canonfact.index.descriptions import without_openings
from canonfact.index.probe_cache import load_probes
from canonfact.index.snapshot import Index, Tuning, load_index
from canonfact.index.vector_cache import VectorCache
from canonfact.pack import Exemplar
from canonfact.pack.compatibility import statement
from canonfact.pack.language import neutral_texts
from canonfact.text import Parser
from canonfact.text.tokens import smallest_spans

INDEX_FORMAT = "5"  # Change it when the same pack and model would give another index.
_KEPT_PER_PACK = 3


@dataclass
class Indexer:
    parser: Parser
    cache: VectorCache
    tune: Callable[[Index, HeldOut, Vectors], Tuning]
    """Given the index, the held-out scores, and each exemplar's vector as a query."""
    progress: Progress
    calibration: Calibration | None = None
    """That of an encoder which was tuned on the pack."""
    every_fold: bool = False
    """Whether to hold out every example of a large pack in turn, as an audit needs."""
    untaught: Container[Exemplar] | None = None
    """The examples that a tuned encoder has not seen."""

    @cached_property
    def fingerprint(self) -> str:
        return digest(
            INDEX_FORMAT,
            VERSION,
            self.parser.pack.fingerprint,
            self.cache.embedder.fingerprint,
            probe_data_fingerprint(),
            *(repr(shipped_weights(table, SIGNALS)) for table in ("one_label", "several_labels")),
            repr(self.calibration),
            *neutral_texts(),
        )

    def folder_in(self, indexes: Path) -> Path:
        return indexes / f"{re.sub(r'[^A-Za-z0-9_]', '_', self.parser.pack.id)[:40]}-{self.fingerprint}"

    def open(self, indexes: Path, server: Any = None) -> Index:
        """With a server, its collections are the shared ones: the first to come fills them, and the rest read."""
        folder = self.folder_in(indexes)
        index = load_index(folder)
        if index is None:
            with locked(folder):
                index = load_index(folder) or self._build(folder, server)
        return index

    def in_memory(self) -> Index:
        return self._fit(*(self._embed(records) for records in self._records))

    @cached_property
    def _records(self) -> tuple[chroma.Records, chroma.Records]:
        pack = self.parser.pack
        lexical = [
            {"dimensions": [label.dimension for label in labels], "values": [label.value for label in labels]}
            if labels
            else {"out_of_scope": True}
            for _, labels, _ in pack.exemplars
        ]
        rules = [
            {"name": name, "rule_type": rule.rule_type, "dimensions": pack.dimensions_of(rule) or ["*"]}
            for name, rule in pack.rules.items()
        ]
        texts = [self.parser.example_input(exemplar.text).text for exemplar in pack.exemplars]
        return (
            chroma.Records(exemplar_collection(self.fingerprint), texts, lexical),
            chroma.Records(f"compatibility-{self.fingerprint}", list(map(statement, pack.rules.values())), rules),
        )

    def _embed(self, records: chroma.Records) -> Vectors:
        if records is self._records[0] and self.cache.embedder.has_tokens:  # One pass gives a text's vector and tokens.
            rows = token_sample(records.documents, self._numbered)
            self.cache.encodings([records.documents[row] for row in rows], progress=self.progress)
        return self.cache.vectors(records.documents, progress=self.progress)

    @cached_property
    def _numbered(self) -> list[tuple[int, ...]]:
        pack = self.parser.pack
        return [tuple(map(pack.labels.__getitem__, exemplar.labels)) for exemplar in pack.exemplars]

    def _build(self, folder: Path, server: Any) -> Index:
        pack = self.parser.pack
        if server is None and not chroma.embedded_is_safe():
            return self.in_memory()
        self.progress.say(f"indexing the pack {pack.id}: {len(pack.exemplars)} exemplars, {len(pack.rules)} rules")
        with staged(folder) as staging, chroma.reported(f"build the index in {folder.parent}"):
            if server is None:
                with closing(chroma.open_folder(staging / "chroma")) as client:
                    vectors = [self._through(client, records) for records in self._records]
            else:
                vectors = [self._through(server, records) for records in self._records]
            index = self._fit(*vectors)
            index.save(staging)
            seal(staging)
        _clear_older(folder)
        return load_index(folder) or index

    def _through(self, client: Any, records: chroma.Records) -> Vectors:
        """The vectors as Chroma holds them. Reading them back shows that none was lost."""
        vectors = chroma.read(client, records)
        if vectors is None:
            chroma.write(client, records, self._embed(records))
            vectors = chroma.read(client, records)
        else:
            self.cache.keep(records.documents, vectors)
        if vectors is None:
            raise StorageError(f"Chroma did not keep every record of {records.name}")
        return vectors

    def share(self, index: Index, server: Any) -> None:
        names = exemplar_collection(self.fingerprint), f"compatibility-{self.fingerprint}"
        for at, vectors in enumerate((index.exemplars, index.rules)):
            if chroma.collection(server, names[at]).count() != len(vectors):
                chroma.write(server, self._records[at], vectors)

    def _fit(self, exemplars: Vectors, rules: Vectors) -> Index:
        pack, texts = self.parser.pack, self._records[0].documents
        queries = exemplars if self.cache.embedder.symmetric else self._as_queries(list(texts))
        gists = without_openings([each.text for each in pack.described])
        names = [(name, label) for label in pack.labels if (name := pack.in_words(label))]
        names += zip(gists, (each.labels[0] for each in pack.described), strict=True)
        data = FittingData(
            pack.label_list,
            list(map(Example, texts, queries, self._numbered)),
            self._examples([name for name, _ in names], ((pack.labels[label],) for _, label in names)),
            self._examples(list(neutral_texts()), repeat(())),
            self.cache.encodings,
            [row for row in pack.random_rows if self.untaught is None or pack.exemplars[row] in self.untaught],
        )
        self.progress.say("fitting the classifier")
        keywords = all(map(pack.has_phrases, pack.dimensions))  # Then the classifier's part is mostly to doubt them.
        classifier, held_out = fit_classifier(data, self.calibration, balanced=not keywords, every_fold=self.every_fold)
        probes = self._as_queries([self.parser.example_input(probe.text).text for probe in pack.probes])
        index = Index(self.fingerprint, exemplars, rules, probes, classifier)
        linear = load_probes(self.cache.embedder, self.progress)
        acts = self._speech_acts(linear) if linear and pack.reads_requests else None
        index = replace(index, slots=fit_tagger(self.parser, self._word_vectors), linear_probes=linear, acts=acts)
        return replace(index, tuning=self.tune(index, held_out, queries))

    def _speech_acts(self, probes: Probes) -> Floats:
        """Of each exemplar. Those of a large pack that are not sampled have zeros."""
        texts = self._records[0].documents
        rows, acts = token_sample(texts, self._numbered), np.zeros((len(texts), len(SPEECH_ACTS)), np.float32)
        for row, encoding in zip(rows, self.cache.encodings([texts[row] for row in rows]), strict=True):
            acts[row] = probes.act_probabilities(encoding.layers)
        return acts

    def _examples(self, texts: list[str], labels: Iterable[tuple[int, ...]]) -> list[Example]:
        return list(map(Example, texts, (each.vector for each in self.cache.encodings(texts)), labels))

    def _word_vectors(self, texts: Sequence[str]) -> Iterable[Floats | None]:
        embedder = self.cache.embedder

        if not embedder.has_tokens:
            return [None] * len(texts)
        inputs = list(map(self.parser.example_input, texts))
        encodings = embedder.stream((each.text for each in inputs), embedder.encodings)
        encoded = (
            word_vectors(smallest_spans(text), encoding, origins) if origins else None
            for text, (_, origins), encoding in zip(texts, inputs, encodings, strict=True)
        )
        return self.progress.track(encoded, len(texts), "learning the slots")

    def _as_queries(self, texts: list[str]) -> Vectors:
        return self.cache.vectors(texts, queries=True)


def exemplar_collection(fingerprint: str) -> str:
    return f"exemplars-{fingerprint}"


def _clear_older(folder: Path) -> None:
    pack_name, _, fingerprint = folder.name.rpartition("-")
    with suppress(OSError):
        kin = [other for other in folder.parent.glob(f"{pack_name}-{'?' * len(fingerprint)}") if other.is_dir()]
        for old in sorted(kin, key=lambda other: other.stat().st_mtime)[:-_KEPT_PER_PACK]:
            shutil.rmtree(old, ignore_errors=True)
