"""The subjects, types and metadata that a question may name."""

from functools import cached_property

from canonfact.pack.pack import in_words
from canonfact.query.database import metadata_of
from canonfact.query.glossary import Glossary, has_word
from canonfact.query.slots import comparable
from canonfact.query.store import FactStore
from canonfact.text.subjects.roster import Roster


class Catalog:
    """Of one revision of a store. Subjects are keyed as `comparable` writes them."""

    def __init__(self, glossary: Glossary, store: FactStore, subject_key: str | None, date_key: str | None) -> None:
        pack = self.pack = glossary.pack
        self.glossary, self.store, self.subject_key, self.date_key = glossary, store, subject_key, date_key
        self.noted, self.listed = store.names(), pack.lexicon.subjects.roster
        self.names = self.noted | {comparable(entry.name): entry.name for entry in self.listed}
        self.roster = Roster(list(self.noted.values()), self.listed, people=pack.finds_names)
        spelled = {f" {in_words(entry.type.lower())}": entry.type for entry in reversed(self.listed) if entry.type}
        self.types = {comparable(e.name): spelled[f" {in_words(e.type.lower())}"] for e in self.listed if e.type}
        # "Server" stands for "web server" and "file server", but "machine" is no short name for "ice machine".
        heads = [head for words in spelled if not has_word(head := words[words.rindex(" ") :], "things")]
        self.kinds = {n.strip(): [spelled[e] for e in sorted(spelled) if e.endswith(n)] for n in [*spelled, *heads]}
        numbered = 2 * sum(any(map(str.isdigit, name)) for name in self.names) > len(self.names)
        self.of_things = not pack.finds_names if self.listed else numbered and not subject_key

    @cached_property
    def metadata(self) -> dict[str, set[str]]:
        """The values of each key of the notes' metadata, as they are compared."""
        pairs = {pair for (node,) in self.store.select("SELECT node FROM notes") for pair in metadata_of(node).items()}
        return {key: {comparable(value) for own, value in pairs if own == key} for key in sorted(dict(pairs))}
