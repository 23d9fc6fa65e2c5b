"""The fingerprint follows what a rule does, so that no cache serves what an earlier version of it gave."""

import pytest
from processes import LEXICON, called, opened, say

from canonfact._util.behaviour import behaviour

RULES = {
    "constant": "def rule(c): return {}",
    "inner constant": "def rule(c): return sum({} for _ in c.hits)",
    "attribute": "def rule(c): return c.a{}",
    "default": "def rule(c, *, n={}): return n",
    "closure": "rule = (lambda n: lambda c: n)({})",
    "global": "WORDS = dict(a=set(['x', 'y', 'z', {}]))\ndef rule(c): return len(WORDS)",
    "read-only dict": "import types\nW = types.MappingProxyType(dict(a={}))\ndef rule(c): return W['a']",
    "view of a dict": "W = dict(a={}).values()\ndef rule(c): return sum(W)",
    "helper": "def points(): return rule and {}\ndef rule(c): return points()",
    "cached helper": "import functools\n@functools.cache\ndef points(): return {}\ndef rule(c): return points()",
    "module": "import types\nown = types.ModuleType('own')\nown.N = {}\ndef rule(c): return own.N",
    "pattern": "import re\nP = re.compile('a' * 300 + '{}')\ndef rule(c): return len(P.findall(c.value))",
    "array": "import numpy\nW = numpy.zeros(5000)\nW[2500] = {}\ndef rule(c): return W.sum()",
    "partial": "import functools\nrule = functools.partial(lambda c, n: n, n={})",
    "object": "class R:\n def __call__(self, c): return self.n\nrule = R()\nrule.n = {}",
    "class": "class R:\n def __call__(self, c): return {}\nrule = R()",
    "method": "class R:\n n = {}\n def points(self, c): return self.n\nrule = R().points",
    "dataclass": "import dataclasses as d\n@d.dataclass\nclass R:\n n: int\nS = R({})\ndef rule(c): return S.n",
    "model": "import pydantic\nclass R(pydantic.BaseModel):\n n: int\nS = R(n={})\ndef rule(c): return S.n",
    "lock": "import logging, threading\nL = threading.Lock(), logging.getLogger('a')\ndef rule(c): return L and {}",
}


def defined(kind, number):
    names = {"__name__": "rules"}
    exec(RULES[kind].format(number), names)
    return names["rule"]


@pytest.mark.parametrize("kind", RULES)
def test_an_edited_rule_changes_the_fingerprint(make_pack, tmp_path_factory, kind):
    pack, home = make_pack(LEXICON), tmp_path_factory.getbasetemp() / "rules-home"
    first, same, edited = (opened(pack, home, rules=[defined(kind, number)]).fingerprint for number in (5, 5, 6))
    assert first == same != edited


def describe_all():
    say({kind: behaviour(defined(kind, 5)) for kind in RULES})


def test_it_is_the_same_in_every_process():
    assert called(describe_all, env={"PYTHONHASHSEED": 1}) == called(describe_all, env={"PYTHONHASHSEED": 2})
