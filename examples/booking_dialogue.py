"""A booking dialogue that asks for what is missing.

Expected output:
    user: I'd like a table on the terrace tomorrow
    bot: For how many?
    user: 13
    bot: At what time?
    user: quarter to eight in the evening
    bot: Booked: seating=outside, date=2026-03-06, people=13, time=19:45
    user: make it Sunday instead
    bot: Booked: seating=outside, date=2026-03-08, people=13, time=19:45
"""

from pathlib import Path

from canonfact import SemanticNormalizer

QUESTIONS = {"people": "For how many?", "date": "On which day?", "time": "At what time?"}
TURNS = ["I'd like a table on the terrace tomorrow", "13", "quarter to eight in the evening", "make it Sunday instead"]

normalizer = SemanticNormalizer(Path(__file__).with_name("booking"))
booking, requested = {}, []
for at, turn in enumerate(TURNS):
    print(f"user: {turn}")
    (fact,) = normalizer.normalize(turn, history=TURNS[:at], requested=requested, now="2026-03-05T09:00").facts
    booking |= {slot.name: slot.value for slot in fact.slots}
    requested = fact.missing[:1]
    details = ", ".join(f"{name}={value}" for name, value in booking.items())
    print(f"bot: {QUESTIONS[requested[0]]}" if requested else f"bot: Booked: {details}")
