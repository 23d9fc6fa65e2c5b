"""Keep a normalizer in step with its pack's files."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from canonfact._util import cause
from canonfact.core import Degradation
from canonfact.errors import PackError
from canonfact.normalizer import SemanticNormalizer
from canonfact.pack.rasa_names import RasaNames, read_rasa_names
from canonfact.pack.trained import model_file
from canonfact.runtime import RETRY_SECONDS

Opener = Callable[[], SemanticNormalizer]
Stamps = dict[Path, tuple[int, int, int]]
_PATTERNS = ("[!.]*", "lexicon/[!.]*", "compatibility/[!.]*", "languages/[!.]*")
_NO_PART_OF_A_PACK = (".log", ".out", ".lock", ".sqlite")
_WARM_UP_SECONDS = 3.0
_log = logging.getLogger("canonfact")


class Edition(NamedTuple):
    """One state of the pack, loaded. A request is answered by a single edition."""

    normalizer: SemanticNormalizer
    rasa_names: RasaNames | None


class LivePack:
    """The last good edition of a pack. `ignored` is a file that may lie in its folder and is no part of it."""

    def __init__(self, open_normalizer: Opener, ignored: Path | None = None) -> None:
        self._open, self._ignored = open_normalizer, ignored and ignored.resolve()
        first = open_normalizer()
        self._folder = model_file(first.pack, first.settings.home).parent
        self._tried = self._seen = self._stamps()
        self._failure: Degradation | None = None
        self._retry_at = 0.0
        self.edition = self._load()  # Opened anew, so that no edit falls between the reading and the stamps.
        self._survey()

    @property
    def degraded(self) -> list[Degradation]:
        return [*self._degraded, *filter(None, [self._failure])]

    def refresh(self) -> None:
        """Take up files that have changed, once two calls have seen them alike, so that none is half written."""
        self._survey()
        earlier, self._seen = self._seen, self._stamps()
        due = self._failure and time.monotonic() > self._retry_at
        if self._seen == earlier and (self._seen != self._tried or due):
            self._tried = self._seen
            try:
                self.edition, self._failure = self._no_worse(self._load()), None
            except Exception as error:  # Whatever the cause, the last good edition goes on answering.
                failure = Degradation(part="pack", reason=f"the last good pack stays in force: {cause(error)}")
                if failure != self._failure:
                    _log.warning("%s", failure.reason)
                self._failure, self._retry_at = failure, time.monotonic() + RETRY_SECONDS
            self._survey()

    def _load(self) -> Edition:
        normalizer = self._open()
        edition = Edition(normalizer, read_rasa_names(normalizer.pack))
        _warm_up(normalizer)
        return edition

    def _no_worse(self, edition: Edition) -> Edition:
        down = {item.part for item in self._degraded}
        for item in _failed_parts(edition):
            if item.part not in down:
                raise PackError(f"{item.part}: {item.reason}")
        return edition

    def _survey(self) -> None:
        self.fingerprint, self._degraded = self.edition.normalizer.fingerprint, _failed_parts(self.edition)

    def _stamps(self) -> Stamps:
        stamps = {}
        for pattern in _PATTERNS:
            with suppress(OSError):
                for file in self._folder.glob(pattern):
                    if file.is_file() and not file.suffix.startswith(_NO_PART_OF_A_PACK):
                        status = file.stat()
                        stamps[file.resolve()] = status.st_ino, status.st_size, status.st_ctime_ns + status.st_mtime_ns
        return {file: stamp for file, stamp in stamps.items() if file != self._ignored}


def _warm_up(normalizer: SemanticNormalizer) -> None:
    """Load the model and the index, and work out what the first text of each value would wait for. No LLM is asked."""
    pack, limit = normalizer.pack, normalizer.settings.max_chars
    normalizer.read_query(pack.id[:limit])
    deadline = time.monotonic() + _WARM_UP_SECONDS
    for text in {label: each.text for each in pack.exemplars for label in each.labels}.values():
        if time.monotonic() < deadline:
            normalizer.read_query(text[:limit])


def _failed_parts(edition: Edition) -> list[Degradation]:
    return list(edition.normalizer.normalize("").degraded)
