import json
from datetime import date

import pytest

from canonfact import CanonicalFact, InputError, SemanticNormalizer, Slot
from canonfact.query.answers import Answerer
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
        answer = answerer.answer(question, TODAY, checked_slots(slots, normalizer.pack))
        return answer.kind and answer.subjects

    assert who("Who fell?") == ["Ann", "Bob", "Cy", "Di"]
    assert who("who fell in the sitting room") == who("Who fell?", place="Sitting room") == ["Ann"]
    assert who("who fell in room 12") == who("Who fell?", room=12) == ["Cy"]
    assert who("who fell in the hall") == []
    assert who("who fell in the kitchen") is who("who fell, but not in the garden") is None
    assert who("who fell in the garden or the lounge") is who("who fell in a room above 12") is None
    with pytest.raises(InputError, match="did you mean place"):
        who("Who fell?", plase="hall")
