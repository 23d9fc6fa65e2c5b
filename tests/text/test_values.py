"""Typed values for slots."""

from cProfile import Profile
from datetime import UTC, date, datetime, timedelta, timezone
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st
from num2words import num2words

from canonfact.text.numbers import Kind, Value, find_values, read_value
from canonfact.text.numbers.vocabulary import shipped_vocabulary, value_codes
from canonfact.text.slot_types import KINDS

NOW = datetime(2026, 3, 5, 9, 0)  # A Thursday.
LANGUAGES = ("de", "en", "es", "fr", "it", "nl", "pt")


def table(rows):
    """A row is a language, then its cases."""
    lines = (row.strip().split(" ", 1) for row in rows.strip().splitlines())
    cases = ((language, case.split("=")) for language, rest in lines for case in rest.split(";"))
    return pytest.mark.parametrize(
        ("language", "text", "want"), [(code, a.strip(), b.strip()) for code, (a, b) in cases]
    )


def shown(value):
    return "none" if value is None else " ".join(str(each) for each in value if each is not None)


def read(kind, text, language="en"):
    return shown(read_value(kind, text, language=language, now=NOW))


def spell(number, language):
    """num2words drops a letter of the Italian 18 in compounds, and keeps one too many of the German 1."""
    return num2words(number, lang=language).replace("dicotto", "diciotto").replace("einstausend", "eintausend")


def found(text, language="en"):
    spans = [(*each, kind) for kind in KINDS for each in find_values(kind, text, language=language, now=NOW)]
    return " | ".join(f"{kind} {text[start:end]} > {shown(value)}" for start, end, value, kind in sorted(spans))


@table("""
    en 13 = 13; for two = 2; a party of six = 6; 9 people = 9; 1,250.5 = 1250.5; .5 = 0.5; -3 = -3; minus three = -3
    en a dozen = 12; half a million = 500000; 1.5k = 1500; one point five million = 1500000; two and a half = 2.5
    en two thirds = 0.666666667; 2 million 500 thousand = 2500000; a couple of people = 2; one = 1; zero = 0; #55 = 55
    en 5 adults and 1 child = 6; me and my 3 friends = 4; two adults and a child = 3; four of us = 4; 3 nights = 3
    en me and my son = none; me, my wife and 3 kids = none; 2 couples = none; a few hundred = none; hundreds = none
    en 2 or 3 = none; 2-3 = none; 1 500 = none; AB12 = none; once = none; due soon = none; a table = none; = none
    fr 2,500 = 2.5; 2.500 = none; 1 500,25 = 1500.25; quatre-vingt-dix-sept = 97; une personne = 1; au moins 3 = 3
    de 2.500 = 2500; zweieinhalb = 2.5; fuenfzig = 50; zu zweit = 2; für eine Person = 1; 1'500 = 1500
    es veintidos = 22; para cuatro personas = 4; once = 11; dos coma cinco = 2.5
    it in tre = 3; un milione e mezzo = 1500000
    pt vinte e três = 23; meia dúzia = 6
    nl tweeëntwintig = 22; anderhalf = 1.5; met z'n vieren = 4
""")
def test_numbers(language, text, want):
    assert read("number", text, language) == want


@table("""
    en $20 = 20 USD; 56.79 pounds = 56.79 GBP; 40€ = 40 EUR; about 400 = 400; a thousand quid = 1000 GBP
    en five dollars and twenty cents = 5.2 USD; 3 pounds 50 = 3.5 GBP; 50p = 0.5 GBP; 50 cents = 0.5; $1.5k = 1500 USD
    en CHF 20 = 20 CHF; $20 CAD = 20 CAD; 100 pesos = 100; -$5 = -5 USD; $3 million = 3000000 USD; a dollar = 1 USD
    en $.50 = 0.5 USD; $5m = 5000000 USD; $5-10 = none; 2.500 euros = none; $5 and $6 = none
    fr 12,50 € = 12.5 EUR; 12€50 = 12.5 EUR; deux millions d'euros = 2000000 EUR; 2,500 € = none
    de 1.234,56 Euro = 1234.56 EUR; zwanzig Franken = 20 CHF; 5,- € = 5 EUR
    es cinco euros con veinte = 5.2 EUR
    it due euro e cinquanta = 2.5 EUR
    pt R$ 1.500,00 = 1500 BRL
    nl € 7,50 = 7.5 EUR
""")
def test_money(language, text, want):
    assert read("money", text, language) == want


