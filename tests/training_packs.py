"""Tiny packs, trained for a few steps on the small model."""

import json
from contextlib import contextmanager
from itertools import islice, permutations
from pathlib import Path
from typing import NamedTuple

import pytest
from processes import SMALL_MODEL

from canonfact import SemanticNormalizer, TrainingReport, create_pack, train
from canonfact.classifier import probes
from canonfact.encoder.tuned import TunedEncoder
from canonfact.index import builder

REQUESTS = {
    "refund": [
        "I want my money back", "please refund my order", "how do I get reimbursed", "give me a refund",
        "can you return my payment", "I need a refund for the lamp",
    ],
    "delivery": [
        "where is my parcel", "track my package", "when will the order be delivered", "has my parcel shipped",
        "can you find my delivery", "I need the tracking number",
    ],
    "password": [
        "I forgot my password", "help me log in", "reset my password", "please unlock my account",
        "I need a new login code", "how do I change my password",
    ],
    "invoice": [
        "send me an invoice", "I need a receipt", "can I have a copy of the bill", "please email the invoice",
        "where do I download my receipts", "I want proof of purchase",
    ],
}  # fmt: skip
NOTES = {
    "CARE=watered": [
        "watered the beds", "gave the pots a good soak", "Mia watered the seedlings", "hosed down the borders",
        "ran the sprinkler", "watering done",
    ],
    "CARE=pruned": [
        "pruned the roses", "cut back the hedge", "Tom trimmed the apple tree", "clipped the shrubs",
        "took off the dead branches", "pruning finished",
    ],
    "PEST=slugs": [
        "slugs on the lettuce", "found snails in the pots", "has a slug problem", "slime trails everywhere",
        "slug damage", "saw slugs by the shed",
    ],
    "MOWER=broken": [
        "the mower wouldn't start", "mower not working", "couldn't get the mower going", "the mower is broken",
        "no power from the mower", "mower didn't run",
    ],
}  # fmt: skip
_SAID = {
    "ROOM=good": ["the room was lovely", "a spotless bedroom", "our suite was comfortable"],
    "ROOM=bad": ["the room was filthy", "a cramped bedroom", "our suite was not clean"],
    "STAFF=good": ["the staff were kind", "a helpful receptionist", "the porter was charming"],
    "STAFF=bad": ["the staff were rude", "a useless receptionist", "the porter was not helpful"],
}
REVIEWS = [(text, label) for label, texts in _SAID.items() for text in texts] + [
    (f"{one} and {other}", f"{first}|{second}")
    for first, second in permutations(_SAID, 2)
    if first[0] != second[0]
    for one, other in zip(_SAID[first], _SAID[second], strict=True)
]


class Trained(NamedTuple):
    folder: Path
    home: Path
    report: TrainingReport

    def open(self, **settings):
        return SemanticNormalizer(self.folder, **{"home": self.home, "progress": False, **settings})

    def edit(self, change):
        file = self.folder / "lexicon.json"
        lexicon = json.loads(file.read_text(encoding="utf-8"))
        change(lexicon)
        file.write_text(json.dumps(lexicon), encoding="utf-8")


@contextmanager
def shortened(steps, *, full_probes=False):
    """Most of a short training is the fitting of its probes, so a tuned encoder gets a tenth of the frames."""
    load, acts = builder.load_probes, probes._acts

    def load_roughly(embedder, progress):
        with pytest.MonkeyPatch.context() as patch:
            if isinstance(embedder.encoder, TunedEncoder) and not full_probes:
                patch.setattr(probes, "_acts", lambda files: islice(acts(files), 0, None, 10))
            return load(embedder, progress)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("canonfact.training.run.planned_steps", lambda *_: steps)
        patch.setattr(builder, "load_probes", load_roughly)
        yield


def briefly(pack, steps, *, full_probes=False, **settings):
    with shortened(steps, full_probes=full_probes):
        return train(pack, **{"model": SMALL_MODEL, "progress": False, "force": True, **settings})


def trained(scratch, examples, reads, steps):
    """Only requests use the probe of speech acts."""
    folder, home = create_pack(scratch / "pack", examples, reads=reads), scratch / "home"
    return Trained(folder, home, briefly(folder, steps, full_probes=reads == "requests", home=home))


def values(normalizer, text, **settings):
    result = normalizer.normalize(text, **settings)
    assert not result.degraded
    return [fact.value for fact in result.facts]


def ruled_out(normalizer, text):
    return {(each.fact.value, each.rule) for each in normalizer.normalize(text).rejected if each.rule != "gate"}
