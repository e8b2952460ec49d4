"""What +, -, *, / and the other signs do to a distribution, and which of them are slips."""

import operator
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NoReturn

from dicelab.chance.events import how_to_ask
from dicelab.words.plain import plain
from dicelab.words.slip import Mismatch

if TYPE_CHECKING:
    from dicelab.chance.distribution import Distribution


class Operators:
    """Each side of a sum is its own roll, so two - two is the gap between two rolls, not 0."""

    # Distribution supplies these.
    ways: Mapping[Any, int]
    map: Callable[..., "Distribution[Any]"]
    _with: Callable[..., "Distribution[Any]"]

    def __add__(self, other: object) -> "Distribution[Any]":
        return self._with(other, operator.add)

    def __radd__(self, other: object) -> "Distribution[Any]":
        if type(other) is int and other == 0:  # where sum() starts, whatever the outcomes are
            return self.map(lambda outcome: outcome)
        return self._with(other, lambda ours, theirs: theirs + ours)

    def __sub__(self, other: object) -> "Distribution[Any]":
        return self._with(other, operator.sub)

    def __rsub__(self, other: object) -> "Distribution[Any]":
        return self._with(other, lambda ours, theirs: theirs - ours)

    def __mul__(self, other: object) -> "Distribution[Any]":
        return self._with(other, operator.mul)

    def __rmul__(self, other: object) -> "Distribution[Any]":
        times = plain(other)
        if isinstance(times, int) and times > 1:
            raise Mismatch(
                f"{times} * roll could mean two things. For the total of {times} separate rolls, "
                f"write sum([roll] * {times}). For one roll times {times}, write roll * {times}."
            )
        return self * other

    def __truediv__(self, other: object) -> "Distribution[Any]":
        return self._with(other, operator.truediv)

    def __rtruediv__(self, other: object) -> "Distribution[Any]":
        return self._with(other, lambda ours, theirs: theirs / ours)

    def __neg__(self) -> "Distribution[Any]":
        return self.map(operator.neg)

    def __abs__(self) -> "Distribution[Any]":
        return self.map(abs)

    def _not_one_value(self, *_: object) -> NoReturn:
        raise Mismatch(f"A distribution has many outcomes to compare. {how_to_ask(self.ways)}")

    def _not_a_list(self, *_: object) -> NoReturn:
        raise Mismatch(
            "A distribution is not a number or a list. Use its .outcomes(), .chance(), .mean(), "
            ".map(), .sample() or .plot()."
        )

    __lt__ = __le__ = __gt__ = __ge__ = _not_one_value
    __iter__ = __contains__ = __getitem__ = __float__ = __round__ = _not_a_list
    __floordiv__ = __mod__ = __pow__ = __rpow__ = __matmul__ = __rmatmul__ = _not_a_list
    # Left to itself, numpy takes a distribution for one number, and np.std(dice(2)) is 0.
    __array_function__ = _not_a_list
    __array_ufunc__ = None
