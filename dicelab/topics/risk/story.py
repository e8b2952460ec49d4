"""Put it to the test."""

from fractions import Fraction

from markupsafe import Markup

from dicelab.games.cross_country.pooling import RACES_EACH, mixed_race_chances, pooled_chances
from dicelab.games.cross_country.race_time import clock
from dicelab.games.cross_country.rules import CHOICES, PUSH, STEADY
from dicelab.pictures.tally import bar_chart, dot_plots
from dicelab.questions.question import ask
from dicelab.questions.topic import Blank, Notes, Prediction, Step, blank
from dicelab.topics.risk.questions import FAIR_SHARE, RULES, START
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


def blanks() -> dict[str, Blank]:
    slow = RULES.seconds("push").chance(lambda time: time > START + 60)
    three = RULES.win_chances(["steady", "push", "push"])[0]
    return {
        "slow": blank(
            'race.times("push").chance(lambda time: time > RaceTime.parse("31:00"))',
            'Use .chance on the pusher\'s times, and compare each with RaceTime.parse("31:00").',
            ask("", slow, "chance", [], ("", ""), {}),
        ),
        "lone": blank(
            'race.win_chances(["steady", "push", "push"])[0]',
            "Give win_chances three plans, and take the steady runner's chance with [0].",
            ask("", three, "chance", [], ("", ""), {FAIR_SHARE: "1/3"}),
        ),
    }


def notes() -> Notes:
    push, steady = map(RULES.seconds, CHOICES)
    pair, whole = pooled_chances(2), pooled_chances(CLASS)
    cells = [
        percent(times.chance((START + extra).__ge__))
        for times, extra in ((push, -20), (push, 60), (steady, 20))
    ]
    return Notes(
        aim="Compare two distributions by centre and spread, and see why small samples mislead.",
        common_core="7.SP.B.4, 7.SP.C.6, HSS-MD.B.5b",
        england="KS3 Statistics, KS4 Probability",
        equipment="Two dice, a rules card and a solo score sheet for each pupil.",
        plan=[
            (3, "Question", "How could we test which plan is better, fairly?"),
            (3, "Predict", "Take a show of hands, then split the class at random."),
            (
                24,
                "Try it",
                f"Everyone runs {RACES_EACH} solo races at once. Tap in times as they finish.",
            ),
            (9, "Reveal", "Compare pairs first, then the pooled class. Try your own class size."),
            (7, "Practise", "One question on centre and one on spread."),
            (4, "Exit", "Pupils answer the exit question in a sentence."),
        ],
        questions=[
            ("Why split at random?", "So that nothing but the plan differs between the groups."),
            (
                "Which plan would you pick to be sure of a decent time?",
                "Steady: it has the smaller spread.",
            ),
            (
                "Why pool?",
                f"One pair favours the pusher {percent(pair[0])} of the time; "
                f"{CLASS} pupils do {percent(whole[0])}.",
            ),
        ],
        support="Run three races with a partner, and compare medians rather than means.",
        extension="How many pupils bring the chance of being misled under 5%?",
        no_devices=(
            "Split the class by drawing names. Pupils put a sticker for each race on one of two "
            "lines that share an axis. Finish with the risk worksheet."
        ),
        beware=(
            "Some printed time-or-faster tables give 17%, 85% and 32% for push 29:40, "
            "push 31:00 and "
            f"steady 30:20. Those were rounded twice. Rounded once, they are {', '.join(cells)}."
        ),
    )
