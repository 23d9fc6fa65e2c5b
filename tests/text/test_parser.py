"""What the parser makes of subjects, layout and cues, with no model."""

import pytest

from canonfact import create_pack
from canonfact.pack import load_pack
from canonfact.text import Parser

FAULTS = [("is leaking", "LEAK"), ("oil on the floor", "LEAK"), ("is rattling", "NOISE"), ("filter blocked", "BLOCKED")]
SYMPTOMS = [("has a cough", "COUGH"), ("her chest is tight", "COUGH"), ("has a rash", "RASH")]
REQUESTS = [("book a table", "book"), ("cancel my table", "cancel")]


@pytest.fixture(scope="module")
def parsers(tmp_path_factory):
    folder = tmp_path_factory.mktemp("parsers")
    (roster := folder / "assets.csv").write_text("name,type\nAH-31,fan\nAH-32,fan\nLift 2,lift\nLift 3,lift\n")
    packs = {
        "roster": create_pack(folder / "roster", FAULTS, reads="observations", roster=roster),
        "ids": create_pack(folder / "ids", FAULTS, reads="observations"),
        "people": create_pack(folder / "people", SYMPTOMS, reads="observations"),
        "requests": create_pack(folder / "requests", REQUESTS),
    }
    return {name: Parser(load_pack(pack)) for name, pack in packs.items()}


def clause_with(parser, text, word):
    return next(clause for clause in parser.parse(text).clauses if word in clause.text)


def subjects(parser, text, word):
    """A subject that is in doubt has a question mark."""
    return [each.name + "?" * bool(each.doubt) for each in clause_with(parser, text, word).subjects]


def kinds(parser, text, word):
    """Those of the cues that cover the word."""
    clause = clause_with(parser, text, word)
    at = next(at for at in clause.positions if word in clause.sentence.tokens[at].text)
    return {reach.kind for reach in clause.scopes if reach.start <= at < reach.end}


@pytest.mark.parametrize("pack", ["roster", "ids"])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("AH-31 is leaking", ["AH-31"]),
        ("AH-31 & 32 leaking", ["AH-31", "AH-32"]),
        ("AH-31/32 leaking", ["AH-31", "AH-32"]),
        ("AH-31, 20 minutes of leaking", ["AH-31"]),
        ("The tray under AH-31 is leaking", ["AH-31"]),
        ("Tom mended the leaking tray of AH-32", ["AH-32"]),
        ("AH-31 stopped. Tom mended the leaking tray.", ["AH-31"]),
        ("AH-31 stopped. Bearing is leaking.", ["AH-31"]),
        ("AH-31 stopped. Heavy leaking.", ["AH-31"]),
        ("AH-31 stopped. Tea urn is leaking.", []),
        ("AH-31 stopped. Found it leaking and wiped the tray of AH-32.", ["AH-32"]),
        ("CO2 is leaking", []),
        ("Alarm E42 on AH-31, leaking", ["AH-31"]),
        ("Fitted a ZX400 bearing to leaking fan of AH-31", ["AH-31"]),
        ("AH-31 stopped. Water is leaking in the canteen.", ["AH-31?"]),
    ],
)
def test_a_thing_is_the_subject_of_what_is_said_of_it(parsers, pack, text, expected):
    assert subjects(parsers[pack], text, "leaking") == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Lifts 2 and 3 are leaking", ["Lift 2", "Lift 3"]),
        ("AH-39 is leaking", ["AH-39?"]),
        ("AH-31 shows E42, leaking", ["AH-31"]),
        ("AH-31 stopped. The fan is leaking.", ["AH-31"]),
        ("AH-31 stopped. The lift is leaking.", []),
        ("Tom says it is leaking", []),
        ("lift_02 is leaking", ["Lift 2"]),
        ("Lift 2 stopped. Lift 9 is leaking.", []),
        ("Lift 2 stopped. All lifts leaking.", []),
        ("Unlike Lift 2, Lift 3 is leaking", ["Lift 3"]),
        ("Lift 2: rattling\nCanteen: leaking", []),
        ("Lift 2: rattling\nCause: leaking", ["Lift 2"]),
        ("Asset: Lift 2\nVerdict: leaking", ["Lift 2"]),
        ("Lift no. 2 is leaking", ["Lift 2"]),
        ("lift No 3 leaking", ["Lift 3"]),
        ("No. 2 lift is leaking", ["Lift 2"]),
        ("Lift 2 stuck. Ice machine leaking.", []),
        ("Lift 2 stuck. The machine is leaking.", ["Lift 2"]),
        ("Lift 2 stuck. Drive unit leaking.", ["Lift 2"]),
    ],
)
def test_a_roster_of_things_decides_what_is_a_subject(parsers, text, expected):
    assert subjects(parsers["roster"], text, "leaking") == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("web-01 & 02 leaking", ["web-01", "web-02"]),
        ("db-prod-1 is leaking", ["db-prod-1"]),
        ("INV-A1 is leaking", ["INV-A1"]),
        ("Water leaking under boiler #2", ["Boiler 2"]),
        ("Boiler no. 2 is leaking", ["Boiler 2"]),
        ("AHU 3 leaking", ["AHU 3"]),
        ("Room 12 leaking. AB-3 noisy.", ["Room 12"]),
        ("Room 12 leaking, Maria fixed it.", ["Room 12"]),
        ("web-02 - noisy\nAtlas - leaking", []),
        ("Lifts A and B are leaking", ["Lift A", "Lift B"]),
        ("Leaking in bay 3 from AH-31", ["AH-31"]),
        ("Ann was leaking in room 4", ["Ann"]),
        ("Leaking since mid-2020", []),
        ("Leaking at pressure 6", []),
        ("Leaking on day 3", []),
        ("Leaking at the rear 2 joints", []),
    ],
)
def test_with_no_roster_a_subject_is_an_id_or_a_numbered_noun(parsers, text, expected):
    assert subjects(parsers["ids"], text, "eaking") == expected


