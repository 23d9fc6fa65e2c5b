import json
from datetime import date
from pathlib import Path

import pytest
from llama_index.core import Document

from canonfact import CanonicalFact, InputError, SemanticNormalizer, Slot, create_pack
from canonfact.integrations.llama_index import FactQueryEngine
from canonfact.query.answers import Answerer
from canonfact.query.phrasebook import phrasebook_for
from canonfact.query.slots import checked_slots
from canonfact.query.store import FactStore, Note

pytestmark = pytest.mark.slow

TODAY = date(2026, 3, 12)
LEXICON = {
    "format": 2,
    "reads": "observations",
    "dimensions": {"INCIDENT": {"values": {"FALL": {"keywords": ["fall"], "examples": ["fell", "had a fall"]}}}},
    "slots": {"place": {"values": {"lounge": ["sitting room"], "garden": [], "hall": []}}, "room": {"type": "number"}},
}


def fall(who, **slots):
    given = [Slot(name=name, value=value, text=str(value)) for name, value in slots.items()]
    return Note(
        who, who, TODAY, {"accepted": [CanonicalFact(subjects=[who], dimension="INCIDENT", value="FALL", slots=given)]}
    )


def test_a_slots_value_narrows_a_question(tmp_path, warm_home):
    (folder := tmp_path / "falls").mkdir()
    (folder / "lexicon.json").write_text(json.dumps(LEXICON))
    normalizer, store = SemanticNormalizer(folder, home=warm_home, progress=False), FactStore(None, "falls")
    store.put([fall("Ann", place="lounge"), fall("Bob", place="garden"), fall("Cy", room=12.0), fall("Di")])
    answerer = Answerer(store, normalizer.pack, normalizer.read_query)

    def who(question, **slots):
        answer = answerer.answer(question, phrasebook_for(question), TODAY, checked_slots(slots, normalizer.pack))
        return answer.kind and answer.subjects

    assert who("Who fell?") == ["Ann", "Bob", "Cy", "Di"]
    assert who("who fell in the sitting room") == who("Who fell?", place="Sitting room") == ["Ann"]
    assert who("who fell in room 12") == who("Who fell?", room=12) == ["Cy"]
    assert who("who fell in the hall") == who("who fell in room 7") == []
    assert who("who had 12 falls") is None
    assert who("who fell in the kitchen") is who("who fell, but not in the garden") is None
    assert who("who fell in the garden or the lounge") is who("who fell in a room above 12") is None
    with pytest.raises(InputError, match="did you mean place"):
        who("Who fell?", plase="hall")


@pytest.fixture(scope="module")
def bookings(warm_home):
    normalizer = SemanticNormalizer(Path(__file__).parents[2] / "examples/booking", home=warm_home, progress=False)
    messages = [
        ("Ann", "2026-03-05", "a table for four tomorrow at 8pm on the terrace"),
        ("Bob", "2026-03-10", "book a table for two on Friday"),
        ("Cy", "2026-03-11", "please cancel reservation KT-2041"),
        ("Di", "2026-03-11", "I need a taxi from Leeds to York"),
    ]
    documents = [Document(text=text, metadata={"diner": who, "day": day}) for who, day, text in messages]
    return FactQueryEngine.from_documents(documents, normalizer, subject_key="diner", date_key="day", now=TODAY)


@pytest.mark.parametrize(
    ("question", "subjects"),
    [
        ("Which diner booked a table for four?", ["Ann"]),
        ("How many tables were booked for 2 people?", ["Bob"]),
        ("Did any diner book a table at 8pm?", ["Ann"]),
        ("Who booked a table outside?", ["Ann"]),
        ("Who booked a table for Friday?", ["Bob"]),
        ("Who booked a table for 6 March 2026?", ["Ann"]),
        ("Who booked a table last week?", ["Ann"]),
        ("Qui a réservé une table pour demain ?", ["Bob"]),
        ("Who cancelled KT-2041?", ["Cy"]),
        ("Who ordered a taxi from Leeds?", ["Di"]),
        ("Who ordered a taxi to Leeds?", []),
        ("Who ordered a taxi to Bristol?", []),
        ("Who ordered a taxi near Leeds?", None),
        ("Who booked a table on the terrace?", ["Ann"]),
        ("Who booked a table not outside?", None),
        ("Who booked a table for two or four?", None),
        ("Who booked a table for over 2?", None),
        ("Who booked a table for more than 2 people?", None),
        ("How many vegetarians booked a table?", None),
        ("Who booked a table around 8pm?", None),
        ("Who booked a table for next week?", None),
    ],
)
def test_a_question_names_slots_by_their_type_and_role(bookings, question, subjects):
    found = bookings.query(question).metadata
    assert (found["subjects"] if found["answered"] else None) == subjects


def test_a_filters_value_may_be_in_words(bookings):
    for slots, who in (({"time": "8pm", "people": "four"}, "Ann"), ({"date": "tomorrow", "people": "2.0"}, "Bob")):
        assert bookings.ask("Who booked a table?", slots=slots).metadata["subjects"] == [who]


def test_a_verb_that_every_value_has_asks_for_their_dimension(tmp_path, warm_home):
    examples = {
        "MEAL=all": ["ate everything", "ate all his breakfast"],
        "MEAL=some": ["ate half her breakfast", "part of the meal eaten"],
        "MEAL=none": ["ate nothing", "didn't eat"],
        "WALK=done": ["had a walk"],
    }
    normalizer = SemanticNormalizer(create_pack(tmp_path / "p", examples, reads="observations"), home=warm_home)
    answerer = Answerer(FactStore(None, "p"), normalizer.pack, normalizer.read_query)
    questions = ("who did eat", "who didn't eat", "who ate nothing")
    asked = [answerer.answer(each, phrasebook_for(each), TODAY).asked for each in questions]
    assert asked == [["MEAL"], ["not MEAL"], ["MEAL=none"]]
