"""The prediction and the reveal."""

from fractions import Fraction

from markupsafe import Markup

from dicelab.games.cross_country.pooling import mixed_race_chances, pooled_chances
from dicelab.games.cross_country.race_time import clock
from dicelab.games.cross_country.rules import CHOICES, PUSH, STEADY
from dicelab.pictures.tally import bar_chart, dot_plots
from dicelab.questions.parts import Prediction, Step
from dicelab.topics.risk.questions import RULES, START
from dicelab.words.wording import percent

CHARTS = (STEADY, PUSH)
CLASS = 30


def prediction() -> Prediction:
    options = {
        "Never": Fraction(0),
        "1 time in 100": Fraction(1, 100),
        "1 time in 4": Fraction(1, 4),
        "Half the time": Fraction(1, 2),
    }
    return Prediction(
        "A pusher and a steady runner each run five races. About how often does the steady runner "
        "have the better total?",
        list(options),
        min(options, key=lambda option: abs(options[option] - pooled_chances(2)[2])),
    )


def _typical_races() -> Markup:
    times = {plan.title(): RULES.seconds(plan) for plan in CHOICES}
    dots = {
        name: {
            float(time): round(100 * chance) for time, chance in each.items() if round(100 * chance)
        }
        for name, each in times.items()
    }
    marks = {
        name: (float(each.mean()), f"mean {clock(each.mean())}") for name, each in times.items()
    }
    rare = {name: [t for t in each.ways if t not in dots[name]] for name, each in times.items()}
    ticks = range(START - 60, START + 181, 60)
    across = "Time, in about 100 typical races. Rings are rare times"
    return dot_plots(dots, ticks, lambda time: clock(int(time)), across, marks=marks, rare=rare)


def steps() -> list[Step]:
    push, steady = map(RULES.seconds, CHOICES)
    lone = mixed_race_chances(1)[0]
    misled = {
        str(pupils): float(100 * pooled_chances(pupils)[2]) for pupils in (2, 6, 10, 20, CLASS)
    }
    shares = {"Steady": float(100 * lone), "Each pusher": float(20 * (1 - lone))}
    return [
        Step(
            "Centre",
            "The pushers' dots are centred a little to the left. On average, pushing is faster.",
            f"Push {clock(push.mean())}, steady {clock(steady.mean())}",
            _typical_races(),
        ),
        Step(
            "Spread",
            f"A pusher can run anything from {clock(min(push.ways))} to "
            f"{clock(max(push.ways))}. A steady "
            f"runner stays between {clock(min(steady.ways))} and "
            f"{clock(max(steady.ways))}. The two "
            "plans overlap a lot.",
            "Pushing gives the best times and the worst",
            _typical_races(),
        ),
        Step(
            "Five races are not enough",
            "The gap between the means is small and the spread is big, "
            "so luck often hides it. A class "
            f"of {CLASS} that pools its races is misled only {percent(pooled_chances(CLASS)[2])} "
            "of the time.",
            f"One pair is misled {percent(pooled_chances(2)[2])} of the time",
            bar_chart(
                misled,
                "Pupils, with five races each",
                "Chance that steady looks better",
                unit="%",
                top=32,
            ),
        ),
        Step(
            "Who wins a race of six",
            "To beat five others you need a very fast time. Among five pushers, "
            "somebody is nearly always "
            "lucky. Here a big spread is a help.",
            f"One steady runner wins {percent(lone, 1)} of races",
            bar_chart(shares, "One steady runner and five pushers", "Chance of winning", unit="%"),
        ),
    ]
