import json
import zipfile

import pytest

from canonfact import InputError, create_pack, load_pack
from canonfact.io.columns import USUAL
from canonfact.io.sources import rows_to_score
from canonfact.pack.phrases import compile_pattern
from canonfact.text import Parser
from canonfact.text.slot_types import slot_types


def saved(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        written = content if isinstance(content, str) else json.dumps(content)
        (folder / name).write_text(written, encoding="utf-8")
    return folder / next(iter(files)) if len(files) == 1 else folder


def zipped(file, files):
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content if isinstance(content, str | bytes) else json.dumps(content))
    return file


@pytest.fixture
def imported(tmp_path):
    def imported(source):
        path = saved(tmp_path / "source", source) if isinstance(source, dict) else source
        return load_pack(create_pack(tmp_path / "pack", path, overwrite=True))

    return imported


def examples(pack):
    return {each.text: "+".join(label.value for label in each.labels) for each in pack.exemplars}


def marks(pack):
    return {(slot.name, row.text[slot.start : slot.end]) for row in pack.slot_rows for slot in row.slots}


NLU = """\
version: "3.1"
nlu:
- intent: book
  examples: |
    - fly from [Oslo]{"entity": "city", "role": "from"} to [NYC]{"entity": "city", "role": "to", "value": "New York"}
    - a seat in [biz](cabin:business) on [AB12](flight)
    - in [coach][{"entity": "cabin"}, {"entity": "fare", "group": "1"}], see [this](https://example.org)
    forgot the dash
- intent: no
  metadata: &tone {sentiment: low}
  examples:
  - text: |
      no thanks
    metadata: *tone
  - {<<: {text: never}}
- intent: faq/bags
  examples: |
    - how many bags
- intent: no+book
  examples: |
    - no, book another
- intent: out_of_scope
  examples: |
    - pizza in [economy](cabin)
- synonym: economy
  examples: |
    - coach
- lookup: city
  examples: |
    - Lima
- regex: flight
  examples: |
    - ([A-Z]{2})[(]?\\d+
    - (?<=x)\\d
- regex: book
  examples: |
    - tickets?
"""


def test_rasa_data_gives_its_intents_and_entities(imported, caplog):
    pack = imported({"nlu.yml": NLU})
    assert examples(pack) == {
        "fly from Oslo to NYC": "book",
        "a seat in biz on AB12": "book",
        "in coach, see [this](https://example.org)": "book",
        "no thanks": "no",
        "never": "no",
        "how many bags": "faq/bags",
        "no, book another": "no+book",
        "pizza in economy": "",
    }
    assert [label.value for label in pack.labels] == ["book", "no", "faq/bags"]
    assert marks(pack) >= {("city_from", "Oslo"), ("city_to", "NYC"), ("cabin", "coach"), ("fare", "coach")}
    assert pack.slots["city_to"].values == pack.slots["city_from"].values == {"Lima": [], "New York": ["NYC"]}
    assert [pack.slots[name].type for name in ("city_to", "flight", "cabin")] == ["text", "text", None]
    assert pack.slots["cabin"].values == {"economy": ["coach"], "business": ["biz"]}
    assert pack.slots["flight"].patterns == [r"(?:[A-Z]{2})[(]?\d+"]
    for left_out in ("'forgot the dash'", "groups of: 'fare'", "(?<=x)", "of no entity: 'book'", "metadata of: 'no'"):
        assert left_out in caplog.text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_rasa_data_as_windows_saves_it(imported, tmp_path, encoding):
    (tmp_path / "NLU.YML").write_bytes(f"```yaml\n{NLU}```".replace("\n", "\r\n").encode(encoding))
    assert imported(tmp_path / "NLU.YML").lexicon == imported({"nlu.yml": NLU}).lexicon


def test_a_rasa_project_gives_its_forms_and_keeps_its_tests_apart(imported, tmp_path, caplog):
    project = {
        "data/nlu.yml": NLU,
        "data/rules.yml": "rules:\n- rule: start\n  steps:\n  - intent: book\n  - action: trip\n  - active_loop: trip",
        "domain.yml": "intents: [book, restart, faq]\nentities: [number, {city: {roles: [from, to]}}, unused]\n"
        "slots: {goal: {mappings: [{type: from_entity, entity: city, role: to}]}}\n"
        "forms: {trip: {required_slots: [goal, number, confirm]}}",
        "config.yml": "language: de\npipeline: [{name: RegexEntityExtractor}]",
        "endpoints.yml": "nlu:\n  url: http://127.0.0.1:9",
        "chart/values.yaml": "{{ no YAML",
        "tests/test_nlu.yml": "nlu:\n- intent: book\n  examples: |\n    - a ticket please",
        "README.md": "## intent:sample\n- from the manual",
    }
    pack = imported(project)
    assert len(pack.exemplars) == 8
    assert pack.required_of(pack.label("book")) == ["city_to", "number"]
    assert (pack.slots["number"].type, list(pack.languages)) == ("number", ["de"])
    for left_out in ("no example: 'restart'\n", "'unused'", "'confirm'", "'data/rules.yml'", "'a ticket please'"):
        assert left_out in caplog.text
    assert [row.text for row in rows_to_score(tmp_path / "source", None, USUAL)] == ["a ticket please"]
    archive = zipped(tmp_path / "bot.zip", {f"bot-main/{name}": text for name, text in project.items()})
    assert imported(archive).lexicon == pack.lexicon


