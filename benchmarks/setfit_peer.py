"""SetFit with its defaults, for as many steps as fit in a given CPU time. It needs an environment of its own:

    python3 -m venv setfit && setfit/bin/pip install setfit==1.2.0
    setfit/bin/python benchmarks/setfit_peer.py FOLDER MODEL CPU_SECONDS

The time is all for its steps: loading, and the steps that are timed to plan the rest, come on top.
"""

import json
import sys
import tempfile
import time
from pathlib import Path
from statistics import fmean

from datasets import Dataset
from peer import read_rows
from setfit import SetFitModel, Trainer, TrainingArguments
from transformers import TrainerCallback

TIMED_STEPS = 12


class Clock(TrainerCallback):
    def __init__(self) -> None:
        self.ticks: list[float] = []

    def on_step_end(self, *_: object, **__: object) -> None:
        self.ticks.append(time.process_time())


def fitted(name: str, rows: list[tuple[str, str]], steps: int) -> tuple[SetFitModel, list[float]]:
    model, clock = SetFitModel.from_pretrained(name, device="cpu"), Clock()
    examples = Dataset.from_list([{"text": text, "label": label} for text, label in rows])
    with tempfile.TemporaryDirectory() as scratch:
        # 20 pairs an example is the setting of its paper. Left out, it would list every pair.
        settings = {"max_steps": steps, "num_iterations": 20, "save_strategy": "no", "report_to": "none"}
        arguments = TrainingArguments(output_dir=scratch, show_progress_bar=False, **settings)
        Trainer(model=model, args=arguments, train_dataset=examples, callbacks=[clock]).train()
    return model, clock.ticks


def main(folder: str, name: str, seconds: str) -> None:
    train, test = ([row for row in read_rows(Path(folder, file)) if row[1]] for file in ("train.csv", "test.csv"))
    _, ticks = fitted(name, train, TIMED_STEPS)
    steps = round(float(seconds) / ((ticks[-1] - ticks[1]) / (len(ticks) - 2)))
    model, ticks = fitted(name, train, steps)
    found = model.predict([text for text, _ in test])
    right = fmean(str(label) == wanted for label, (_, wanted) in zip(found, test, strict=True))
    print(json.dumps({"top-1": right, "training": f"{len(ticks)} steps, {ticks[-1] - ticks[0]:.0f} CPU s"}))


if __name__ == "__main__":
    main(*sys.argv[1:])
