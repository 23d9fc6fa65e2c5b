"""What is installed. This source is both `canonfact` and `canonfact-serve`, which lacks the heavy packages."""

from importlib.util import find_spec

from canonfact.errors import MissingExtra

VERSION = "0.1.0"  # Both distributions take theirs from here.

_SERVE_EXTRAS = {"chromadb": "chroma", "llama_index": "llama-index", "openai": "llm"}
_FULL_INSTALL = "pip uninstall canonfact-serve && pip install canonfact"


def installed(module: str) -> bool:
    """Without importing it."""
    try:
        return find_spec(module) is not None
    except ImportError:
        return False
    except ValueError:  # It is imported already, and has no spec.
        return True


def distribution() -> str:
    """The one to name in advice about an extra, since the two own the same files."""
    return "canonfact" if installed("torch") else "canonfact-serve"


def require(module: str, purpose: str, otherwise: str = "") -> None:
    if not installed(module):
        advice = f"pip install 'canonfact-serve[{_SERVE_EXTRAS[module]}]'" if module in _SERVE_EXTRAS else _FULL_INSTALL
        advice += f", or {otherwise}" if otherwise else ""
        raise MissingExtra(f"{purpose} needs {module}, which canonfact-serve leaves out: {advice}")