@table("""
    en today = 2026-03-05; tomorrow morning = 2026-03-06; the day after tomorrow = 2026-03-07; last night = 2026-03-04
    en friday = 2026-03-06; on next friday = 2026-03-13; thursday = 2026-03-12; this thursday = 2026-03-05
    en last friday = 2026-02-27; this coming friday = 2026-03-06; monday next week = 2026-03-09; Sat = 2026-03-07
    en in 3 days = 2026-03-08; two weeks ago = 2026-02-19; a month from now = 2026-04-05
    en friday in two weeks = 2026-03-20; Tuesday at 12 = 2026-03-10; friday 7 pm = 2026-03-06
    en the 3rd = 2026-04-03; 31st = 2026-03-31; June twenty-first = 2026-06-21; 2nd of Feb = 2027-02-02
    en a week from friday = 2026-03-13; in an hour = 2026-03-05
    en March 1 = none; Wed, 08 Aug 2018 = 2018-08-08; Dec. 1st, 2036 = 2036-12-01; Friday the 13th = 2026-03-13
    en 2026-04-09 = 2026-04-09; 2018/04/24 = 2018-04-24; 7/25/27 = 2027-07-25; 25/7 = 2026-07-25; 5-Mar-26 = 2026-03-05
    en end of the month = 2026-03-31; the 2nd of next month = 2026-04-02; 4 May last year = 2025-05-04
    en 3/4/2026 = none; 30 February = none; next week = none; April = none; some days ago = none; in 99999 years = none
    en Monday 5 March 2026 = none; the friday after next = none; first Monday of May = 2026-05-04
    en monday or tuesday = none
    fr demain soir = 2026-03-06; lundi prochain = 2026-03-09; le 1er mai = 2026-05-01; 3/4/2026 = 2026-04-03
    fr il y a trois jours = 2026-03-02; mardi de la semaine prochaine = 2026-03-10; le 2 sept = 2026-09-02
    de übermorgen = 2026-03-07; heute Morgen = 2026-03-05; am 3. Mai = 2026-05-03; 15.3. = 2026-03-15
    de vor zwei Tagen = 2026-03-03; nächste Woche Freitag = 2026-03-13; am dritten April = 2026-04-03
    de Freitag, den 13. März = 2026-03-13; morgen früh = 2026-03-06; heute in einer Woche = 2026-03-12
    es pasado mañana = 2026-03-07; mañana por la mañana = 2026-03-06; el 3 de mayo de 2027 = 2027-05-03
    es el lunes que viene = 2026-03-09; hace dos días = 2026-03-03
    it dopodomani = 2026-03-07; tra una settimana = 2026-03-12; il primo maggio = 2026-05-01; lunedì scorso = 2026-03-02
    pt na próxima segunda-feira = 2026-03-09; daqui a 3 dias = 2026-03-08; dia 20 = 2026-03-20
    nl overmorgen = 2026-03-07; over twee weken = 2026-03-19; volgende week dinsdag = 2026-03-10; 3 mei = 2026-05-03
""")
def test_dates(language, text, want):
    assert read("date", text, language) == want


