"""What is installed. This source is both `canonfact` and `canonfact-serve`, which lacks the heavy packages."""

from importlib.util import find_spec

from canonfact.errors import MissingExtra

VERSION = "0.2.0"  # Both distributions take theirs from here.

_SERVE_EXTRAS = {"chromadb": "chroma", "llama_index": "llama-index", "openai": "llm"}
# Neither distribution is on PyPI, where anyone may take its name.
_IN_A_CLONE = "in a clone of canonfact's repository, run"


def installed(module: str) -> bool:
    """Without importing it."""
    try:
        return find_spec(module) is not None
    except ImportError:
        return False
    except ValueError:  # It is imported already, and has no spec.
        return True


def extra_advice(extra: str) -> str:
    """How to add an extra to the distribution that is installed, since the two own the same files."""
    folder = "." if installed("torch") else "./serve"
    return f'{_IN_A_CLONE} pip install "{folder}[{extra}]"'


def require(module: str, purpose: str, otherwise: str = "") -> None:
    if not installed(module):
        advice = f"{_IN_A_CLONE} pip uninstall canonfact-serve && pip install ."
        if module in _SERVE_EXTRAS:
            advice = f'{_IN_A_CLONE} pip install "./serve[{_SERVE_EXTRAS[module]}]"'
        advice += f" (or {otherwise})" if otherwise else ""
        raise MissingExtra(f"{purpose} needs {module}, which canonfact-serve leaves out: {advice}")
