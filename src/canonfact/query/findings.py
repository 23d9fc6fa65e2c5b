"""Find in SQL the stored facts that a query asks for, and count their groups."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from canonfact.pack import Pack
from canonfact.query.catalog import Catalog
from canonfact.query.glossary import is_state
from canonfact.query.plan import Condition, Plan
from canonfact.query.store import TIMES, FactStore, Row

_COUNTS = {
    "facts": f"sum({TIMES})",
    "subjects": "count(DISTINCT who)",
    "days": "count(DISTINCT day)",
    "notes": "count(DISTINCT (SELECT doc_id FROM notes WHERE notes.id = note))",
}
_PERIODS = {"day": "day", "week": "date(day, '-6 days', 'weekday 1')", "month": "substr(day, 1, 7)"}
_OWNERS = {"all": "ifnull(who, note)", "together": "(note || ' ' || ifnull(who, ''))"}


class Findings(NamedTuple):
    rows: list[Row]
    """What the answer rests on."""
    contrary: list[Row]
    """The denials of what is asked; or, where denials are asked for, the statements."""
    uncertain: list[Row]
    undated: int
    groups: dict[str, int]
    ungrouped: int
    repeats: int
    """How many of the facts that are counted say that a subject is in the state that it was in already."""


class Search:
    """Each test is SQL over the table of facts. Whatever a user wrote reaches it as a bound value."""

    def __init__(self, plan: Plan, pack: Pack, catalog: Catalog, store: FactStore) -> None:
        self._plan, self._query, self._pack, self._catalog, self._store = plan, plan.query, pack, catalog, store
        self._values: dict[str, object] = {}
        self._scope = self._filters()

    def findings(self) -> Findings:
        query, period, store = self._query, self._plan.period, self._store
        within = "1"
        if period and not query.latest:
            within = f"day BETWEEN {self._bound(str(period.first))} AND {self._bound(str(period.last))}"
        status = "uncertain" if query.status == "uncertain" else "accepted"
        found, contrary = self._matching(status, within), self._matching("accepted", within, contrary=True)
        if query.status == "never":
            found += f" AND ifnull(who, '') NOT IN (SELECT ifnull(who, '') FROM facts WHERE {contrary})"
        if query.pick:
            found += f" AND day = (SELECT {'max' if query.pick == 'last' else 'min'}(day) FROM facts WHERE {found})"
        undated = self._count(self._matching(status, "day IS NULL")) if within != "1" or query.pick else 0
        groups, ungrouped = self._groups(found) if query.group else ([], 0)
        if query.top or query.at_least:
            found += f" AND {self._key()[0]} {self._in(key for key, _, _ in groups)}"
        uncertain = self._matching("uncertain", within) if status == "accepted" else "0"
        rows = (store.rows(test, self._values) for test in (found, contrary, uncertain))
        names = self._catalog.names if query.group == "subject" else {}
        counts = {names.get(key, shown): count for key, shown, count in groups}
        return Findings(next(rows), next(rows), next(rows), undated, counts, ungrouped, self._repeats(found))

    def _bound(self, value: object) -> str:
        name = f"v{len(self._values)}"
        self._values[name] = value
        return f":{name}"

    def _in(self, values: Iterable[object]) -> str:
        return f"IN (SELECT value FROM json_each({self._bound(json.dumps([*map(str, values)]))}))"

    def _count(self, test: str) -> int:
        return int(self._store.select(f"SELECT count(*) FROM facts WHERE {test}", self._values)[0][0])

    def _entry(self, key: str | None) -> str:
        return f"(SELECT metadata(node, {self._bound(key)}) FROM notes WHERE notes.id = note)"

    def _filters(self) -> str:
        plan = self._plan
        tests = [] if plan.among is None else [f"who {self._in(plan.among)}"]
        for name, value in (map(self._bound, slot) for slot in plan.slots):
            # A day takes in every time on it.
            fits = f"value = {value} OR {value} GLOB '????-??-??' AND value GLOB {value} || 't??:??'"
            tests.append(f"id IN (SELECT fact FROM slots WHERE name = {name} AND ({fits}))")
        tests += [f"comparable({self._entry(key)}) = {self._bound(value)}" for key, value in plan.metadata.items()]
        return " AND ".join(tests) or "1"

    def _matching(self, status: str, within: str, *, contrary: bool = False) -> str:
        conditions, scope = self._plan.conditions, f"{within} AND {self._scope}"
        tests = [self._test(each, status, denied=each.denied != contrary) for each in conditions]
        if not tests and self._query.latest and not contrary:
            wholes = (Condition(name, self._pack.select(name), True, False, ()) for name in self._pack.dimensions)
            tests = [" OR ".join(self._test(each, status, denied=False) for each in wholes)]
        tests = tests or ["0" if contrary else f"status = '{status}'"]
        found = f"({tests[0] if self._query.match == 'together' else ' OR '.join(tests)}) AND {scope}"
        if (owner := _OWNERS.get(self._query.match)) and tests[1:] and status != "uncertain" and not contrary:
            found += "".join(f" AND {owner} IN (SELECT {owner} FROM facts WHERE {test} AND {scope})" for test in tests)
        return found

    def _test(self, condition: Condition, status: str, *, denied: bool) -> str:
        own = f"label {self._in(condition.labels)}"
        stated = f"({own} AND status = '{status}')"
        if self._query.latest and status == "accepted":
            return f"({'NOT ' * denied}{stated} AND {self._latest(condition)})"
        if not denied:
            return stated
        denials = f"label {self._in(condition.opposites)} AND status = '{status}'"
        # "Did not eat everything" denies one value, and says nothing of having eaten at all.
        if status == "accepted" and not (condition.whole and condition.opposites):
            denials += f" OR {own} AND status = 'denied'"
        return f"id IN (SELECT max(id) FROM facts WHERE {denials} GROUP BY note, who)"

    def _latest(self, condition: Condition) -> str:
        period = self._plan.period
        until = f"day <= {self._bound(str(period.last))}" if period else "1"
        return f"id IN (SELECT id FROM ({self._history(condition, until)}) WHERE next IS NULL)"

    def _repeats(self, found: str) -> int:
        query, states = (
            self._query,
            [each for each in self._plan.conditions if is_state(self._pack, each.labels[0].dimension)],
        )
        if query.latest or not (query.group or (query.answer, query.count) == ("count", "facts")):
            return 0
        repeats = (f"SELECT next FROM ({self._history(each, '1')}) WHERE repeated" for each in states)
        return sum(self._count(f"{found} AND id IN ({each})") for each in repeats)

    def _history(self, condition: Condition, test: str) -> str:
        """Each fact of its dimension with its subject's next. In a day, notes go by time, then as they came."""
        rivals = self._in(self._pack.select(condition.labels[0].dimension))
        return f"""
            SELECT id, lead(id) OVER own AS next, lead(label || status) OVER own = label || status AS repeated
            FROM facts WHERE who IS NOT NULL AND {test}
            AND (label {rivals} AND status = 'accepted' OR label {self._in(condition.labels)} AND status = 'denied')
            WINDOW own AS (PARTITION BY who ORDER BY day, {self._entry(self._catalog.date_key)}, id)"""

    def _key(self) -> tuple[str, str]:
        """What a group's rows share, and its name."""
        group = self._query.group or ""
        if group == "type":
            key = f"(SELECT value FROM json_each({self._bound(json.dumps(self._catalog.types))}) WHERE key = who)"
        elif not (key := {"subject": "who", "value": "label", **_PERIODS}.get(group, "")):
            return f"comparable({self._entry(group)})", self._entry(group)
        return key, key

    def _groups(self, found: str) -> tuple[list[tuple[str, str, int]], int]:
        """Largest first, but periods in their order. And how many facts fall in no group."""
        query, (key, name) = self._query, self._key()
        count = _COUNTS["facts" if query.count == f"{query.group}s" else query.count]
        listed = self._store.select(
            f"""SELECT {key} AS shared, {name}, {count} AS size, count(*),
                rank() OVER (ORDER BY {key} IS NULL, {count} DESC)
            FROM facts WHERE {found} GROUP BY shared
            ORDER BY {"" if query.group in _PERIODS and not query.top else "size DESC,"} shared""",
            self._values,
        )
        kept = [
            (shared, shown, size)
            for shared, shown, size, _, place in listed
            if shared is not None and size >= (query.at_least or 1) and place <= (query.top or place)
        ]
        return kept, sum(row[3] for row in listed if row[0] is None)
