"""What is installed. This source is both `canonfact` and `canonfact-serve`, which lacks the heavy packages."""

from importlib.util import find_spec

from canonfact.errors import MissingExtra

VERSION = "0.1.0"  # Both distributions take theirs from here.

_SERVE_EXTRAS = {"chromadb": "chroma", "llama_index": "llama-index", "openai": "llm"}


def installed(module: str) -> bool:
    """Without importing it."""
    try:
        return find_spec(module) is not None
    except ImportError:
        return False
    except ValueError:  # It is imported already, and has no spec.
        return True


def require(module: str, purpose: str, otherwise: str = "") -> None:
    if not installed(module):
        package = f"'canonfact-serve[{_SERVE_EXTRAS[module]}]'" if module in _SERVE_EXTRAS else "canonfact"
        advice = f"pip install {package}" + (f", or {otherwise}" if otherwise else "")
        raise MissingExtra(f"{purpose} needs {module}, which canonfact-serve leaves out: {advice}")
