"""What no single entry shows: references that lead nowhere, empty values, phrases that contradict each other."""

from collections.abc import Iterator

from canonfact._util import quoted
from canonfact.errors import InputError
from canonfact.pack.compatibility import Compatibility, CompositionRule
from canonfact.pack.fields import ANY_LANGUAGE, Entry, Phrases
from canonfact.pack.files import Place
from canonfact.pack.lexicon import Dimension
from canonfact.pack.pack import Pack, suggestion
from canonfact.pack.phrases import lists_used, parse_phrase

MAX_EXAMPLES = 200_000
Findings = Iterator[tuple[Place, str]]
_PHRASE_KEYS = {"keywords", "hints", "qualifiers", "verbs", "light_verbs", "topics", "ignore", "cues", "words"}
_PHRASE_KEYS |= {"containers", "others", "titles", "parts"}


def lexicon_errors(pack: Pack) -> Findings:
    structural = [found for name, entry in pack.dimensions.items() for found in _dimension_errors(pack, name, entry)]
    if not pack.dimensions:
        structural.append(((), "the lexicon is empty: it has no dimension"))
    if structural:
        yield from structural
        return
    references = list(_reference_errors(pack))
    yield from references
    yield from _phrase_errors(pack)
    if not references:
        yield from _content_errors(pack)


def compatibility_errors(pack: Pack, part: Compatibility) -> Findings:
    for key, at, rule in part.entries():
        for reference in rule.references:
            if not isinstance(rule, CompositionRule):
                yield from _unknown(pack, (key, at), reference)
            elif not pack.select(reference):
                values = (label.value for label in pack.labels)
                yield (key, at), f"unknown value {quoted(reference)}{suggestion(reference, values)}"


def lexicon_warnings(pack: Pack) -> Findings:
    for name, dimension in pack.dimensions.items():
        owners: dict[str, str] = {}
        for value, entry in dimension.values.items():
            listed = [phrase for key in (entry.keywords, entry.qualifiers) for each in key.values() for phrase in each]
            for phrase in dict.fromkeys(" ".join(text.casefold().split()) for text in entry.examples + listed):
                if (first := owners.setdefault(phrase, value)) != value:
                    yield ("dimensions", name), f"the phrase {quoted(phrase)} stands under both {first} and {value}"


def _unknown(pack: Pack, place: Place, reference: str) -> Findings:
    dimension, equals, value = reference.partition("=")
    if dimension not in pack.dimensions:
        yield place, f"unknown dimension {quoted(dimension)}{suggestion(dimension, pack.dimensions)}"
    elif equals and value not in pack.values(dimension):
        yield place, f"{dimension} has no value {quoted(value)}{suggestion(value, pack.values(dimension))}"


def _dimension_errors(pack: Pack, name: str, dimension: Dimension) -> Findings:
    place = ("dimensions", name)
    if "=" in name:
        yield place, "a dimension's name can't hold '='"
    for other in filter(None, [dimension.like, *dimension.accompanies]):
        if other not in pack.dimensions:
            yield place, f"unknown dimension {quoted(other)}{suggestion(other, pack.dimensions)}"
        elif other == dimension.like and pack.dimensions[other].like:
            yield (*place, "like"), f"{other} is itself like another dimension"
    if dimension.like:
        if dimension.model_fields_set - {"description", "like", "topics"} or not dimension.topics:
            yield place, "a dimension that is like another has topics and a description, and nothing else"
        return
    if not dimension.values:
        yield place, "the dimension is empty: it has no value"
    if dimension.verbs and not dimension.default and not any(entry.qualifiers for entry in dimension.values.values()):
        yield (*place, "verbs"), "verbs need a default value or qualifiers"
    named: list[tuple[Place, str | None]] = [((*place, "default"), dimension.default)]
    for value, entry in dimension.values.items():
        named += [((*place, "values", value), other) for other in (entry.when_denied, *entry.combines)]
    for where, wanted in named:
        if wanted and wanted not in dimension.values:
            yield where, f"{name} has no value {quoted(wanted)}{suggestion(wanted, dimension.values)}"


def _reference_errors(pack: Pack) -> Findings:
    lexicon = pack.lexicon
    labels: list[tuple[Place, str]] = [(("fallback",), lexicon.fallback)] if lexicon.fallback else []
    labels += [
        (("joint_examples", at), fact) for at, joint in enumerate(lexicon.joint_examples) for fact in joint.facts
    ]
    for name, attribute in lexicon.attributes.items():
        labels += [(("attributes", name, "ranges"), entry.value) for entry in attribute.ranges]
        for reference in attribute.of:
            yield from _unknown(pack, ("attributes", name, "of"), reference)
        if attribute.type == "number" and not (attribute.units or attribute.cues):
            yield ("attributes", name), "a number needs units or cues"
    yield from _slot_errors(pack)
    for place, written in labels:
        try:
            pack.label(written)
        except InputError as error:
            yield place, str(error)


def _slot_errors(pack: Pack) -> Findings:
    lexicon = pack.lexicon
    marked = {slot.name for example in lexicon.slot_examples for slot in example.slots or ()}
    for name, entry in lexicon.slots.items():
        if not (name in marked or entry.values or entry.patterns or entry.required or entry.type not in (None, "text")):
            yield ("slots", name), "the slot is empty: give it values, patterns or a type, or mark it in examples"
        for key, references in (("of", entry.of), ("required", entry.required)):
            for each in (each for each in references if not pack.select(each)) if isinstance(references, list) else ():
                values = (label.value for label in pack.labels)
                yield ("slots", name, key), f"unknown value {quoted(each)}{suggestion(each, values)}"
    for name in {name for example in lexicon.slot_examples for name in example.requested} - pack.slots.keys():
        yield ("slot_examples",), f"the requested slot {quoted(name)} is unknown{suggestion(name, pack.slots)}"


def _content_errors(pack: Pack) -> Findings:
    if len(pack.exemplars) > MAX_EXAMPLES:
        yield (), f"{len(pack.exemplars):,} examples are over the limit of {MAX_EXAMPLES:,}"
    for label in (each for each in pack.unreached if not pack.value(each).description.strip()):
        place = ("dimensions", label.dimension, "values", label.value)
        yield place, "the value is empty: give it examples or keywords, or a description"


def _phrase_lists(entry: object, place: Place) -> Iterator[tuple[Place, Phrases]]:
    if isinstance(entry, Entry):
        for key, inner in entry:
            if key in _PHRASE_KEYS:
                yield (*place, key), inner
            elif key not in ("examples", "out_of_scope", "joint_examples", "lists", "slots", "slot_examples", "roster"):
                yield from _phrase_lists(inner, (*place, key))
    elif isinstance(entry, dict | list):
        for step, inner in entry.items() if isinstance(entry, dict) else enumerate(entry):
            yield from _phrase_lists(inner, (*place, step))


def _phrase_errors(pack: Pack) -> Findings:
    lists = pack.lexicon.lists
    own: list[tuple[Place, Phrases]] = [(("lists", name), phrases) for name, phrases in lists.items()]
    for place, phrases in [*_phrase_lists(pack.lexicon, ()), *own]:
        for language, each in phrases.items():
            if language != ANY_LANGUAGE and language not in pack.languages:
                yield place, f"{quoted(language)} is not among the pack's languages"
            for name in (name for phrase in each if "<" in phrase for name in lists_used(parse_phrase(phrase))):
                if place[0] == "lists":
                    yield place, "a list can't use another list"
                elif name not in lists:
                    yield place, f"unknown list {quoted(name)}{suggestion(name, lists)}"
