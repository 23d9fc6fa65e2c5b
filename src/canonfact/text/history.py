"""Chat histories as apps keep them. Frameworks' messages are known by their fields, so none is imported."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from canonfact._util import quoted
from canonfact.errors import InputError

Role = Literal["user", "assistant"]
_SPEAKERS: dict[str, Role] = {
    **dict.fromkeys(("user", "human"), "user"),
    **dict.fromkeys(("assistant", "ai", "model", "chatbot"), "assistant"),
}
_NOT_SPEECH = ("system", "developer", "tool", "function", "reasoning", "remove")
_TEXT_PARTS = (None, "text", "input_text", "output_text")
_ABSENT = object()


class Turn(NamedTuple):
    role: Role
    content: str


def spoken_turns(history: Sequence[Any]) -> list[tuple[int, Turn]]:
    """What the user and the assistant said, each with its place. The chunks of one streamed message are one turn."""
    turns: list[tuple[int, Role, list[str]]] = []
    streaming = False
    for at, entry in enumerate(history):
        role, text = _turn(entry, f"history[{at}]")
        chunk = type(entry).__name__.endswith("Chunk")
        if chunk and streaming and role == turns[-1][1]:
            turns[-1][2].append(text or "")
        elif role and text is not None:
            turns.append((at, role, [text]))
        else:
            chunk = False
        streaming = chunk and getattr(entry, "chunk_position", None) != "last"
    return [(at, Turn(role, "".join(parts))) for at, role, parts in turns]


def _turn(entry: Any, where: str) -> tuple[Role | None, str | None]:
    written, content = _role_and_content(entry, where)
    name = str(getattr(written, "value", written)).lower().removesuffix("messagechunk")
    if name in _NOT_SPEECH or name.endswith(("_call", "_call_output")):
        return None, None
    if name not in _SPEAKERS:
        known = ", ".join([*_SPEAKERS, *_NOT_SPEECH[:4]])
        raise InputError(f"{where} has the role {quoted(written)}; known: {known}")
    if isinstance(content, str) or content is None:
        return _SPEAKERS[name], content
    if not isinstance(content, list | tuple):
        got = "no content" if content is _ABSENT else type(content).__name__
        raise InputError(f"{where} must be a str, or have a str or a list of parts as its content; got {got}")
    return _SPEAKERS[name], "\n".join(_texts(content, where)) or None


def _role_and_content(entry: Any, where: str) -> tuple[Any, Any]:
    if isinstance(entry, str):
        return "user", entry
    if isinstance(entry, tuple | list) and len(entry) == 2:
        return entry[0], entry[1]
    role = _field(entry, "role") or _field(entry, "type")
    if role is None and not isinstance(entry, Mapping):
        raise InputError(f"{where} must be a str, a (role, content) pair or a message, got {type(entry).__name__}")
    fields = data if isinstance(data := _field(entry, "data"), Mapping) else entry  # LangChain's stored form
    given = (_field(fields, name, _ABSENT) for name in ("content", "parts", "blocks"))
    calls = _field(fields, "tool_calls") or _field(fields, "function_call")
    return _field(fields, "role") or role, next(
        (each for each in given if each is not _ABSENT), None if calls else _ABSENT
    )


def _texts(parts: Sequence[Any], where: str) -> Iterator[str]:
    """Images, reasoning and tool calls are no speech."""
    for part in parts:
        if isinstance(part, int | float | bytes | list | tuple):
            raise InputError(f"a part of {where} must be a str or a content block, got {type(part).__name__}")
        text = part if isinstance(part, str) else _field(part, "text")
        kind = _field(part, "type") or _field(part, "block_type")
        if text and isinstance(text, str) and kind in _TEXT_PARTS and not _field(part, "thought"):
            yield text


def _field(item: Any, name: str, default: object = None) -> Any:
    return item.get(name, default) if isinstance(item, Mapping) else getattr(item, name, default)
