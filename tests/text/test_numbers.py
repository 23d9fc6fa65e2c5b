"""Numbers and times as a pack's attributes. Only the parser runs."""

import pytest

from canonfact.pack import load_pack
from canonfact.text import Parser


@pytest.fixture(scope="module")
def parser():
    return Parser(load_pack("nursery"))


def measures(parser, text):
    found = [measure for clause in parser.parse(text).clauses for measure in clause.measures]
    return {measure.attribute: measure.value for measure in reversed(found)}


def table(rows):
    return [tuple(cell.strip() for cell in row.split("=>")) for row in rows.strip().splitlines()]


def check(parser, text, attribute, want):
    assert measures(parser, text) == ({} if want == "none" else {attribute: want if ":" in want else float(want)})


@pytest.mark.parametrize(
    ("text", "want"),
    table("""
    Nora had .5 ml of Calpol => 0.5
    .5 ml of Calpol for Nora => 0.5
    Gave Theo .75ml of ibuprofen => 0.75
    Gave Theo Calpol (.5 ml) => 0.5
    Gave Theo Calpol.5 ml => none
    Gave Theo Calpol...5 ml => 5
    Gave Theo point five ml => 0.5
    At that point five ml went in => none
    Gave Theo two point two five ml => 2.25
    Gave Theo zero point zero five ml => 0.05
    Léa a eu 0,125 ml de Doliprane => 0.125
    Léa a eu 2,500 ml de Doliprane => 2.5
    Léa a eu ,5 ml de Doliprane => 0.5
    Léa a eu 2.500 ml de Doliprane => none
    Léa a eu 1 500 ml de lait => 1500
    Léa a eu deux virgule vingt-cinq ml de Doliprane => 2.25
    Theo had 1,000 ml of water => 1000
    Theo had 2 500 ml bottles => none
    Doliprane 2,500 ml => none
    Theo had 1 1/2 tsp of Calpol => 7.5
    Theo had 1-1/2 tsp of Calpol => 7.5
    Theo had 1½ tsp of Calpol => 7.5
    Theo had 1 and 1/2 tsp of Calpol => 7.5
    Theo had ¾ tsp of Calpol => 3.75
    Theo had half a teaspoon of Calpol => 2.5
    Theo had three quarters of a teaspoon => 3.75
    Theo had a teaspoon and a half of Calpol => 7.5
    Theo had 5 ml and half her lunch => 5
    Theo had 5 ml and 2 ml => 5
    Theo had 5-10 ml of Calpol => none
    Theo had 5 or 10 ml of Calpol => none
    Theo had about 5 to 10 ml of Calpol => none
    Theo had between 5 and 10 ml of Calpol => none
    Theo had 2 x 5ml of Calpol => none
    Theo had half a 5 ml spoon => none
    Theo had one twenty ml => none
    Theo had 2.5.5 ml => none
    Theo had 120/5 ml => none
    """),
)
def test_a_dose_is_right_or_absent(parser, text, want):
    check(parser, text, "dose", want)


@pytest.mark.parametrize(
    ("text", "want"),
    table("""
    Mia slept 1 hour and 40 minutes => 100
    Mia slept 2 hours and 15 minutes => 135
    Mia slept 1 hour, 40 minutes => 100
    Mia slept an hour and ten minutes => 70
    Mia slept 1hr 5min => 65
    Mia slept 1h30 => 90
    Mia slept for about 2h => 120
    Mia slept 1 1/2 hours => 90
    Mia slept an hour and a half => 90
    Mia slept an hour and three quarters => 105
    Mia slept a quarter of an hour => 15
    Mia slept a couple of hours => 120
    Theo played outside for 3 quarters of an hour => 45
    Mia slept 1-2 hours => none
    Mia slept about 10 to 15 minutes => none
    Nora a dormi trois quarts d'heure => 45
    Nora a dormi une heure et quart => 75
    Nora a dormi une heure et demie la nuit => 90
    Mia slept an hour and a half the other day => 90
    Nora a dormi une demi-heure => 30
    Nora a dormi 1 heure et 40 minutes => 100
    Nora a dormi 2 heures ce matin => 120
    Nora a dormi pendant 8 heures => 480
    Nora a fait une sieste de 2h => 120
    """),
)
def test_durations_add_up(parser, text, want):
    check(parser, text, "duration", want)


