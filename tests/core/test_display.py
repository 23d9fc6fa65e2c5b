from html.parser import HTMLParser

import pandas as pd

from canonfact import CanonicalFact, Degradation, Rejection, Result


class Page(HTMLParser):
    def __init__(self, result):
        super().__init__()
        self.tags, self.marks, self.text, self._mark = [], [], "", None
        self.feed(result._repr_html_())

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))
        self._mark = dict(attributes)["class"] if tag == "mark" else None

    def handle_endtag(self, tag):
        self._mark = None

    def handle_data(self, data):
        self.text += data
        if self._mark:
            self.marks.append((self._mark, data))


def fact(span, **fields):
    return CanonicalFact(**{"dimension": "D", "value": "V", "span": span, **fields})


def test_evidence_is_highlighted_and_the_rules_are_named(nursery):
    page = Page(nursery.normalize("Gabriel slept but has no fever"))
    assert page.marks == [("cf-accepted", "slept"), ("cf-rejected", "fever")]
    assert "keyword: +" in page.text
    assert page.text.count("denial: it is denied by 'no'") == 1


def test_a_bar_is_as_long_as_its_confidence():
    page = Page(Result(text="ab", facts=[fact((0, 1), confidence=0.9)], uncertain=[fact((1, 2), confidence=0.45)]))
    bars = [attributes["style"] for _, attributes in page.tags if attributes.get("class") == "cf-fill"]
    assert bars == ["width: 90%", "width: 45%"]


def test_overlapping_evidence_shows_each_word_once_with_its_best_decision():
    result = Result(text="one two three", facts=[fact((4, 7))], uncertain=[fact((0, 13), confidence=0.5)])
    assert Page(result).marks == [("cf-uncertain", "one "), ("cf-accepted", "two"), ("cf-uncertain", " three")]


def test_every_text_is_escaped():
    markup = '"><blink onclick="x">'
    odd = fact((0, 21), subjects=[markup], dimension=markup, value=markup, attributes={markup: markup})
    page = Page(
        Result(
            text=f"{markup} {markup}\x1b\u202e",
            facts=[odd],
            rejected=[Rejection(reason=markup, rule="llm"), Rejection(reason=markup, rule="gate", fact=odd)],
            compounds=[{"relation": markup, "facts": [odd]}],
            degraded=[Degradation(part=markup, reason=markup)],
        )
    )
    assert not [tag for tag, attributes in page.tags if tag == "blink" or "onclick" in attributes]
    assert f"{markup} {markup}\\x1b\\u202e" in page.text
    assert f"degraded {markup}: {markup}" in page.text


def test_a_result_with_no_reading_says_so():
    assert "No fact." in Page(Result(text="")).text


def test_results_turn_into_rows_for_pandas(nursery):
    results = nursery.normalize_many(["Léa and Hugo slept", "Ilyes has no fever"])
    frame = pd.DataFrame(row for result in results for row in result.to_rows())
    assert frame[["subject", "value", "status"]].to_numpy().tolist() == [
        ["Léa", "ASLEEP", "accepted"],
        ["Hugo", "ASLEEP", "accepted"],
        ["Ilyes", "FEVER", "rejected"],
    ]
