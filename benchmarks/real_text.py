"""Score untrained packs on text as people write it: clinical denials, notes, messages, reviews and small hard cases.

    python benchmarks/real_text.py DATA
    python benchmarks/real_text.py DATA --sets negex nubes

DATA is laid out as in training.py, with public/negex, public/nubes and cases/ as well.
"""

import argparse
import json
import re
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import Any

import peer
from accuracy import row
from training import SETS

from canonfact import Result, SemanticNormalizer, create_pack, evaluate

Record = dict[str, Any]
CLINICAL = ("negex", "nubes")
OBSERVATION_PACKS = ("care", "symptoms")
OTHER_KINDS = ("number", "clock time")


def records(file: Path) -> list[Record]:
    return [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines() if line.strip()]


def clinical(file: Path, scratch: Path) -> tuple[SemanticNormalizer, list[Record]]:
    """A pack with a dimension for each concept of one to three plain words, and the rows that have such a concept."""
    rows = [each for each in records(file) if re.fullmatch(r"[^\W\d_]+( [^\W\d_]+){0,2}", each["concept"])]
    rows = [each | {"concept": each["concept"].lower()} for each in rows if each.get("type", "DISO") == "DISO"]
    dimensions = {
        concept: {"values": {"present": {"keywords": [concept], "examples": [concept]}}}
        for concept in sorted({each["concept"] for each in rows})
    }
    (folder := scratch / file.parent.name).mkdir(parents=True, exist_ok=True)
    (folder / "lexicon.json").write_text(json.dumps({"format": 1, "dimensions": dimensions}), encoding="utf-8")
    return SemanticNormalizer(folder, home=scratch, progress=False), rows


def group_of(record: Record) -> str:
    if record["negated"]:
        return "denied"
    if record.get("experiencer", "patient") != "patient":
        return "another person's"
    return {"recent": "plain", "historical": "past"}.get(record.get("temporality", ""), "hypothetical")


def denials(name: str, data: Path, scratch: Path) -> None:
    normalizer, rows = clinical(data / "public" / name / "valid.jsonl", scratch)
    groups: dict[str, list[bool]] = {}
    for each in rows:
        facts = normalizer.normalize(each["text"]).facts
        groups.setdefault(group_of(each), []).append(any(fact.dimension == each["concept"] for fact in facts))
    for group, accepted in sorted(groups.items()):
        row(name, f"{group} findings accepted, of {len(accepted)}", fmean(accepted))


def is_right(case: Record, result: Result) -> bool:
    values = {fact.value for fact in result.facts}
    subjects = {name for fact in result.facts for name in fact.subjects}
    targets = [*subjects, *(str(fact.attributes.get("target", "")) for fact in result.facts)]
    return (
        values == set(case.get("want", values))
        and values.isdisjoint(case.get("never", ()))
        and not any(case[key] in each for key in ("never_target", "never_subject") if key in case for each in targets)
        and len(subjects) == case.get("subjects", len(subjects))
    )


def tried_cases(file: Path, packs: Path, scratch: Path) -> Iterator[tuple[Record, Result]]:
    normalizers: dict[str, SemanticNormalizer] = {}
    for case in (each for each in records(file) if each["kind"] not in OTHER_KINDS):
        if (name := case["pack"]) not in normalizers:
            pack, examples = scratch / name, packs / f"{name}.csv"
            if examples.exists() and not pack.exists():
                create_pack(pack, examples, reads="observations" if name in OBSERVATION_PACKS else "requests")
            normalizers[name] = SemanticNormalizer(pack if pack.exists() else name, home=scratch, progress=False)
        yield case, normalizers[name].normalize(case["text"])


def sent_and_caught(normalizer: SemanticNormalizer, file: Path) -> tuple[float, float]:
    """The share of texts that `llm_mode="auto"` would send, and the share of the local errors that is among them."""
    results = [(normalizer.normalize(text), set(labels.split("|")) - {""}) for text, labels in peer.read_rows(file)]
    label = normalizer.pack.label
    wrong = [result for result, wanted in results if {fact.label for fact in result.facts} != set(map(label, wanted))]
    return fmean(result.trace.hard for result, _ in results), fmean(result.trace.hard for result in wrong)


def labelled(name: str, data: Path, scratch: Path) -> None:
    folder, reads = data / SETS[name][0], SETS[name][1]
    pack = create_pack(scratch / name, folder / "train.csv", reads=reads)
    normalizer = SemanticNormalizer(pack, home=scratch, progress=False, cache_size=10_000)
    report = evaluate(normalizer, folder / "test.csv")
    row(name, "F1", report.f1)
    row(name, "precision", report.precision)
    if (foreign := folder / "test_foreign.csv").exists():
        row(name, "other languages, exact set", evaluate(normalizer, foreign).exact)
    sent, caught = sent_and_caught(normalizer, folder / "test.csv")
    row(name, "texts for the LLM", sent)
    row(name, "errors among those texts", caught)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    known = [*CLINICAL, "cases", *SETS]
    parser.add_argument("--sets", nargs="+", choices=known, default=known[:6])
    parser.add_argument("--cases", type=Path, nargs="+", metavar="FILE", help="in place of DATA/cases/cases.jsonl")
    options = parser.parse_args()
    row("set", "figure, in %", "untrained")
    row(*["---"] * 3)
    with tempfile.TemporaryDirectory() as scratch:
        for name in options.sets:
            if name != "cases":
                (denials if name in CLINICAL else labelled)(name, options.data, Path(scratch))
                continue
            for file in options.cases or [options.data / "cases" / "cases.jsonl"]:
                right = [is_right(*each) for each in tried_cases(file, options.data / "cases" / "packs", Path(scratch))]
                row(file.name, f"right, of {len(right)}", fmean(right))


if __name__ == "__main__":
    main()
