"""The prediction and the reveal."""

from fractions import Fraction

from dicelab.games.cross_country.duel import duel
from dicelab.games.cross_country.rules import CrossCountry
from dicelab.pictures.tally import paired_bars
from dicelab.questions.parts import Prediction, Step
from dicelab.topics.hill import Hill, change, require_gamble, require_sure_steady
from dicelab.topics.strategy.leads import chances, clear_leads, crossover, leads
from dicelab.topics.strategy.questions import gives_away
from dicelab.words.slip import Slip
from dicelab.words.wording import percent


def check_rules(rules: CrossCountry) -> None:
    require_sure_steady(rules)
    require_gamble(rules)
    if crossover(rules).risky < 0:
        raise Slip(
            "It asks when a leader should give up pushing, and here a leader has no reason to "
            "push. Make a push cost less, or a steady climb cost more."
        )
    if not clear_leads(rules):
        raise Slip(
            "It compares two chances of winning, and here they are almost the same. "
            "Make a push a bigger gamble."
        )


def prediction(rules: CrossCountry) -> Prediction:
    (_, safe, is_only), tried = crossover(rules), leads(rules)
    return Prediction(
        "You reach the last hill first, and your rival always pushes. From what lead should you "
        f"{'' if is_only else 'always '}climb steadily?",
        [*(f"{lead} s" for lead in sorted({*tried[1:3], safe, tried[-1]})), "Never"],
        f"{safe} s",
    )


def both_chances(rules: CrossCountry, lead: int) -> str:
    """To one decimal place, or as many more as it takes to tell them apart."""
    push, steady = chances(rules, lead).values()
    places = next((n for n in range(1, 6) if percent(push, n) != percent(steady, n)), 1)
    return f"push {percent(push, places)}, steady {percent(steady, places)}"


def steps(rules: CrossCountry) -> list[Step]:
    hill, (risky, safe, is_only), first = Hill(rules), crossover(rules), duel(rules)
    exact = {
        str(lead): [float(100 * each) for each in chances(rules, lead).values()]
        for lead in leads(rules)
    }
    worth = "nothing" if 2 * first == 1 else "a little" if first > Fraction(9, 20) else "a lot"
    return [
        Step(
            "Win, not just fast",
            "Winning by one second counts the same as winning by a minute. With a big lead, "
            f"{change(hill.best.effect, 'losing only', 'saving')} adds little, and "
            f"{change(hill.penalty, 'losing', 'saving only')} could cost the race. "
            f"Steady {gives_away(hill)}.",
            f"{'Behind' if is_only else 'Far behind'}? Take the risk. Far ahead? Play safe.",
        ),
        Step(
            "The exact answer",
            "We can count every way that the hill, the mud and the sprint can go. "
            f"At {risky} s your chances are {both_chances(rules, risky)}. "
            f"At {safe} s they are {both_chances(rules, safe)}."
            + ("" if is_only else " Below that, the best choice changes more than once."),
            f"Climb steadily from a lead of {safe} s",
            paired_bars(exact, ("Push", "Steady"), "Your lead, in seconds", "Chance of winning"),
        ),
        Step(
            "Going second",
            "The second runner sees how the first one's climb went before choosing. If it went "
            "badly, they play safe. If it went well, they push. When both play their best, "
            f"knowing more is worth {worth}.",
            f"First wins {percent(first, 2)}, second wins {percent(1 - first, 2)}",
        ),
    ]
