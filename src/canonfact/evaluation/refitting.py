"""A pack's classifier, fitted in memory on other examples than those of its stored index."""

from dataclasses import replace
from typing import Any

from canonfact.core import Result
from canonfact.index import Index, Indexer
from canonfact.pack import Pack
from canonfact.pipeline import Pipeline
from canonfact.runtime import Runtime
from canonfact.settings import Settings
from canonfact.text import Request


class Refitted(Runtime):
    """It stores no index, and calls no LLM."""

    def __init__(self, settings: Settings, pack: Pack, *, use_trained: bool = True) -> None:
        super().__init__(replace(settings, progress=False), pack)
        self._use_trained = use_trained

    def trained(self) -> Any:
        return super().trained() if self._use_trained else None

    def open_index(self, indexer: Indexer, *, shared: bool = True) -> Index:
        return indexer.in_memory()

    def read(self, text: str, pipeline: Pipeline | None = None) -> Result:
        """By default, with no corrections."""
        pipeline = pipeline or self.uncorrected()
        return pipeline.conclude(pipeline.analyse(Request(text)))
