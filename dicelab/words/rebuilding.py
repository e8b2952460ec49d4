"""Dataclasses back from JSON, with each part checked against its annotation."""

from collections import Counter
from dataclasses import is_dataclass
from functools import cache
from math import isfinite
from types import NoneType
from typing import Annotated, Any, TypeVar, get_args, get_origin, get_type_hints

from dicelab.words.storable import storable

Later = TypeVar("Later")
Added = Annotated[Later, "added"]  # Earlier versions of its format lack it, and get its default.

_fields = cache(get_type_hints)


@cache
def _added(kind: type) -> set[str]:
    hints = get_type_hints(kind, include_extras=True)
    return {name for name, hint in hints.items() if "added" in getattr(hint, "__metadata__", ())}


def _only(kind: type, value: Any) -> Any:
    if type(value) is not kind:  # Not isinstance, which would take true for a number.
        raise TypeError
    return value


def rebuild(kind: Any, value: Any) -> Any:
    """`value` as a `kind`. Raises TypeError, ValueError or KeyError if any part does not fit."""
    if kind is str:
        return storable(_only(str, value))
    if kind in (int, bool):
        return _only(kind, value)
    if kind is float:
        return _only(float, value if isfinite(value) else None)
    if kind is Any:
        return value
    origin, inside = get_origin(kind), get_args(kind)
    if NoneType in inside:
        return None if value is None else rebuild(inside[0], value)
    if origin is dict:
        return {storable(key): rebuild(inside[1], each) for key, each in _only(dict, value).items()}
    if is_dataclass(kind) and isinstance(kind, type):
        absent = _added(kind) - _only(dict, value).keys()
        wanted = {name: part for name, part in _fields(kind).items() if name not in absent}
        return kind(**{name: rebuild(part, value[name]) for name, part in wanted.items()})
    parts = _only(list, value)
    if origin is Counter:
        return Counter({rebuild(inside[0], key): _only(int, count) for key, count in parts})
    if origin is None:  # a NamedTuple
        return kind(*(rebuild(*pair) for pair in zip(_fields(kind).values(), parts, strict=True)))
    if origin is tuple and inside[-1] is not ...:
        return tuple(rebuild(*pair) for pair in zip(inside, parts, strict=True))
    rebuilt = [rebuild(inside[0], part) for part in parts]
    if origin is set:
        return set(rebuilt)
    # An empty Sequence is (), as the dataclasses' defaults have it.
    return rebuilt if origin is list or rebuilt and origin is not tuple else tuple(rebuilt)
