"""The key under which a store keeps a pack's corrections, so that two packs never share them by accident.

A pack's `id` is its key. A pack with none has its folder's name, unless another pack of the store has that name
already. The store's registry says which folder has which key.
"""

import json
import logging
import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import PurePath
from typing import Any, Protocol

from canonfact._util import Lock, printable
from canonfact._util.storage import digest
from canonfact.corrections.record import Correction, Store
from canonfact.errors import StorageError
from canonfact.pack import Pack
from canonfact.pack.loading import built_in_packs

_NAME, _FOLDER = "name:", "folder:"
_log = logging.getLogger("canonfact")


class Registry(Protocol):
    """A store's table of JSON entries by name, which all of its packs share."""

    def entries(self) -> dict[str, str] | None:
        """None while the store doesn't exist."""

    def enter(self, name: str, entry: str, *, replace: bool) -> None: ...

    def vacate(self, name: str) -> None:
        """Drop the entry of a folder that is gone from this machine."""

    def under(self, key: str) -> Store:
        """The corrections that are kept under a key."""


class StorageKey:
    """Given a string in place of a pack, that is the key."""

    def __init__(self, pack: Pack | str) -> None:
        self._pack = None if isinstance(pack, str) else pack
        self._name = pack if isinstance(pack, str) else pack.id
        named = isinstance(pack, str) or pack.lexicon.id or pack.folder is None
        self._key = self._name if named else None
        self._folder = os.path.normpath(self._pack.folder) if self._pack and self._pack.folder else ""
        self._by_folder, self._choosing = not named, Lock()

    def to_read(self, registry: Registry) -> str | None:
        """None while the store doesn't exist, and so can't say."""
        with self._choosing:
            if self._key is None and (entries := _parsed(registry)) is not None:
                self._key = self._chosen(registry, entries)
                with suppress(StorageError):  # A read-only store is still read.
                    self._key = self._registered(registry, entries, self._key)
            return self._key

    def to_write(self, registry: Registry) -> str:
        """The key, once the registry holds it."""
        with self._choosing:
            if self._pack is not None:
                entries = _parsed(registry) or {}
                self._key = self._registered(registry, entries, self._key or self._chosen(registry, entries))
            return self._key or self._name

    def _chosen(self, registry: Registry, entries: dict[str, Any]) -> str:
        folders = _folders(entries)
        for folder in (each for each in folders if _is_same(each, self._folder)):
            return str(folders[folder]["key"])
        earlier = {str(folders[folder]["key"]): folder for folder in self._left_behind(folders)}
        if len(earlier) == 1:
            return next(iter(earlier))
        if earlier:
            choices = " or ".join(f"{key} (for {folder})" for key, folder in earlier.items())
            message = f"{self._folder} has no id, and may be one of several packs that have moved"
            _log.warning("%s", printable(f"{message}; to keep its corrections, set its id to {choices}"))
            return self._unused_key(entries)
        holder = entries.get(_NAME + self._name)
        if holder is None:
            labelled = [self._fits(each) for each in _corrections(registry.under(self._name)) if each.facts]
            if any(labelled) or not (labelled or self._name in built_in_packs()):
                return self._name
        elif _is_same(holder["folder"], self._folder) and all(each["key"] != self._name for each in folders.values()):
            return self._name
        elif registry.under(self._name).records():
            owner = f"the pack in {holder['folder']}" if holder["folder"] else "the built-in pack"
            advice = f"if they are this pack's, set its id to {self._name}"
            message = f"{self._folder} has no id, and the corrections kept under its name belong to {owner}; {advice}"
            _log.warning("%s", printable(message))
        return self._unused_key(entries)

    def _unused_key(self, entries: dict[str, Any]) -> str:
        key, used = f"{self._name}@{digest(self._folder)}", {each["key"] for each in _folders(entries).values()}
        while key in used:
            key = f"{self._name}@{digest(key)}"
        return key

    def _registered(self, registry: Registry, entries: dict[str, Any], key: str) -> str:
        """Enters the pack, and returns its key: another one, if a second pack has just taken the name."""
        folders = _folders(entries)
        if key == self._name and _NAME + key not in entries:
            others = [digest(each.text) for each in _corrections(registry.under(key)) if not self._fits(each)]
            registry.enter(_NAME + key, json.dumps({"folder": self._folder, "others": others}), replace=False)
            entries = _parsed(registry) or {}
            won = _is_same(entries.get(_NAME + key, {}).get("folder", self._folder), self._folder)
            if self._by_folder and not won and all(each["key"] != key for each in folders.values()):
                key = self._chosen(registry, entries)
        entry = {"key": key, "examples": self._examples}
        if self._by_folder and folders.get(self._folder) != entry:
            if all(each["key"] != key for each in folders.values()) and key != self._name:
                self._take_own(registry, entries.get(_NAME + self._name, {}).get("others", []), key)
            registry.enter(_FOLDER + self._folder, json.dumps(entry), replace=True)
            for folder in (each for each in self._left_behind(folders) if folders[each]["key"] == key):
                registry.vacate(_FOLDER + folder)
        return key

    def _take_own(self, registry: Registry, others: list[str], key: str) -> None:
        """Moves here what was kept under the name before any pack held it, and fits this pack and not the holder."""
        shared, unclaimed = registry.under(self._name), set(others)
        own = [each for each in _corrections(shared) if digest(each.text) in unclaimed and self._fits(each)]
        if own:
            registry.under(key).put(own)
        for correction in own:
            shared.delete(correction.text)

    def _left_behind(self, folders: dict[str, Any]) -> list[str]:
        """The folders that this pack may have been moved from: they are gone, and had the same examples.

        Of several, those whose paths share the most names with its own.
        """
        alike = (folder for folder, entry in folders.items() if entry["examples"] == self._examples)
        gone = [folder for folder in alike if not os.path.isdir(folder)]  # noqa: PTH112 (is_dir raises on a long name)
        shared = {folder: len(set(PurePath(folder).parts) & set(PurePath(self._folder).parts)) for folder in gone}
        return [folder for folder in gone if shared[folder] == max(shared.values())]

    def _fits(self, correction: Correction) -> bool:
        return self._pack is not None and all(fact.label in self._pack.labels for fact in correction.facts)

    @cached_property
    def _examples(self) -> str:
        """A checksum of the pack's labels and examples."""
        labels, exemplars = (self._pack.labels, self._pack.exemplars) if self._pack else ((), ())
        return digest(*map(str, labels), *(each.text for each in exemplars))


def _parsed(registry: Registry) -> dict[str, Any] | None:
    entries = registry.entries()
    try:
        return None if entries is None else {name: json.loads(entry) for name, entry in entries.items()}
    except ValueError as error:
        raise StorageError(f"can't tell whose the corrections are: their registry is damaged ({error})") from None


def _folders(entries: dict[str, Any]) -> dict[str, Any]:
    return {name.removeprefix(_FOLDER): entry for name, entry in entries.items() if name.startswith(_FOLDER)}


def _is_same(folder: str, other: str) -> bool:
    return folder == other or bool(folder and other and os.path.realpath(folder) == os.path.realpath(other))


def _corrections(store: Store) -> Iterator[Correction]:
    """Those that can be read."""
    for record in store.records():
        with suppress(ValueError):
            yield Correction.from_json(record)
