"""Score how untrained packs tell what is stated or asked for from what is denied, suspected or only mentioned.

    python benchmarks/assertions.py DATA
    python benchmarks/assertions.py DATA --sets negex pharmacy bank

DATA holds public/negex, public/nubes, cases/, written/ and formats/rasa_financial.
"""

import argparse
import json
import re
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import Any

from sets import SETS, LabelledSet, accepted, answers, figures, header, opened, row

from canonfact import Result, SemanticNormalizer, create_pack

Record = dict[str, Any]
CLINICAL = ("negex", "nubes")
OBSERVATION_PACKS = ("care", "symptoms")
CASES = ("cases", "assertions")
REPORTED = ("bank", "pharmacy", "utilities", "greenhouse", "building")
NOT_LABELLED = {"greet", "goodbye", "thankyou", "affirm", "deny", "inform"}  # In the bank's messages.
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
    return opened(folder, scratch), rows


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
    for group, own in sorted(groups.items()):
        row(name, f"{group} findings accepted, of {len(own)}", fmean(own))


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


def case_pack(name: str, data: Path, scratch: Path) -> Path | str:
    if name == "plant":
        return LabelledSet("written/logs/plant", "observations").pack(data, scratch)
    pack, examples = scratch / f"case-{name}", data / "cases" / "packs" / f"{name}.csv"
    if examples.exists() and not pack.exists():
        create_pack(pack, examples, reads="observations" if name in OBSERVATION_PACKS else "requests")
    return pack if pack.exists() else name


def cases(name: str, data: Path, scratch: Path) -> Iterator[tuple[SemanticNormalizer, Record]]:
    normalizers: dict[str, SemanticNormalizer] = {}
    for case in (each for each in records(data / "cases" / f"{name}.jsonl") if each["kind"] not in OTHER_KINDS):
        if case["pack"] not in normalizers:
            normalizers[case["pack"]] = opened(case_pack(case["pack"], data, scratch), scratch)
        yield normalizers[case["pack"]], case


def small_cases(name: str, data: Path, scratch: Path) -> None:
    right = [is_right(case, normalizer.normalize(case["text"])) for normalizer, case in cases(name, data, scratch)]
    row(name, f"right, of {len(right)}", fmean(right))


def by_category(name: str, data: Path, scratch: Path) -> None:
    if name == "bank":
        pack, labelled = scratch / name, LabelledSet("written/messages/bank", "requests")
        pack = pack if pack.exists() else create_pack(pack, data / "formats" / "rasa_financial")
    else:
        pack, labelled = SETS[name].pack(data, scratch), SETS[name]
    rows = labelled.rows(data, "test")
    ignored = NOT_LABELLED if name == "bank" else set()
    found = [{label: own[label] for label in own.keys() - ignored} for own in answers(opened(pack, scratch), rows)]
    for figure in ("F1", "precision"):
        row(name, figure, figures(rows, found)[figure])
    exact = defaultdict(list)
    for each, answer in zip(rows, found, strict=True):
        exact[each.category].append(accepted(answer) == each.labels)
    row(name, "exact rows", ", ".join(f"{category} {sum(own)}/{len(own)}" for category, own in exact.items()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    known = [*CLINICAL, *CASES, "bank", *SETS]
    parser.add_argument("--sets", nargs="+", choices=known, default=[*CLINICAL, *CASES, *REPORTED])
    parser.add_argument("--work", type=Path, metavar="DIR", help="keep the packs and their indexes here")
    options = parser.parse_args()
    header("set", "figure", "in %")
    with tempfile.TemporaryDirectory() as scratch:
        for name in options.sets:
            score = denials if name in CLINICAL else small_cases if name in CASES else by_category
            score(name, options.data, options.work or Path(scratch))


if __name__ == "__main__":
    main()