OLD_JSON = {
    "common_examples": [
        {"text": "to NYC", "intent": "book", "entities": [{"entity": "city", "start": 3, "end": 6, "value": "NYC"}]}
    ],
    "entity_synonyms": [{"value": "New York", "synonyms": ["NYC"]}],
    "lookup_tables": [{"name": "city", "elements": ["Lima"]}],
}
OLD_MARKDOWN = "## intent:book <!-- a -->\n- to [NYC](city)\n## synonym:New York\n* NYC\n## lookup:city\ndata/city.txt"


@pytest.mark.parametrize(
    "files", [{"nlu.json": {"rasa_nlu_data": OLD_JSON}}, {"nlu.md": OLD_MARKDOWN, "city.txt": "Lima\n"}]
)
def test_rasa_1_data(imported, files):
    pack = imported(files)
    assert (examples(pack), marks(pack)) == ({"to NYC": "book"}, {("city", "NYC")})
    assert pack.slots["city"].values == {"Lima": [], "New York": ["NYC"]}


def says(*parts, **more):
    keys = ("text", "alias", "meta")
    return {"data": [{"text": p} if isinstance(p, str) else dict(zip(keys, p, strict=True)) for p in parts], **more}


PARAMETERS = [
    {"name": "day", "dataType": "@sys.date", "value": "$day", "required": True},
    {"name": "tip", "dataType": "@sys.unit-currency", "value": "$tip"},
    {"name": "code", "dataType": "@code", "value": "$code"},
    {"name": "channel", "value": "web"},
]
AGENT = {
    "agent.json": {"language": "en"},
    "intents/order_new.json": {"name": "order|new", "responses": [{"parameters": PARAMETERS}], "contexts": None},
    "intents/order_new_usersays_en.json": [
        says("get ", ("two teas ", "item", "@item"), ("today", "day", "@sys.date"), (" now", None, "@sys.ignore")),
        says("get @item:item", isTemplate=True),
    ],
    "intents/order_new_usersays_pt-br.json": [says("um ", ("chá", "drink", "@any_drink"))],
    "intents/Fallback.json": {"name": "Fallback", "fallbackIntent": True},
    "intents/Fallback_usersays_en.json": [says("tell me a joke")],
    "intents/off.json": {"name": "off", "priority": -1, "userSays": [says("old")]},
    "intents/hello.json": {"name": "hello", "events": [{"name": "WELCOME"}]},
    "entities/drink.json": {"name": "drink"},
    "entities/drink_entries_en.json": [{"value": "tea", "synonyms": ["tea", "cuppa"]}],
    "entities/drink_entries_pt-br.json": [{"value": "tea", "synonyms": ["chá"]}],
    "entities/any_drink.json": {"name": "any_drink", "entries": [{"value": "@drink:drink"}, {"value": "@any_drink"}]},
    "entities/item.json": {"name": "item", "isEnum": True, "entries": [{"value": "@sys.number:n @drink:drink"}]},
    "entities/code.json": {"name": "code", "isRegexp": True, "entries": [{"value": r"\d{4}"}]},
}


def test_a_dialogflow_agent_zipped_or_not(imported, tmp_path, caplog):
    pack = imported(AGENT)
    assert examples(pack) == {"get two teas today now": "order|new", "um chá": "order|new", "tell me a joke": ""}
    assert marks(pack) == {("item", "two teas"), ("day", "today"), ("drink", "chá")}
    types = {name: slot.type for name, slot in pack.slots.items() if slot.type}
    assert types == {"item": "text", "day": "date", "tip": "money", "drink": "text", "code": "text"}
    assert (pack.slots["drink"].values, pack.slots["code"].patterns) == ({"tea": ["cuppa", "chá"]}, [r"\d{4}"])
    assert (pack.required_of(pack.label_list[0]), list(pack.languages)) == (["day"], ["en", "pt"])
    for left_out in ("'get @item:item'", "switched off: 'off'", "no example: 'hello'", "whole: 'item'", "'channel'"):
        assert left_out in caplog.text
    files = {f"Shop/{name}": content for name, content in AGENT.items()} | {"__MACOSX/Shop/intents/._a.json": b"\0"}
    assert imported(zipped(tmp_path / "agent.zip", files)).lexicon == pack.lexicon
    (tmp_path / "downloads").mkdir()
    assert imported(zipped(tmp_path / "downloads/agent.zip", files).parent).lexicon == pack.lexicon


