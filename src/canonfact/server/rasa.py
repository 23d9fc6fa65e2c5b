"""A result, or a button's payload, in the form of Rasa's `/model/parse`."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from typing import Any

from canonfact._util import encodable
from canonfact.core import CanonicalFact, Label, Result
from canonfact.pack import Pack
from canonfact.pack.rasa_names import RasaNames
from canonfact.server.rasa_entities import entities
from canonfact.server.reloading import Edition

FALLBACK, OUT_OF_SCOPE = "nlu_fallback", "out_of_scope"
_IN_EVERY_DOMAIN = ("restart", "back", "session_start", OUT_OF_SCOPE, FALLBACK)
_PAYLOAD = re.compile(r"\s*/(?P<intent>[^{@]+)(?:@(?P<confidence>[0-9.]+))?(?P<entities>\{.+\})?")
_RANKING_LENGTH = 10

Ranking = list[tuple[str, float]]
"""Intents by their full names, such as `faq/hours`, with their confidences. The first is the text's."""


def parsed_result(result: Result, edition: Edition, now: datetime) -> dict[str, Any]:
    pack, names = edition.normalizer.pack, edition.rasa_names
    accepted = _ranked(result.facts, pack)
    others = _ranked([*result.uncertain, *filter(None, [result.best])], pack)
    if len(accepted) > 1 and (joined := _joined([name for name, _ in accepted], pack, names)):
        first = [(joined, accepted[-1][1])]
    elif accepted:
        first = []
    elif _is_out_of_scope(result, names):
        first = [(OUT_OF_SCOPE, round(1 - (result.best.confidence if result.best else 0), 3))]
    else:
        first = [(FALLBACK, edition.normalizer.settings.accept_threshold)]
    return _parsed(result.text, [*first, *accepted, *others], entities(result, pack, names, now), pack)


def parsed_payload(text: str, edition: Edition) -> dict[str, Any] | None:
    """For `/intent`, `/intent@0.8` or `/intent{"entity": "value"}`. None unless the domain has that intent."""
    if not (found := _PAYLOAD.match(text)):
        return None
    pack, names, intent = edition.normalizer.pack, edition.rasa_names, found["intent"].strip()
    known = {*_IN_EVERY_DOMAIN, *(names.intents if names else _joint_intents(pack)), *_intents(pack, pack.labels)}
    if intent not in known | {name.partition("/")[0] for name in known}:
        return None
    confidence, listed = 1.0, []
    with suppress(ValueError):
        confidence = min(1.0, float(found["confidence"] or 1))
    with suppress(ValueError, RecursionError):  # Rasa too keeps the intent where the entities can't be read.
        given = json.loads(found["entities"] or "{}")
        given = json.loads(encodable(json.dumps(given, ensure_ascii=False, allow_nan=False)))
        span = {"start": found.start("entities"), "end": found.end("entities")}
        for entity, values in given.items():
            each = values if isinstance(values, list) else [values]
            listed += [{"entity": entity, "value": value, **span} for value in each]
    return _parsed(text, [(intent, confidence)], listed, pack)


def _parsed(text: str, ranking: Ranking, found: list[dict[str, Any]], pack: Pack) -> dict[str, Any]:
    intents: dict[str, dict[str, Any]] = {}
    responses: dict[str, dict[str, dict[str, Any]]] = {}
    for full_name, confidence in ranking:
        name, slash, _ = full_name.partition("/")
        intents.setdefault(name, {"name": name, "confidence": confidence})
        if slash:
            response = {"intent_response_key": full_name, "confidence": confidence}
            responses.setdefault(name, {}).setdefault(full_name, response)
    listed = list(intents.values())[:_RANKING_LENGTH]
    parsed = {"text": text, "intent": listed[0], "entities": found, "intent_ranking": listed}
    if "/" in (full_name := ranking[0][0]):
        parsed["intent"] = listed[0] | {"full_retrieval_intent_name": full_name}
    retrieved = sorted({name.partition("/")[0] for name in _intents(pack, pack.labels) if "/" in name})
    if retrieved or responses:
        selectors = {name: _selector(list(own.values())) for name, own in responses.items()}
        parsed["response_selector"] = {"all_retrieval_intents": retrieved, **selectors}
    return parsed


def _selector(ranking: list[dict[str, Any]]) -> dict[str, Any]:
    action = f"utter_{ranking[0]['intent_response_key']}"
    return {"response": ranking[0] | {"utter_action": action}, "ranking": ranking}


def _intents(pack: Pack, labels: Iterable[Label]) -> list[str]:
    return [label.value if len(pack.dimensions) == 1 else str(label) for label in labels]


def _ranked(facts: Iterable[CanonicalFact], pack: Pack) -> Ranking:
    confidences = {fact.label: fact.confidence for fact in sorted(facts, key=lambda fact: fact.confidence)}
    return sorted(zip(_intents(pack, confidences), confidences.values(), strict=True), key=lambda pair: -pair[1])


def _joint_intents(pack: Pack) -> list[str]:
    return ["+".join(_intents(pack, map(pack.label, joint.facts))) for joint in pack.lexicon.joint_examples]


def _joined(parts: list[str], pack: Pack, names: RasaNames | None) -> str | None:
    """The one name of several intents. None if the domain is known and lacks it, since no rule would match."""
    separator = names.separator if names else "+"
    for name in names.intents if names else _joint_intents(pack):
        if {part.strip() for part in name.split(separator)} == set(parts):
            return name
    if names or any("/" in part for part in parts):
        return None
    return separator.join(name for name in _intents(pack, pack.labels) if name in parts)


def _is_out_of_scope(result: Result, names: RasaNames | None) -> bool:
    """Whether the text is nearest to off-topic examples, and the domain answers those under the plain name."""
    nearest = [clause.hits[0] for clause in result.trace.clauses if clause.hits]
    plain = not names or [name for name in names.intents if name.partition("/")[0] == OUT_OF_SCOPE] == [OUT_OF_SCOPE]
    return plain and bool(nearest) and not result.uncertain and not any(hit.labels for hit in nearest)
