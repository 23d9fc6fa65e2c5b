"""Find in SQL the stored facts that a query asks for, and count their groups."""

import json
from collections.abc import Iterable

from canonfact.query.glossary import is_state
from canonfact.query.plan import Condition, Plan
from canonfact.query.store import TIMES

_COUNTS = {
    "facts": f"sum({TIMES})",
    "subjects": "count(DISTINCT who)",
    "days": "count(DISTINCT day)",
    "notes": "count(DISTINCT (SELECT doc_id FROM notes WHERE notes.id = note))",
}
_PERIODS = {"day": "day", "week": "date(day, '-6 days', 'weekday 1')", "month": "substr(day, 1, 7)"}
_OWNERS = {"all": "ifnull(who, note)", "together": "(note || ' ' || ifnull(who, ''))"}


class Findings:
    """`rows` are what the answer rests on, and `contrary` their denials; or the statements, if denials are asked for.

    Each test is SQL over the table of facts. Whatever a user wrote reaches it as a bound value.
    """

    def __init__(self, plan: Plan) -> None:
        query, period, store, within = plan.query, plan.period, plan.catalog.store, "1"
        self.plan, self._query, self._catalog, self._pack = plan, query, plan.catalog, plan.catalog.pack
        self._values: dict[str, object] = {}
        if period and not query.latest:
            within = f"day BETWEEN {self._bound(str(period.first))} AND {self._bound(str(period.last))}"
        status = "uncertain" if query.status == "uncertain" else "accepted"
        found, contrary = self._matching(status, within), self._matching("accepted", within, contrary=True)
        if query.status == "never":
            found += f" AND ifnull(who, '') NOT IN (SELECT ifnull(who, '') FROM facts WHERE {contrary})"
        if query.pick:
            found += f" AND day = (SELECT {'max' if query.pick == 'last' else 'min'}(day) FROM facts WHERE {found})"
        self.undated = self._count(self._matching(status, "day IS NULL")) if within != "1" or query.pick else 0
        groups, self.ungrouped = self._groups(found) if query.group else ([], 0)
        self.groups = {plan.catalog.names.get(e[0], e[1]) if query.group == "subject" else e[1]: e[2] for e in groups}
        if query.top or query.at_least:
            found += f" AND {self._key()[0]} {self._in(key for key, *_ in groups)}"
        tests = found, contrary, self._matching("uncertain", within) if status == "accepted" else "0"
        self.rows, self.contrary, self.uncertain = (store.rows(test, self._values) for test in tests)
        # How many of the facts that are counted say that a subject is in the state that it was in already.
        counts = not query.latest and (query.group or (query.answer, query.count) == ("count", "facts"))
        spells = (self._history(e) for e in plan.conditions if counts and is_state(self._pack, e.labels[0].dimension))
        self.repeats = sum(self._count(f"{found} AND id IN (SELECT next FROM ({e}) WHERE repeated)") for e in spells)

    def _bound(self, value: object) -> str:
        name = f"v{len(self._values)}"
        self._values[name] = value
        return f":{name}"

    def _in(self, values: Iterable[object]) -> str:
        return f"IN (SELECT value FROM json_each({self._bound(json.dumps([*map(str, values)]))}))"

    def _count(self, test: str) -> int:
        return int(self._catalog.store.select(f"SELECT count(*) FROM facts WHERE {test}", self._values)[0][0])

    def _entry(self, key: str | None) -> str:
        return f"(SELECT metadata(node, {self._bound(key)}) FROM notes WHERE notes.id = note)"

    def _matching(self, status: str, within: str, *, contrary: bool = False) -> str:
        plan, scope = self.plan, within if self.plan.among is None else f"{within} AND who {self._in(self.plan.among)}"
        for name, value in (map(self._bound, slot) for slot in plan.slots):  # A day takes in every time on it.
            fits = f"value = {value} OR {value} GLOB '????-??-??' AND value GLOB {value} || 't??:??'"
            scope += f" AND id IN (SELECT fact FROM slots WHERE name = {name} AND ({fits}))"
        scope += "".join(f" AND comparable({self._entry(key)}) = {self._bound(v)}" for key, v in plan.metadata.items())
        tests = [self._test(each, status, denied=each.denied != contrary) for each in plan.conditions]
        if not tests and self._query.latest and not contrary:
            wholes = (Condition(name, self._pack.select(name)) for name in self._pack.dimensions)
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
            until = f"day <= {self._bound(str(self.plan.period.last))}" if self.plan.period else "1"
            latest = f"SELECT id FROM ({self._history(condition, until)}) WHERE next IS NULL"
            return f"({'NOT ' * denied}{stated} AND id IN ({latest}))"
        if not denied:
            return stated
        denials = f"label {self._in(condition.opposites)} AND status = '{status}'"
        # "Did not eat everything" denies one value, and says nothing of having eaten at all.
        if status == "accepted" and not (condition.name in self._pack.dimensions and condition.opposites):
            denials += f" OR {own} AND status = 'denied'"
        return f"id IN (SELECT max(id) FROM facts WHERE {denials} GROUP BY note, who)"

    def _history(self, condition: Condition, test: str = "1") -> str:
        """Each fact of its dimension with its subject's next. In a day, notes go by time, then as they came."""
        rivals = self._in(self._pack.select(condition.labels[0].dimension))
        return f"""SELECT id, lead(id) OVER own AS next, lead(label || status) OVER own = label || status AS repeated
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
        """The key, name and size of each: largest first, but periods in their order. And how many facts are in none."""
        query, (key, name) = self._query, self._key()
        size = _COUNTS["facts" if query.count == f"{query.group}s" else query.count]
        order = "shared" if query.group in _PERIODS and not query.top else "size DESC, shared"
        select = f"""SELECT {key} AS shared, {name}, {size} AS size, rank() OVER (ORDER BY {key} IS NULL, {size} DESC),
            count(*) FROM facts WHERE {found} GROUP BY shared ORDER BY {order}"""
        rows, least = self._catalog.store.select(select, self._values), query.at_least or 1
        kept = [row[:3] for row in rows if row[0] is not None and row[2] >= least and row[3] <= (query.top or row[3])]
        return kept, sum(row[4] for row in rows if row[0] is None)
