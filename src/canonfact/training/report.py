"""What a training tells of itself."""

from collections.abc import Sequence
from pathlib import Path

from canonfact.core import Frozen
from canonfact.evaluation.cases import Case
from canonfact.evaluation.metrics import Scores
from canonfact.pack.trained import FILE
from canonfact.training.schedule import MIN_STEPS

_NOISE, _FEW_ROWS = 0.05, 20


class Comparison(Frozen):
    untrained: Scores
    trained: Scores

    @property
    def gain(self) -> float:
        return (self.trained.f1 or 0) - (self.untrained.f1 or 0)


class WeakLabel(Frozen):
    label: str
    f1: float
    confused_with: str | None


class TrainingReport(Frozen):
    pack: str
    model: str
    file: Path
    size: int
    """Of the file, in bytes."""
    examples: int
    corrections: int
    steps: int
    seconds: float
    hurried: bool
    """Whether the clock cut it short, so that the same seed may give another result."""
    held_out: Comparison
    """On examples that neither reader had seen at the time."""
    composed: Comparison
    """On longer texts made from those: joined, greeted, mistyped."""
    weakest: list[WeakLabel]
    helped: bool
    in_force: bool = True
    """False if it took only a few steps or is clearly worse. `file` then holds it, and the pack reads as before."""

    def __str__(self) -> str:
        corrections = f" and {self.corrections} correction(s)" if self.corrections else ""
        lines = [
            f"trained the pack {self.pack} on {self.examples} examples{corrections}: {self.steps} steps, "
            f"{self.seconds:.0f} s, {self.model}",
            f"model: {self.file} ({self.size / 1e6:.0f} MB)",
            "",
            f"{'F1 of accepted facts':<36}untrained  trained",
        ]
        for what, each in (("held-out examples", self.held_out), ("texts composed from those", self.composed)):
            before, after = ("-" if one.f1 is None else f"{one.f1:.2f}" for one in (each.untrained, each.trained))
            lines.append(f"{f'{each.trained.rows} {what}':<36}{before:>9}{after:>9}")
        lines += ["", "the weakest values, which more examples would help most:"] if self.weakest else []
        for weak in self.weakest:
            taken = f", taken for {weak.confused_with}" if weak.confused_with else ""
            lines.append(f"  {weak.label}: F1 {weak.f1:.2f}{taken}")
        if self.hurried:
            lines += ["", "time ran short, so it took fewer steps than planned; give it more minutes"]
        lines += ["", "training helped" if self.helped else "training did not help on the held-out examples"]
        if self.held_out.trained.rows < _FEW_ROWS:
            lines.append("so few held-out examples can't tell for sure: compare with `canonfact eval` on real text")
        if not self.in_force:
            cause = "it took too few steps" if self.steps < MIN_STEPS else "it is clearly worse"
            lines.append(f"the model is not in force, since {cause}, and the pack reads as before")
            lines.append(f"to use it anyway, rename {self.file.name} to {FILE}, or train with --force")
        elif not self.helped:
            lines.append("--remove goes back to the untrained reader")
        return "\n".join(lines)


def helped(held_out: Comparison, composed: Comparison) -> bool:
    """Composed texts are of the kind that it was trained on, so they can't make up for a clear loss on examples."""
    return held_out.gain + composed.gain > 0 and held_out.gain >= -_NOISE - 1 / max(held_out.trained.rows, 1)


def is_clearly_worse(before: Sequence[Case], after: Sequence[Case]) -> bool:
    """A sign test: whether it breaks more rows than it mends, by over two standard deviations."""
    changes = [one.is_miss - other.is_miss for one, other in zip(before, after, strict=True)]
    return bool(-sum(changes) > 2 * sum(map(abs, changes)) ** 0.5)
