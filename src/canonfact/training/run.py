"""One training, from top to bottom: learn without the held-out examples, calibrate on them, then finish with all."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import repeat
from pathlib import Path
from random import Random

from canonfact._util import Progress
from canonfact.encoder import load_encoder
from canonfact.evaluation.metrics import scores
from canonfact.normalizer import SemanticNormalizer
from canonfact.pack import Exemplar, Pack
from canonfact.pack.trained import Manifest, StoredModel, example_key, model_file, write_model
from canonfact.text import Parser
from canonfact.training.batches import batches
from canonfact.training.body import Body, usable
from canonfact.training.composer import Composer
from canonfact.training.learner import Learner
from canonfact.training.material import Material, gather
from canonfact.training.report import Comparison, TrainingReport, helped
from canonfact.training.schedule import Schedule, default_minutes, planned_steps
from canonfact.training.slots import SlotTexts
from canonfact.training.trial import Trial, calibration, weakest

_TRIAL_AT = 65  # In percent of the steps.
_CATCHING_UP = 2.5


@dataclass
class Run:
    parser: Parser
    model: str
    device: str | None
    minutes: float | None
    random: Random
    progress: Progress
    scratch: Path

    def carry_out(self, examples: dict[Exemplar, bool], corrections: int, home: Path) -> TrainingReport:
        device = usable(self.device or "cpu")
        load_encoder(self.model, progress=self.progress)  # First, since a conversion needs much memory too.
        pack, body = self.parser.pack, Body(self.model, device, self.progress)
        started = time.monotonic()  # A model's download and conversion happen once, and are not counted.
        self.progress.say(f"reading {len(examples)} examples, and trying the untrained reader")
        material = gather(self.parser, examples, body.embed)
        trial = Trial(pack, material, self.model, self.scratch, self.random)
        untrained = trial.run()
        # What follows the steps takes about as long as what came before them, and two exports.
        seconds = 60 * (self.minutes or default_minutes(len(examples))) - 2.5 * (time.monotonic() - started) - 25
        slots = SlotTexts(self.parser, self.random)
        pace = body.steps_a_second / (2 if slots.numbers else 1)
        schedule = Schedule(planned_steps(len(examples), self.minutes, pace), seconds)
        learner = Learner(body, material, len(slots.numbers))
        for percent in self.progress.track(self._learn(learner, material, slots, schedule), 100, "training"):
            if percent == _TRIAL_AT:
                early = StoredModel.of(self._manifest(trial.pack, material, body, trial), *learner.export())
                curve = calibration(*trial.run(early))
                trained = trial.run(early._replace(manifest=early.manifest.model_copy(update={"curve": curve})))
        self.progress.say("storing the model, and indexing the pack with it")
        manifest = self._manifest(pack, material, body, trial).model_copy(update={"curve": curve})
        file = self._keep(StoredModel.of(manifest, *learner.export()), home)
        held_out, composed = (
            Comparison(untrained=scores(before), trained=scores(after))
            for before, after in zip(untrained, trained, strict=True)
        )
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
            composed=composed,
            weakest=weakest([*trained[0], *trained[1]]),
            helped=helped(held_out, composed),
        )

    def _learn(self, learner: Learner, material: Material, slots: SlotTexts, schedule: Schedule) -> Iterator[int]:
        """Yields each percent once it is done."""
        kind, tokenizer = self.parser.pack.lexicon.reads, learner.body.words.tokenizer
        early = batches(
            Composer(material.only(held_out=False), kind, self.random, vary=slots.varied).text, tokenizer, self.random
        )
        late = batches(Composer(material, kind, self.random, _CATCHING_UP, slots.varied).text, tokenizer, self.random)
        marked = batches(slots.text, tokenizer, self.random) if slots.numbers else repeat(None)
        for percent in range(1, 101):
            for done in schedule.until(percent / 100):
                learner.step(next(early if percent <= _TRIAL_AT else late), done, next(marked))
            yield percent

    def _manifest(self, pack: Pack, material: Material, body: Body, trial: Trial) -> Manifest:
        model, inside = Path(self.model), pack.folder and pack.folder.resolve()
        return Manifest(
            model=model.relative_to(inside).as_posix() if inside and model.is_relative_to(inside) else self.model,
            word_table=body.words.checksum,
            reads=pack.lexicon.reads,
            language=material.language,
            labels=material.labels,
            negative=material.negative,
            kernel=(material.kernel.sharpness, material.kernel.wording_share),
            keyword_curves=trial.keyword_curves,
            examples=[example_key(each.text, each.labels) for each in pack.exemplars],
        )

    def _keep(self, model: StoredModel, home: Path) -> Path:
        """The index comes first, so that nothing is left to fail once the earlier model is gone."""
        pack = self.parser.pack
        elsewhere = model._replace(manifest=model.manifest.model_copy(update={"model": self.model}))
        write_model(model_file(draft := replace(pack, folder=self.scratch), home), elsewhere)
        SemanticNormalizer(draft, home=home, progress=False).build_index()
        write_model(file := model_file(pack, home), model)
        return file