@table("""
    en at about 7 = 07:00; 7pm = 19:00; 7:30 p.m. = 19:30; 12am = 00:00; noon = 12:00; 0730pm = 19:30; 2030 = 20:30
    en 6ish = 06:00; quarter past six in the evening = 18:15; 25 to 7 p.m. = 18:35; 9 05 in the morning = 09:05
    en 8:00 tonight = 20:00; tonight at 8 = 20:00; 3 at night = 03:00; seven forty-five = 07:45; 14h02 = 14:02
    en in an hour = 10:00; 15 minutes ago = 08:45; now = 09:00; 1-2pm = 13:00; ten to midnight = 23:50
    en 9 10 night = 21:10; 25:00 = none; 7:75 = none; 13 am = none; evening = none; 7 or 8 = none; 99 = none
    fr à 19h30 = 19:30; huit heures moins le quart = 07:45; 8 heures du soir = 20:00; midi et demi = 12:30
    de um halb acht = 07:30; Viertel nach drei = 03:15; fünf vor halb drei = 02:25; 19.30 Uhr = 19:30
    de 19 Uhr 30 = 19:30; abends um 8 = 20:00; halb eins = 12:30
    es a las dos y media = 02:30; las ocho menos diez de la tarde = 19:50; a la una = 01:00
    it alle otto e un quarto = 08:15; alle 9 di sera = 21:00; all'una = 01:00
    pt às 19h30 = 19:30; dez para as oito = 07:50; meio-dia e meia = 12:30
    nl half acht = 07:30; kwart over zes = 06:15; om 8 uur 's avonds = 20:00; 14u30 = 14:30
""")
def test_times(language, text, want):
    assert read("time", text, language) == want


@table("""
    en for 90 minutes = 90; 1 hour and 40 minutes = 100; an hour and a half = 90; half an hour = 30; 1h30m = 90
    en 30 seconds = 0.5; two days = 2880; a week and 2 days = 12960; 1.5 hrs = 90; a 10-minute = 10; 45m = 45
    en 2 months = none; a few minutes = none; 1-2 hours = none; 1:30 = none; 20 = none
    fr trois quarts d'heure = 45; 1h30 = 90; une heure et demie = 90
    de anderthalb Stunden = 90; eine halbe Stunde = 30; eine Viertelstunde = 15
    es hora y media = 90; un cuarto de hora = 15
    it mezz'ora = 30; un'ora e dieci minuti = 70
    pt meia hora = 30; três quartos de hora = 45; um quarto de hora = 15
    nl drie kwartier = 45; anderhalf uur = 90
""")
def test_durations(language, text, want):
    assert read("duration", text, language) == want


@pytest.mark.parametrize(
    ("kind", "text", "language", "want"),
    [
        ("date", "morgen", "en", "2026-03-06"),
        ("date", "next friday", "fr", "2026-03-13"),
        ("number", "zwei Personen", "en", "2"),
        ("time", "halb acht", "en", "07:30"),
        ("time", "7 pm", "de", "19:00"),
        ("money", "20 dollars", "pt-BR", "20 USD"),
        ("number", "13", "ja", "13"),
        ("number", "2,500", "ja", "none"),
    ],
)
def test_the_language_is_only_a_guess(kind, text, language, want):
    assert read(kind, text, language) == want


