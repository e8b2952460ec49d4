"""The door: what people bring from numpy and pandas leaves here as plain Python values.

Neither is imported. Their values are known by having a `dtype`.
"""

from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from math import isfinite, nan
from typing import Any

BLANKS = ("NAType", "NaTType")  # pandas' own marks for an empty cell


def plain(value: Any) -> Any:
    """The same value in plain Python. Lists and arrays become tuples, and a blank becomes NaN."""
    if type(value) in (int, str, bool):
        return value
    if _is_packed(value):
        value = _unpacked(value)
        value = nan if value is None else value
    if type(value) in (list, tuple):
        return tuple(map(plain, value))
    if type(value) in (set, frozenset):
        return frozenset(map(plain, value))
    if isinstance(value, float) and abs(value) < 2**53:  # larger floats only look whole
        meant = as_fraction(value)
        return int(meant) if meant.denominator == 1 else float(meant)
    if isinstance(value, Decimal) and value.is_finite():
        return int(value) if value == int(value) else Fraction(value)
    return nan if isinstance(value, Decimal) or type(value).__name__ in BLANKS else value


def _is_packed(value: object) -> bool:
    return hasattr(value, "dtype") and hasattr(value, "tolist") and not isinstance(value, type)


def _unpacked(value: Any) -> Any:
    name = value.dtype.name
    if name in ("float16", "float32"):  # or 0.1 would come out as 0.10000000149
        value = value.astype(str).astype(float)
    if name.endswith("[ns]"):  # or a duration would come out as a bare number
        value = value.astype(name.replace("[ns]", "[us]"))
    return value.tolist()


def as_fraction(number: int | float | Fraction) -> Fraction:
    """The fraction that a number stands for: 0.1 + 0.2 is 3/10, and 40 / 19 is 40/19."""
    if not isinstance(number, float):
        return Fraction(number)
    simple = Fraction(number).limit_denominator(10_000)
    is_close = abs(simple - number) <= 1e-12 * min(abs(number), 10)
    return simple if is_close else Fraction(repr(number))


def members(value: Any) -> list[Any] | None:
    """The plain values in a list, range, set, array or Series. None for anything else."""
    if isinstance(value, (str, bytes, Mapping)) or is_table(value):
        return None
    try:
        each = iter(_unpacked(value) if _is_packed(value) else value)
    except TypeError:
        return None
    return list(map(plain, each))


def is_table(value: object) -> bool:
    return hasattr(type(value), "columns")


def is_number(value: object) -> bool:
    """Whether a plain value is a number. True, False, NaN and infinity are not."""
    if isinstance(value, float):
        return isfinite(value)
    return isinstance(value, int | Fraction) and not isinstance(value, bool)


def is_time(value: object) -> bool:
    """Race times belong to their game, so code beneath it knows them by their parts."""
    return hasattr(value, "seconds") and hasattr(value, "parse")


def is_missing(value: object) -> bool:
    """Whether a plain value is None, NaN or infinity."""
    return value is None or (isinstance(value, float) and not isfinite(value))
