"""The strokes that the lesson talks about, on any chart for two dice."""

from dicelab.chance.chart import Row
from dicelab.games.rowing.rules import STROKE, Rowing
from dicelab.questions.counting import TWO
from dicelab.words.slip import quote
from dicelab.words.wording import listed


def crab_totals(rules: Rowing) -> list[int]:
    return list(filter(rules.is_crab, rules.stroke.totals))


def named_strokes(rules: Rowing) -> list[Row]:
    """The rows, crabs apart, that a question can pick out by name."""
    names = [row.name for row in rules.stroke.rows]
    return [row for row in rules.stroke.rows if row.effect and names.count(row.name) == 1]


def best_stroke(rules: Rowing) -> Row:
    return max(named_strokes(rules), key=lambda row: row.effect)


def needs(totals: list[int]) -> str:
    """What the dice must show: "1 and 1", or "a total of 2 or 3"."""
    if TWO.count(totals) == 1:
        return f"{totals[0] // 2} and {totals[0] // 2}"
    return f"a total of {listed(totals, 'or')}"


def called(row: Row, noun: str = "") -> str:
    """A row in a sentence: "a sprint". A teacher's own name may not follow "a", so is quoted."""
    return f"a {row.name.lower()} {noun}".strip() if row in STROKE.rows else quote(row.name)
