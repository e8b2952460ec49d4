"""What Python gave, where one number, time or word was wanted."""

from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import Any

from dicelab.chance.chart import Chart, Row
from dicelab.chance.distribution import Distribution
from dicelab.words.plain import is_missing, is_number, is_table, is_time, plain


def one_value(given: Any) -> Any:
    """The plain value, taken out of any Series, array or table that holds only it."""
    if getattr(given, "size", None) == 1 and getattr(given, "ndim", 0):
        given = getattr(given, "values", given).ravel()[0]
    # A Decimal may be rounded, and would pass for exact as a Fraction.
    return plain(float(given) if isinstance(given, Decimal) and given.is_finite() else given)


def not_an_answer(value: Any, given: object) -> str:
    """What it is instead, and the mend. Nothing, if the plain `value` could be an answer."""
    if is_number(value) or is_time(value) or isinstance(value, str):
        return ""
    if value is None:
        return (
            "That is `None`, which means no value. `print` shows a value but gives nothing back, "
            "and nor does a function with no `return`."
        )
    if isinstance(value, bool):
        return f"That is `{value}`, the answer to a comparison. Give the number itself."
    if is_missing(value):
        return f"That is `{value}`, which is not a number. Look for an empty table, or a `/ 0`."
    if isinstance(value, Distribution):
        return (
            "That is a whole distribution. Ask it for one number, with `.mean()` or `.chance( )`."
        )
    if isinstance(value, Chart):
        return "That is a whole chart. For its mean, end with `.effects().mean()`."
    if isinstance(value, Row):
        return "That is a whole row of a chart. For its number, end with `.effect`."
    if callable(value):
        return (
            "That is a function that has not been run. Put `( )` after it, with any inputs inside."
        )
    if isinstance(value, Mapping):
        key = next(iter(value), "name")
        return f"That is a whole dictionary. Pick one value by its key, like `[{key!r}]`."
    if is_table(value):
        return 'That is a whole table. Count its rows with `len( )`, or pick a `["column"]` first.'
    if type(given) is tuple:
        return "A comma makes separate values. Write numbers like `1200` or `0.5`, with no comma."
    if isinstance(value, tuple) and hasattr(given, "dtype"):
        return "That is a whole column. Make it one number, with `.sum()`, `.mean()` or the like."
    if isinstance(value, range):
        return "That is Python's `range`, which only counts. This needs one number."
    if isinstance(value, tuple | frozenset):
        return "That is a list. Count it with `len( )`, add it with `sum( )`, or pick with `[0]`."
    if isinstance(value, Iterator):
        return "Those values have not been listed yet. Put them inside `list( )` first."
    return (
        f"That is a whole {type(given).__name__}. Use a dot to ask it for the one value you need."
    )
