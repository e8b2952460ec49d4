"""An exercise whose answer is a function that plays one trial. It is run many times."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import accumulate
from math import log
from time import monotonic
from typing import Any

from dicelab.chance.distribution import Distribution
from dicelab.exercises.calling import Stopped, call, must_end, require_function
from dicelab.exercises.comparing import as_code
from dicelab.questions.feedback import Feedback
from dicelab.questions.parts import Exercise
from dicelab.questions.python_values import one_value
from dicelab.words.plain import is_number
from dicelab.words.wording import percent

LONG_TRIALS = 20_000  # for a simulation that plays whole races
WATCHED = 200  # Watching for an endless loop is slow, so only these first trials have it.
PATIENCE = 15  # seconds, after which a slow function is judged on the trials so far
# By Chernoff's bound, a right simulation passes this on one count with a chance under 2 / e**28.
# With two counts for each of up to 300 outcomes, it is failed less than once in 1,000,000,000.
TOO_SURPRISING = 28

NEVER_CHANGES = (
    "Roll inside the function, with `randint` or `choice`. Check your tests too: "
    "`total == 2 or 3` is always true, so write `total == 2 or total == 3`."
)
CHECK_ROLLS = (
    "Check your numbers against the rules, and how many times each loop runs. "
    "If you use one roll twice, give it a name first: asking again rolls again."
)


@dataclass(frozen=True)
class Simulation(Exercise):
    """Its trials must fit `exact`. `mistakes` maps a reply to what a wrong simulation gives."""

    exact: Distribution[Any]
    mistakes: Mapping[str, Distribution[Any]] = field(default_factory=dict)
    trials: int = 100_000

    def check(self, name: str, given: Any) -> Feedback:
        require_function(name, given, 0)
        counts = _run(name, given, self.trials)
        trials = f"{counts.total():,} trials"
        if fits(counts, self.exact):
            return Feedback("right", f"Yes! I ran {trials} of `{name}()`, and they fit the rules.")
        why = next((reply for reply, wrong in self.mistakes.items() if fits(counts, wrong)), "")
        if len(counts) == 1:
            why = why or NEVER_CHANGES
            miss = f"gave `{as_code(*counts)}` in all {trials}."
        elif impossible := [
            each for each, _ in counts.most_common() if each not in self.exact.ways
        ]:
            miss = f"gave `{as_code(impossible[0])}`, which cannot happen."
        else:
            chances = dict(self.exact.items())
            worst = max(chances, key=lambda each: _surprise(counts[each], counts, chances[each]))
            share = percent(Fraction(counts[worst], counts.total()), 1)
            miss = (
                f"gave `{worst}` in {share} of {trials}, but its chance is "
                f"{percent(chances[worst], 1)}."
            )
        return Feedback("wrong", f"`{name}()` {miss} {why or CHECK_ROLLS}")


def _run(name: str, function: Any, trials: int) -> Counter[Any]:
    def trial() -> Any:
        result = one_value(call(name, function))
        if not is_number(result):
            why = "It should play once, and give back one number."
            why += " Do those need adding up?" * isinstance(result, tuple)
            raise Stopped(Feedback("wrong", f"`{name}()` gave `{as_code(result)}`. {why}"))
        return result

    counts: Counter[Any] = Counter()
    deadline = monotonic() + PATIENCE
    for done in range(trials):
        if done < WATCHED:
            with must_end(name, function):
                counts[trial()] += 1
        elif monotonic() < deadline:
            counts[trial()] += 1
    return counts


def fits(counts: Counter[Any], exact: Distribution[Any]) -> bool:
    """Whether each outcome, and each run of the lowest outcomes, came up about as it should."""
    if not counts.keys() <= exact.ways.keys():
        return False
    seen = [counts[outcome] for outcome in exact.ways]
    ways = list(exact.ways.values())
    pairs = zip([*seen, *accumulate(seen)], [*ways, *accumulate(ways)], strict=True)
    return all(
        _surprise(count, counts, Fraction(part, exact.total)) < TOO_SURPRISING
        for count, part in pairs
    )


def _surprise(count: int, counts: Counter[Any], chance: Fraction) -> float:
    """The exponent in Chernoff's bound: trials × the divergence of the share from the chance."""
    trials = counts.total()
    sides = ((count, chance), (trials - count, 1 - chance))
    return sum(n * (log(n / trials) - _log(side)) for n, side in sides if n)


def _log(chance: Fraction) -> float:
    return log(chance.numerator) - log(chance.denominator)  # It may be too small for a float.
