"""canonfact turns what people say into validated facts from a closed vocabulary."""

from importlib.metadata import version

from canonfact import privacy  # noqa: F401
from canonfact.authoring import check_pack, create_pack
from canonfact.corrections import Correction
from canonfact.encoder import Encoder
from canonfact.errors import CanonfactError, EncoderError, InputError, PackError, SettingsError, StorageError
from canonfact.evaluation import Evaluation, evaluate
from canonfact.facts import CanonicalFact, Compound, Degradation, Label, Rejection, Usage
from canonfact.llm import LLM
from canonfact.normalizer import SemanticNormalizer
from canonfact.pack import Pack, load_pack
from canonfact.reading import Candidate
from canonfact.result import Result
from canonfact.retrieval import LexicalRetriever, Query, RuleRetriever
from canonfact.rules import Cap, Points, scoring_rule
from canonfact.trace import Hit, RuleHit

__version__ = version("canonfact")
__all__ = [
    "LLM",
    "Candidate",
    "CanonfactError",
    "CanonicalFact",
    "Cap",
    "Compound",
    "Correction",
    "Degradation",
    "Encoder",
    "EncoderError",
    "Evaluation",
    "Hit",
    "InputError",
    "Label",
    "LexicalRetriever",
    "Pack",
    "PackError",
    "Points",
    "Query",
    "Rejection",
    "Result",
    "RuleHit",
    "RuleRetriever",
    "SemanticNormalizer",
    "SettingsError",
    "StorageError",
    "Usage",
    "check_pack",
    "create_pack",
    "evaluate",
    "load_pack",
    "scoring_rule",
]
