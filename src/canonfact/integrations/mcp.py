"""An MCP server over one normalizer."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from pydantic import Field

from canonfact._util.install import VERSION
from canonfact.core import Result
from canonfact.errors import CanonfactError
from canonfact.integrations.agents import NOW, REQUESTED, TOOL_NAME, tool_description
from canonfact.integrations.extras import needs_extra
from canonfact.integrations.vocabulary import Validation, Vocabulary, validate, vocabulary
from canonfact.normalizer import SemanticNormalizer

with needs_extra("mcp"):
    from mcp.server import MCPServer
    from mcp.server.mcpserver.exceptions import ToolError
    from mcp.types import ToolAnnotations

__all__ = ["create_server", "serve"]


def create_server(normalizer: SemanticNormalizer) -> MCPServer:
    """Its tools only read: none of them changes a pack or a correction."""
    server = MCPServer("canonfact", version=VERSION, log_level="WARNING")
    read_only = ToolAnnotations(read_only_hint=True, open_world_hint=normalizer.settings.llm is not None)

    @server.tool(TOOL_NAME, description=tool_description(normalizer.pack), annotations=read_only)
    async def normalize_text(
        text: Annotated[str, Field(description="What was said, word for word.")],
        subjects: Annotated[list[str] | None, Field(description="The known subjects, if there is a list.")] = None,
        history: Annotated[list[str] | None, Field(description="The speaker's earlier turns, oldest first.")] = None,
        now: Annotated[str | None, Field(description=NOW)] = None,
        requested: Annotated[list[str] | None, Field(description=REQUESTED)] = None,
    ) -> Result:
        with _told_to_the_client():
            return await normalizer.anormalize(text, subjects=subjects, history=history, now=now, requested=requested)

    @server.tool(annotations=read_only)
    def list_vocabulary(
        dimension: Annotated[str | None, Field(description="One dimension; by default all of them.")] = None,
    ) -> Vocabulary:
        """List the dimensions and values that a fact can have."""
        with _told_to_the_client():
            return vocabulary(normalizer.pack, dimension)

    @server.tool(annotations=read_only)
    async def validate_fact(
        dimension: str,
        value: str,
        subjects: Annotated[list[str] | None, Field(description="Who or what the fact is about.")] = None,
        text: Annotated[str | None, Field(description="The words that are supposed to state the fact.")] = None,
    ) -> Validation:
        """Check that a proposed fact is in the vocabulary and, if a text is given, that the text states it."""
        with _told_to_the_client():
            result = None if text is None else await normalizer.anormalize(text, subjects=subjects)
            return validate(normalizer.pack, dimension, value, subjects or [], result)

    return server


def serve(normalizer: SemanticNormalizer) -> None:
    """Serve on stdio until the client hangs up."""
    create_server(normalizer).run("stdio")


@contextmanager
def _told_to_the_client() -> Iterator[None]:
    """The text of any other exception is kept from the client."""
    try:
        yield
    except CanonfactError as error:
        raise ToolError(str(error)) from error
