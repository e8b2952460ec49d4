"""Reasoning about the mean cost of a push."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from math import ceil
from random import Random

from dicelab.chance.chart import Chart
from dicelab.chance.distribution import ways_to_roll
from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.counting import counting, grid_with
from dicelab.questions.forms import (
    ALWAYS,
    NEVER,
    SOMETIMES,
    box,
    fill_in,
    how_often,
    pick,
)
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Question, explain
from dicelab.topics.hill import Hill, change, plus, total, written_sum
from dicelab.topics.push.questions import (
    ALL,
    ALL_LUCK,
    CERTAIN,
    DOUBLES,
    FEW_SHARE,
    HALFWAY,
    ONE_PLAN,
    SAVED_ADDED,
    SAVING_SHRINKS,
    TOTALS,
    UNSHARED,
    all_added,
    gamble,
    lesson_hill,
    new_chart,
    places_for,
    rounding,
    sharing_out,
    tidy_gambles,
    with_fraction,
)
from dicelab.words.wording import about, number

Claim = tuple[str, tuple[str, ...]]  # its words, and the reasons for its answer
LINES = tuple("ABC")


@skill("Compare two plans over many hills")
def saved_in_a_season(random: Random, rules: CrossCountry) -> Question:
    hill, sets = Hill(rules), random.randint(2, 10)
    hills = sets * ALL
    pushed, steady = sets * total(hill.terms()), hills * hill.steady
    plans = ["pushing", "climbing steadily"]
    better, worse = plans if pushed <= steady else reversed(plans)
    low, high = sorted((pushed, steady))
    halfway = Fraction(hills * sum(row.effect for row in hill.rows), len(hill.rows))
    return Question(
        f"Over {hills} climbs of {lesson_hill(hill)}, how many seconds would "
        f"you expect to save by always {better}, compared with always {worse}?",
        high - low,
        "s",
        [
            f"Steady: {hills} × {number(hill.steady)} = {number(steady)} s",
            f"Push: {sets} × ({written_sum(hill.terms())}) = {number(pushed)} s",
            f"{number(high)} {plus(-low)} = {high - low:,} s",
        ],
        (
            "Find the total cost of each plan.",
            f"{hills} climbs is {sets} lots of {ALL} typical pushes.",
        ),
        {ONE_PLAN: pushed, HALFWAY: steady - halfway if pushed <= steady else halfway - steady},
    )


@skill("Say how quick steady would have to be", for_all=True)
def beat_the_usual_push(_: Random, rules: CrossCountry) -> Question:
    hill = Hill(rules)
    terms = hill.terms()

    def boxes(mean: Fraction) -> list[object]:
        return [mean, ceil(mean) - 1]

    mean, most = hill.mean, ceil(hill.mean) - 1
    return fill_in(
        f"Find the mean cost of a push on {lesson_hill(hill)}. How quick would a steady climb "
        f"have to be, to beat it in the long run?{rounding(mean)}",
        [
            f"The mean cost of a push is {box(mean, 's', places_for(mean))} s.",
            f"In whole seconds, steady could cost at most {box(most, 's')} s.",
        ],
        [
            sharing_out(terms)[0],
            f"{number(total(terms))} ÷ {ALL} = {with_fraction(mean)} s",
            f"Steady must cost less than that, so at most {number(most)} s.",
        ],
        (
            f"Add up {ALL} typical pushes, one for each roll, and share the total out.",
            "Steady is only better if it costs less than the mean of a push.",
        ),
        {
            HALFWAY: boxes(Fraction(sum(row.effect for row in hill.rows), len(hill.rows))),
            SAVED_ADDED: boxes(Fraction(all_added(terms), ALL)),
            UNSHARED: boxes(Fraction(total(terms))),
        },
    )


@skill("Find the slip in a mean", "spot the mistake")
def spot_the_slip(random: Random) -> Question:
    high, slip = random.choice([4, 6, 7]), random.choice(LINES)
    bad = ways_to_roll(2, 2, high)
    penalty, gain = random.choice(tidy_gambles(bad))
    terms = gamble(bad, penalty, gain)
    why, mend = {
        "A": (TOTALS, "counts totals instead of rolls"),
        "B": (SAVED_ADDED, "adds the seconds saved"),
        "C": (FEW_SHARE, "shares between the bad pushes only"),
    }[slip]
    # The lines after the slip follow from it.
    counted = high - 1 if slip == "A" else bad
    added = gamble(counted, penalty, -gain if slip == "B" else gain)
    cost, shares = total(added), counted if slip == "C" else ALL
    mean, theirs = total(terms) // ALL, Fraction(cost, shares)
    rows = [(2, high, "Out of breath", penalty), (high + 1, 12, "Strong climb", -gain)]
    return fill_in(
        f"{new_chart(high, penalty, gain)} Otter works out the mean cost of a push. "
        "Which line is the first to go wrong?",
        [
            f"A: {counted} rolls are bad and {ALL - counted} are good.",
            f"B: {written_sum(added)} = {number(cost)} s",
            f"C: {number(cost)} ÷ {shares} is {about(theirs)} s",
            f"Line {pick(slip, LINES)}. The real mean is {box(mean, 's')} s.",
        ],
        [f"Line {slip} {mend}.", counting(2, high), *sharing_out(terms)],
        (
            "Work out the mean yourself, then compare each line with yours.",
            "Check the counts, then the signs, then what the total is shared between.",
        ),
        {why: ["B" if slip == "C" else "C", ...]},
        grid_with(Chart("New hill, push", 2, rows)),
    )


def race_claims(hill: Hill, pushes: int) -> Iterator[tuple[str, Claim]]:
    """Claims that pushing is quicker when few pushes go wrong, or when many do."""
    steady = pushes * hill.steady
    for bad in range(2, pushes - 1):
        for limit, fewest, most in (("at most", 0, bad), ("at least", bad, pushes)):
            best = [(fewest, hill.penalty), (pushes - fewest, hill.best.effect)]
            worst = [(most, hill.penalty), (pushes - most, hill.rows[1].effect)]
            answer = (
                ALWAYS if total(worst) < steady else SOMETIMES if total(best) < steady else NEVER
            )
            claim = (
                f"If {limit} {bad} of my {pushes} pushes on {lesson_hill(hill)} "
                f"{change(hill.penalty, 'cost')} each, I beat {pushes} steady climbs."
            )
            reasons = (
                f"Steady: {written_sum([(pushes, hill.steady)])} = {number(steady)} s",
                *(
                    f"Pushing, at {luck}: {written_sum(term for term in terms if term[0])} "
                    f"= {number(total(terms))} s"
                    for luck, terms in (("best", best), ("worst", worst))
                ),
            )
            yield answer, (claim, reasons)


@cache
def claims(rules: CrossCountry) -> dict[str, list[Claim]]:
    """By answer, so that each answer is as likely as the others."""
    hill, found = Hill(rules), defaultdict(list)
    for pushes in range(5, 9):
        for answer, claim in race_claims(hill, pushes):
            found[answer].append(claim)
    for pushes in (20, 36, 50, 100, 500, 1000):
        words = (
            f"On {lesson_hill(hill)}, {pushes:,} pushes cost less than {pushes:,} steady climbs."
        )
        reasons = (
            "Every push could go well, or every push could go wrong.",
            "A mean says what is likely, but not what is certain.",
        )
        found[SOMETIMES].append((words, reasons))
    return dict(found)


@skill("Tell what is likely from what is sure", "always, sometimes, never")
def sure_or_likely(random: Random, rules: CrossCountry) -> Question:
    hill, answer = Hill(rules), random.choice(list(claims(rules)))
    claim, reasons = random.choice(claims(rules)[answer])
    by_the_mean = ALWAYS if hill.mean < hill.steady else NEVER
    mistakes = {CERTAIN: by_the_mean, ALL_LUCK: SOMETIMES}
    return how_often(
        claim,
        answer,
        [*reasons, f"So it is {answer.lower()} true."],
        (
            "Work out what the steady climbs cost in all.",
            "What is the least that the pushes could cost? What is the most?",
        ),
        {why: wrong for why, wrong in mistakes.items() if wrong != answer},
    )


@skill("Find where two plans are equal", "work backwards")
def where_pushing_stops_paying(random: Random) -> Question:
    new, steady = Hill(CrossCountry()), random.choice([5, *range(15, 55, 5)])
    good, gain = ALL - new.bad, -new.best.effect
    needed, penalty = ALL * steady + good * gain, new.break_even(steady)
    return Question(
        f"A new hill has its own charts. A steady climb costs {steady} s. On a push, totals from "
        f"2 to {new.worst.high} leave you out of breath, and the rest save {gain} s. "
        "What must out of breath cost for the two plans to have the same mean?",
        penalty,
        "s",
        [
            f"{ALL} steady climbs cost {ALL * steady:,} s, "
            f"and {good} strong climbs save {good * gain} s.",
            f"So {new.bad} bad pushes must cost {needed:,} s: "
            f"{needed:,} ÷ {new.bad} = {number(penalty)} s each.",
        ],
        (
            f"Compare {ALL} hills for each plan.",
            f"Solve {new.bad} × ? − {good * gain} = {ALL * steady:,}.",
        ),
        {HALFWAY: 2 * steady + gain, SAVING_SHRINKS: Fraction(ALL * steady - good * gain, new.bad)},
        sketch=grid_with(),
    )


def extension_example(random: Random) -> Question:
    """Working backwards from a mean, to the row that no other question asks for."""
    penalty, gain = random.choice(tidy_gambles(DOUBLES))
    cost, lost, good = total(gamble(DOUBLES, penalty, gain)), DOUBLES * penalty, ALL - DOUBLES
    return Question(
        f"A new hill has its own chart: a double costs {penalty} s, and any other roll saves time. "
        f"The mean cost of a push is {cost // ALL} s. How many seconds does any other roll save?",
        gain,
        "s",
        [
            f"{ALL} typical pushes must cost {ALL} × {cost // ALL} = {cost} s.",
            f"The {DOUBLES} doubles cost {DOUBLES} × {penalty} = {lost} s.",
            f"So the other {good} pushes save {lost} − {cost} = {lost - cost} s.",
            f"Each saves {lost - cost} ÷ {good} = {gain} s.",
        ],
        (f"What must {ALL} typical pushes cost?", "Compare that with what the doubles cost."),
        {HALFWAY: penalty - 2 * (cost // ALL)},
    )


def change_every_row(random: Random) -> Question:
    extra = random.randint(2, 12)
    return explain(
        f"Wren adds {extra} s to every row of a push chart. What happens to the mean cost of a "
        "push? Explain why that is true for any chart, whichever rolls go wrong.",
        f"The mean goes up by {extra} s. Each of the {ALL} typical pushes costs {extra} s more, "
        f"whichever row it is in. So the total goes up by {ALL} × {extra} = {ALL * extra} s, and "
        f"{ALL * extra} ÷ {ALL} = {extra} s.",
    )


LEVEL = Level(
    [
        saved_in_a_season,
        beat_the_usual_push,
        spot_the_slip,
        sure_or_likely,
        where_pushing_stops_paying,
    ],
    example=extension_example,
    explain=change_every_row,
)
