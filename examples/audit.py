"""An audit finds the slips in a spreadsheet of examples.

Expected output:
    wrong: "I can't remember my password" is INTENT=refund but reads as INTENT=login
    twice: "Where is my parcel?" is INTENT=delivery and INTENT=login
    thin: INTENT=gift_card has 1 example
"""

import csv
import tempfile
from pathlib import Path

from canonfact import audit_pack, create_pack

with (Path(__file__).parent / "notebook" / "train.csv").open(encoding="utf-8", newline="") as file:
    rows = list(csv.DictReader(file))
slips = [
    ("I can't remember my password", "refund"),
    ("Where is my parcel?", "login"),
    ("Do you sell vouchers?", "gift_card"),
]

with tempfile.TemporaryDirectory() as folder:
    audit = audit_pack(create_pack(Path(folder) / "support", [*rows, *slips]))

for suspect in audit.wrong_labels:
    if suspect.probability >= 0.5:  # The list goes on to slighter doubts.
        print(f'wrong: "{suspect.text}" is {suspect.label} but reads as {suspect.suggested}')
for duplicate in audit.duplicates:
    print(f'twice: "{duplicate.text}" is {" and ".join(duplicate.labels)}')
for thin in audit.need_examples:
    print(f"thin: {thin.label} has {thin.examples} example")
