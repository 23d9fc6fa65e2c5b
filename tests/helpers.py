"""Short forms of results, so that a test's expectation fits on its line."""

import re


def short(fact):
    return f"{'+'.join(fact.subjects)}:{fact.value}"


def accepted(result):
    return [short(fact) for fact in result.facts]


def triples(result):
    return {(subject, fact.dimension, fact.value) for fact in result.facts for subject in fact.subjects}


def ruled_out(result):
    return {(each.fact.value, each.rule) for each in result.rejected if each.fact and each.rule != "gate"}


def withheld(result):
    """Each value that wasn't accepted, with each reason: the rule that rejected it, or a cap below the threshold."""
    reasons = {(each.fact.value, each.rule) for each in result.rejected if each.fact}
    for verdict in (verdict for clause in result.trace.clauses for verdict in clause.verdicts):
        for firing in verdict.firings:
            if (cap := re.match(r"at most ([\d.]+)", firing.effect)) and float(cap[1]) < result.trace.accept:
                reasons.add((verdict.fact.value, firing.rule))
    return {(value, rule.partition("(")[0]) for value, rule in reasons}


def assert_no_fact(result, value, rule):
    """The value was read, and this rule withheld it. A reader that sees nothing doesn't pass."""
    assert not result.facts, result.explain()
    assert (value, rule) in withheld(result), result.explain()


def assert_unread(result):
    """Nothing was likely enough to need a rule. It proves little without a control that is read."""
    assert not result.facts, result.explain()
    assert {each.rule for each in result.rejected} <= {"gate"}, result.explain()


def every_fact(result):
    rejected = [each.fact for each in result.rejected if each.fact]
    compounded = [fact for compound in result.compounds for fact in compound.facts]
    return [*result.facts, *result.uncertain, *rejected, *compounded, *filter(None, [result.best])]


HOME_PACK = {
    "DOOR": {"OPEN": ["is open", "was left ajar"], "LOCKED": ["is locked", "is bolted shut"]},
    "PLANT": {"WATERED": ["watered the plants"], "WILTING": ["the leaves are drooping", "is wilting"]},
    "BOILER": {"FAULTY": ["will not start"], "WORKING": ["is heating nicely"]},
}

SUPPORT = {
    "refund": ["I want my money back", "please refund my order", "how do I get reimbursed for this"],
    "delivery": ["where is my parcel", "my package hasn't arrived", "when will the order be delivered"],
    "password": ["I forgot my password", "can't log in to my account", "reset my password"],
}
