"""Pushing against climbing steadily, on whichever hill the rules give."""

from collections.abc import Iterable
from fractions import Fraction

from dicelab.chance.chart import Chart
from dicelab.games.cross_country.rules import CHOICES, PUSH, CrossCountry
from dicelab.words.slip import Slip, quote
from dicelab.words.wording import MINUS, Number, about, number

Term = tuple[int, int]  # how many pushes, and the seconds that each one costs


class Hill:
    """The figures of a hill whose steady climb has no roll. Rows run from worst to best."""

    def __init__(self, rules: CrossCountry) -> None:
        self.push, self.steady = rules.push, rules.steady.rows[0].effect
        self.rows = sorted(self.push.rows, key=lambda row: -row.effect)
        self.worst, self.best = self.rows[0], self.rows[-1]
        self.bad, self.penalty = self.push.ways(self.worst), self.worst.effect
        self.mean: Fraction = self.push.effects().mean()

    def terms(self, penalty: int | None = None) -> list[Term]:
        """One typical push for each roll, perhaps with another cost for the worst row."""
        rest = [(self.push.ways(row), row.effect) for row in self.rows[1:]]
        return [(self.bad, self.penalty if penalty is None else penalty), *rest]

    def break_even(self, steady: int) -> Fraction:
        """The penalty at which a push costs the same, on average, as this steady climb."""
        return Fraction(self.push.all_ways * steady - total(self.terms(0)), self.bad)

    def words(self, usual: str, own: str) -> str:
        """The names on a teacher's own chart may not fit the usual sentence."""
        return usual if self.push == PUSH else own

    @property
    def mishap(self) -> str:
        """What to call the worst row in the middle of a sentence."""
        return self.words("out of breath", quote(self.worst.name))


def hill_charts(rules: CrossCountry) -> list[Chart]:
    return [rules.steady, rules.push]


def race_charts(rules: CrossCountry) -> list[Chart]:
    """For a lesson about whole races, where the weather counts too."""
    return hill_charts(rules) + [rules.mud] * rules.wet


def total(terms: Iterable[Term]) -> int:
    return sum(count * seconds for count, seconds in terms)


def plus(seconds: int) -> str:
    """Seconds that go on the end of a sum: "+ 40" or "− 10"."""
    return f"{MINUS if seconds < 0 else '+'} {abs(seconds):,}"


def written_sum(terms: Iterable[tuple[object, int]]) -> str:
    """Such as "10 × 40 − 26 × 10"."""
    line = "".join(f" {MINUS if cost < 0 else '+'} {count} × {abs(cost)}" for count, cost in terms)
    return line[3:] if line.startswith(" +") else MINUS + line[3:]


def change(seconds: Number, lost: str = "lose", saved: str = "save") -> str:
    """Such as "lose 40 s", or "save 10 s" for a cost below 0."""
    return f"{saved if seconds < 0 else lost} {about(abs(Fraction(seconds)))} s"


def require_sure_steady(rules: CrossCountry) -> None:
    if rules.steady.dice:
        raise Slip(
            "It needs a steady climb with no roll, like "
            'steady=Chart("Hill, steady", 0, [(0, 0, "Steady climb", 10)]).'
        )


def require_two_dice(rules: CrossCountry) -> None:
    if rules.push.dice != 2:
        raise Slip("It counts the 36 rolls of two dice. Give the push chart two dice.")


def require_gamble(rules: CrossCountry) -> None:
    push, steady = (rules.hill(choice).effects().ways for choice in CHOICES)
    if max(push) <= max(steady) or min(push) >= min(steady):
        raise Slip(
            "It needs a push to be a gamble. Give the push chart a row that costs more than "
            f"{number(max(steady))} s, and a row that costs less than {number(min(steady))} s."
        )
