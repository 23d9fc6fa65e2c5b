"""`canonfact mcp`"""

from canonfact.cli import options


def mcp(
    pack: options.Pack = "nursery",
    model: options.Model = None,
    threshold: options.Threshold = None,
    llm: options.LLMModel = None,
    llm_mode: options.LLMMode = "auto",
) -> None:
    """Serve the pack to MCP clients on stdio."""
    from canonfact.integrations.mcp import serve

    serve(options.open_normalizer(pack, model, threshold, llm=llm, llm_mode=llm_mode))