@pytest.mark.parametrize(
    ("written", "pattern"),
    [(r"^[0-9]{5}$", r"\b[0-9]{5}\b"), (r"^\+\d+$|^\d\$$", r"\+\d+\b|\b\d\$"), (r"[^$]\^", r"[^$]\^")],
)
def test_a_dialogflow_pattern_is_anchored_at_its_words(imported, written, pattern):
    entity = {"name": "code", "isRegexp": True, "entries": [{"value": written}]}
    assert imported(AGENT | {"entities/code.json": entity}).slots["code"].patterns == [pattern]


def utterance(text, intent, *spans, dataset="Train"):
    entities = [dict(zip(("category", "offset", "length"), each, strict=True)) for each in spans]
    return {"text": text, "intent": intent, "language": "en-us", "entities": entities, "dataset": dataset}


UTTERANCES = [
    utterance("😀😀 dim the hall", "Dim", ("Home.Room", 13, 4), ("Level", 40, 2)),
    utterance("paint the loft", "None", ("Home.Room", 10, 4)),
    utterance("darker please", "Dim", dataset="Test"),
]


def test_a_clu_export(imported, tmp_path, caplog):
    entities = [
        {"category": "Home.Room", "list": {"sublists": [{"listKey": "hall", "synonyms": [{"values": ["lobby"]}]}]}},
        {"category": "Level", "prebuilts": [{"category": "Quantity.Number"}]},
        {"category": "Bulb", "regex": {"expressions": [{"regexPattern": r"(?<id>B\d+)"}]}},
        {"category": "Owner", "prebuilts": [{"category": "Person.Name"}]},
    ]
    assets = {"intents": [{"category": "Dim"}, {"category": "None"}], "entities": entities, "utterances": UTTERANCES}
    pack = imported({"home.json": {"projectFileVersion": "2022-05-01", "assets": assets}})
    assert examples(pack) == {"😀😀 dim the hall": "Dim", "paint the loft": ""}
    assert marks(pack) == {("Home.Room", "hall"), ("Home.Room", "loft")}
    room, level, bulb = pack.slots.values()
    assert (room.values, level.type, bulb.patterns) == ({"hall": ["lobby"]}, "number", [r"(?:B\d+)"])
    for left_out in ("'Person.Name'", "'Owner'", "'darker please'", "cover no word"):
        assert left_out in caplog.text
    assert [row.text for row in rows_to_score(tmp_path / "source/home.json", None, USUAL)] == ["darker please"]
    assert marks(imported({"utterances.json": UTTERANCES})) == marks(pack)


ALIASES = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"nlu.yml": "nlu:\n- intent: a\n examples: ["}, r"nlu.yml: invalid YAML.*line 3"),
        ({"nlu.yml": "nlu: []\nnlu: []"}, "line 2 repeats the key 'nlu'"),
        ({"nlu.yml": "nlu: 5"}, "nlu: Input should be a valid list"),
        ({"nlu.yml": "nlu:\n- intent: a\n"}, "no examples(.|\n)*no example: 'a'"),
        ({"nlu.yml": "nlu:\n- intent: a\n  examples: |\n    - [x]{entity: y}"}, "intent 'a'.*no valid JSON"),
        ({"nlu.yml": "nlu: !!int 5"}, "nlu: Input should be a valid list"),
        ({"nlu.yml": "nlu:\n- intent: a\n  examples: !!bool maybe"}, "no examples(.|\n)*'maybe'"),
        ({"skill.json": {"intents": [{"intent": "a", "examples": [{"text": "hi"}]}]}}, "export of IBM Watson"),
        ({"set.json": {"intents": {"a": {"utterances": [{"data": [{"text": "hi"}]}]}}}}, "export of Snips"),
        ({"set.yaml": "type: intent\nname: a\nutterances: [hi]"}, "export of Snips"),
        ({"Manifest.json": {}, "Bot/Intents/a/Intent.json": {"sampleUtterances": []}}, "export of Amazon Lex"),
        ({"en-US.json": {"interactionModel": {"languageModel": {"intents": []}}}}, "export of Amazon Alexa"),
        ({"nlu.yml": ALIASES}, "more than the limit"),
        ({"nlu.yml": "[" * 600}, "nested too deeply"),
        ({"domain.yml": "intents: [a]"}, "holds no Rasa NLU data"),
        ({"agent.zip": "no archive"}, "not a zip file"),
        ({"agent.json": {}, "intents/a.json": "{"}, "intents/a.json: invalid JSON"),
        ({"agent.json": {}, "intents/a/trainingPhrases/en.json": {}}, "Dialogflow CX"),
        ({"p.json": {"assets": {"projectKind": "Conversation", "utterances": [{}]}}}, "utterances.0.text: Field"),
    ],
)
def test_a_bad_project_names_its_cause_and_writes_nothing(imported, tmp_path, files, message):
    with pytest.raises(InputError, match=message):
        imported(files)
    assert not (tmp_path / "pack").exists()


