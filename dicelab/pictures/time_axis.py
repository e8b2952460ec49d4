"""Lets any matplotlib chart take race times. They stand at their seconds.

This loads in the middle of matplotlib's own import, so it takes little from it at first.
"""

from numbers import Real
from typing import Any

from matplotlib.units import AxisInfo, ConversionInterface


class TimeAxis(ConversionInterface):
    """`time` makes a race time from seconds, text, or another time."""

    def __init__(self, time: Any) -> None:
        self.time = time

    def convert(self, value: Any, unit: Any, axis: Any) -> Any:  # type: ignore[override]
        import numpy

        def place(each: Any) -> float:
            return float(each if isinstance(each, Real) else self.time(each))

        return numpy.vectorize(place, otypes=[float])(numpy.asarray(value, object))[()]

    def default_units(self, value: Any, axis: Any) -> Any:  # type: ignore[override]
        return "race time"

    def axisinfo(self, unit: Any, axis: Any) -> Any:  # type: ignore[override]
        from dicelab.pictures.ticks import clock_ticks

        return AxisInfo(**clock_ticks(self.time))
