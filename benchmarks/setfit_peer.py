"""SetFit with its defaults, for as many steps as fit in a given CPU time. It needs an environment of its own:

    python3 -m venv setfit && setfit/bin/pip install setfit==1.2.0 datasets==3.6.0 pyarrow==20.0.0
    setfit/bin/python benchmarks/setfit_peer.py train.csv CPU_SECONDS < texts.json

For each text of the JSON list, it prints its labels' probabilities. Loading, and the steps that are timed to plan the
rest, come on top of the time.
"""

import json
import sys
import tempfile
import time
from pathlib import Path

from datasets import Dataset
from peer import MODEL, read_rows
from setfit import SetFitModel, Trainer, TrainingArguments
from transformers import TrainerCallback

TIMED_STEPS = 4


class Clock(TrainerCallback):
    def __init__(self) -> None:
        self.ticks: list[float] = []

    def on_step_end(self, *_: object, **__: object) -> None:
        self.ticks.append(time.process_time())


def fitted(texts: list[str], targets: list, steps: int) -> tuple[SetFitModel, list[float]]:
    strategy = "one-vs-rest" if isinstance(targets[0], list) else None
    model, clock = SetFitModel.from_pretrained(MODEL, device="cpu", multi_target_strategy=strategy), Clock()
    with tempfile.TemporaryDirectory() as scratch:
        # 20 pairs an example is the setting of its paper. Left out, it would list every pair.
        settings = {"max_steps": steps, "num_iterations": 20, "save_strategy": "no", "report_to": "none"}
        arguments = TrainingArguments(output_dir=scratch, show_progress_bar=False, **settings)
        examples = Dataset.from_dict({"text": texts, "label": targets})
        Trainer(model=model, args=arguments, train_dataset=examples, callbacks=[clock]).train()
    return model, clock.ticks


def main(file: str, seconds: str) -> None:
    texts, cells = map(list, zip(*read_rows(Path(file)), strict=True))
    several = any("|" in cell for cell in cells)
    labels = sorted({label for cell in cells for label in cell.split("|") if label or not several})
    targets = [[int(label in cell.split("|")) for label in labels] if several else labels.index(cell) for cell in cells]
    _, ticks = fitted(texts, targets, TIMED_STEPS)
    model, _ = fitted(texts, targets, round(float(seconds) * (len(ticks) - 1) / (ticks[-1] - ticks[0])))
    found = [dict(zip(labels, own, strict=True)) for own in model.predict_proba(json.load(sys.stdin)).tolist()]
    if not several:
        found = [{best: own[best]} if (best := max(own, key=own.get)) else {} for own in found]
    print(json.dumps(found))


if __name__ == "__main__":
    main(*sys.argv[1:])
