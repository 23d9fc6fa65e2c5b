"""Requests that only resemble a value: a courtesy, or its verb with another object."""

from canonfact._util import quoted
from canonfact.reading.checks import each_reading
from canonfact.reading.examples import lemmas
from canonfact.reading.reading import Reading
from canonfact.reading.sheet import Sheet
from canonfact.reading.thresholds import LIKELY, MIN_COURTESY_CAP
from canonfact.text.forms import form_of, is_courtesy, is_question


def courtesy(sheet: Sheet) -> None:
    """Beside a request, a greeting counts only for a value whose examples are such, and never for more than that."""
    polite = {clause for clause in sheet.clauses if is_courtesy(clause)}
    if len(polite) in (0, len(sheet.clauses)) or sheet.examples.multi_label or sheet.examples.are_whole_texts:
        return
    main = max((reading.probability for reading in sheet if reading.clause not in polite), default=0)
    for reading in [reading for clause in polite for reading in sheet[clause]]:
        if not (reading.is_possible and sheet.examples.usage(reading.label).is_usual("courtesy")):
            sheet.drop(reading)
        elif main > MIN_COURTESY_CAP:
            sheet.put(reading.limit(round(main - 0.01, 3), "courtesy", "it only comes with the request"))


@each_reading
def unknown_object(reading: Reading, sheet: Sheet) -> Reading:
    """ "Turn off the oven", where most examples turn off a light: the verb alone speaks for the value."""
    words, sentence = reading.words, reading.clause.sentence
    if (
        reading.evidence != "embedding"
        or reading.probability < LIKELY
        or form_of(words) != "order"
        or is_question(words)
    ):
        return reading
    said = lemmas(words)
    verb = next((at for at in said if not sentence.match_at(at, "asking")), words.end)
    thing = [at for at in said if at > verb]
    if len(thing) != 1 or not sentence.has_word_class(sentence.skip(verb + 1, "particle", "function"), "determiner"):
        return reading
    usage = sheet.examples.usage(reading.label)
    one_thing = any(2 * count >= len(usage.examples) for lemma, count in usage.plain.items() if lemma != said[verb])
    if not (one_thing and usage.plain[said[verb]]) or any(usage.plain[said[at]] for at in thing):
        return reading
    if (
        sheet.document.word_logits(words)[[at - words.start for at in thing], sheet.pack.labels[reading.label]].max()
        > 0
    ):
        return reading
    return reading.doubt(
        "unknown_object", f"none of the value's examples is about {quoted(sentence.quote(thing[0], thing[-1] + 1))}"
    )
