"""Which outcomes an event means. One that could never fit is refused, not given a chance of 0."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Any

from dicelab.chance.ways import holds_counts, is_series
from dicelab.words.mends import told
from dicelab.words.plain import as_fraction, is_number, is_time, members, plain
from dicelab.words.slip import Mismatch, Slip, quote


def meant_by(event: Any, outcomes: Collection[Any]) -> Collection[Any]:
    """The outcomes picked out by one outcome, or by a list, range, set or array of them."""
    if event is None and None in outcomes:
        return [None]
    examples = list({_kind(outcome): outcome for outcome in outcomes}.values())
    if isinstance(event, range) and any(map(is_number, examples)):
        whole = (each for each in outcomes if is_number(each) and not each % 1)
        return [outcome for outcome in whole if int(outcome) in event]
    if is_series(event) and holds_counts(event):
        raise Slip("That Series holds counts. For the outcomes that it counts, add .index to it.")
    # A tuple is always one outcome: (2, 5) could mean two faces, two totals, or 2 to 5.
    is_set = isinstance(event, set | frozenset) and frozenset in map(type, examples)
    several = None if isinstance(event, tuple) or is_set else members(event)
    meant = set()
    for one in [plain(event)] if several is None else several:
        fits = [fit for example in examples if (fit := _fitted(one, example)) is not None]
        if not fits:
            raise Slip(f"{_why_not(one)} {how_to_ask(outcomes)}")
        meant.update(fits)
    return meant


def how_to_ask(outcomes: Collection[Any]) -> str:
    """The ways to write an event, shown with some of these outcomes."""
    start = (len(outcomes) - 1) // 2
    shown = [str(each) if is_time(each) else each for each in list(outcomes)[start : start + 2]]
    one, sign = shown[0], ">=" if is_number(shown[0]) else "=="
    return (
        f"Write one outcome, chance({one!r}), or a list, chance({shown!r}), "
        f"or a test, chance(lambda outcome: outcome {sign} {one!r})."
    )


def passing(test: Callable[[Any], Any], outcomes: Collection[Any]) -> list[Any]:
    """The outcomes that a test says yes to."""
    answers = []
    for outcome in outcomes:
        try:
            answers.append((outcome, plain(test(outcome))))
        except Exception as error:
            raise did_not_work(error, outcome) from None
    passed = [outcome for outcome, said in answers if said]
    # total % 3 tells outcomes apart, but total == 2 or 12 says yes to them all.
    for outcome, said in answers if len(passed) in (0, len(answers)) else ():
        if not isinstance(said, int) or said not in (True, False):
            raise Slip(
                f"A test must give True or False, but for {quote(outcome)} it gave {quote(said)}. "
                "Compare in every part, like lambda total: total == 2 or total == 12."
            )
    return passed


def did_not_work(error: Exception, *outcomes: object) -> Exception:
    """What to raise for a function or a sum that failed on these outcomes."""
    if isinstance(error, Slip):
        return error
    if not isinstance(error, TypeError):
        vars(error)["_render_traceback_"] = partial(told, error)  # IPython then hides our frames.
        return error
    return Mismatch(f"That does not work for {' and '.join(map(quote, outcomes))}: {error}.")


def _kind(outcome: object) -> object:
    return tuple(map(_kind, outcome)) if isinstance(outcome, tuple) else type(outcome)


def _fitted(value: Any, example: Any) -> Any:
    """The value as the same kind of thing as this outcome, or None if it cannot be."""
    if isinstance(example, bool):
        return bool(value) if isinstance(value, int) and value in (True, False) else None
    if is_number(example):
        if not is_number(value):
            return None
        return float(value) if isinstance(example, float) and value % 1 else as_fraction(value)
    if isinstance(example, tuple):
        if not isinstance(value, tuple) or len(value) != len(example):
            return None
        parts = tuple(map(_fitted, value, example))
        return None if any(part is None for part in parts) else parts
    if isinstance(value, str) and is_time(example) and any(map(str.isdigit, value)):
        return example.parse(value)
    return value if isinstance(value, type(example)) else None


def _why_not(value: object) -> str:
    if isinstance(value, bool):
        return f"That comparison was worked out too soon, so all I was given is {value}."
    if isinstance(value, str):
        return f"{quote(value)} is text, and these outcomes are not."
    return f"{quote(value)} is not the same kind of thing as these outcomes."
