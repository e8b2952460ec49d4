"""From a list of outcomes, a dict of counts or a pandas Series, to the ways of each outcome."""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from fractions import Fraction
from math import lcm
from typing import Any

from dicelab.words.plain import is_missing, is_number, is_table, plain
from dicelab.words.slip import Slip, quote, require_list

LONGEST_RANGE = 1_000_000
CAN_BE_SLIPS = (float, str, tuple, type(None))  # A whole number or a time is always sound.
PANDAS_COUNTS = ("count", "proportion")  # what value_counts() calls its result
COUNT_HEADING = re.compile(r"counts?|freq(uency)?|tally|ways|size|proportion", re.IGNORECASE)
PEOPLE = re.compile(r"name|pupil|student|player|runner|crew|boat|who", re.IGNORECASE)
NUMBER_AS_TEXT = re.compile(r"\s*-?\d+([.:]\d+)?\s*")


def read_ways(given: Any) -> dict[Any, int]:
    """Each plain outcome that can happen, with its whole number of ways."""
    counts = _counts(given)
    merged: dict[Any, int] = {}
    for given_outcome, ways in zip(counts, _whole(counts.values()), strict=True):
        if ways:
            outcome = plain(given_outcome)
            merged[outcome] = merged.get(outcome, 0) + ways
    if not merged:
        raise Slip("A distribution needs at least one outcome that can happen.")
    _check_outcomes([each for each in merged if isinstance(each, CAN_BE_SLIPS)], len(merged))
    return merged


def _counts(given: Any) -> Mapping[Any, Any]:
    if isinstance(given, Mapping):
        return given
    if is_table(given):
        raise Slip('That is a whole table. Pick one column, like Distribution(table["rolls"]).')
    if isinstance(given, range) and given[LONGEST_RANGE:]:
        raise Slip(f"That range is too long. Keep it to {LONGEST_RANGE:,} outcomes.")
    if is_series(given):
        counted = holds_counts(given)
        if counted is None:
            raise Slip(
                "I cannot tell whether that Series holds results or counts. For results, write "
                "Distribution(series.tolist()). For counts, with each outcome as a label, write "
                "Distribution(series.to_dict())."
            )
        if counted:
            return dict(given.items())
    if type(given) is tuple and [getattr(each, "ndim", 0) for each in given] == [1, 1]:
        raise Slip("For outcomes and their counts, write Distribution(dict(zip(*pair))).")
    if isinstance(given, str) and given.isalpha():
        return Counter(given)  # the letters of "HT", as Python counts them
    outcomes = require_list(
        given,
        'Give the outcomes as a list, like [19, 19, 20] or ["H", "T"], '
        "or give their ways, like {19: 2, 20: 1}.",
    )
    if any(outcome is None for outcome in outcomes):
        raise _missing(None)
    try:
        return Counter(outcomes)
    except TypeError:
        raise Slip("Each outcome must be a number, a time, some text or a tuple.") from None


def is_series(value: object) -> bool:
    return hasattr(type(value), "iloc") and not is_table(value)


def holds_counts(series: Any) -> bool | None:
    """Whether a Series counts its labels, or just holds results. None if it could be either."""
    values = [value for value in plain(series) if not is_missing(value)]
    index, name = series.index, series.name
    if not all(is_number(value) and value >= 0 for value in values):
        return False
    if not index.is_unique:  # counts have one row for each outcome
        return None if name in PANDAS_COUNTS else False
    labels = plain(index)
    has_heading = any(heading is not None for heading in index.names)
    is_range = hasattr(index, "step")  # pandas' own numbering of rows; groupby() never makes one
    numbers_rows = not has_heading and all(type(label) is int for label in labels)
    has_every_row = numbers_rows and set(labels) == set(range(len(labels)))
    if name in PANDAS_COUNTS:  # from value_counts(), unless it is just a column of that name
        return None if has_every_row and is_range else True
    if name is None:
        if has_every_row and (is_range or not index.is_monotonic_increasing):
            return False  # Series([19, 20]), perhaps sorted
        if numbers_rows and series.dtype.kind == "f" and sum(values) > 1.5:
            return False  # after dropna(): neither whole counts nor chances
        is_size = has_heading and not is_range and index.is_monotonic_increasing
        return True if is_size and series.dtype.kind == "i" else None  # groupby().size()
    are_names = all(isinstance(label, str) and label[:1].isalpha() for label in labels)
    # groupby("plan")["name"].count() keeps the column's name, and sorts its labels.
    is_grouped = has_heading and index.is_monotonic_increasing and series.dtype.kind == "i"
    are_names &= not is_grouped or bool(PEOPLE.search(str(index.name)))
    is_column = (numbers_rows or are_names) and not COUNT_HEADING.fullmatch(str(name))
    return False if is_column else None


def _whole(given: Collection[Any]) -> list[int]:
    """Whole numbers of ways, from counts or from chances that add up to 1."""
    if all(type(count) is int and count >= 0 for count in given):
        return list(given)
    counts = list(map(plain, given))
    if any(map(is_missing, counts)):
        raise Slip("A count is missing. Write 0 for it, or use .fillna(0) on a Series.")
    if all(is_number(count) and count >= 0 for count in counts):
        shares = [
            Fraction(count).limit_denominator(10**7) if isinstance(count, float) else count
            for count in counts
        ]
        total = lcm(*(share.denominator for share in shares))
        no_chance_lost = list(map(bool, shares)) == list(map(bool, counts))
        if no_chance_lost and (total == 1 or sum(shares) == 1):
            return [int(share * total) for share in shares]
    raise Slip(
        "Ways are counted in whole numbers, 0 or more: write 10, not 10/36. "
        "Chances will do only if they add up to exactly 1."
    )


def _missing(outcome: object) -> Slip:
    return Slip(
        f"An outcome is missing: I found {quote(outcome)}. Take the blanks out, with "
        ".dropna().tolist() for a column. A function must return a value."
    )


def _check_outcomes(suspects: list[Any], outcomes: int) -> None:
    """Refuse blanks, and numbers that are written as text among others that are not."""
    for outcome in suspects:
        for part in outcome if type(outcome) is tuple else [outcome]:
            # A function may give None for "nothing happens", so long as something else can.
            if is_missing(part) and (part is not None or outcomes == 1):
                raise _missing(outcome)
    texts = [outcome for outcome in suspects if isinstance(outcome, str)]
    for text in texts if len(texts) < outcomes else ():
        if NUMBER_AS_TEXT.fullmatch(text):
            raise Slip(f"{quote(text)} is text, but other outcomes are not. Write them all alike.")
