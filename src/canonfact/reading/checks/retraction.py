"""What the speaker takes back: with nothing in its place, or with something else."""

from dataclasses import replace

from canonfact._util import quoted
from canonfact.reading.checks.scope import unasserted
from canonfact.reading.reading import Reading
from canonfact.reading.sheet import Sheet
from canonfact.text import Clause
from canonfact.text.clauses import withdrawal_in
from canonfact.text.forms import form_of

_FARTHEST = 3  # Clauses over which something can be taken back.


def _recent(sheet: Sheet, at: int) -> list[list[Reading]]:
    """The readings of each of the clauses before, nearest first."""
    return [sheet[earlier] for earlier in reversed(sheet.clauses[max(0, at - _FARTHEST) : at])]


def _correction_cue(sheet: Sheet, at: int) -> str:
    before, clause = sheet.clauses[at - 1 : at + 1]
    return quoted(clause.sentence.text[before.span[1] : clause.span[0]].strip(" ,.:-!\n"))


def withdrawal(sheet: Sheet) -> None:
    """ "Ignore that" takes back the last clause that states anything."""
    for at, clause in enumerate(sheet.clauses):
        if at and (cue := withdrawal_in(clause)) and not (sheet.pack.reads_requests and clause.link == "and"):
            said = next((own for own in _recent(sheet, at) if any(each.is_possible for each in own)), [])
            sheet.put(*(unasserted(reading, "withdrawn", cue) for reading in said))
            for reading in sheet[clause]:
                sheet.drop(reading)


def corrected_statement(sheet: Sheet) -> None:
    """ "No, I mean ..." takes back what it replaces. Where nothing clear comes instead, that is left in doubt."""
    pack = sheet.pack
    for at, clause in enumerate(sheet.clauses):
        if clause.link != "correction" or not at:
            continue
        new = [reading for reading in sheet[clause] if reading.evidence != "embedding" or clause.unexplained()]
        recent, cue, sure = _recent(sheet, at), _correction_cue(sheet, at), [each for each in new if each.is_likely]
        if not (sure or clause.scopes or clause.find("refutes") or clause.mentions):
            if _says_something_else(clause):
                sheet.put(*(each.doubt("self_correction", f"the speaker may correct it: {cue}") for each in recent[0]))
            continue
        kin = {pack.family(reading.dimension) for reading in sure}
        same = [[each for each in own if pack.family(each.dimension) in kin and each.is_likely] for own in recent]
        for reading in next(filter(None, same), None) or recent[0]:
            sheet.put(reading.rule_out("self_correction", f"the speaker corrects it with {cue}"))
        sheet.put(*(replace(reading, depends_on=None) for reading in new))


def _says_something_else(clause: Clause) -> bool:
    """Whether it is more than a new figure or an apology."""
    apology = clause.has("speaker") or clause.sentence.has_word_class(clause.start, "preposition")
    return bool(clause.unexplained()) and not (apology or clause.measures or clause.has("number"))


def corrected_request(sheet: Sheet) -> None:
    """ "I mean ..." takes back a request if another comes in its place. "No wait, Wednesday" only corrects a slot."""
    for at, clause in enumerate(sheet.clauses):
        if clause.link != "correction" or not at or (sheet.pack.slots and _may_be_a_value(clause)):
            continue
        said = next((own for own in _recent(sheet, at) if any(each.is_possible for each in own)), [])
        instead = [each for each in sheet[clause] if not each.ruling]
        if not (said and instead):
            continue
        old, new = (
            max(own, key=lambda each: (each.evidence == "keyword", each.probability)) for own in (said, instead)
        )
        form = form_of(clause)  # A vague fragment only narrows the request: "I mean the one for March".
        if new.label != old.label and (form == "order" or (new.is_likely if form == "fragment" else new.is_possible)):
            cue = _correction_cue(sheet, at)
            sheet.put(*(each.rule_out("self_correction", f"the speaker corrects it with {cue}") for each in said))


def _may_be_a_value(clause: Clause) -> bool:
    sentence, first = clause.sentence, clause.sentence.skip(clause.start, "adverb")
    named = sentence.tokens[min(first, clause.end - 1)].text.istitle() and sentence.tokens[0].start < clause.span[0]
    ordered = any(sentence.has_word_class(at, "determiner", "neuter", "object") for at in range(first + 1, clause.end))
    short = form_of(clause) == "fragment" or named or (len(clause.positions) <= 3 and not ordered)
    amends = any(len(mark.own) > 1 for mark in clause.find("amendment"))
    return amends or (short and not clause.find("keyword", "asking"))
