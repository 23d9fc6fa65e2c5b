"""Answer a question or a query from a store of facts."""

from collections.abc import Callable, Sequence
from datetime import date

from canonfact._util import quoted
from canonfact.pack import Pack
from canonfact.query.catalog import Catalog
from canonfact.query.fact_query import FactQuery
from canonfact.query.findings import Findings
from canonfact.query.glossary import Glossary
from canonfact.query.inquiry import Inquiry
from canonfact.query.phrasebook import Declined, Phrasebook
from canonfact.query.plan import Plan
from canonfact.query.question import QuestionReader
from canonfact.query.reply import Answer, Reply, some
from canonfact.query.slots import SlotValue
from canonfact.query.store import FactStore
from canonfact.query.tokens import QuestionTokens


class Answerer:
    """`keys` are the metadata keys of a note's subject and day."""

    def __init__(
        self, store: FactStore, pack: Pack, read: Callable[[str], Inquiry], keys: Sequence[str | None] = (None, None)
    ) -> None:
        self._read, self._keys, self._catalog = read, keys, Catalog(Glossary(pack), store, *keys)

    @property
    def catalog(self) -> Catalog:
        if (old := self._catalog).noted is not old.store.names():
            self._catalog = Catalog(old.glossary, old.store, *self._keys)
        return self._catalog

    def answer(self, asked: str | FactQuery, book: Phrasebook, today: date, slots: Sequence[SlotValue] = ()) -> Answer:
        """`slots` are filters besides its own."""
        reader = QuestionReader(catalog := self.catalog, self._read)
        try:
            query = reader.query(QuestionTokens(asked, book), today) if isinstance(asked, str) else asked
            found = Findings(Plan(query, catalog, today, slots))
            if found.repeats and isinstance(asked, str):
                raise Declined("restated", "")
        except Declined as declined:
            words, known = quoted(declined.args[1]), some(catalog.pack.dimensions, book)
            return Answer(book.say("declined", reason=book.say(declined.args[0], words=words, known=known)))
        return Reply(found, book).answer()