@pytest.mark.parametrize(
    ("pack", "text", "expected"),
    [
        ("people", "Nora moved to B14 and has a cough", ["Nora"]),
        ("people", "B14 has a cough", ["B14"]),
        ("ids", "Nora has a cough. B14 was aired.", ["Nora"]),
        ("people", "Nora sat beside Omar and he has a cough", ["Nora?"]),
        ("people", "Nora sat down and she has a cough", ["Nora"]),
    ],
)
def test_a_person_stays_the_subject_unless_a_pronoun_is_unclear(parsers, pack, text, expected):
    assert subjects(parsers[pack], text, "cough") == expected


TABLE = """| Unit | Leak? | Noise | Smell | Remark |
|---|---|---|---|---|
| AH-31 | no | ✓ | - | rusty |
| AH-32 | yes | odd | n | |"""


@pytest.mark.parametrize(
    ("text", "word", "expected", "cues"),
    [
        ("Leaking:\n- AH-31\n- AH-32 (tray)\n- Lift 2: no\nRattling:\n- Lift 3", "Leaking", ["AH-31", "AH-32"], set()),
        ("Leaking:\nAH-31\nAH-32\n\nLift 2", "Leaking", ["AH-31", "AH-32"], set()),
        ("Leaking:\n- none", "Leaking", [], {"denial"}),
        ("## AH-31\n1. Tea urn moved\n2. like Lift 2, rusty\n3. leaking", "leaking", ["AH-31"], set()),
        ("TODO\n- AH-31\n  - clean the tray", "clean", ["AH-31"], {"plan"}),
        ("**Planned work**\n• AH-31 cleaning\n\nAH-32 is leaking.", "cleaning", ["AH-31"], {"plan"}),
        ("**Planned work**\n• AH-31 cleaning\n\nAH-32 is leaking.", "leaking", ["AH-32"], set()),
        ("Please read the news below:\n- AH-31 leaking", "leaking", ["AH-31"], set()),
        (TABLE, "Leak", ["AH-32"], set()),
        (TABLE, "Noise", ["AH-31", "AH-32?"], set()),
        (TABLE, "Smell", [], {"denial"}),
        (TABLE, "rusty", ["AH-31"], set()),
        ("| | AH-31 | AH-32 |\n|--|--|--|\n| Leak | n | y |", "Leak", ["AH-32"], set()),
        ("Check | Result\n--|--\nLeak | no", "Leak", [], {"denial"}),
    ],
)
def test_headings_and_tables_govern_what_stands_under_them(parsers, text, word, expected, cues):
    assert (subjects(parsers["roster"], text, word), kinds(parsers["roster"], text, word)) == (expected, cues)
    assert text[slice(*clause_with(parsers["roster"], text, word).span)].count(word) == 1


