"""Open a pack's index, building it first if it is missing or damaged."""

import re
import shutil
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import repeat
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from canonfact._util import Progress, cores, ordered_map
from canonfact._util.install import VERSION
from canonfact._util.storage import digest, locked, seal, staged
from canonfact.classifier import Example, Floats, fit_head
from canonfact.classifier.first_tier import fit_first_tier
from canonfact.classifier.layers import Layers
from canonfact.classifier.ridge import Kernel
from canonfact.classifier.slots import fit_tagger
from canonfact.classifier.slots.words import word_vectors
from canonfact.encoder import Vectors
from canonfact.errors import StorageError
from canonfact.index import chroma
from canonfact.index.descriptions import without_openings
from canonfact.index.snapshot import Index, Tuning, load_index
from canonfact.index.vector_cache import VectorCache
from canonfact.pack.compatibility import statement
from canonfact.pack.language import neutral_texts
from canonfact.text import Parser
from canonfact.text.plain import plain
from canonfact.text.tokens import smallest_spans

INDEX_FORMAT = "2"  # Change it when the same pack and model would give another index.
_KEPT_PER_PACK = 3


@dataclass
class Indexer:
    parser: Parser
    cache: VectorCache
    tune: Callable[[Index, NDArray[Any], Vectors], Tuning]
    """Given the index, each exemplar's held-out probabilities, and its vector as a query."""
    progress: Progress
    tuned: Kernel | None = None
    """The head's kernel, for an encoder that was trained on the pack."""

    @cached_property
    def fingerprint(self) -> str:
        return digest(
            INDEX_FORMAT,
            VERSION,
            self.parser.pack.fingerprint,
            self.cache.embedder.fingerprint,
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
        texts = [self.parser.masked_text(exemplar.text) for exemplar in pack.exemplars]
        return (
            chroma.Records(exemplar_collection(self.fingerprint), texts, lexical),
            chroma.Records(f"compatibility-{self.fingerprint}", list(map(statement, pack.rules.values())), rules),
        )

    def _embed(self, records: chroma.Records) -> Vectors:
        return self.cache.vectors(records.documents, progress=self.progress)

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
        numbered = [tuple(map(pack.labels.__getitem__, exemplar.labels)) for exemplar in pack.exemplars]
        examples = list(map(Example, texts, queries, numbered))
        named = {number: name for label, number in pack.labels.items() if (name := pack.in_words(label))}
        names = list(map(Example, named.values(), self._as_queries(list(named.values())), zip(named)))
        gists = without_openings([each.text for each in pack.described])
        names += map(
            Example, gists, self._as_queries(gists), ((pack.labels[each.labels[0]],) for each in pack.described)
        )
        background = list(map(Example, neutral_texts(), self._as_queries(list(neutral_texts())), repeat(())))
        self.progress.say("fitting the head")
        # With keywords, the head's part is to doubt them, and after training to back the tagger up.
        keywords = all(map(pack.has_phrases, pack.dimensions))
        by_examples = not (pack.reads_requests or self.tuned or keywords)
        layers = Layers.of(pack.label_list, numbered) if by_examples and len(pack.dimensions) > 1 else None
        head, held_out = fit_head(
            examples,
            names,
            len(pack.labels),
            background,
            tuned=self.tuned,
            layers=layers,
            balanced=not keywords,
            described=2 * len(gists) > sum(map(bool, numbered)),
        )
        probes = self._as_queries([self.parser.masked_text(probe.text) for probe in pack.probes])
        slots = fit_tagger(self.parser, self._word_vectors)
        index = Index(self.fingerprint, exemplars, rules, probes, head, slots=slots)
        plain_requests = pack.reads_requests and not (pack.slots or any(map(pack.has_phrases, pack.dimensions)))
        if plain_requests and head.calibrated and not head.multi_label:
            tier = fit_first_tier(examples, names, background, held_out, self.cache.embedder.word_vector)
            index = replace(index, first_tier=tier)
        return replace(index, tuning=self.tune(index, np.asarray(held_out), queries))

    def _word_vectors(self, texts: Sequence[str]) -> Iterable[Floats | None]:
        embedder = self.cache.embedder

        def vectors(text: str) -> Floats | None:
            read, origins = plain(self.parser.parse(text))
            passage = embedder.passage(read) if origins else None
            return passage and word_vectors(smallest_spans(text), passage, origins)

        encoded = ordered_map(vectors, texts, cores() if embedder.thread_safe else 1)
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
