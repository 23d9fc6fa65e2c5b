"""The optional LLM. It is given both contexts, and never has the last word."""

from canonfact.llm.options import LLM, as_llm

__all__ = ["LLM", "as_llm"]
