"""canonfact turns what people say into validated facts from a closed vocabulary."""

from canonfact._util.install import VERSION
from canonfact._util.storage import cache_folder
from canonfact.core import CanonicalFact, Compound, Degradation, Hit, Label, Rejection, Result, RuleHit, Slot, Usage
from canonfact.corrections import Correction
from canonfact.encoder import Encoder
from canonfact.errors import (
    CanonfactError,
    EncoderError,
    InputError,
    MissingExtra,
    PackError,
    SettingsError,
    StorageError,
)
from canonfact.evaluation import Audit, Evaluation, audit_pack, cross_validate, evaluate, evaluate_reviews
from canonfact.llm import LLM
from canonfact.llm.drafting import draft_examples
from canonfact.normalizer import SemanticNormalizer
from canonfact.pack import Pack, load_pack
from canonfact.pack.authoring import check_pack, create_pack
from canonfact.query.fact_query import FactQuery
from canonfact.retrieval import LexicalRetriever, Query, RuleRetriever
from canonfact.review import Discovery, discover, export_reviews, import_reviews
from canonfact.rules import Candidate, Cap, Points, scoring_rule
from canonfact.training import TrainingReport, remove_training, train

__version__ = VERSION
__all__ = [
    "LLM",
    "Audit",
    "Candidate",
    "CanonfactError",
    "CanonicalFact",
    "Cap",
    "Compound",
    "Correction",
    "Degradation",
    "Discovery",
    "Encoder",
    "EncoderError",
    "Evaluation",
    "FactQuery",
    "Hit",
    "InputError",
    "Label",
    "LexicalRetriever",
    "MissingExtra",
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
    "Slot",
    "StorageError",
    "TrainingReport",
    "Usage",
    "audit_pack",
    "cache_folder",
    "check_pack",
    "create_pack",
    "cross_validate",
    "discover",
    "draft_examples",
    "evaluate",
    "evaluate_reviews",
    "export_reviews",
    "import_reviews",
    "load_pack",
    "remove_training",
    "scoring_rule",
    "train",
]
