"""One training, from top to bottom: learn without the held-out examples, calibrate on them, then finish with all."""

import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import repeat
from pathlib import Path
from random import Random

from canonfact._util import Progress
from canonfact.encoder import load_encoder
from canonfact.evaluation.metrics import scores
from canonfact.normalizer import SemanticNormalizer
from canonfact.pack import Exemplar, Pack
from canonfact.pack.trained import UNUSED_FILE, Manifest, StoredModel, example_key, model_file, write_model
from canonfact.reading import Reader
from canonfact.training.batches import batches
from canonfact.training.composer import Composer
from canonfact.training.data import TrainingData, gather
from canonfact.training.held_out import HeldOutEvaluation, cases, composed, weakest
from canonfact.training.learner import Learner
from canonfact.training.report import Comparison, TrainingReport, helped, is_clearly_worse
from canonfact.training.schedule import MIN_STEPS, Schedule, default_minutes, planned_steps
from canonfact.training.slots import SlotTexts
from canonfact.training.trainable import TrainableEncoder, usable

_EVALUATION_AT = 65  # In percent of the steps.
_CATCHING_UP = 2.5


@dataclass
class Run:
    reader: Reader
    model: str
    device: str | None
    minutes: float | None
    random: Random
    progress: Progress
    scratch: Path
    force: bool

    def carry_out(self, examples: dict[Exemplar, bool], corrections: int, home: Path) -> TrainingReport:
        device = usable(self.device or "cpu")
        load_encoder(self.model, progress=self.progress)  # First, since a conversion needs much memory too.
        pack, encoder = self.reader.pack, TrainableEncoder(self.model, device, self.progress)
        started = time.monotonic()  # A model's download and conversion happen once, and are not counted.
        self.progress.say(f"reading {len(examples)} examples, and trying the untrained reader")
        evaluation = HeldOutEvaluation(pack, examples, self.model, self.scratch)
        data = gather(self.reader, examples, encoder.embed, evaluation.claimed)
        rows = evaluation.rows, composed(data, pack.lexicon.reads, self.random)
        untrained = [cases(evaluation.untrained, own) for own in rows]
        # What follows the steps takes about as long as what came before them, and two exports.
        seconds = 60 * (self.minutes or default_minutes(len(examples))) - 2.5 * (time.monotonic() - started) - 25
        slots = SlotTexts(self.reader.parser, self.random)
        pace = encoder.steps_a_second / (2 if slots.numbers else 1)
        schedule = Schedule(planned_steps(len(examples), self.minutes, pace), seconds)
        learner = Learner(encoder, data, len(slots.numbers))
        for percent in self.progress.track(self._learn(learner, data, slots, schedule), 100, "training"):
            if percent == _EVALUATION_AT:
                early = StoredModel.of(self._manifest(evaluation.pack, data, encoder, evaluation), encoder.graph())
                background = [row.text for row in data.background if row.held_out]
                calibrated = {"weights": evaluation.weights(evaluation.normalizer(early), background)}
                normalizer = evaluation.normalizer(
                    early._replace(manifest=early.manifest.model_copy(update=calibrated))
                )
                trained = [cases(normalizer, own) for own in rows]
        held_out, longer = (
            Comparison(untrained=scores(before), trained=scores(after))
            for before, after in zip(untrained, trained, strict=True)
        )
        in_force = self.force or not (schedule.taken < MIN_STEPS or is_clearly_worse(untrained[0], trained[0]))
        self.progress.say("storing the model" + ", and indexing the pack with it" * in_force)
        manifest = self._manifest(pack, data, encoder, evaluation).model_copy(update=calibrated)
        file = self._keep(StoredModel.of(manifest, encoder.graph()), home, in_force=in_force)
        return TrainingReport(
            pack=pack.id,
            model=self.model,
            file=file,
            size=file.stat().st_size,
            examples=len(pack.exemplars),
            corrections=corrections,
            steps=schedule.taken,
            seconds=round(time.monotonic() - started, 1),
            hurried=schedule.taken < schedule.steps,
            held_out=held_out,
            composed=longer,
            weakest=weakest([*trained[0], *trained[1]]),
            helped=helped(held_out, longer),
            in_force=in_force,
        )

    def _learn(self, learner: Learner, data: TrainingData, slots: SlotTexts, schedule: Schedule) -> Iterator[int]:
        """Yields each percent once it is done."""
        kind, tokenizer = self.reader.pack.lexicon.reads, learner.encoder.words.tokenizer
        early = batches(
            Composer(data.only(held_out=False), kind, self.random, vary=slots.varied).text, tokenizer, self.random
        )
        late = batches(Composer(data, kind, self.random, _CATCHING_UP, slots.varied).text, tokenizer, self.random)
        marked = batches(slots.text, tokenizer, self.random) if slots.numbers else repeat(None)
        for percent in range(1, 101):
            for done in schedule.until(percent / 100):
                learner.step(next(early if percent <= _EVALUATION_AT else late), done, next(marked))
            yield percent

    def _manifest(
        self, pack: Pack, data: TrainingData, encoder: TrainableEncoder, evaluation: HeldOutEvaluation
    ) -> Manifest:
        model, inside = Path(self.model), pack.folder and pack.folder.resolve()
        return Manifest(
            model=model.relative_to(inside).as_posix() if inside and model.is_relative_to(inside) else self.model,
            word_table=encoder.words.checksum,
            reads=pack.lexicon.reads,
            labels=data.labels,
            kernel=(evaluation.kernel.sharpness, evaluation.kernel.wording_share),
            keyword_curves=evaluation.keyword_curves,
            examples=[example_key(each.text, each.labels) for each in pack.exemplars],
        )

    def _keep(self, model: StoredModel, home: Path, *, in_force: bool) -> Path:
        """The index comes first, so that nothing is left to fail once the earlier model is gone."""
        pack = self.reader.pack
        unused = model_file(pack, home).with_name(UNUSED_FILE)
        if not in_force:
            write_model(unused, model)
            return unused
        elsewhere = model._replace(manifest=model.manifest.model_copy(update={"model": self.model}))
        write_model(model_file(draft := replace(pack, folder=self.scratch), home), elsewhere)
        SemanticNormalizer(draft, home=home, progress=False).build_index()
        write_model(file := model_file(pack, home), model)
        with suppress(OSError):
            unused.unlink()
        return file
