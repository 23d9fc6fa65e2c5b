"""Parse another tool's JSON and YAML, and check it against the shape that an importer expects."""

import json
import re
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError, model_validator
from pydantic.alias_generators import to_camel

from canonfact._util import printable
from canonfact.errors import InputError
from canonfact.io.archives import MAX_BYTES, TOO_LARGE, reading

Wanted = TypeVar("Wanted")
_MERGE = "tag:yaml.org,2002:merge"
_TYPED = (":bool", ":int", ":float", ":timestamp", ":binary")
_NODE_BYTES = 16


class Shape(BaseModel):
    """Other keys are ignored, and null is the same as no key."""

    model_config = ConfigDict(alias_generator=to_camel, populate_by_name=True, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, data: Any) -> Any:
        return {key: each for key, each in data.items() if each is not None} if isinstance(data, dict) else data


def shaped(kind: type[Wanted], data: Any, place: str) -> Wanted:
    try:
        return TypeAdapter(kind).validate_python(data)
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        entry, message = ".".join(map(str, first["loc"])), re.sub(r" or instance of \w+", "", first["msg"])
        raise InputError(printable(": ".join(filter(None, (place, entry, message))))) from None


def holds(raw: bytes, pattern: bytes) -> bool:
    """A look before decoding, so that files of other kinds are passed over whatever is in them."""
    return (
        re.search(pattern, raw.replace(b"\0", b"").replace(b"\r", b"\n").lstrip(b"\xef\xbb\xbf\xff\xfe"), re.M)
        is not None
    )


def parse_json(text: str, place: str) -> Any:
    with reading(place):
        try:
            return json.loads(text)
        except json.JSONDecodeError as error:
            raise ValueError(f"invalid JSON: {error}") from None


class _Loader(yaml.SafeLoader):
    """Every scalar is text, so that an intent may be named `no`."""

    yaml_implicit_resolvers = {"<": [(_MERGE, re.compile("<<$"))], "": [("tag:yaml.org,2002:null", re.compile("$"))]}
    yaml_constructors = {
        tag: yaml.SafeLoader.construct_yaml_str if str(tag).endswith(_TYPED) else construct
        for tag, construct in yaml.SafeLoader.yaml_constructors.items()
    }

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.text = text

    def construct_mapping(self, node: Any, deep: bool = False) -> Any:
        for key, value in node.value if isinstance(node, yaml.MappingNode) else ():
            if key.value == "examples" and getattr(value, "style", None) == ">":
                value.value = _unfolded(self.text[value.start_mark.index : value.end_mark.index])
        return super().construct_mapping(node, deep)


def _unfolded(block: str) -> str:
    """Under `examples: >`, YAML would join the lines. Here only a line with no dash continues the one above it."""
    lines = filter(None, map(str.strip, block.split("\n")[1:]))
    return "".join(f"\n{line}" if line.startswith(("-", "#")) else f" {line}" for line in lines)


def parse_yaml(text: str, place: str) -> list[Any]:
    """The file's documents."""
    with reading(place):
        try:
            loader, documents = _Loader(text), []
            while loader.check_node():
                _size(node := loader.get_node(), {})
                documents.append(loader.construct_document(node))
            return documents
        except yaml.YAMLError as error:
            reason = " ".join(str(error).replace('in "<unicode string>",', "at").split())
            raise ValueError(f"invalid YAML: {reason}") from None


def _size(node: Any, known: dict[int, int]) -> int:
    """With every alias written out. A key that stands twice would lose its first entry, so it is refused."""
    if isinstance(node, yaml.ScalarNode):
        return _NODE_BYTES + len(node.value)
    if id(node) not in known:
        children = node.value
        if isinstance(node, yaml.MappingNode):
            children, keys = [each for pair in node.value for each in pair], set()
            for key in (key for key, _ in node.value if isinstance(key, yaml.ScalarNode) and key.tag != _MERGE):
                if key.value in keys:
                    raise ValueError(f"line {key.start_mark.line + 1} repeats the key '{key.value[:60]}'")
                keys.add(key.value)
        known[id(node)] = _NODE_BYTES + sum(_size(child, known) for child in children)
    if known[id(node)] > MAX_BYTES:
        raise ValueError(TOO_LARGE)
    return known[id(node)]
