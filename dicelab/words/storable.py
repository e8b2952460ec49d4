"""Text that any file can hold."""

import json
import re
from dataclasses import is_dataclass
from typing import Any

FORBIDDEN = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def storable(text: str) -> str:
    """Text less the characters that XML forbids, none of which is a letter."""
    kept = FORBIDDEN.sub("", text)
    # If that leaves nothing, show that something was there: an empty name or answer means more.
    return kept if kept.strip() or not text.strip() else "\ufffd"


def storable_json(data: object) -> str:
    """Compact JSON of plain data and dataclasses, with all its text storable."""

    def plain(value: Any) -> Any:
        if isinstance(value, str):
            return storable(value)
        if isinstance(value, list | tuple):
            return list(map(plain, value))
        if isinstance(value, dict):
            return {plain(key): plain(each) for key, each in value.items()}
        return plain(vars(value)) if is_dataclass(value) else value

    return json.dumps(plain(data), ensure_ascii=False, separators=(",", ":"))