@pytest.mark.parametrize(
    ("text", "want"),
    [
        ("a table for 2 tonight at 8", "number 2 > 2 | date tonight > 2026-03-05 | time 8 > 20:00"),
        ("send $1,200.50 on 3 May", "money $1,200.50 > 1200.5 USD | date 3 May > 2026-05-03"),
        ("order 5512, by 7 p.m. please", "number 5512 > 5512 | time 7 p.m. > 19:00"),
        ("2 $30 tickets, a $5 fee", "number 2 > 2 | money $30 > 30 USD | money $5 > 5 USD"),
        ("3rd to 5th of June", "date 3rd > 2026-06-03 | date 5th of June > 2026-06-05"),
        ("free 1-2pm", "time 1 > 13:00 | time 2pm > 14:00"),
        ("2026-03-09T14:30", "date 2026-03-09 > 2026-03-09 | time 14:30 > 14:30"),
        ("in 20 minutes, for half an hour", "time in 20 minutes > 09:20 | duration half an hour > 30"),
        ("on 3/4/2026 or next week", "date 3/4/2026 > none | date next week > none"),
        ("2-3 people at a 5-star place", "number 2-3 > none | number 5 > 5"),
        ("take .5ml at -4", "number .5 > 0.5 | number -4 > -4"),
        ("AB-1234 #55 12b v1.2.3 007 555-123-4567 10.0.0.1 a_1 bob7@x.io", ""),
        ("may I have a second card, the one due once I sat on 5th avenue", ""),
        ("ich möchte morgen um halb acht einen Tisch", "date morgen > 2026-03-06 | time halb acht > 07:30"),
        ("", ""),
    ],
)
def test_values_are_found_in_running_text(text, want):
    assert found(text) == want


def test_today_is_that_of_the_callers_zone():
    late = datetime(2026, 3, 5, 23, 30, tzinfo=UTC)
    for now, today in ((late, "2026-03-05"), (late.astimezone(timezone(timedelta(hours=2))), "2026-03-06")):
        assert list(find_values("date", "today", language="en", now=now)) == [(0, 5, Value(today))]


@pytest.mark.parametrize("language", LANGUAGES)
@given(number=st.integers(0, 120) | st.integers(0, 99_999) | st.integers(0, 999_999_999))
def test_a_number_that_is_spelled_out_is_read_back(language, number):
    words = spell(number, language)
    assert read("number", words, language) == str(number)
    assert read("money", f"{words} EUR", language) == f"{number} EUR"


@pytest.mark.parametrize("language", LANGUAGES)
@given(hundredths=st.integers(1, 99_999))
def test_decimals_that_are_spelled_out_are_read_back(language, hundredths):
    words = spell(hundredths / 100, language)
    assert read_value("number", words, language=language, now=NOW) == Value(hundredths / 100)


@given(day=st.dates(date(1950, 1, 1), date(2099, 12, 31)))
def test_a_date_that_is_written_out_is_read_back(day):
    ordinal = num2words(day.day, to="ordinal")
    for text in (str(day), f"{day:%A, %B} {day.day}, {day.year}", f"the {ordinal} of {day:%b %Y}"):
        assert read("date", text) == str(day)
    assert read("date", f"{day:%d.%m.%Y}", "de") == str(day)


@pytest.mark.parametrize("language", LANGUAGES)
@given(data=st.data())
def test_any_mix_of_words_gives_spans_in_order(language, data):
    odd = [
        "0",
        "1",
        "7",
        "12",
        "31",
        "2026",
        "1/2",
        "9" * 20,
        ".5",
        "7:30",
        "-",
        ".",
        ",",
        "'",
        "½",
        "٣",
        "²",
        "\ud800",
    ]
    word = st.sampled_from(sorted(shipped_vocabulary(language).known)) | st.sampled_from(odd)
    text = "".join(data.draw(st.lists(st.tuples(word, st.sampled_from("   -")).map("".join), max_size=8)))
    for kind in get_args(Kind):
        read_value(kind, text, language=language, now=NOW)
        edges = [edge for start, end, _ in find_values(kind, text, language=language, now=NOW) for edge in (start, end)]
        assert [0, *edges, len(text)] == sorted([0, *edges, len(text)])


@pytest.mark.parametrize("piece", ["one ", "1-", "a week from ", "friday in ", "1 hour and ", "9", "thousand "])
def test_work_is_linear_in_length(piece):
    def calls(repeats):
        with Profile() as profile:
            find_values("date", piece * repeats, language="en", now=NOW)
        return sum(entry.callcount for entry in profile.getstats())

    calls(1)  # It loads the language.
    assert calls(800) < 5 * calls(200)


def test_the_shipped_languages():
    assert value_codes() == LANGUAGES
