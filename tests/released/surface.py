"""Describe what programs can rely on. `python tests/released/surface.py > FILE` pins it for a release."""

import dataclasses
import importlib
import inspect
import json

import typer

from canonfact import Evaluation, Result
from canonfact.cli import app

MODULES = ["canonfact", *(f"canonfact.integrations.{name}" for name in ("llama_index", "langchain", "mcp"))]
CANDIDATE = "dimension value subjects attributes priority clause hits rank similarity tier probability evidence"


def _callable(name, function):
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return
    for at, each in enumerate(parameters):
        yield f"{name}({each.name})"
        if each.kind is each.POSITIONAL_OR_KEYWORD:
            yield f"{name}({each.name}) at {at}"
        if each.default is not each.empty:
            yield f"{name}({each.name}) is optional"


def _class(name, kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("canonfact")]
    members = {member for base in ours for member in (*vars(base), *getattr(base, "__annotations__", ()))}
    members |= {field.name for field in dataclasses.fields(kind)} if dataclasses.is_dataclass(kind) else set()
    members = {member for member in members if not member.startswith(("_", "model_config"))}
    if kind.__name__ == "Candidate":  # Rules are given one, and only read it.
        yield from (f"{name}.{member}" for member in members & set(CANDIDATE.split()))
        return
    if not hasattr(kind, "model_fields") and not getattr(kind, "_is_protocol", False):
        yield from _callable(name, kind)
    for member in members:
        yield f"{name}.{member}"
        if inspect.isroutine(method := getattr(kind, member, None)):
            yield from _callable(f"{name}.{member}", method)


def _keys(model):
    schema = model.model_json_schema(mode="serialization")
    for name, part in {model.__name__: schema, **schema["$defs"]}.items():
        yield from (f"JSON {name}.{key}" for key in part.get("properties", ()))


def surface():
    for module in map(importlib.import_module, MODULES):
        for short in module.__all__:
            name, item = f"{module.__name__}.{short}", getattr(module, short)
            yield name
            yield from _class(name, item) if inspect.isclass(item) else _callable(name, item)
    for name, command in typer.main.get_command(app).commands.items():
        yield from (f"canonfact {name} {flag}" for option in command.params for flag in option.opts)
    yield from _keys(Result)
    yield from _keys(Evaluation)


if __name__ == "__main__":
    print(json.dumps(sorted(set(surface())), indent=0))
