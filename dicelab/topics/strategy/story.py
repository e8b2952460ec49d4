"""The prediction and the reveal."""

from fractions import Fraction

from dicelab.games.cross_country.duel import duel, hill_chances
from dicelab.games.cross_country.rules import PUSH, STEADY, CrossCountry
from dicelab.pictures.tally import paired_bars
from dicelab.questions.parts import Prediction, Step
from dicelab.topics.hill import GAIN, PENALTY, STEADY_COST
from dicelab.words.wording import percent

CHARTS = (STEADY, PUSH)
RULES = CrossCountry()
LEADS = range(0, 71, 10)


def chances(lead: int, first: bool = True) -> dict[str, Fraction]:
    return hill_chances(RULES, RULES.laps, lead, first=first, rival="push")


def best_choice(chances: dict[str, Fraction]) -> str:
    best = [choice for choice, chance in chances.items() if chance == max(chances.values())]
    return best[0].title() if len(best) == 1 else "Either"


def after_seeing(lead: int) -> tuple[dict[str, dict[str, Fraction]], Fraction]:
    """Going second: your chances after each climb of the rival's, and your chance overall."""
    cases = {row: chances(lead + row.effect, first=False) for row in PUSH.rows}
    overall = sum(PUSH.ways(row) * max(each.values()) for row, each in cases.items())
    named = {f"Rival: {row.name.lower()}": each for row, each in cases.items()}
    return named, Fraction(overall, PUSH.all_ways)


def safe_lead(first: bool = True) -> int:
    """The smallest lead from which a steady climb wins more often."""
    return next(
        n for n in range(0, 600, 10) if chances(n, first)["steady"] > chances(n, first)["push"]
    )


def prediction() -> Prediction:
    leads = sorted({10, 20, safe_lead(), 70})
    return Prediction(
        "You reach the last hill first, and your rival always pushes. From what lead should you "
        "climb steadily?",
        [*(f"{lead} s" for lead in leads), "Never"],
        f"{safe_lead()} s",
    )


def both_chances(lead: int) -> str:
    return ", ".join(f"{choice} {percent(chance, 1)}" for choice, chance in chances(lead).items())


def steps() -> list[Step]:
    safe = safe_lead()
    exact = {str(lead): [float(100 * each) for each in chances(lead).values()] for lead in LEADS}
    return [
        Step(
            "Win, not just fast",
            "Winning by one second counts the same as winning by a minute. "
            "With a big lead, saving "
            f"{GAIN} s adds little, and losing {PENALTY} s could cost the race. Steady gives away "
            f"only {STEADY_COST} s.",
            "Behind? Take the risk. Far ahead? Play safe.",
        ),
        Step(
            "The exact answer",
            "We can count every way that the hill, the mud and the sprint can go. "
            f"At {safe - 10} s "
            f"your chances are {both_chances(safe - 10)}. At {safe} s they are {both_chances(safe)}.",
            f"Climb steadily from a lead of {safe} s",
            paired_bars(exact, ("Push", "Steady"), "Your lead, in seconds", "Chance of winning"),
        ),
        Step(
            "Going second",
            "The second runner sees how the first one's climb went before choosing. "
            "If it went badly, "
            "they play safe. If it went well, they push. When both play their best, "
            "knowing more is "
            "worth a little.",
            f"First wins {percent(duel(RULES), 2)}, second wins {percent(1 - duel(RULES), 2)}",
        ),
    ]
