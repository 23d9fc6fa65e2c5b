"""The subjects, types and metadata that a question may name."""

from collections import defaultdict
from functools import cached_property

from canonfact.pack import Pack
from canonfact.pack.pack import in_words
from canonfact.query.slots import comparable
from canonfact.query.store import FactStore
from canonfact.text.subjects.roster import Roster


class Catalog:
    """Of one revision of a store. Subjects are keyed as `comparable` writes them."""

    def __init__(self, pack: Pack, store: FactStore, subject_key: str | None, date_key: str | None) -> None:
        self.subject_key, self.date_key, self._store, self.noted = subject_key, date_key, store, store.names()
        listed = pack.lexicon.subjects.roster
        self.has_roster = bool(listed)
        self.names = self.noted | {comparable(entry.name): entry.name for entry in listed}
        self.types = {comparable(entry.name): entry.type for entry in listed if entry.type}
        spelled = {kind: f" {in_words(kind).lower()}" for kind in sorted(set(self.types.values()))}
        nouns = [*spelled.values(), *(words[words.rindex(" ") :] for words in spelled.values())]
        self.kinds = {noun.strip(): tuple(kind for kind in spelled if spelled[kind].endswith(noun)) for noun in nouns}
        """The types that a noun stands for: "server" is "web server" and "file server"."""
        self.roster = Roster(list(self.noted.values()), listed, people=pack.finds_names)
        self.surnames: dict[str, list[str]] = defaultdict(list)
        for who, name in self.names.items():
            if " " in who and (last := who.split()[-1]).isalpha() and (pack.finds_names or not listed):
                self.surnames[last].append(name)
        numbered = sum(any(map(str.isdigit, name)) for name in self.names)
        self.of_things = not pack.finds_names if listed else not subject_key and 2 * numbered > len(self.names)

    @cached_property
    def metadata(self) -> dict[str, set[str]]:
        """The values of each key of the notes' metadata."""
        return self._store.metadata_values()
