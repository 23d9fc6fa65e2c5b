"""Start from a Rasa file, then add a label that has only a description.

Expected output:
    slots: ['order']
    where has my package got to? -> track_order
    what time do you close on Sundays? -> opening_hours
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from canonfact import SemanticNormalizer, create_pack

NLU = """
nlu:
- intent: track_order
  examples: |
    - where is my parcel
    - has order [5512](order) shipped yet
- intent: refund
  examples: |
    - I want my money back
    - please refund order [871](order)
"""

with TemporaryDirectory() as folder:
    (nlu := Path(folder, "nlu.yml")).write_text(NLU, encoding="utf-8")
    pack = create_pack(Path(folder, "shop"), nlu, overwrite=True)
    create_pack(pack, {"opening_hours": {"description": "Asks when the shop opens or closes."}}, add=True)

    normalizer = SemanticNormalizer(pack)
    print("slots:", list(normalizer.pack.slots))
    for text in ("where has my package got to?", "what time do you close on Sundays?"):
        print(text, "->", normalizer.normalize(text).best.value)
