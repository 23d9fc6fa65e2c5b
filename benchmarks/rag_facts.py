"""Who, how many and when: FactQueryEngine against a perfect reader of what vector search retrieves.

The notes are dealt out over the 28 days up to TODAY. Vector search is given each question's period as a filter, and its
answer is worked out from the true labels of the notes that it finds, which is the most that an LLM could make of them.
"""

import json
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path
from statistics import mean, median

from llama_index.core import VectorStoreIndex
from llama_index.core.schema import TextNode

from canonfact import Label, SemanticNormalizer
from canonfact.integrations.llama_index import FactQueryEngine, LocalEmbedding
from canonfact.text import fold

TODAY, DAYS, TOPS = date(2026, 3, 12), 28, (2, 10, 30)


def lines(file):
    return [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]


def as_nodes(notes, copy=0):
    return [
        TextNode(
            id_=f"{copy}-{at}", text=note["text"], metadata={"day": note["day"]}, excluded_embed_metadata_keys=["day"]
        )
        for at, note in enumerate(notes)
    ]


def items(entry, facts):
    """What a question lists or counts, from (node, day, subject) triples."""
    if entry["wants"] == "times":
        return set(facts)
    return {day if entry["wants"] == "when" else who for _, day, who in facts} - {""}


def true_items(entry, notes, ids, pack):
    wanted = {label for reference in entry["relevant"] for label in pack.select(reference)}
    facts = [
        (id_, notes[id_]["day"], fold(who))
        for id_ in ids
        for fact in notes[id_]["facts"]
        for who in fact["subjects"] or [""]
        if Label(fact["dimension"], fact["value"]) in wanted
    ]
    return items(entry, facts)


def scored(entry, found, true, count=None):
    """Whether the list or the count is exactly right, and the F1 of what was listed or counted."""
    exact = (
        (len(found) if count is None else count) == len(true)
        if entry["wants"] in ("subjects", "times")
        else found == true
    )
    return exact, 2 * len(found & true) / (len(found) + len(true)) if found or true else 1.0


def compare(normalizer, notes_file, questions_file, *, copies, details):
    listed = [note | {"day": str(TODAY - timedelta(at % DAYS))} for at, note in enumerate(lines(notes_file))]
    nodes, entries, pack = as_nodes(listed), lines(questions_file), normalizer.pack
    notes = {node.node_id: note for node, note in zip(nodes, listed, strict=True)}
    retriever = VectorStoreIndex(nodes, embed_model=LocalEmbedding()).as_retriever(similarity_top_k=len(nodes))
    engine = FactQueryEngine.from_nodes(nodes, normalizer, date_key="day", now=TODAY)

    scores, declined = {}, {True: [], False: []}
    for entry in entries:
        response = engine.query(entry["question"])
        answer, answerable = response.metadata, entry["wants"] != "nothing"
        declined[answerable].append(not answer["answered"])
        if answerable:
            first, last = entry.get("period", ("0", "9"))
            ranked = [
                each.node_id for each in retriever.retrieve(entry["question"]) if first <= each.metadata["day"] <= last
            ]
            true = true_items(entry, notes, ranked, pack)
            for top in TOPS:
                found = true_items(entry, notes, ranked[:top], pack)
                scores.setdefault(f"vector search, top {top}", []).append(scored(entry, found, true))
            found = items(entry, [(f.node_id, str(f.date), fold("".join(f.subjects))) for f in answer["facts"]])
            own = scored(entry, found, true, answer["count"]) if answer["answered"] else (False, 0.0)
            scores.setdefault("FactQueryEngine", []).append(own)
        if details:
            print(f"{own[1]:.2f} {own[0]:d}" if answerable else "     -", entry["question"], "|", str(response)[-110:])

    print(f"{len(notes)} notes, {len(declined[True])} questions\n{'':24}exact  F1")
    for name, own in scores.items():
        print(f"{name:24}{mean(exact for exact, _ in own):.2f}   {mean(f1 for _, f1 in own):.2f}")
    print(
        f"declined: {sum(declined[True])} of those, and {sum(declined[False])} of {len(declined[False])} unanswerable"
    )
    if copies:
        time_at_scale(
            normalizer, listed, [entry["question"] for entry in entries if entry["wants"] != "nothing"], copies
        )


def time_at_scale(normalizer, notes, questions, copies):
    uncached = SemanticNormalizer(normalizer.pack, cache_size=0)
    uncached.normalize(questions[0])
    started = time.perf_counter()
    list(uncached.normalize_many(note["text"] for note in notes))
    reading = (time.perf_counter() - started) * copies
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "facts.sqlite"
        nodes = (node for copy in range(copies) for node in as_nodes(notes, copy))
        FactQueryEngine.from_nodes(nodes, normalizer, path=file, date_key="day")
        engine, seconds = FactQueryEngine(uncached, path=file, now=TODAY), []
        for question in questions:
            started = time.perf_counter()
            engine.query(question)
            seconds.append(time.perf_counter() - started)
        print(f"{copies * len(notes):,} notes, {file.stat().st_size / 1e6:.0f} MB; to read them: {reading:.0f} s")
    for name, own in (("median", median(seconds)), ("slowest", max(seconds))):
        print(f"{name} answer {own:.2f} s, 1/{reading / own:,.0f} of that")
