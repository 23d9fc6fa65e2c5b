"""A digest of what a caller's function does, which is the same in every process."""

import copyreg
import hashlib
import sys
import sysconfig
from collections.abc import ItemsView, Iterator, KeysView, ValuesView
from contextlib import suppress
from types import CodeType, FunctionType, MappingProxyType, MethodType, ModuleType
from typing import Any

from canonfact._util.storage import digest

_LIBRARIES = tuple({sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")})
_DEEPEST = 40


def behaviour(root: object) -> str:
    """It covers the code, and the constants, closure, defaults, globals, helpers and attributes that it reaches."""
    return _Walk(_package(getattr(getattr(root, "func", root), "__module__", None))).of(root, 0)


def _package(module: object) -> str:
    return str(module).partition(".")[0]


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        yield from _names(inner) if isinstance(inner, CodeType) else ()


class _Walk:
    def __init__(self, package: str) -> None:
        self._package = package
        self._seen: dict[int, tuple[object, str]] = {}

    def of(self, item: Any, depth: int) -> str:
        if item is None or type(item) in (str, int, float, bool, complex):
            return repr(item)
        if isinstance(item, bytes | bytearray):
            return hashlib.sha256(item).hexdigest()
        if id(item) not in self._seen and depth < _DEEPEST:
            self._seen[id(item)] = item, "itself"
            if isinstance(item, set | frozenset):
                parts = sorted(self.of(each, depth + 1) for each in item)
            else:
                parts = [self.of(each, depth + 1) for each in self._parts(item)]
            self._seen[id(item)] = item, digest(type(item).__qualname__, *parts)
        return self._seen.get(id(item), (item, ""))[1]

    def _is_callers(self, module: object) -> bool:
        """A library's code counts by its name alone."""
        file = getattr(sys.modules.get(str(module)), "__file__", None) or ""
        library = file.startswith(_LIBRARIES) or _package(module) in (*sys.stdlib_module_names, "canonfact")
        return _package(module) == self._package or not library

    def _parts(self, item: Any) -> list[Any]:
        if type(item) in (list, tuple) or isinstance(item, KeysView | ValuesView | ItemsView):
            return list(item)
        if type(item) in (dict, MappingProxyType):
            return [part for pair in list(item.items()) for part in pair]
        if isinstance(item, CodeType):
            return [item.co_code, item.co_consts, item.co_names]
        if isinstance(item, FunctionType):
            return self._function(item)
        if isinstance(item, ModuleType):
            return [item.__name__]
        if isinstance(item, type):
            own = vars(item).items() if self._is_callers(item.__module__) else ()
            members = {name: each for name, each in own if callable(each) or not name.startswith(("__", "_abc"))}
            return [item.__qualname__, item.__bases__, members]
        if isinstance(item, property):
            return [item.fget]
        if isinstance(item, MethodType | staticmethod | classmethod):
            return [item.__func__, getattr(item, "__self__", None)]
        return [type(item), _wrapped(item), *_state(item)]

    def _function(self, function: FunctionType) -> list[Any]:
        if not self._is_callers(function.__module__):
            return [function.__qualname__, _wrapped(function)]
        names = sorted(set(_names(function.__code__)))
        reached = [function.__globals__[name] for name in names if name in function.__globals__]
        for cell in function.__closure__ or ():
            with suppress(ValueError):  # It is not bound yet.
                reached.append(cell.cell_contents)
        modules = [vars(each) for each in reached if isinstance(each, ModuleType) and self._is_callers(each.__name__)]
        reached += [module[name] for module in modules for name in names if name in module]
        defaults = function.__defaults__, function.__kwdefaults__
        return [function.__qualname__, function.__code__, defaults, vars(function), *reached]


def _wrapped(item: object) -> object:
    return getattr(item, "__dict__", {}).get("__wrapped__")


def _state(item: object) -> list[Any]:
    """What a pickle of it would hold. A lock or a connection has nothing to show."""
    try:
        reducer = copyreg.dispatch_table.get(type(item))
        reduced = reducer(item) if reducer else item.__reduce_ex__(4)
        parts = [reduced] if isinstance(reduced, str) else reduced
        return [list(part) if at > 2 and isinstance(part, Iterator) else part for at, part in enumerate(parts)]
    except Exception:
        return []
