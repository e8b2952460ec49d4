"""How far a panel has got, as plain data: its fields, and any attribute that is marked Kept."""

from collections.abc import Iterator
from functools import cache
from inspect import get_annotations
from typing import Annotated, Any, TypeVar

from dicelab.panels.fields import BoundBox, Box, Menu, Switch
from dicelab.words.rebuilding import rebuild
from dicelab.words.storable import storable_data

Fact = TypeVar("Fact")
# An attribute's name is stored with pupils' work, so it must not change. See docs/extending.md.
Kept = Annotated[Fact, "fact"]
KeptPart = Annotated[Fact, "part"]  # It has fields or facts of its own.
FIELDS = "fields"


@cache
def _marked(whole: type, mark: str) -> dict[str, Any]:
    """Its attributes and properties with this mark, and their types."""
    found: dict[str, Any] = {}
    for kind in reversed(whole.__mro__):
        found |= get_annotations(kind)
        for name, member in vars(kind).items():
            if isinstance(member, property) and member.fget:
                found[name] = get_annotations(member.fget).get("return")
    return {n: it.__origin__ for n, it in found.items() if mark in getattr(it, "__metadata__", ())}


def _fields(part: object) -> Iterator[Box | Menu[Any] | Switch]:
    for held in vars(part).values():
        several = held.values() if type(held) is dict else held if type(held) is list else [held]
        for each in several:
            if not isinstance(each, Box | Menu | Switch):
                break
            if not isinstance(each, BoundBox):
                yield each


def tell_part(part: object, event: str) -> None:
    getattr(part, event, lambda: None)()


def facts_of(part: Any) -> dict[str, Any]:
    """A part that has more to put in the pupil's work does so in its _before_keeping()."""
    tell_part(part, "_before_keeping")
    facts = {name: getattr(part, name) for name in _marked(part.__class__, "fact")}
    facts[FIELDS] = dict(
        (each.label, each.on) if isinstance(each, Switch) else (each.name, str(each.value))
        for each in _fields(part)
    )
    inside = {name: getattr(part, name) for name in _marked(part.__class__, "part")}
    return storable_data(facts) | {name: facts_of(it) for name, it in inside.items() if it}


def _fill(part: object, values: dict[str, Any]) -> None:
    for each in _fields(part):
        if isinstance(each, Switch):
            each.on = rebuild(bool, values.get(each.label, each.on))
        elif each.name in values:
            each._take(rebuild(str, values[each.name]))


def recall(part: Any, facts: dict[str, Any]) -> None:
    """Put facts back. A part works out what follows from them in its _after_recall()."""
    _fill(part, facts[FIELDS])
    for name, kind in _marked(part.__class__, "fact").items():
        if name in facts:
            setattr(part, name, rebuild(kind, facts[name]))
    for name in _marked(part.__class__, "part"):
        if name in facts and (inside := getattr(part, name)):
            recall(inside, facts[name])
    tell_part(part, "_after_recall")
    _fill(part, facts[FIELDS])  # That may have made more fields.
