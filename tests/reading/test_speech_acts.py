"""Words that mention an action, and don't ask for it."""

from pathlib import Path

import pytest
from helpers import withheld

from canonfact import SemanticNormalizer, create_pack, evaluate

MENTIONS = Path(__file__).parents[2] / "benchmarks" / "data" / "mentions"
WALLET = {
    "send": [
        "send $10 to [Ivy](who)", "I want to pay [Omar](who) $25", "transfer 40 euros to [Nina](who)",
        "please send money to [Paul](who)", "can I wire $15 to [Sara](who)", "I need to transfer money",
        "pay [Hugo](who) $5", "move $60 over to [Lena](who)",
    ],
    "balance": [
        "what's my [balance](amount)", "how much do I have", "show my [balance](amount)", "how much money is left",
        "what is in my wallet",
    ],
    "history": [
        "what did I buy on [Monday](day)", "list my purchases", "what did I spend [yesterday](day)",
        "show my spending", "where did I shop on [May 2](day)",
    ],
    "top_up": ["top up [$20](amount)", "add [$5](amount) to my wallet", "load [$50](amount)", "top up my wallet"],
    "greet": ["hi", "hello", "good morning", "hey there"],
}  # fmt: skip


@pytest.fixture(scope="module")
def wallet(tmp_path_factory, warm_home):
    folder = create_pack(tmp_path_factory.mktemp("packs") / "wallet", WALLET)
    return SemanticNormalizer(folder, home=warm_home, progress=False)


def said(normalizer, text):
    facts = normalizer.normalize(text, now="2026-03-05T09:00").facts
    return [" ".join([fact.value, *(str(slot.value) for slot in fact.slots)]) for fact in facts]


@pytest.mark.parametrize(
    ("text", "rule", "act"),
    [
        ("cancel my transfer to Nina", "undoing", "undo"),
        ("I already sent $30 to Omar last week", "described", "as done"),
        ("when did I send money to Paul?", "question", "asks about"),
        ("I can't afford to send $90 to Ivy", "described", "out of reach"),
        ("tell Maria to transfer $12 to me", "other_subject", "someone else"),
    ],
)
def test_a_near_miss_is_uncertain_and_its_act_is_named(wallet, text, rule, act):
    result = wallet.normalize(text)
    assert "send" not in [fact.value for fact in result.facts]
    assert ("send", rule) in withheld(result) and act in result.explain()


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("I'd like to transfer $12 to Maria", ["send 12 Maria"]),
        ("Hello. What's my balance?", ["greet", "balance"]),
        ("In June I sent $300 to Paul. Please transfer $12 to Maria", ["send 12 Maria"]),
        ("I bought a lamp for $80, please transfer $12 to Maria", ["send 12 Maria"]),
        ("Please transfer $12\nto Maria\n\nBest\nTom", ["send 12 Maria"]),
        ("Please transfer $12 to Maria\n\nBest", ["send 12 Maria"]),
        ("what did I buy on January 9", ["history 2026-01-09"]),
        ("what did I buy on Friday", ["history 2026-02-27"]),
    ],
)
def test_a_request_keeps_its_own_slots(wallet, text, wanted):
    assert [each.removesuffix(" None").removesuffix(" balance") for each in said(wallet, text)] == wanted


@pytest.mark.slow
@pytest.mark.parametrize(("name", "reads"), [("it_helpdesk", "requests"), ("fleet", "observations")])
def test_few_mentions_are_accepted(tmp_path, warm_home, name, reads):
    folder = create_pack(tmp_path / name, MENTIONS / name / "train.csv", reads=reads)
    report = evaluate(SemanticNormalizer(folder, home=warm_home, progress=False), MENTIONS / name / "test.csv")
    assert report.precision > 0.88 and report.f1 > 0.83
