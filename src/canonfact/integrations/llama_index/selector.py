"""Route a query by the facts that it asks about, with no LLM call."""

import asyncio
from collections.abc import Mapping, Sequence

from llama_index.core.base.base_selector import BaseSelector, SelectorResult, SingleSelection
from llama_index.core.prompts.mixin import PromptDictType
from llama_index.core.schema import QueryBundle
from llama_index.core.tools import ToolMetadata

from canonfact._util import quoted
from canonfact.errors import InputError, SettingsError
from canonfact.integrations.llama_index.events import read_query
from canonfact.normalizer import SemanticNormalizer
from canonfact.query.inquiry import Ask

Route = str | int


class IntentSelector(BaseSelector):
    """`routes` maps `DIMENSION=VALUE`, a value or a dimension to a tool's name or position; the most specific wins.

    Without `routes`, a tool gets the value or dimension that it is named after. Any other query goes to `default`,
    or selects nothing if there is none. With `multi`, every route that the query asks for is selected, in the order
    of its words.
    """

    def __init__(
        self,
        normalizer: SemanticNormalizer,
        *,
        default: Route | None = None,
        routes: Mapping[str, Route] | None = None,
        multi: bool = False,
    ) -> None:
        self.normalizer, self.default, self.multi = normalizer, default, multi
        self.routes = None if routes is None else {self._reference(key): route for key, route in routes.items()}

    def _reference(self, written: str) -> str:
        pack = self.normalizer.pack
        try:
            return written if written in pack.dimensions else str(pack.label(written))
        except InputError as error:
            raise SettingsError(f"the route for {quoted(written)}: {error}") from None

    def _select(self, choices: Sequence[ToolMetadata], query: QueryBundle) -> SelectorResult:
        reason = "the query asks for nothing that has a route: the default"
        default = (
            [] if self.default is None else [SingleSelection(index=_position(self.default, choices), reason=reason)]
        )
        positions = self._positions(choices)
        threshold = self.normalizer.settings.accept_threshold
        asks = [ask for ask in read_query(self.normalizer, query.query_str).asks if ask.confidence >= threshold]
        chosen: dict[int, Ask] = {}
        for ask in asks if self.multi else sorted(asks, key=lambda ask: -ask.confidence):
            if (position := positions.get(str(ask), positions.get(ask.dimension))) is not None:
                chosen.setdefault(position, ask)
        selections = [
            SingleSelection(index=position, reason=f"the query asks for {ask} (confidence {ask.confidence:.2f})")
            for position, ask in chosen.items()
        ] or default
        return SelectorResult(selections=selections if self.multi else selections[:1])

    async def _aselect(self, choices: Sequence[ToolMetadata], query: QueryBundle) -> SelectorResult:
        return await asyncio.to_thread(self._select, choices, query)

    def _positions(self, choices: Sequence[ToolMetadata]) -> dict[str, int]:
        if self.routes is not None:
            return {reference: _position(route, choices) for reference, route in self.routes.items()}
        pack = self.normalizer.pack
        named = {choice.name.casefold(): at for at, choice in enumerate(choices) if choice.name}
        names = {name: name for name in pack.dimensions} | {str(label): label.value for label in pack.labels}
        positions = {reference: named[name.casefold()] for reference, name in names.items() if name.casefold() in named}
        if not positions:
            raise SettingsError(f"no tool is named after a value or dimension of the pack {pack.id}; give routes=")
        return positions

    def _get_prompts(self) -> PromptDictType:
        return {}

    def _update_prompts(self, prompts_dict: PromptDictType) -> None:
        """It has no prompt."""


def _position(route: Route, choices: Sequence[ToolMetadata]) -> int:
    names = [choice.name for choice in choices]
    if isinstance(route, int) and 0 <= route < len(choices):
        return route
    if isinstance(route, str) and route in names:
        return names.index(route)
    known = ", ".join(name or str(at) for at, name in enumerate(names))
    raise SettingsError(f"the route {quoted(route)} is none of the router's tools: {known}")
