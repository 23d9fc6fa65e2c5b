import pytest
from langchain_core import messages as lc
from llama_index.core.llms import ChatMessage, ImageBlock, TextBlock

from canonfact import InputError
from canonfact.text.request import checked_request

IMAGE = {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}
OBJECTS = [
    lc.SystemMessage("Be brief"),
    lc.HumanMessage([{"type": "text", "text": "Léa ate"}, IMAGE]),
    lc.ToolMessage("42", tool_call_id="1"),
    lc.ChatMessage("Noted", role="assistant"),
]
HISTORIES = {
    "openai": [
        {"role": "system", "content": "x" * 20_000},
        {"role": "user", "content": [{"type": "text", "text": "Léa ate"}, IMAGE]},
        {"role": "assistant", "content": None, "tool_calls": [{"id": "1"}]},
        {"role": "assistant", "tool_calls": [{"id": "2"}]},
        *[{"role": "tool", "content": "42"}] * 6,
        {"role": "assistant", "content": "Noted"},
    ],
    "responses": [
        {"role": "user", "content": [{"type": "input_text", "text": "Léa ate"}]},
        {"type": "function_call", "arguments": "{}"},
        {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "Noted"}]},
    ],
    "gemini": [{"role": "user", "parts": [{"text": "Léa ate"}]}, {"role": "model", "parts": ["Noted"]}],
    "tuples": [("system", "Be brief"), ("human", "Léa ate"), ["ai", "Noted"]],
    "langchain": OBJECTS,
    "langchain, stored": lc.messages_to_dict(OBJECTS),
    "chunks": [lc.HumanMessageChunk("Léa ate"), *map(lc.AIMessageChunk, ["No", "", "ted"])],
    "llamaindex": [
        ChatMessage("Be brief", role="system"),
        ChatMessage(blocks=[TextBlock(text="Léa ate"), ImageBlock(image=b"AAAA")]),
        ChatMessage(role="assistant"),
        ChatMessage("Noted", role="assistant"),
    ],
}


@pytest.mark.parametrize("form", HISTORIES)
def test_only_what_was_said_is_kept(form):
    history = checked_request("hi", None, HISTORIES[form], 10_000).history
    assert history == (("user", "Léa ate"), ("assistant", "Noted"))


@pytest.mark.parametrize(
    ("turn", "message"),
    [(7, "got int"), (("Léa ate", "Noted"), "the role 'Léa ate'"), (("user", 7), "got int"), (("user", [7]), "a part")],
)
def test_a_turn_that_cannot_be_read_is_named(turn, message):
    with pytest.raises(InputError, match=rf"history\[1\].*{message}|{message}.*history\[1\]"):
        checked_request("hi", None, ["fine", turn], 10_000)
