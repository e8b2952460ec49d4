"""The teacher's notes."""

from dicelab.games.cross_country.pooling import RACES_EACH
from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.parts import Notes
from dicelab.topics.risk.plans import CLASS, RUNNERS, looks_better, misled, ranked
from dicelab.words.wording import percent


def _rounded_twice(rules: CrossCountry) -> str:
    cells = [
        percent(rules.times(plan).chance(lambda time, most=most: time <= most))
        for plan, most in (("push", "29:40"), ("push", "31:00"), ("steady", "30:20"))
    ]
    return (
        "Some printed time-or-faster tables give 17%, 85% and 32% for push 29:40, push 31:00 and "
        f"steady 30:20. Those were rounded twice. Rounded once, they are {', '.join(cells)}."
    )


def notes(rules: CrossCountry) -> Notes:
    better, _ = ranked(rules)
    pair, whole = (looks_better(rules, better, pupils) for pupils in (2, CLASS))
    return Notes(
        aim="Compare two distributions by centre and spread, and see why small samples mislead.",
        common_core="7.SP.B.4, 7.SP.C.6, HSS-MD.B.5b",
        england="KS3 Statistics, KS4 Probability",
        equipment="Two dice, a rules card and a solo score sheet for each pupil.",
        knows="read a dot plot, and find a percentage of an amount",
        builds_on=[
            ("time", "adding and subtracting times in minutes and seconds"),
            ("data", "the median and the range"),
            ("push", "what each plan costs on average"),
        ],
        words=["centre", "spread", "consistent", "sample", "pool", "at random"],
        plan=[
            (3, "Question", "How could we test which plan is better, fairly?"),
            (3, "Predict", "Count the hands, then split the class at random."),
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
                f"One pair favours the {RUNNERS[better]} {percent(pair)} of the time; "
                f"{CLASS} pupils do {percent(whole)}.",
            ),
        ],
        support="Run three races with a partner, and compare medians rather than means.",
        extension=(
            "How many pupils bring the chance of being misled under 5%?"
            if misled(rules, CLASS) < 0.05 < misled(rules)
            else "How does the chance of being misled change as the class grows?"
        ),
        no_devices=(
            "Split the class by drawing names. Pupils put a sticker for each race on one of two "
            "lines that share an axis. Finish with the risk worksheet."
        ),
        beware=_rounded_twice(rules) if rules == CrossCountry() else "",
    )
