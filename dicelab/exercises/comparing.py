"""Comparing what a pupil's function gave with what it should, and writing both as Python."""

import json
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from dicelab.words.plain import is_number, is_table, is_time, plain

LONGEST = 80


def same(got: Any, wanted: Any, within: float = 1e-6) -> bool:
    got, wanted = plain(got), plain(wanted)
    if isinstance(wanted, tuple):
        got = tuple(sorted(got, key=str)) if isinstance(got, frozenset) else got
        fits = isinstance(got, tuple) and len(got) == len(wanted)
        return fits and all(same(*pair, within) for pair in zip(got, wanted, strict=True))
    if isinstance(wanted, str):
        return (isinstance(got, str) or is_time(got)) and str(got).lower() == wanted.lower()
    if is_number(wanted):
        return is_number(got) and abs(Fraction(got) - Fraction(wanted)) <= within
    return got is wanted


def as_code(given: Any) -> str:
    """A value as a pupil would type it, cut short."""
    value = plain(given)
    if isinstance(value, tuple):
        words = f"[{', '.join(map(as_code, value[:LONGEST]))}]"
        words = f"({words[1:-1]})" if type(given) is tuple and len(given) > 1 else words
    elif isinstance(value, str):
        words = json.dumps(value, ensure_ascii=False)
    elif is_number(value) and value % 1 and abs(value) < 10**9:
        words = f"{float(value):.6g}"
    elif is_number(value) and abs(value) >= 10**LONGEST:
        words = "a huge number"
    elif is_table(value) or callable(value) or isinstance(value, Mapping):
        words = f"a {type(value).__name__}"
    else:
        words = str(value)
    return (words if len(words) <= LONGEST else words[: LONGEST - 1] + "…").replace("`", "'")
