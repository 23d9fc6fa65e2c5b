"""Precision at 5 of a VectorStoreIndex, with and without FactPostprocessor over the same top 30.

    python benchmarks/rag.py [NOTES] [--questions FILE] [--pack NAME_OR_DIR] [--details]
    python benchmarks/rag.py --facts [--copies 250]    # who, how many and when: FactQueryEngine against vector search

A note is relevant if its labels hold one of the question's `relevant` values or dimensions.
"""

import argparse
import json
from pathlib import Path
from statistics import mean

from llama_index.core import VectorStoreIndex
from llama_index.core.schema import TextNode
from rag_facts import compare

from canonfact import SemanticNormalizer
from canonfact.integrations.llama_index import FactPostprocessor, LocalEmbedding
from canonfact.io.labelled import labelled_rows

HERE = Path(__file__).parent
RETRIEVED, KEPT = 30, 5


def precision(nodes, relevant):
    return sum(each.node_id in relevant for each in nodes[:KEPT]) / KEPT


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("notes", nargs="?", type=Path, default=HERE / "data" / "nursery_dev.jsonl")
    parser.add_argument("--questions", type=Path)
    parser.add_argument("--facts", action="store_true", help="ask who, how many and when")
    parser.add_argument("--copies", type=int, default=0, help="with --facts, time answers over this many copies")
    parser.add_argument("--pack", default="nursery")
    parser.add_argument("--details", action="store_true", help="print a line for each question")
    options = parser.parse_args()

    normalizer = SemanticNormalizer(options.pack)
    if options.facts:
        questions = options.questions or HERE / "rag_fact_questions.jsonl"
        compare(normalizer, options.notes, questions, copies=options.copies, details=options.details)
        return
    pack, rows = normalizer.pack, labelled_rows(options.notes)
    labels = {str(at): set(map(pack.label, row.labels)) for at, row in enumerate(rows)}
    nodes = [TextNode(id_=str(at), text=row.text) for at, row in enumerate(rows)]
    retriever = VectorStoreIndex(nodes, embed_model=LocalEmbedding()).as_retriever(similarity_top_k=RETRIEVED)
    postprocessor = FactPostprocessor(normalizer=normalizer)

    scores = []
    for entry in map(
        json.loads, (options.questions or HERE / "rag_questions.jsonl").read_text(encoding="utf-8").splitlines()
    ):
        wanted = {label for reference in entry["relevant"] for label in pack.select(reference)}
        relevant = {note for note, stated in labels.items() if stated & wanted}
        retrieved = retriever.retrieve(entry["question"])
        reranked = postprocessor.postprocess_nodes(retrieved, query_str=entry["question"])
        ideal = sorted(retrieved, key=lambda each: each.node_id not in relevant)
        scores.append([precision(order, relevant) for order in (retrieved, reranked, ideal)])
        if options.details:
            print(*(f"{score:.1f}" for score in scores[-1]), entry["question"])

    before, after, ceiling = map(mean, zip(*scores, strict=True))
    print(f"{len(rows)} notes, {len(scores)} questions, precision at {KEPT} over the same top {RETRIEVED}")
    print(f"vector search alone    {before:.3f}")
    print(f"with FactPostprocessor {after:.3f}")
    print(f"best possible order    {ceiling:.3f}")
    if before < 1:
        print(f"errors gone            {(after - before) / (1 - before):.0%}")
    print(f"questions better {sum(b < a for b, a, _ in scores)}, worse {sum(b > a for b, a, _ in scores)}")


if __name__ == "__main__":
    main()
