"""An LLM proposes facts, and never has the last word: here it quotes "fever" out of "no fever".

So that this runs with no key, the OpenAI client is given a canned answer. With OPENAI_API_KEY set,
`SemanticNormalizer("nursery", llm="gpt-5.4-mini")` is all that it takes.

Expected output:
    accepted CHILD_MOOD=CRANKY from llm
    rejected HEALTH_STATUS=FEVER - denial: it is denied by 'no'
"""

import json

import httpx
from openai import OpenAI

from canonfact import SemanticNormalizer


def tool_call(dimension, value, evidence):
    fact = {"subjects": ["Hugo"], "dimension": dimension, "value": value, "confidence": 0.9, "evidence": evidence}
    function = {"name": "process_canonical_fact", "arguments": json.dumps(fact)}
    return {"id": value, "type": "function", "function": function}


def canned_answer(request):
    calls = [tool_call("CHILD_MOOD", "CRANKY", "a bear with a sore head"), tool_call("HEALTH_STATUS", "FEVER", "fever")]
    return httpx.Response(200, json={"choices": [{"message": {"role": "assistant", "tool_calls": calls}}]})


http_client = httpx.Client(transport=httpx.MockTransport(canned_answer))
client = OpenAI(api_key="unused", base_url="http://127.0.0.1/v1", http_client=http_client)

normalizer = SemanticNormalizer("nursery", llm=client, llm_mode="always")
result = normalizer.normalize("Hugo was like a bear with a sore head but has no fever")
for fact in result.facts:
    print("accepted", fact.label, "from", fact.source)
for rejection in result.rejected:
    if rejection.fact and rejection.fact.source == "llm":
        print("rejected", rejection.fact.label, "-", rejection.reason)
