"""The prediction and the reveal."""

from fractions import Fraction
from math import ceil

from markupsafe import Markup

from dicelab.games.cross_country.race_time import clock
from dicelab.games.cross_country.rules import CHOICES, CrossCountry
from dicelab.pictures.tally import bar_chart, dot_plots
from dicelab.questions.parts import Prediction, Step
from dicelab.topics.hill import require_gamble
from dicelab.topics.risk.plans import (
    CLASS,
    RUNNERS,
    is_close,
    is_too_much_work,
    misled,
    mixed_race_chances,
    ranked,
)
from dicelab.words.slip import Slip
from dicelab.words.wording import percent, rounded

MOST_PILES = 45  # of dots, side by side


def check_rules(rules: CrossCountry) -> None:
    require_gamble(rules)
    if is_too_much_work(rules):
        raise Slip(
            "They give too many different times to work out a whole class's races. Use fewer "
            "laps, or give the hill times in tens of seconds."
        )
    if misled(rules) < Fraction(1, 100):
        raise Slip(
            "It shows that five races can mislead, and here they hardly ever do. Use fewer laps, "
            "or bring the means of the two hill charts closer."
        )
    push, steady = (rounded(rules.seconds(plan).mean()) for plan in CHOICES)
    if push == steady or misled(rules, CLASS) >= misled(rules):
        raise Slip(
            "It needs a better plan that a class can find by pooling its races. Move the means "
            "of the two hill charts further apart."
        )


def prediction(rules: CrossCountry) -> Prediction:
    one_in = round(1 / misled(rules))
    rare, common = (one_in, 4) if one_in > 25 else (100, one_in if one_in > 2 else 4)
    return Prediction(
        "A pusher and a steady runner each run five races. About how often does the "
        f"{RUNNERS[ranked(rules)[1]]} have the better total?",
        ["Never", f"1 time in {rare}", f"1 time in {common}", "Half the time"],
        f"1 time in {one_in}" if one_in > 2 else "Half the time",
    )


def _typical_races(rules: CrossCountry) -> Markup:
    exact = {plan.title(): rules.seconds(plan) for plan in CHOICES}
    low, high = min(exact["Push"].ways), max(exact["Push"].ways)
    width = next(n for n in (10, 20, 30, 60, 120, 300) if high - low < n * MOST_PILES)
    times = {
        name: each.map(lambda time: width * int(rounded(Fraction(time, width))))
        for name, each in exact.items()
    }
    dots = {
        name: {
            float(time): round(100 * chance) for time, chance in each.items() if round(100 * chance)
        }
        for name, each in times.items()
    }
    marks = {
        name: (float(each.mean()), f"mean {clock(each.mean())}") for name, each in exact.items()
    }
    rare = {name: [t for t in each.ways if t not in dots[name]] for name, each in times.items()}
    ticks = [time for time in range(low, high + 1) if time % (6 * width) == 0]
    what = "Time, in about 100 typical" if times == exact else f"Nearest {width} s, in about 100"
    across = f"{what} races. Rings are rare times"
    return dot_plots(dots, ticks, lambda time: clock(int(time)), across, marks=marks, rare=rare)


def _winning_of_six(lone: Fraction) -> str:
    if lone >= Fraction(1, 6):
        return "A pusher might be lucky, but on this hill steady still wins its share or more."
    often = "nearly always" if lone < Fraction(1, 10) else "usually"
    return f"Among five pushers, somebody is {often} lucky. Here a big spread is a help."


def steps(rules: CrossCountry) -> list[Step]:
    push, steady = map(rules.seconds, CHOICES)
    (_, worse), close, races = ranked(rules), is_close(rules), _typical_races(rules)
    side, speed = ("left", "faster") if worse == "steady" else ("right", "slower")
    lone, whole = mixed_race_chances(rules, 1)[0], misled(rules, CLASS)
    chances = {str(pupils): float(100 * misled(rules, pupils)) for pupils in (2, 6, 10, 20, CLASS)}
    bars = {pupils: chance if chance > 0.001 else 0 for pupils, chance in chances.items()}
    shares = {"Steady": float(100 * lone), "Each pusher": float(20 * (1 - lone))}
    luck = (
        "The gap between the means is small and the spread is big, so luck often hides it."
        if close
        else "The gap between the means is clear, but luck can still hide it."
    )
    return [
        Step(
            "Centre",
            f"The pushers' dots are centred {'a little ' * close}to the {side}. "
            f"On average, pushing is {speed}.",
            f"Push {clock(push.mean())}, steady {clock(steady.mean())}",
            races,
        ),
        Step(
            "Spread",
            f"A pusher can run anything from {clock(min(push.ways))} to {clock(max(push.ways))}. "
            f"A steady runner stays between {clock(min(steady.ways))} and "
            f"{clock(max(steady.ways))}. The two plans overlap{' a lot' * close}.",
            "Pushing gives the best times and the worst",
            races,
        ),
        Step(
            "Five races are not enough",
            f"{luck} A class of {CLASS} that pools its races is misled "
            f"{'only ' * (0.005 <= whole < 0.1)}{percent(whole)} of the time.",
            f"One pair is misled {percent(misled(rules))} of the time",
            bar_chart(
                bars,
                "Pupils, with five races each",
                f"Chance that {worse} looks better",
                unit="%",
                top=4 * ceil(max(bars.values()) * 1.2 / 4),
            ),
        ),
        Step(
            "Who wins a race of six",
            f"To beat five others you need a very fast time. {_winning_of_six(lone)}",
            f"One steady runner wins {percent(lone, 1)} of races",
            bar_chart(shares, "One steady runner and five pushers", "Chance of winning", unit="%"),
        ),
    ]
