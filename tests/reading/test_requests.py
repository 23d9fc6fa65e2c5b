import pytest
from helpers import SUPPORT, assert_no_fact, assert_unread

from canonfact import SemanticNormalizer, check_pack, create_pack, evaluate, load_pack


def values(result):
    return [fact.value for fact in result.facts]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("check my code", ["REVIEW"]),
        ("check my code for security issues", ["SECURITY"]),
        ("secure this", ["SECURITY"]),
        ("make it faster", ["OPTIMIZE"]),
        ("Überprüfe meinen Code", ["REVIEW"]),
        ("檢查我的代碼", ["REVIEW"]),
        ("code をレビュー", ["REVIEW"]),
        ("このコードを説明して", ["EXPLAIN"]),
        ("Supprime ce fichier", ["DELETE"]),
        ("don't delete it, just explain it", ["EXPLAIN"]),
        ("explain it instead of deleting it", ["EXPLAIN"]),
        ("analyze and refactor it", ["ANALYZE", "REFACTOR"]),
        ("write tests, then commit and deploy to staging", ["TEST", "GIT", "DEPLOY"]),
    ],
)
def test_coding_requests(coding, text, expected):
    assert values(coding.normalize(text)) == expected


def test_review_then_fix_is_a_compound_with_one_target(coding):
    result = coding.normalize("review auth.py and fix what you find")
    assert [(fact.value, fact.attributes) for fact in result.facts] == [
        ("REVIEW", {"category": "query", "target": "auth.py"}),
        ("FIX", {"category": "mutation", "target": "auth.py"}),
    ]
    assert [(compound.relation, compound.facts) for compound in result.compounds] == [("then", result.facts)]


@pytest.mark.parametrize(
    ("text", "constraint"),
    [
        ("refactor parser.ts without changing the API", "without changing the API"),
        ("refactor parser.ts but don't touch the tests", "don't touch the tests"),
    ],
)
def test_a_constraint_is_an_attribute_and_no_request(coding, text, constraint):
    (fact,) = coding.normalize(text).facts
    assert (fact.value, fact.attributes["target"], fact.attributes["constraint"]) == (
        "REFACTOR",
        "parser.ts",
        constraint,
    )


def test_a_follow_up_repeats_the_last_request(coding):
    (fact,) = coding.normalize("what about the tests?", history=["review my code"]).facts
    assert (fact.value, fact.attributes["target"]) == ("REVIEW", "the tests")
    (fact,) = coding.normalize("now fix it", history=["review auth.py"]).facts
    assert (fact.value, fact.attributes["target"]) == ("FIX", "auth.py")


def test_a_target_resolves_against_the_roster(coding):
    files = ["src/auth.py", "a/util.py", "b/util.py"]
    for text in ("review Auth.py", "review the auth module"):
        assert coding.normalize(text, subjects=files).facts[0].attributes["target"] == "src/auth.py"
    for text in ("review auth.js", "review util.py"):
        result = coding.normalize(text, subjects=files)
        assert result.uncertain[0].value == "REVIEW"
        assert_no_fact(result, "REVIEW", "roster")


def test_the_fallback_is_best_and_never_accepted(warm_home):
    result = SemanticNormalizer("coding", home=warm_home, accept_threshold=0, reject_threshold=0).normalize(
        "don't delete it"
    )
    assert result.best.value == "EXPLAIN"
    assert_no_fact(result, "DELETE", "denial")


@pytest.mark.slow
def test_the_coding_pack_reads_a_batch_written_without_sight_of_it(coding, request):
    assert len(coding.pack.exemplars) >= 500
    assert evaluate(coding, request.config.rootpath / "benchmarks" / "data" / "coding_test.csv").top1 >= 0.85


@pytest.fixture(scope="module")
def support(tmp_path_factory, warm_home):
    return SemanticNormalizer(create_pack(tmp_path_factory.mktemp("packs") / "support", SUPPORT), home=warm_home)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("why hasn't my parcel come?", ["delivery"]),
        ("why don't you refund my order", ["refund"]),
        ("I lost my password and also where is my package", ["password", "delivery"]),
        (
            "I ordered a lamp two weeks ago, the parcel still hasn't arrived, and I wonder when it'll be delivered",
            ["delivery"],
        ),
    ],
)
def test_a_pack_from_examples_splits_only_several_requests(support, text, expected):
    assert values(support.normalize(text)) == expected


def test_a_refused_request_is_withheld_as_a_denial(support, coding):
    assert_no_fact(coding.normalize("don't delete it"), "DELETE", "denial")
    assert_no_fact(support.normalize("don't refund my order"), "refund", "denial")


@pytest.mark.parametrize("text", ["sdfgh qwerp zxcvb", "one two three four five", "who painted the Mona Lisa?"])
def test_junk_is_not_accepted(support, coding, text):
    for normalizer, control, value in ((support, "refund my order", "refund"), (coding, "delete it", "DELETE")):
        assert_unread(normalizer.normalize(text))
        assert values(normalizer.normalize(control)) == [value]


def test_a_pack_of_one_label_accepts_it_and_nothing_else(tmp_path, home):
    normalizer = SemanticNormalizer(create_pack(tmp_path / "one", [("turn on the lights", "lights")]))
    assert [values(normalizer.normalize(text)) for text in ("switch the lights on", "order a pizza")] == [
        ["lights"],
        [],
    ]


def test_one_example_a_label_is_enough_and_check_says_it_is_uncalibrated(tmp_path, home):
    folder = create_pack(tmp_path / "tiny", [("turn on the lights", "lights"), ("what's the weather like", "weather")])
    assert values(SemanticNormalizer(folder).normalize("switch the lights on")) == ["lights"]
    assert "too small to calibrate" in check_pack(folder).warnings[0]


def test_rows_may_have_several_labels_or_none(tmp_path):
    rows = [{"Text": "a", "label": "x|y"}, {"text": "b", "label": ["x"]}, {"text": "c", "label": None}]
    exemplars = load_pack(create_pack(tmp_path / "p", rows)).exemplars
    assert {each.text: [label.value for label in each.labels] for each in exemplars} == {
        "a": ["x", "y"],
        "b": ["x"],
        "c": [],
    }


def test_labels_stay_as_written(tmp_path):
    labels = ["no", "Top up?", "a=b", "007"]
    pack = load_pack(create_pack(tmp_path / "p", [(f"text {label}", label) for label in labels]))
    assert list(pack.values("INTENT")) == labels
