"""A small pack, and labelled traffic for it. They are read with an encoder that needs no model."""

import json
import random
from itertools import product

from processes import LEXICON

from canonfact.pack.reviews import Review, editing_reviews

_OPENINGS = ["hello", "hi there", "good morning", "dear team", "urgent", "quick one", "sorry", "hey"]
_CLOSINGS = ["today", "this week", "right away", "as promised", "for my mother", "from monday"]
_ASKS = {
    "REFUND": ["refund my order", "money back wanted"],
    "TRACK": ["where is the parcel", "track the delivery"],
    "CANCEL": ["cancel my subscription", "end the membership"],
}
TRAFFIC = [
    (f"{opening} {ask} {closing}", f"INTENT={value}")
    for value, asks in _ASKS.items()
    for opening, ask, closing in product(_OPENINGS, asks, _CLOSINGS)
]
random.Random(0).shuffle(TRAFFIC)


def new_pack(folder):
    folder.mkdir()
    (folder / "lexicon.json").write_text(json.dumps(LEXICON), encoding="utf-8")
    return folder


def add_reviews(folder, rows, **fields):
    with editing_reviews(folder) as reviews:
        for text, label in rows:
            reviews.put(Review(text=text, labels=(label,) if label else (), **fields))
