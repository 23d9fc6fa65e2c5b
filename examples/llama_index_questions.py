"""Ask who, how many and when over all the notes, with no LLM, and filter on slots.

Expected output:
    2: Hugo, Léa. Read as: HEALTH_STATUS=FEVER, 2026-03-09 to 2026-03-15.
    2026-02-20, 2026-03-10. Read as: HEALTH_STATUS=FEVER, Léa.
    I can't answer that from the facts: the facts don't record 'home'.
    ['Zoé'] ['No fever today, slept well']
    {'accepted': 5, 'denied': 1}
    Ann. Read as: INTENT=book_table, date=2026-03-13.
    Bob. Read as: INTENT=book_table, people=2.
"""

from pathlib import Path

from llama_index.core import Document

from canonfact import SemanticNormalizer
from canonfact.integrations.llama_index import FactQueryEngine

notes = [
    ("Léa", "2026-02-20", "Feverish after lunch"),
    ("Léa", "2026-03-10", "Has a fever and a cough"),
    ("Hugo", "2026-03-11", "A 39,2 de température"),
    ("Zoé", "2026-03-11", "No fever today, slept well"),
]
documents = [Document(text=text, metadata={"child": child, "day": day}) for child, day, text in notes]
engine = FactQueryEngine.from_documents(
    documents, normalizer=SemanticNormalizer("nursery"), subject_key="child", date_key="day", now="2026-03-12"
)

print(engine.query("How many children had a fever this week?"))
print(engine.query("when did lea have a fevr"))
print(engine.query("Who had a fever at home?"))
response = engine.query("Who did not have a fever?")
print(response.metadata["subjects"], [node.text for node in response.source_nodes])
print(engine.to_dataframe().status.value_counts().to_dict())

# "Tomorrow" in a message counts from that message's day.
messages = [("Ann", "2026-03-12", "a table for four tomorrow"), ("Bob", "2026-03-10", "book a table for two tomorrow")]
bookings = FactQueryEngine.from_documents(
    [Document(text=text, metadata={"guest": guest, "day": day}) for guest, day, text in messages],
    normalizer=SemanticNormalizer(Path(__file__).parent / "booking"),
    subject_key="guest",
    date_key="day",
    now="2026-03-12",
)
print(bookings.query("Who booked a table for Friday?"))
print(bookings.ask("Who booked a table?", slots={"people": 2}))
