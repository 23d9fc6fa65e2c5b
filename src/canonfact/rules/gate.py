"""The confidence gate: which candidates stand, and whether each is accepted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from canonfact.core import Decision
from canonfact.rules.candidate import Candidate, by_key, rival_groups

_JUST_BELOW, _JUST_ABOVE = 0.6, 0.2


@dataclass(frozen=True)
class Gate:
    accept: float = 0.7
    reject: float = 0.3

    @property
    def doubtful(self) -> float:
        """A confidence that is uncertain whatever the thresholds."""
        return round(max(min(0.6, self.accept - 0.01), min(self.reject, self.accept - 0.001), 0), 3)

    def decision(self, candidate: Candidate) -> Decision:
        if candidate.ruling or candidate.confidence < self.reject:
            return "rejected"
        return "accepted" if candidate.confidence >= self.accept else "uncertain"

    def is_close(self, candidate: Candidate) -> bool:
        """Whether it is uncertain, or a guess that fell only just to either side of that."""
        if candidate.ruling or candidate.evidence != "embedding" or candidate.cap < candidate.estimate:
            return self.decision(candidate) == "uncertain"
        return self.reject * _JUST_BELOW <= candidate.confidence < self.accept + (1 - self.accept) * _JUST_ABOVE

    def settle(
        self, candidates: Sequence[Candidate], beside: Sequence[Candidate] = ()
    ) -> tuple[list[Candidate], list[Candidate]]:
        """The candidates with the caps that follow from each other's outcomes, and those of them that stand.

        Of each group of rivals the winner stands, with its near rivals. `beside` are others that they may lean on.
        """
        candidates = list(map(self._withheld, candidates))
        now, standing = by_key([*beside, *candidates]), []
        for winner, *others in map(_ranked, rival_groups(candidates)):
            standing.append(winner.reading.key)
            for other in others:
                if other.confidence > (ceiling := min(self.doubtful, winner.confidence)):
                    other = other.limit(ceiling, "gate", f"{winner.label} reads the same words better")
                now[other.reading.key] = other
                if other.confidence >= self.reject and not other.ruling:
                    standing.append(other.reading.key)
        for key in standing:
            if antecedent := now[key].reading.depends_on:
                now[key] = _leaning(
                    now[key], now.get(antecedent.key) or Candidate(antecedent, effects=antecedent.doubts)
                )
        kept = [part for key in standing for part in self._by_roster(now[key])]
        now |= by_key(kept)
        return [now[candidate.reading.key] for candidate in candidates], kept

    def _withheld(self, candidate: Candidate) -> Candidate:
        if not any(each.withholds and (each.cap or 0) >= self.accept for each in candidate.effects):
            return candidate
        effects = (each._replace(cap=self.doubtful) if each.withholds else each for each in candidate.effects)
        return replace(candidate, effects=tuple(effects))

    def _by_roster(self, candidate: Candidate) -> Iterator[Candidate]:
        """A subject that the roster can't resolve leaves its own share of the fact uncertain."""
        reading = candidate.reading
        if not (doubted := tuple(subject for subject in reading.who if subject.doubt)):
            yield candidate
            return
        if known := tuple(subject for subject in reading.who if not subject.doubt):
            yield replace(candidate, reading=replace(reading, who=known, key=object()))
        doubts = "; ".join(subject.doubt for subject in doubted)
        yield replace(candidate, reading=replace(reading, who=doubted)).limit(self.doubtful, "roster", doubts)


def _ranked(rivals: Sequence[Candidate]) -> list[Candidate]:
    """By score. A cap counts only where it singles a rival out."""
    loosest = max(rival.cap for rival in rivals)
    return sorted(rivals, key=lambda each: -(min(each.score, 100 * each.cap) if each.cap < loosest else each.score))


def _leaning(candidate: Candidate, antecedent: Candidate) -> Candidate:
    if antecedent.ruling:
        return candidate.given(antecedent.ruling) if antecedent.ruling.spreads else candidate
    if antecedent.dimension == candidate.dimension or candidate.reading.exclusive_group:
        return candidate
    return replace(candidate, estimate=min(candidate.estimate, antecedent.estimate))
