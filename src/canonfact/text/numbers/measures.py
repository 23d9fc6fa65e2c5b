"""The numbers and times of a sentence, read as the attributes that a pack declares."""

from weakref import WeakKeyDictionary

from canonfact.pack import Pack
from canonfact.pack.lexicon import Attribute
from canonfact.text.model import Measure, PhraseMatch, Sentence, Tag
from canonfact.text.numbers.amounts import unit_position
from canonfact.text.numbers.clock import Clock, clock
from canonfact.text.numbers.digits import leads_with_mark
from canonfact.text.numbers.line import Line
from canonfact.text.numbers.numerals import Numeral, numeral, range_end
from canonfact.text.numbers.pieces import Piece, plain
from canonfact.text.numbers.quantities import quantity, within
from canonfact.text.numbers.scan import is_signed
from canonfact.text.numbers.vocabulary import Vocabulary
from canonfact.text.words import Words

_vocabularies: WeakKeyDictionary[Words, Vocabulary] = WeakKeyDictionary()


def find_measures(sentence: Sentence, pack: Pack) -> None:
    attributes = pack.lexicon.attributes
    clocks = [name for name, attribute in attributes.items() if attribute.type == "time"]
    numbers = {name: attribute for name, attribute in attributes.items() if attribute.type == "number"}
    if not clocks and not numbers:
        return
    line, at = _line(sentence, pack), 0
    while at < len(line):
        unit_ignored = sentence.match_at(at + 1, "unit") and sentence.match_at(at + 1, "ignore")
        if at in sentence.mentions or unit_ignored:
            at += 1
        elif time := _time(sentence, line, at):
            end = time.until[1].end if time.until and (time.ambiguous or time.until[0] == time.end) else time.end
            if clocks and time.value:
                _keep(sentence, Measure(clocks[0], time.value, at, end), pack)
            at = end
        elif number := numeral(line, at):
            at = _read_number(sentence, line, number, numbers, pack)
        else:
            at += 1


def _line(sentence: Sentence, pack: Pack) -> Line:
    words, tokens = sentence.words, sentence.tokens
    if words not in _vocabularies:
        _vocabularies[words] = Vocabulary(words.code, words.language.numbers)
    pieces = [Piece(plain(token.word.text), token.start, token.end, token.glue) for token in tokens]
    shown = len(pack.languages) == 1 or any(token.text.isalpha() and not token.content for token in tokens)
    units = [mark.start for marks in sentence.starting for mark in marks if mark.role == "unit"]
    sure = shown and not sentence.foreign
    return Line(sentence.text, pieces, _vocabularies[words], sure_of_language=sure, own_units=units)


def _time(sentence: Sentence, line: Line, at: int) -> Clock | None:
    cued = sentence.match_at(at - 1, "clock") is not None
    time = clock(line, at, cued=cued)
    if time is None or leads_with_mark(line, at):
        return None
    if line.term(at, "named_hour"):  # "Midi" may be a meal.
        return time if time.minutes or (cued and not sentence.match_at(at)) else None
    if time.sure:
        return time
    if sentence.has_word_class(at, "determiner") and not line.before(at, "bare_at"):
        return None
    if time.marker is not None:
        if sentence.word(time.marker) not in sentence.words.language.numbers.hour:
            return None
        lasts = line.before(at, "from", "for") or line.term(time.end, "of")
        return time if (cued and not lasts) or time.marker not in line.own_units else None
    hyphened = time.until is not None and time.until[0] == time.end and line.word(at)[0].isdecimal()
    end = time.until[1].end if time.until else time.end
    if line.counts(end) or (hyphened and sentence.match_at(end)):
        return None
    end = end if hyphened else time.end
    counted = end < len(line) and (sentence.tokens[end].content or sentence.has_word_class(end, "linking"))
    if counted and sentence.finite(end) and sentence.match_at(end, "keyword", "verb"):
        counted = end + 1 < len(line) and sentence.tokens[end + 1].content  # "At 9 pruned", but "at 3 pruned roses"
    return time if (cued or hyphened) and (not counted or time.part is not None) else None


def _read_number(sentence: Sentence, line: Line, number: Numeral, numbers: dict[str, Attribute], pack: Pack) -> int:
    """Keeps its measure, if it has one and that is beyond doubt. Gives the position to go on from."""

    def read(each: Numeral) -> Measure | None:
        found = (quantity(sentence, line, _signed(line, each, kind), name, kind) for name, kind in numbers.items())
        return max(filter(None, found), key=lambda measure: measure.end, default=None)

    measure = read(number)
    other = None if line.before(number.start, "from") else range_end(line, number)
    upper = read(other) if other else None
    if other and upper and (measure is None or measure.attribute == upper.attribute):
        # "38-39°" is no one temperature, but it is a fever.
        lower = read(other._replace(value=number.value))
        if lower and _ranges(lower, pack) == _ranges(upper, pack):
            _mark_range(sentence, upper._replace(start=number.start), pack)
        return upper.end
    if measure is None:
        following = numeral(line, unit_position(line, number))
        clash = following and not following.article and _runs_into(line, number, following)
        return following.end if following and clash else number.end
    if not _is_rate(line, number):
        _keep(sentence, measure, pack)
    return measure.end


def _signed(line: Line, number: Numeral, attribute: Attribute) -> Numeral:
    """A dash before a number may be a minus or a bullet; only the unit's usual range can tell."""
    if number.value is None or not is_signed(line, number.start):
        return number
    usual = [value for value in (-number.value, number.value) if any(within(each, value) for each in attribute.units)]
    return number._replace(value=usual[0] if usual else None)


def _runs_into(line: Line, first: Numeral, second: Numeral) -> bool:
    """ "One twenty mg" and "half a 5 ml spoon" are neither 20 mg nor 5 ml."""
    if first.article or first.value is None:
        return False
    return first.value < 1 or (line.word(first.start).isalpha() and line.word(second.start).isalpha())


def _is_rate(line: Line, number: Numeral) -> bool:
    """The second number of "120mg/5ml" or of "2 x 5ml" is not the amount."""
    at = number.start - 1
    per = line.word(at) == "/" and at - 1 in line.own_units and not line.glue(at) and not line.glue(at + 1)
    return per or (len(line.word(at)) == 1 and bool(line.term(at, "times")) and line.word(at - 1).isdecimal())


def _keep(sentence: Sentence, measure: Measure, pack: Pack) -> None:
    sentence.measures[measure.start] = measure
    # The "and" of "a hundred and two" joins no clauses, and the "half" of "half past two" is no portion.
    for at in range(measure.start, measure.end):
        for mark in list(sentence.starting[at]):
            portion = mark.role == "qualifier" and isinstance(measure.value, str) and mark.end <= measure.end
            if portion or (mark.role == "and" and at > measure.start):
                sentence.remove(mark)
    _mark_range(sentence, measure, pack)


def _ranges(measure: Measure, pack: Pack) -> list[bool]:
    return [entry.holds(float(measure.value)) for entry in pack.lexicon.attributes[measure.attribute].ranges]


def _mark_range(sentence: Sentence, measure: Measure, pack: Pack) -> None:
    attribute = pack.lexicon.attributes[measure.attribute]
    if isinstance(measure.value, str):
        return
    inside = [entry for entry in attribute.ranges if entry.holds(measure.value)]
    role = "qualifier" if attribute.qualifies else "keyword"
    own = frozenset(range(measure.start, measure.end))
    for entry in inside or attribute.ranges:
        sentence.add(
            PhraseMatch(Tag(role if inside else "refutes", *pack.label(entry.value)), measure.start, measure.end, own)
        )
