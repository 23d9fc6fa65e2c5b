"""Score the nursery pack with parts taken away.

python benchmarks/nursery.py [NOTES.jsonl]
"""

import argparse
import logging
import tempfile
from dataclasses import replace
from pathlib import Path

from canonfact import Pack, SemanticNormalizer, evaluate, load_pack
from canonfact.pack.compatibility import Compatibility

SCOPE_CUES = {"denial", "lack", "ceased", "question", "question_opener", "plan", "future", "request", "request_opener"}
SCOPE_CUES |= {"condition", "hedge", "attempt", "correction"}


class NoEncoder:
    def encode(self, texts):
        raise RuntimeError("taken away")


def without_keywords(pack: Pack) -> Pack:
    """Topics stay, since they alone tell the three courses apart."""
    lexicon = pack.lexicon.model_dump(by_alias=True)
    for dimension in lexicon["dimensions"].values():
        dimension |= {"verbs": {}, "light_verbs": {}, "containers": {}, "accompanies": []}
        for value in dimension["values"].values():
            # One keyword that never occurs, or the examples would serve as keywords.
            value |= {"keywords": ["qqqq"], "hints": {}, "qualifiers": {}, "patterns": []}
    for attribute in lexicon["attributes"].values():
        attribute["ranges"] = []
    return replace(pack, lexicon=type(pack.lexicon).model_validate(lexicon))


def without_rules(pack: Pack) -> Pack:
    return replace(pack, compatibility=Compatibility())


def without_scope_cues(pack: Pack) -> Pack:
    languages = {
        code: language.model_copy(update={"cues": {k: v for k, v in language.cues.items() if k not in SCOPE_CUES}})
        for code, language in pack.languages.items()
    }
    return replace(pack, languages=languages)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notes", type=Path, nargs="?", default=Path(__file__).parent / "data/nursery_test.jsonl")
    notes, pack = parser.parse_args().notes, load_pack("nursery")
    logging.getLogger("canonfact").setLevel(logging.ERROR)
    variants = {
        "everything": (pack, None),
        "keywords alone": (pack, NoEncoder()),
        "embeddings alone": (without_keywords(pack), None),
        "no compatibility rules": (without_rules(pack), None),
        "no compatibility rules, no scope cues": (without_scope_cues(without_rules(pack)), None),
    }
    print(
        "| variant | precision | recall | F1 | F1 en | F1 fr | notes with no fact that yield one |\n" + "|---" * 7 + "|"
    )
    with tempfile.TemporaryDirectory() as home:
        for name, (variant, encoder) in variants.items():
            report = evaluate(SemanticNormalizer(variant, encoder=encoder, home=home, progress=False), notes)
            scores = [
                report.precision,
                report.recall,
                report.f1,
                *(report.by_language[code].f1 for code in ("en", "fr")),
            ]
            shown = " | ".join(f"{score:.3f}" for score in scores)
            print(f"| {name} | {shown} | {report.out_of_scope.accepted:.1%} |", flush=True)


if __name__ == "__main__":
    main()