def test_an_archive_beyond_the_limit_is_refused(imported, tmp_path):
    with pytest.raises(InputError, match="limit of 64 MB"):
        imported(zipped(tmp_path / "agent.zip", {"agent.json": b" " * (65 << 20)}))


def nlu(**sections):
    """From `intent_greet=["hi"]` and the like."""
    entries = ((*name.split("_", 1), "".join(f"    - {line}\n" for line in lines)) for name, lines in sections.items())
    return "nlu:\n" + "".join(f"- {kind}: {name}\n  examples: |\n{lines}" for kind, name, lines in entries)


def matches(slot, text):
    return [found.group() for pattern in slot.patterns for found in compile_pattern(pattern).finditer(text)]


def test_folded_examples_stay_apart(imported):
    folded = (
        "nlu:\n- intent: a\n  examples: >\n    - hello\n      there\n    - well - hi\n- intent: b\n  examples: [bye]"
    )
    assert examples(imported({"nlu.yml": folded})) == {"hello there": "a", "well - hi": "a", "bye": "b"}


def test_all_under_data_is_trained_on(imported, tmp_path):
    names = ["data/results/a.yml", "data/models/b.yml", "data/test_drive.yml", "data/x/tests/d.yml"]
    apart = ["tests/data/e.yml", "train_test_split/test_data.yml"]
    assert set(examples(imported({name: nlu(intent_a=[name]) for name in names + apart}))) == set(names)
    assert set(examples(imported(tmp_path / "source/data"))) == set(names)


@pytest.mark.parametrize(
    ("pipeline", "patterns", "values"),
    [
        ("[{name: RegexFeaturizer}]", [], {}),
        ("", [], {}),
        ("[{name: RegexEntityExtractor, use_regexes: False}]", [], {"Of": []}),
        ("[{name: RegexEntityExtractor}]", [r"\d+"], {"Of": []}),
    ],
)
def test_regexes_and_lookups_extract_only_with_their_extractor(imported, caplog, pipeline, patterns, values):
    data = nlu(intent_pay=["[5](amount) in [Oslo](city)"], regex_amount=[r"\d+"], lookup_city=["Of"])
    slots = imported({"data/nlu.yml": data, "config.yml": f"pipeline: {pipeline}"}).slots
    assert (slots["amount"].patterns, slots["city"].values) == (patterns, values)
    assert ("are hints" in caplog.text) == (not patterns)


@pytest.mark.parametrize(
    ("pattern", "wanted"),
    [(r"[\w.]+@[\w.]+\.\w+", "jürgen.müller@example.de"), (r"\b\w+-\w+\b", "über-café"), (r"AB\d{,4}", "AB12")],
)
def test_a_rasa_regex_means_what_it_does_in_python(imported, pattern, wanted):
    slot = imported({"nlu.yml": nlu(intent_a=["[x](code)"], regex_code=[pattern])}).slots["code"]
    assert matches(slot, f"it is {wanted} now") == [wanted]


@pytest.mark.parametrize(
    ("config", "labels"),
    [
        ("", ["a", "b", "plan_50+gb"]),
        ("pipeline: []", ["a", "b", "a+b", "plan_50+gb"]),
        ("pipeline: [{intent_tokenization_flag: True, intent_split_symbol: +}]", ["a", "b", "plan_50", "gb"]),
    ],
)
def test_a_plus_joins_intents_as_the_pipeline_says(imported, config, labels):
    data = nlu(**{f"intent_{name}": [name] for name in ("a", "b", "a+b", "plan_50+gb")})
    assert [label.value for label in imported({"nlu.yml": data, "config.yml": config}).labels] == labels


