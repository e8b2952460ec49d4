"""Text that any file can hold."""

import json
import re
from collections import Counter
from dataclasses import fields, is_dataclass
from typing import Any

FORBIDDEN = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def storable(text: str) -> str:
    """Text less the characters that XML forbids, none of which is a letter."""
    kept = FORBIDDEN.sub("", text)
    # If that leaves nothing, show that something was there: an empty name or answer means more.
    return kept if kept.strip() or not text.strip() else "\ufffd"


def storable_data(value: Any) -> Any:
    """Dataclasses, sets and counters as data for JSON, with all its text storable."""
    if isinstance(value, str):
        return storable(value)
    if isinstance(value, set | Counter):
        value = sorted(value.items() if isinstance(value, Counter) else value)
    if isinstance(value, list | tuple):
        return list(map(storable_data, value))
    if isinstance(value, dict):
        return {storable_data(key): storable_data(each) for key, each in value.items()}
    if is_dataclass(value):
        return {each.name: storable_data(getattr(value, each.name)) for each in fields(value)}
    return value


def storable_json(data: object) -> str:
    return json.dumps(storable_data(data), ensure_ascii=False, separators=(",", ":"))
