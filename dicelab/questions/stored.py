"""Checks on a question that has come from a file."""

from collections.abc import Sequence
from typing import Any

from dicelab.chance.chart import Chart
from dicelab.games.cross_country.results import DAY
from dicelab.questions.frames import boxes_in
from dicelab.questions.question import Question
from dicelab.words.rebuilding import rebuild

HOUR = 3600
ChartData = tuple[str, int, list[tuple[int, int, str, int]], str]  # title, dice, rows and unit
# How reading or judging a damaged file can fail.
DAMAGE = (
    *(ValueError, TypeError, LookupError, AttributeError),
    *(ArithmeticError, AssertionError, RecursionError),
)


def stored_chart(chart: Chart) -> Any:
    return [*chart.to_data(), chart.unit]


def chart_from(stored: Any) -> Chart:
    title, dice, rows, unit = stored
    return Chart(title, dice, rows, unit=unit)


def within(value: object, low: int, high: int) -> bool:
    return type(value) is int and low <= value <= high


def has_sound_frame(question: Question) -> bool:
    """Its rows are of one length, and it has what its form needs."""
    frame, form = question.frame, question.unit
    if form == "list" and question.sketch[:1] != ["places"]:
        return False
    if not frame:
        return form not in ("fill-in", "order")
    is_even = len(frame) <= 12 and {len(row) for row in frame} in [{n} for n in range(1, 13)]
    return is_even and bool(boxes_in(frame)) == (form == "fill-in")


def _labels(labels: list[Any]) -> bool:
    return len(labels) <= 40 and all(isinstance(each, str) and len(each) <= 24 for each in labels)


def can_draw(sketch: Sequence[Any]) -> bool:
    match sketch:
        case [] | ["grid"] | ["axes", str(), str()]:
            return True
        case ["grid", dice, charts]:
            rebuild(list[ChartData], charts)
            return within(dice, 1, 2)
        case ["part-grid", list(cells), list(shaded)]:
            return len(cells) == 36 and _labels(cells) and all(within(n, 0, 35) for n in shaded)
        case ["jumps", list(stops), list(steps)]:
            return len(stops) > 1 and len(steps) in (0, len(stops) - 1) and _labels(stops + steps)
        case ["double-line", str(), list(above), str(), list(below)]:
            return len(above) == len(below) > 1 and _labels(above + below)
        case ["bar-model", str(), list(parts)]:
            sizes = [size for size, _ in rebuild(list[tuple[int, str]], parts)]
            return 1 <= len(sizes) <= 12 and all(within(size, 1, 10**6) for size in sizes)
        case ["dots", str(), dict(counts)]:
            return 1 <= len(counts) <= 16 and all(within(n, 0, 12) for n in counts.values())
        case ["boats", squares, square_metres, list(boats)]:
            gone = [gone for _, gone in rebuild(list[tuple[str, int]], boats)]
            fits = can_draw(["lanes", squares, square_metres]) and len(gone) <= 6
            return fits and all(within(each, 0, 2 * squares) for each in gone)
        case ["time-line", low, high]:
            return within(low, 0, DAY) and within(high, low + 1, low + HOUR)
        case ["lanes", squares, square_metres]:
            return within(squares, 1, 400) and within(square_metres, 1, 1000)
        case ["places", count, list(chosen)]:
            return within(count, 1, 20) and all(within(place, 1, count) for place in chosen)
        case ["bars", str(), str(), dict(heights)]:
            return 1 <= len(heights) <= 40 and all(within(n, 0, 100) for n in heights.values())
    return False