@pytest.mark.parametrize(
    "data",
    [
        {"data/nlu.md": "## intent:order\n- one [tea](drink)\n## lookup:drink\ndata/drinks.csv"},
        {
            "data/nlu.json": {
                "rasa_nlu_data": OLD_JSON | {"lookup_tables": [{"name": "drink", "elements": "data/drinks.csv"}]}
            }
        },
    ],
)
def test_a_lookup_may_name_any_file(imported, tmp_path, data):
    files = data | {"data/drinks.csv": "latte\nmocha\n"}
    for source in (files, zipped(tmp_path / "bot.zip", files)):
        assert list(imported(source).slots["drink"].values) == ["latte", "mocha"]


def test_a_forms_slots_stay_required(imported):
    domain = (
        "entities: [email]\nslots: {note: {mappings: [{type: from_text}]}}\nforms: {f: {required_slots: [email, note]}}"
    )
    rules = "rules: [{steps: [{intent: signup}, {action: f}]}]"
    pack = imported({"nlu.yml": nlu(intent_signup=["sign me up"]), "domain.yml": domain, "rules.yml": rules})
    assert pack.required_of(pack.label("signup")) == ["email", "note"]
    assert matches(pack.slots["email"], "it's léa+x@mail.example.org.") == ["léa+x@mail.example.org"]


def test_long_lists_and_long_gaps_are_read(imported):
    data = nlu(intent_a=[f"[w{at}](thing:one)" for at in range(8000)])
    pack = imported({"nlu.yml": data, "domain.yml": "#\n" + "\n" * 300_000 + "intents: [a]"})
    assert len(pack.slots["thing"].values["one"]) == 8000


def intent(name, *phrases, **parameters):
    listed = [{"name": each, "dataType": entity, "required": True} for each, entity in parameters.items()]
    return {
        f"intents/{name}.json": {"name": name, "responses": [{"parameters": listed}]},
        f"intents/{name}_usersays_en.json": list(phrases) or [says(name)],
    }


def test_a_dialogflow_intent_may_have_any_name(imported, tmp_path):
    names = [".net help", "delete_entries_old", "log_usersays_en"]
    files = {path: content for name in names for path, content in intent(name).items()}
    for source in (files, zipped(tmp_path / "agent.zip", files)):
        assert examples(imported(source)) == {name: name for name in names}


def test_a_downloaded_intent_gives_its_examples(imported):
    downloaded = {"name": " hours ", "auto": True, "userSays": [says("when do you open")]}
    assert examples(imported({"hours.json": downloaded})) == {"when do you open": "hours"}


def test_required_built_in_parameters_are_kept(imported, caplog):
    pack = imported(intent("book", email="@sys.email", phone="@sys.phone-number", city="@sys.geo-city"))
    assert pack.required_of(pack.label("book")) == ["email", "phone", "city"]
    assert "only a reply fills: 'city'" in caplog.text
    for number in ("+44 20 7946 0958", "020 7946 0958", "01.23.45.67.89", "(415) 555-0132"):
        assert max(matches(pack.slots["phone"], f"call {number}, thanks"), key=len) == number
    assert matches(pack.slots["phone"], "on 2024-03-15 10:30 or 01.02.2024 at 9, order 445566") == []


def test_parameters_of_one_name_are_apart_only_where_they_clash(imported):
    entries = {"cup": ("500ml", "large"), "pizza": ("14in", "large"), "tea": ("tea", "cuppa"), "pie": ("pie", "tart")}
    files = {
        f"entities/{name}.json": {"name": name, "entries": [{"value": value, "synonyms": [words]}]}
        for name, (value, words) in entries.items()
    }
    files |= intent("drink", says("a ", ("large", "size", "@cup")), size="@cup", item="@tea")
    pack = imported(files | intent("eat", size="@pizza", item="@pie"))
    assert {name: list(slot.values) for name, slot in pack.slots.items()} == {
        "size_cup": ["500ml"],
        "item": ["tea", "pie"],
        "size_pizza": ["14in"],
    }
    assert (marks(pack), pack.required_of(pack.label("drink"))) == ({("size_cup", "large")}, ["size_cup", "item"])


@pytest.mark.parametrize(("marked", "kind"), [("", "datetime"), ("tomorrow at 3pm", "datetime"), ("tomorrow", "date")])
def test_a_date_time_parameter_keeps_its_time(imported, marked, kind):
    pack = imported(intent("book", says("book me in ", (marked, "when", "@sys.date-time")), when="@sys.date-time"))
    assert slot_types(Parser(pack)) == {"when": kind}
