"""The errors that people are meant to read, and the checks that raise them."""

from typing import Any

from dicelab.words.own_lines import own_lines
from dicelab.words.plain import is_number, is_table, members, plain


class Slip(ValueError):
    """A mistake in what was asked for. The message names the cause and the mend."""

    def _render_traceback_(self) -> list[str]:
        # IPython shows this in place of a traceback.
        return [*own_lines(self), str(self)]


class Mismatch(Slip, TypeError):
    """A slip of the sort that Python, numpy and pandas expect to catch as a TypeError."""


class NotFetched(BaseException):
    """The site lacks a library. It is no Exception, or a reader would blame the teacher's file."""


def require_whole(value: object, what: str, low: int, high: int) -> int:
    """The value as a plain int. Anything but a whole number from low to high is refused."""
    number = plain(value)
    if not is_number(number) or number % 1 or not low <= number <= high:
        raise Slip(f"{what} must be a whole number from {low:,} to {high:,}, not {quote(value)}.")
    return int(number)


def require_flag(value: object, name: str) -> bool:
    """The value as a plain True or False. 1 and 0 will do, but text will not."""
    flag = plain(value)
    if not isinstance(flag, int) or flag not in (True, False):
        mend = " Write it with no quote marks." if isinstance(flag, str) else ""
        raise Slip(f"{name} is True or False, not {quote(value)}.{mend}")
    return bool(flag)


def require_list(value: object, mend: str) -> list[Any]:
    """The plain values in a list or the like. `mend` says how to write one."""
    found = members(value)
    if found is None:
        raise Slip(f"That is a whole table. {mend}" if is_table(value) else mend)
    return found


def quote(value: object) -> str:
    """What somebody typed, cut short enough to repeat in a message."""
    text = value.__name__ if isinstance(value, type) else str(value)
    if not isinstance(value, str) and "\n" in text:
        return f"a whole {type(value).__name__}"
    text = text if len(text) <= 40 else text[:39] + "…"
    return f"“{text}”" if isinstance(value, str) else text
