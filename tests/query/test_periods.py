from datetime import datetime

import pytest

from canonfact.query.phrasebook import phrasebooks
from canonfact.query.tokens import QuestionTokens
from canonfact.text.numbers.periods import periods as read_periods
from canonfact.text.numbers.reference import Reference

THURSDAY = datetime(2026, 3, 12)
CASES = """
en today|03-12|03-12
en this week|03-09|03-15
en last week|03-02|03-08
en in the past week|03-06|03-12
en in the last three days|03-10|03-12
en last month|02-01|02-28
en over the last month|02-13|03-12
en in March|03-01|03-31
en in April|2025-04-01|2025-04-30
en last March|2025-03-01|2025-03-31
en in May 2024|2024-05-01|2024-05-31
en in 2025|2025-01-01|2025-12-31
en on Friday|03-06|03-06
en last Thursday|03-05|03-05
en on Tuesday last week|03-03|03-03
en on Monday 9 March|03-09|03-09
en on the 20th|02-20|02-20
en on 20 March|2025-03-20|2025-03-20
en 2 weeks ago|02-23|03-01
en last weekend|03-07|03-08
en since Monday|03-09|03-12
en before March|0001-01-01|02-28
en after 2026-03-05|03-06|9999-12-31
en from Monday to Friday|03-09|03-13
en between December and February|2025-12-01|02-28
en from 1 March to 20 March|03-01|03-20
fr avant-hier|03-10|03-10
fr la semaine dernière|03-02|03-08
fr ces 3 derniers jours|03-10|03-12
fr depuis 2 semaines|02-27|03-12
fr il y a 2 jours|03-10|03-10
fr du 1er au 10 mars|03-01|03-10
fr le 3/2/2026|02-03|02-03
fr au mois de janvier|01-01|01-31
"""


def periods(code, text):
    book = next(each for each in phrasebooks() if each.code == code)
    tokens = QuestionTokens(text, book)
    return [
        (*map(str, period), tokens.written(span))
        for period, span in read_periods(tokens.line, Reference(THURSDAY, "past"))
    ]


@pytest.mark.parametrize("case", CASES.strip().splitlines())
def test_a_phrase_is_read_whole_and_looks_back(case):
    text, *days = case[3:].split("|")
    assert periods(case[:2], text) == [(*(day if day[5:] else f"2026-{day}" for day in days), text)]


@pytest.mark.parametrize("text", ["on 3/2/2026", "on 30 February", "in the last 99999999 days", "who may"])
def test_an_ambiguous_or_impossible_one_is_none(text):
    assert periods("en", text) == []
