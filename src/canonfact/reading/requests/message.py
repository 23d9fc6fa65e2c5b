"""One message: its courtesy, what it refuses or takes back, and the pieces that ask for something."""

from collections.abc import Sequence
from dataclasses import replace

from canonfact._util import quoted
from canonfact.reading.assertion import unasserted
from canonfact.reading.reading import Reading
from canonfact.reading.requests.atoms import Atoms
from canonfact.reading.requests.glance import are_one_request
from canonfact.reading.requests.splitting import LIKELY, Piece, choose_pieces
from canonfact.reading.requests.stance import Stance
from canonfact.reading.requests.stretch import Stretch, rivals
from canonfact.retrieval import Lookup
from canonfact.text import Clause, Parser
from canonfact.text.clauses import withdrawal_in
from canonfact.text.forms import form_of, is_courtesy, is_question

Group = tuple[Sequence[Clause], list[Reading]]
"""The clauses of one request, and its rival readings."""
_CLEAR, _ON_TOPIC, _SURE_OF_THE_WHOLE = 0.9, 0.6, 0.8
_WORTH_CHECKING, _SAYS_SOMETHING = 0.25, 0.3


class Message:
    def __init__(self, clauses: Sequence[Clause], parser: Parser, stance: Stance, lookup: Lookup) -> None:
        """The clauses may be parts of the utterance's own, where that runs on."""
        self._clauses, self._parser, self._pack = clauses, parser, parser.pack
        self._stance, self._lookup, self._retrieve = stance, lookup, lookup.retrieve
        self._atoms = Atoms(parser, self._read, lookup.retrieve)
        self.unwanted: list[Reading] = []
        self.asides: dict[Clause, list[Clause]] = {}
        """The prohibitions that follow each wanted clause."""

    def groups(self) -> list[Group]:
        courteous = [clause for clause in self._clauses if is_courtesy(clause)]
        if len(courteous) == len(self._clauses) or self._read(self._clauses).retrieval.multi_label:
            courteous = []
        wanted = self._not_refused(self._not_withdrawn([each for each in self._clauses if each not in set(courteous)]))
        if not wanted:
            return self._courtesies(courteous, [])
        whole = self._read(wanted)
        if whole.retrieval.multi_label:
            return [(wanted, rivals(whole))]
        if self._is_one(whole):
            lead = max(wanted, key=lambda clause: (bool(clause.reaches), len(clause.positions)))
            pieces = [Piece(whole, lead, whole.retrieval.probabilities)]
        else:
            pieces = choose_pieces(whole, list(self._atoms.of(wanted)), self._stance, self._read)
        groups: list[Group] = [(piece.stretch.clauses, self._asked(piece, whole)) for piece in pieces]
        return sorted([*groups, *self._courtesies(courteous, pieces)], key=lambda group: group[0][0].span)

    def _is_one(self, whole: Stretch) -> bool:
        """Whether embedding its clauses apart would change nothing, as far as the first tier can tell."""
        clauses, label, stance = whole.clauses, whole.label, self._stance
        if len(clauses) < 2 or whole.likelihood < _SURE_OF_THE_WHOLE:
            return False
        told = (stance.only_tells, stance.is_content, stance.only_asks_about)
        if any(tells(clause, label) for clause in clauses for tells in told):
            return False
        return are_one_request(clauses, self._pack.labels[label], self._parser, self._lookup)

    def _read(self, clauses: Sequence[Clause]) -> Stretch:
        return Stretch.of(clauses, self._parser, self._retrieve, closed=len(clauses) == len(self._clauses))

    def _likeliest(self, stretch: Stretch) -> Reading | None:
        best = max(rivals(stretch), key=lambda rival: (rival.evidence == "keyword", rival.probability), default=None)
        return best and replace(best, contest=None)

    def _asked(self, piece: Piece, whole: Stretch) -> list[Reading]:
        found = rivals(piece.stretch, piece.probabilities)
        for at, each in enumerate(found):
            if each.probability >= _WORTH_CHECKING or each.marks or (each.hit and each.hit.rank == 1):
                found[at] = self._stance.doubted(each, piece.lead, self._retrieve)
                if self._is_prose(whole) and (each.probability < _CLEAR or form_of(piece.lead) == "statement"):
                    found[at] = found[at].doubt("off_topic", "it is one phrase of a text about something else")
        return found

    def _is_prose(self, whole: Stretch) -> bool:
        """Several sentences in which nobody speaks or asks, and which as a whole read as no value."""
        clauses = self._clauses
        if clauses[0].sentence is clauses[-1].sentence or whole.retrieval.probabilities.sum() >= _ON_TOPIC:
            return False
        return not any(map(_is_addressed, clauses))

    def _courtesies(self, clauses: list[Clause], pieces: list[Piece]) -> list[Group]:
        """They count where the pack has a value for them, and never for more than the request that they come with."""
        main = max((float(piece.stretch.likelihood) for piece in pieces), default=0)
        groups: list[Group] = []
        for clause in clauses if self._stance.values_courtesy else ():
            reading = self._likeliest(self._read([clause]))
            if reading and self._stance.is_courtesy_of(reading.label):
                if main > LIKELY + 0.01:
                    reading = reading.limit(round(main - 0.01, 3), "courtesy", "it only comes with the request")
                groups.append(([clause], [reading]))
        return groups

    def _not_withdrawn(self, clauses: list[Clause]) -> list[Clause]:
        """ "Never mind" takes back the last request. "I mean" does if another comes in its place."""
        kept: list[Clause] = []
        for before, clause in zip([None, *clauses], clauses, strict=False):
            cue = withdrawal_in(clause) if (kept or self.unwanted) and clause.link != "and" else None
            after_a_no = kept[1:] and before and _is_a_no(before) and clause.link == "comma"
            if cue is None and not (kept and (clause.link == "correction" or after_a_no)):
                kept.append(clause)
                continue
            said = self._last_request(kept)
            if said and cue is None and not (self._pack.slots and _may_be_a_value(clause)):
                instead = self._atoms.completed(clause, said.clauses[0])
                if instead.label != said.label and (instead.likelihood >= _SAYS_SOMETHING or instead.form == "order"):
                    cue = clause.sentence.text[kept[-1].span[1] : clause.span[0]].strip(" ,.-!\n")
            if said and cue is not None:
                del kept[kept.index(said.clauses[0]) :]
                self.unwanted += [unasserted(each, "withdrawn", cue) for each in filter(None, [self._likeliest(said)])]
            kept += [] if withdrawal_in(clause) else [clause]
        return kept

    def _last_request(self, clauses: list[Clause]) -> Stretch | None:
        earlier = [self._read([each]) for each in clauses[-3:]][::-1]
        said = (each for each in earlier if each.likelihood >= _SAYS_SOMETHING and each.form != "fragment")
        return next((each for each in said if each.clauses[0].has_content), earlier[0] if earlier else None)

    def _not_refused(self, clauses: list[Clause]) -> list[Clause]:
        wanted: list[Clause] = []
        for clause in clauses:
            if not self._refuses(clause):
                wanted.append(clause)
            elif wanted:
                self.asides.setdefault(wanted[-1], []).append(clause)
        return wanted

    def _refuses(self, clause: Clause) -> bool:
        if len(self._clauses) > 1 and any(map(clause.opens_with, clause.find("except"))):
            return True
        if not (reach := self._stance.prohibition(clause)):
            return False
        stretch = Stretch(
            [clause], self._retrieve(self._parser.masked([clause], closed=len(self._clauses) == 1)), self._parser
        )
        likeliest = self._likeliest(stretch)
        if likeliest and self._stance.is_asked_so(clause, reach, likeliest.label, self._retrieve):
            return False
        if likeliest and len(self._clauses) == 1 and likeliest.evidence == "embedding":
            doubt = f"{quoted(reach.cue)} may refuse it, or ask for it to stop"
            self.unwanted.append(replace(likeliest, modality="prohibited").doubt("denial", doubt))
        elif likeliest:
            self.unwanted.append(unasserted(likeliest, "prohibition", reach.cue))
        return True


def _is_addressed(clause: Clause) -> bool:
    asks = clause.find("asking", "greeting", "sign_off") or is_question(clause)
    return bool(asks or clause.mentions or clause.has("speaker"))


def _may_be_a_value(clause: Clause) -> bool:
    """ "No wait, Wednesday" corrects a slot, and leaves its request standing."""
    sentence, first = clause.sentence, clause.sentence.skip(clause.start, "adverb")
    named = (
        sentence.tokens[min(first, clause.end - 1)].text.istitle() and clause.sentence.tokens[0].start < clause.span[0]
    )
    ordered = any(sentence.among(at, "determiner", "neuter", "object") for at in range(first + 1, clause.end))
    short = form_of(clause) == "fragment" or named or (len(clause.positions) <= 3 and not ordered)
    return (short and not clause.find("keyword", "asking")) or any(
        len(mark.own) > 1 for mark in clause.find("amendment")
    )


def _is_a_no(clause: Clause) -> bool:
    return len(clause.positions) == 1 and bool(clause.find("no_answer"))