@pytest.mark.parametrize(
    ("text", "want"),
    table("""
    Nora woke up at half past two => 02:30
    Nora woke up at half two => 02:30
    Nora woke up at ten past two => 02:10
    Nora woke up at a quarter to three => 02:45
    Nora woke up at ten to one => 12:50
    Nora woke up at twenty-five to 3 pm => 14:35
    Nora woke up at two oh five => 02:05
    Nora woke up at two thirty => 02:30
    Nora woke up at 3 => 03:00
    Nora woke up at 3 o'clock => 03:00
    Nora woke up at noon => 12:00
    Nora woke up at 14h02 => 14:02
    Nora woke up at 12.30am => 00:30
    Nora threw up at 5 in the evening => 17:00
    Nora threw up at 3 this afternoon => 15:00
    Nora slept 1-2pm => 13:00
    Nora slept 11-1pm => 11:00
    Nora slept 12:30-2pm => 12:30
    Nora slept 1-2 => 01:00
    Nora slept from 1 to 2pm => 13:00
    Nora slept between 1 and 2 p.m. => 13:00
    Nora slept 10 to 2pm => none
    Nora coughed 2-3 times => none
    Nora had two naps, one in the morning => none
    Nora woke up at 25:00 => none
    Tom s'est réveillé à 15h05 => 15:05
    Tom s'est réveillé à 14h02 => 14:02
    Tom s'est réveillé à deux heures et demie => 02:30
    Tom s'est réveillé à trois heures moins le quart => 02:45
    Tom s'est réveillé à 5 heures du soir => 17:00
    Tom s'est réveillé à midi et demi => 12:30
    Tom a joué tout l'avant-midi => none
    Tom s'est réveillé à dix-neuf heures => 19:00
    Nora woke up at ten to two happy => 01:50
    Tom a dormi de 13h à 15h => 13:00
    """),
)
def test_clock_times(parser, text, want):
    check(parser, text, "time", want)


@pytest.mark.parametrize(
    ("text", "want"),
    [
        ("Mia a 38°5", {"temperature": 38.5}),
        ("Mia's temp is thirty eight five", {"temperature": 38.5}),
        ("Mia's temp is one oh two", {"temperature": 38.89}),
        ("Mia's temp is a hundred and four", {"temperature": 40.0}),
        ("Mia's temp -38.5", {"temperature": 38.5}),
        ("Gave Mia Calpol at 2 15 ml", {"time": "02:00", "dose": 15}),
        ("Gave Mia Calpol at 14:00 10 ml", {"time": "14:00", "dose": 10}),
        ("Gave Mia two thousand five hundred mg", {"dose_mg": 2500}),
    ],
)
def test_neighbouring_numbers_are_told_apart(parser, text, want):
    assert measures(parser, text) == want


def test_a_range_gives_no_number_but_still_states_its_value(parser):
    (clause,) = parser.parse("Mia's temp is 38-39°C").clauses
    assert not clause.measures
    assert [mark.label.value for mark in clause.find("keyword")] == ["FEVER"]


def test_the_half_of_a_time_is_no_portion(parser):
    (clause,) = parser.parse("Mia ate at half past twelve").clauses
    assert not clause.find("qualifier")


OWN_LANGUAGE = """
format: 1
morphology: {dictionary: false}
numbers:
  words: {en: 1, två: 2, fem: 5, tjugo: 20, hundra: 100, tusen: 1000, halv: 0.5}
  decimal_point: [komma]
  joiners: [och, en]
  hour: [h]
  afternoon: [eftermiddag]
words: {function: och en}
cues: {filler: [öh], clock: [klockan]}
"""


@pytest.mark.parametrize(
    ("text", "want"),
    [
        ("tjugo fem ml", {"dose": 25}),
        ("två tusen fem hundra ml", {"dose": 2500}),
        ("två komma fem ml", {"dose": 2.5}),
        ("två och en halv ml", {"dose": 2.5}),
        ("2,5 ml", {"dose": 2.5}),
        ("2,500 ml", {}),
        ("klockan fem", {"time": "05:00"}),
        ("fem eftermiddag", {"time": "17:00"}),
        ("2h30", {"time": "02:30"}),
    ],
)
def test_a_packs_own_language_file_gives_the_words(make_pack, text, want):
    attributes = {"dose": {"type": "number", "units": [{"words": ["ml"]}]}, "time": {"type": "time"}}
    dimensions = {"CARE": {"values": {"MEDICINE": {"examples": ["fick medicin"]}}}}
    folder = make_pack(
        {"format": 1, "id": "own", "languages": ["sv"], "attributes": attributes, "dimensions": dimensions}
    )
    (folder / "languages").mkdir()
    (folder / "languages" / "sv.yaml").write_text(OWN_LANGUAGE, encoding="utf-8")
    assert measures(Parser(load_pack(folder)), f"medicin {text}") == want