@pytest.mark.parametrize(
    ("text", "word", "kind"),
    [
        ("?rash on the arm", "rash", "hedge"),
        ("Rash cannot be ruled out", "Rash", "hedge"),
        ("Nora : toux à confirmer", "toux", "hedge"),
        ("Der Husten ist noch abzuklären", "Husten", "hedge"),
        ("La tos está por confirmar", "tos", "hedge"),
        ("La tosse è da confermare", "tosse", "hedge"),
        ("Tem uma tosse a confirmar", "tosse", "hedge"),
        ("De hoest is nog te bevestigen", "hoest", "hedge"),
        ("We excluded a rash", "rash", "denial"),
        ("Nora : toux exclue", "toux", "denial"),
        ("Nora had a rash check", "rash", "condition"),
        ("Nora failed the rash check", "rash", None),
        ("Chest: normal", "Chest", "ceased"),
        ("Chest and skin normal", "Chest", "ceased"),
        ("Inspection ok", "Inspection", None),
        ("Seen by a woman who noted a rash", "rash", None),
        ("Nora is sleeping fine", "sleeping", None),
        ("Cream is on order", "Cream", "plan"),
        ("Coughing awaiting the doctor", "Coughing", None),
        ("Had a rash in 2011", "rash", "past"),
        ("Nora's cousin struggles with a cough", "cough", "other_subject"),
        ("Her cousin noticed a cough", "cough", None),
        ("Mother worried about a cough", "cough", None),
        ("Nora sat next to a man who has a cough", "cough", "other_subject"),
        ("Nora is a woman who has a cough", "cough", None),
    ],
)
def test_what_states_no_finding_of_the_subject_is_under_a_cue(parsers, text, word, kind):
    assert kinds(parsers["people"], text, word) == ({kind} if kind else set())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I would like to book a\nlarge table for the\n14th.", ["I would like to book a large table for the 14th"]),
        ("book a table for two\ncancel my other table", ["book a table for two", "cancel my other table"]),
        ("1. book a table\n2. cancel my room", ["book a table", "cancel my room"]),
        ("1) book a table 2) cancel my room", ["book a table", "cancel my room"]),
        ("Subject: Re: book a table\n\nPlease cancel my room.", ["Please cancel my room"]),
        ("From: ann@example.com\nSubject: Book a table\n\nThanks", ["Book a table", "Thanks"]),
        ("Subject: RE: Book a table\n\nThanks", ["Thanks"]),
        ("Subject: Book a table\n\nSee subject.", ["Book a table", "See subject"]),
        ("Subject: Automatic reply: Book a table\n\nBack soon.", []),
        (
            "I am away this week. To be clear: cancel my table.",
            ["I am away this week", "To be clear", "cancel my table"],
        ),
        ("I am away this week. For table bookings, contact Ann.", ["I am away this week"]),
        ("Book a table.\n\nThis email is confidential. Tables may be cancelled.", ["Book a table"]),
        ("I am away. If possible, call me a cab.", ["I am away", "If possible", "call me a cab"]),
        ("Subject: Book a table\n\nFor two please.", ["Book a table", "For two please"]),
        ("Subject: Book a table\n\nUrgent: cancel my room", ["Urgent", "cancel my room"]),
        ("This message is confidential. Please cancel my table.", ["Please cancel my table"]),
    ],
)
def test_only_the_writers_own_sentences_are_read_of_a_message(parsers, text, expected):
    assert [clause.text for clause in parsers["requests"].parse(text).clauses] == expected
