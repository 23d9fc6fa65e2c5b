"""Answer who, how many and when from the facts of all the nodes."""

import asyncio
from collections.abc import Iterable, Mapping
from datetime import date
from typing import TYPE_CHECKING, Any, Self

from llama_index.core.base.base_query_engine import BaseQueryEngine
from llama_index.core.base.response.schema import Response
from llama_index.core.callbacks import CallbackManager, CBEventType, EventPayload
from llama_index.core.prompts.mixin import PromptMixinType
from llama_index.core.schema import BaseNode, Document, NodeWithScore, QueryBundle
from llama_index.core.tools import QueryEngineTool

from canonfact._util import printable, quoted
from canonfact._util.storage import digest
from canonfact.errors import InputError, SettingsError
from canonfact.integrations.extras import needs_extra
from canonfact.integrations.llama_index.days import as_day
from canonfact.integrations.llama_index.events import dispatcher, read_query
from canonfact.integrations.llama_index.ingestion import Ingestion
from canonfact.integrations.llama_index.nodes import NodeReader
from canonfact.integrations.llama_index.notes import checked_nodes, stored_node
from canonfact.integrations.llama_index.query_tool import FactQueryTool
from canonfact.integrations.llama_index.table import table_rows
from canonfact.integrations.query_calls import QueryWriter, query_schema
from canonfact.llm.failures import LLMFailure
from canonfact.llm.options import as_llm
from canonfact.normalizer import SemanticNormalizer
from canonfact.query.answers import Answerer
from canonfact.query.fact_query import FactQuery
from canonfact.query.phrasebook import Phrasebook, phrasebook_for
from canonfact.query.reply import Answer
from canonfact.query.slots import checked_slots
from canonfact.query.store import FactStore
from canonfact.settings import PathLike, folder
from canonfact.text.request import checked_subjects, checked_text

if TYPE_CHECKING:
    import pandas


