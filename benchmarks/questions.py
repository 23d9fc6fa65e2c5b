"""Questions over a log, with a pack straight from `init` and no LLM: how many are right, wrong and declined.

A log's folder has train.csv, roster.csv, notes.jsonl and questions.jsonl. Questions are asked on the last note's day.
"""

import argparse
import json
import sqlite3
import tempfile
import time
from collections import Counter
from contextlib import closing
from datetime import date
from pathlib import Path
from statistics import median

from llama_index.core import Document

from canonfact import CanonicalFact, SemanticNormalizer, create_pack
from canonfact.integrations.llama_index import FactQueryEngine
from canonfact.query.store import FactStore, Note

LOGS = Path(__file__).parent / "data" / "logs"
NOT_METADATA = ("id", "text", "facts", "kind")


def lines(file):
    return [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]


def document(note):
    metadata = {key: value for key, value in note.items() if key not in NOT_METADATA}
    return Document(id_=note["id"], text=note["text"], metadata=metadata)


def engine_for(log, normalizer, file, *, true_facts=False):
    """With `true_facts`, it holds the notes' labels in place of what the pack reads."""
    notes = lines(log / "notes.jsonl")
    engine = FactQueryEngine(normalizer, path=file, date_key="day", now=max(note["day"] for note in notes))
    if true_facts:
        FactStore(file, normalizer.pack.id).put([labelled(note) for note in notes])
    else:
        engine.insert_nodes(map(document, notes))
    return engine


def labelled(note):
    node = json.dumps({"id_": note["id"], "text": note["text"], "metadata": document(note).metadata})
    facts = {"accepted": [CanonicalFact(**fact) for fact in note["facts"]]}
    return Note(note["id"], note["id"], date.fromisoformat(note["day"]), facts, node=node)


def verdict(entry, response):
    """An entry with `declined` can't be answered from facts, so any answer to it is wrong."""
    found = response.metadata
    if not found["answered"]:
        return "declined"
    given = found | {
        "yes": found["count"] > 0,
        "values": sorted({fact["value"] for fact in found["facts"]}),
        "declined": None,
    }
    return "right" if all(given[key] == entry[key] for key in entry.keys() & given.keys()) else "wrong"


def score(log, engine, *, details):
    entries, tally = lines(log / "questions.jsonl"), Counter()
    for entry in entries:
        response = engine.query(entry["question"])
        tally[outcome := verdict(entry, response)] += 1
        if details and outcome != "right":
            print(f"{outcome}{'' if 'declined' in entry else '!'} {entry['question']} | {response}")
    answerable = sum("declined" not in entry for entry in entries)
    print(f"{log.name}: {len(entries)} questions, of which facts can answer {answerable}")
    print(", ".join(f"{tally[outcome]} {outcome}" for outcome in ("right", "wrong", "declined")))


def multiply(file, least):
    """Copy a store's rows, as new documents, until it has this many notes."""
    with closing(sqlite3.connect(file)) as store, store:
        notes, facts = (store.execute(f"SELECT max(id) FROM {table}").fetchone()[0] for table in ("notes", "facts"))
        for copy in range(1, -(-least // notes)):
            for statement in (
                """INSERT INTO notes SELECT id + :n, node_id, doc_id || '-' || :n, day, reader, node, repeated, content,
                origin FROM notes WHERE id <= :notes""",
                "INSERT INTO mentions SELECT note + :n, who, name FROM mentions WHERE note <= :notes",
                "INSERT INTO facts SELECT NULL, note + :n, status, label, who, day, fact FROM facts WHERE id <= :facts",
            ):
                store.execute(statement, {"n": copy * notes, "notes": notes, "facts": facts})


def time_groups(log, normalizer, notes, folder):
    engine = engine_for(log, normalizer, folder / "copies.sqlite")
    multiply(folder / "copies.sqlite", notes)
    dimension = next(iter(normalizer.pack.dimensions))
    groups = ("machine", "type", "week", "shift")
    questions = [f"Who had a {dimension}?", *(f"How many {dimension}s per {group}?" for group in groups)]
    seconds = {question.lower(): [] for question in questions}
    for _ in range(3):
        for question, own in seconds.items():
            started = time.perf_counter()
            assert engine.query(question).metadata["count"]
            own.append(time.perf_counter() - started)
    who = median(seconds[questions[0].lower()])
    for question, own in seconds.items():
        print(f"{notes:,} notes: {question:32}{median(own):.2f} s, {median(own) / who:.2f} times who")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("log", nargs="?", type=Path, default=LOGS / "plant")
    parser.add_argument("--no-roster", action="store_true")
    parser.add_argument("--true-facts", action="store_true", help="answer from the notes' labels")
    parser.add_argument("--notes", type=int, default=0, help="also time grouped questions over this many notes")
    parser.add_argument("--details", action="store_true", help="print each question that is not answered right")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        log, roster = options.log, None if options.no_roster else options.log / "roster.csv"
        pack = create_pack(Path(folder) / log.name, log / "train.csv", reads="observations", roster=roster)
        normalizer = SemanticNormalizer(pack, progress=False)
        engine = engine_for(log, normalizer, Path(folder) / "facts.sqlite", true_facts=options.true_facts)
        score(log, engine, details=options.details)
        if options.notes:
            time_groups(log, normalizer, options.notes, Path(folder))


if __name__ == "__main__":
    main()