class FactQueryEngine(BaseQueryEngine):
    """docs/questions.md says what it answers. With `path`, the facts are kept in that SQLite file, else in memory.

    An existing file is opened as it is, and remembers its `subject_key`, `date_key` and `subjects`. `llm` writes the
    query for a question that is otherwise declined: a model's name, an `LLM`, an OpenAI client or a LlamaIndex LLM.
    """

    def __init__(
        self,
        normalizer: SemanticNormalizer,
        *,
        path: PathLike | None = None,
        subject_key: str | None = None,
        date_key: str | None = None,
        now: date | str | None = None,
        subjects: Iterable[str] | None = None,
        max_sources: int = 1000,
        llm: Any = None,
        callback_manager: CallbackManager | None = None,
    ) -> None:
        super().__init__(callback_manager)
        if not isinstance(normalizer, SemanticNormalizer):
            raise SettingsError(f"normalizer must be a SemanticNormalizer, got {type(normalizer).__name__}")
        if not isinstance(max_sources, int) or max_sources < 0:
            raise SettingsError(f"max_sources must be a whole number from 0, got {quoted(max_sources)}")
        if not all(isinstance(key, str | None) for key in (subject_key, date_key)):
            raise SettingsError("subject_key and date_key must each be the name of a metadata key")
        self.normalizer, self.max_sources = normalizer, max_sources
        self.now = None if now is None else as_day(now, "now")
        roster = None if subjects is None else list(checked_subjects(subjects))
        self._store = FactStore(folder("path", path), normalizer.pack.id)
        self._reader = NodeReader(
            normalizer,
            self._kept("subjects", roster) or (),
            self._kept("subject_key", subject_key),
            self._kept("date_key", date_key),
        )
        keys = self._reader.subject_key, self._reader.date_key
        self._answerer = Answerer(self._store, normalizer.pack, lambda text: read_query(normalizer, text), keys)
        self._writer = QueryWriter(chosen) if (chosen := as_llm(llm)) else None

    @classmethod
    def from_nodes(cls, nodes: Iterable[BaseNode], normalizer: SemanticNormalizer, **settings: Any) -> Self:
        engine = cls(normalizer, **settings)
        engine.insert_nodes(nodes)
        return engine

    @classmethod
    def from_documents(cls, documents: Iterable[Document], normalizer: SemanticNormalizer, **settings: Any) -> Self:
        """Each is read whole, however long, and cited whole."""
        return cls.from_nodes(documents, normalizer, **settings)

    def insert(self, document: Document) -> None:
        """It takes the place of whatever is stored under its id."""
        self.insert_nodes([document])

    @dispatcher.span
    def insert_nodes(self, nodes: Iterable[BaseNode]) -> None:
        """Add documents, or chunks to their documents. What is stored already counts once, and is not read again.

        A whole document, or a chunk of an edited one, takes the place of what is stored under the document's id.
        """
        Ingestion(self._store, self._reader, self._fingerprint).insert(checked_nodes(nodes, self._reader))

    def delete_ref_doc(self, ref_doc_id: str) -> bool:
        """False if no such document is stored."""
        return self._store.delete(str(ref_doc_id))

    @dispatcher.span
    def refresh(self) -> int:
        """Read again the notes that were read before a correction or a pack edit, or with a part down. How many?"""
        return Ingestion(self._store, self._reader, self._fingerprint).refresh()

    @dispatcher.span
    def ask(self, question: str, *, slots: Mapping[str, object] | None = None) -> Response:
        """`query`, over the facts that have these slots."""
        checked_text(question, self.normalizer.settings.max_chars, "the question")
        today, book, answerer = self.now or date.today(), phrasebook_for(question), self._answerer
        wanted = checked_slots(slots, self.normalizer.pack, today)
        with self.callback_manager.event(CBEventType.QUERY, payload={EventPayload.QUERY_STR: question}) as event:
            answer, notice, more = answerer.answer(question, book, today, wanted), "", dict[str, Any]()
            if answer.kind is None and self._writer and question.strip():
                try:
                    schema = query_schema(self.normalizer.pack, answerer.catalog)
                    if query := self._writer.write(question, schema, today):
                        answer = answerer.answer(query, book, today, wanted)
                        notice, more = book.say("by_llm"), {"by_llm": True}
                except (LLMFailure, InputError) as error:
                    reason = printable(str(error))
                    notice, more = (
                        book.say("llm_failed", reason=reason),
                        {"degraded": [{"part": "llm", "reason": reason}]},
                    )
            response = self._response(answer, book, notice, more)
            event.on_end(payload={EventPayload.RESPONSE: response})
        return response

    @dispatcher.span
    def run(self, query: FactQuery | Mapping[str, Any]) -> Response:
        """Answer a `FactQuery`, or a dict of its fields. A fact, type or key that is unknown raises `InputError`."""
        if isinstance(query, Mapping):
            query = FactQuery(**{str(name): value for name, value in query.items()})
        if not isinstance(query, FactQuery):
            raise InputError(f"query must be a FactQuery, got {type(query).__name__}; ask() takes a question in words")
        book = phrasebook_for("")
        return self._response(self._answerer.answer(query, book, self.now or date.today()), book, "", {})

    def to_dataframe(self) -> "pandas.DataFrame":
        """One row for each subject of each accepted, uncertain or denied fact."""
        with needs_extra("pandas"):
            import pandas
        names = self._store.names()
        rows, columns = table_rows(self._store.record(row, names) for row in self._store.rows())
        frame = pandas.DataFrame(rows, columns=columns)
        return frame.assign(date=pandas.to_datetime(frame["date"]))

    def as_tool(self, name: str = "facts", description: str = "") -> QueryEngineTool:
        """For a router, or for an agent, which may give a question in words or the fields of a `FactQuery`."""
        pack = self.normalizer.pack
        topics = ", ".join(pack.dimensions)
        own = f"Counts and lists over all the notes: who, who did not, how many, when and which. It knows: {topics}"
        return FactQueryTool(
            self, self.run, name, description or own[:1000], query_schema(pack, self._answerer.catalog)
        )

    def _query(self, query_bundle: QueryBundle) -> Response:
        return self.ask(getattr(query_bundle, "query_str", query_bundle))

    async def _aquery(self, query_bundle: QueryBundle) -> Response:
        return await asyncio.to_thread(self._query, query_bundle)

    def _get_prompt_modules(self) -> PromptMixinType:
        return {}

    @property
    def _fingerprint(self) -> str:
        reader = self._reader
        return digest(reader.fingerprint, reader.subject_key or "", reader.date_key or "")

    def _kept(self, name: str, given: Any) -> Any:
        if given is not None and given != self._store.setting(name):
            self._store.keep_setting(name, given)
        return self._store.setting(name)

    def _response(self, answer: Answer, book: Phrasebook, notice: str, more: dict[str, Any]) -> Response:
        answered, stale = answer.kind is not None, len(self._store.stale(self._fingerprint))
        metadata = {name: value for name, value in vars(answer).items() if name != "text"}
        metadata |= {"answered": answered, "stale": stale}
        texts = [answer.text, notice, book.say("stale", count=stale) if stale and answered else ""]
        metadata |= {"by_llm": False, "degraded": []} | more
        return Response(" ".join(filter(None, texts)), self._sources(answer), metadata)

    def _sources(self, answer: Answer) -> list[NodeWithScore]:
        """In order of date; the latest, where there are too many."""
        scores: dict[tuple[str, str], float] = {}
        for fact in answer.facts:
            note = fact["doc_id"], fact["node_id"]
            scores[note] = max(scores.get(note, 0), 1.0 if fact["status"] == "denied" else fact["confidence"])
        cited = list(scores)[max(0, len(scores) - self.max_sources) :]
        nodes, sources = self._store.nodes(cited), []
        for note in filter(nodes.__contains__, cited):
            with self._store.decoding(note[0]):
                sources.append(NodeWithScore(node=stored_node(nodes[note]), score=scores[note]))
        return sources
