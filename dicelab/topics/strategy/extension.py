"""Reasoning about when a risk is worth taking."""

from dataclasses import replace
from fractions import Fraction
from random import Random

from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.forms import ALWAYS, NEVER, SOMETIMES, how_often
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Misconception, Question, explain
from dicelab.topics.hill import Hill, change, plus
from dicelab.topics.strategy.questions import (
    ALWAYS_BOLD,
    ENDS_HERE,
    EVEN,
    OWN_ROLL,
    PLANS,
    TOO_SAFE,
    WRONG_WAY,
    both_push,
    standing,
    too_bold,
)
from dicelab.words.wording import number, percent

ALL_LOST = Misconception(
    "a bad push always loses the race",
    "You can still win after a bad push, so that must be counted too.",
    "The exact answer",
)
# Each claim has its answer, the reason, and a likely wrong answer with what lies behind it.
CLAIMS = {
    "If both runners push, the leader is more likely to win.": (
        ALWAYS,
        "Each is as likely to have the better push, and the leader also wins when they match.",
        {OWN_ROLL: SOMETIMES},
    ),
    "If both runners push and roll the same total, the leader wins.": (
        ALWAYS,
        "Good or bad, both pushes cost the same, so the lead does not change.",
        {OWN_ROLL: SOMETIMES},
    ),
    "Behind a steady rival, you win at least as often by pushing as by climbing steadily.": (
        ALWAYS,
        "Steady leaves you behind every time, so a push cannot do worse.",
        {TOO_SAFE: NEVER},
    ),
    "A leader who climbs steadily beats a rival who pushes.": (
        SOMETIMES,
        "A big lead is safe, but a good push can overturn a small one.",
        {TOO_SAFE: ALWAYS},
    ),
    "Against a rival who pushes, steady gives the leader the better chance.": (
        SOMETIMES,
        "It does if the lead can survive a good push. With a tiny lead, pushing wins more often.",
        {TOO_SAFE: ALWAYS, ALWAYS_BOLD: NEVER},
    ),
    "A leader whose push goes badly loses the race.": (
        SOMETIMES,
        "It depends on the size of the lead, and on the rival's climb.",
        {ALL_LOST: ALWAYS},
    ),
    "A runner who is behind wins if their push goes well.": (
        SOMETIMES,
        "It depends on the size of the gap, and on the rival's climb.",
        {OWN_ROLL: ALWAYS},
    ),
    "Against a steady rival, pushing gives the leader the better chance.": (
        NEVER,
        "Steady is sure to keep the lead, and a push cannot beat a sure win.",
        {ALWAYS_BOLD: SOMETIMES},
    ),
    "If both runners push, the one who is behind is more likely to win.": (
        NEVER,
        "They need a better push than the leader's, which happens less than half the time.",
        {OWN_ROLL: SOMETIMES},
    ),
    "A runner whose push goes badly overtakes a steady leader.": (
        NEVER,
        "A bad push costs more than a steady climb, so the gap grows.",
        {WRONG_WAY: SOMETIMES},
    ),
}


@skill("Work back to the lead before a hill", "work backwards")
def lead_before(random: Random, rules: CrossCountry) -> Question:
    hill, margin = Hill(rules), random.randrange(5, 45, 5)
    who, ours, theirs = random.choice(
        [
            ("You climb steadily and your rival pushes", hill.steady, hill.best.effect),
            ("You push and your rival climbs steadily", hill.penalty, hill.steady),
            ("You both push", hill.penalty, hill.best.effect),
        ]
    )
    swing = ours - theirs
    return Question(
        f"{ENDS_HERE} {who}. With the worst luck, you will still win by {margin} s. "
        "What is your lead before the hill?",
        margin + swing,
        "s",
        [
            f"At worst you {change(ours)} and they {change(theirs)}: {swing} s off your lead.",
            f"{margin} + {swing} = {margin + swing} s",
        ],
        ("What is the worst that could happen to you?", "Undo what that does to your lead."),
        {OWN_ROLL: margin + ours, WRONG_WAY: margin - swing},
    )


@skill("Find the slip in a choice of climb", "spot the mistake")
def check_the_choice(random: Random, rules: CrossCountry) -> Question:
    hill, wrong, is_leading = Hill(rules), random.choice("ABC"), random.random() < 0.5
    row, how = (hill.worst, "worst") if is_leading else (hill.best, "best")
    swing, rolls = hill.steady - row.effect, hill.push.all_ways
    # The gap is small enough for that push to overturn it, and nobody can end level.
    level = {0, row.effect, *(each.effect - hill.steady for each in hill.rows)}
    gaps = [n for n in range(min(0, -swing), max(0, -swing)) if n not in level]
    if not gaps:  # A hill whose pushes are a second from steady has no such gap.
        return lead_before(random, rules)
    lead = random.choice(gaps)
    ways = sum(hill.push.ways(each) for each in hill.rows if lead + hill.steady > each.effect)
    better, worse = ("climb steadily", "push") if is_leading else ("push", "climb steadily")
    after = lead - row.effect if wrong == "A" else lead + swing
    chance = f"{ways} in {rolls}"
    # Some hills make a slip come out right.
    if wrong == "A" and not hill.steady or wrong == "B" and 2 * ways == rolls:
        return check_the_choice(random, rules)
    checks = {
        "A": (
            f"My {how} push leaves me {standing(after)}.",
            OWN_ROLL,
            f"The rival climbs too: {number(lead)} {plus(-row.effect)} {plus(hill.steady)} = "
            f"{number(lead + swing)} s.",
        ),
        "B": (
            f"If I push, my chance is {'1 in 2' if wrong == 'B' else chance}.",
            EVEN,
            f"Count the rolls that win. The chance is {chance}.",
        ),
        "C": (
            f"To win, I should {worse if wrong == 'C' else better}.",
            too_bold(hill) if is_leading else TOO_SAFE,
            f"Steady is sure to {'win' if is_leading else 'lose'}, so Wren should {better}.",
        ),
    }
    _, why, mend = checks[wrong]
    return Question(
        f"{ENDS_HERE} Wren is {standing(lead)}, and the rival climbs steadily. "
        "Which line of Wren's thinking is wrong?",
        wrong,
        "choice",
        [mend, f"The wrong line is {wrong}."],
        ("Work out the new lead after each kind of push.", "What happens if Wren climbs steadily?"),
        {why: "B" if wrong == "C" else "C"},
        choices=list(checks),
        frame=[f"{letter}: {line}" for letter, (line, *_) in checks.items()],
    )


@skill("Test a claim about the last hill", "always, sometimes, never")
def claims_about_leads(random: Random) -> Question:
    claim = random.choice(list(CLAIMS))
    answer, reason, mistakes = CLAIMS[claim]
    question = how_often(
        claim,
        answer,
        [reason, f"So it is {answer.lower()} true."],
        ("Try a tiny gap, and then some bigger ones.", "Try each way that the climbs could go."),
        mistakes,
    )
    return replace(question, text=f"{ENDS_HERE} {question.text}")


@skill("Find the chance of holding a lead")
def hold_the_lead(random: Random) -> Question:
    return both_push(random, leading=True)


def after_a_push(good: Fraction, bad: Fraction, steady: Fraction) -> str:
    return (
        f"On another hill, your chance of winning is {percent(good)} after a good push, "
        f"{percent(bad)} after a bad push and {percent(steady)} after a steady climb."
    )


@skill("Find when a push is worth the risk", "work backwards")
def worth_the_risk(random: Random) -> Question:
    needed = Fraction(random.choice([20, 25, 30, 40, 60, 70, 75, 80]), 100)
    span = Fraction(random.choice([n for n in (40, 50, 60) if (n * needed).denominator == 1]), 100)
    bad = Fraction(random.randrange(10, 40, 5), 100)
    good, steady = bad + span, bad + span * needed
    return Question(
        f"{after_a_push(good, bad, steady)} What chance of a good push would make the two "
        "choices equally likely to win?",
        needed,
        "chance",
        [
            f"A good push adds {percent(good)} − {percent(bad)} = {percent(span)} to a bad one.",
            f"Matching steady takes {percent(steady)} − {percent(bad)} = {percent(steady - bad)}.",
            f"{100 * (steady - bad)} ÷ {100 * span} = {needed}",
        ],
        (
            "Mark the three chances on the line.",
            "What fraction of the way from a bad push to a good push is steady?",
        ),
        {ALL_LOST: steady / good},
        sketch=["jumps", [f"{n}%" for n in range(0, 101, 20)], []],
    )


def extension_example(random: Random) -> Question:
    well = Fraction(random.choice([1, 2]), 3)
    bad = Fraction(random.choice([12, 18, 24, 36]), 100)
    good = bad + Fraction(random.choice([45, 54]), 100)
    push = well * good + (1 - well) * bad
    steady = push + Fraction(random.choice([-4, 4]), 100)
    better = PLANS[steady > push]
    return Question(
        f"{after_a_push(good, bad, steady)} A push is good with a chance of {well}. "
        "Which do you choose?",
        better,
        "choice",
        [
            "A push can win in two ways. Find the chance of each, and add them.",
            f"{well} × {percent(good)} + {1 - well} × {percent(bad)} = {percent(push)}",
            f"{percent(max(push, steady))} is more than {percent(min(push, steady))}, "
            f"so choose {better.lower()}.",
        ],
        choices=PLANS,
    )


def going_second(_: Random) -> Question:
    return explain(
        "You see your rival's last climb before you choose yours. Explain how you could use that, "
        "and why it can never lower your chance of winning.",
        "If their climb went badly and left me well ahead, I can play safe. If it went well, I can "
        "push. I could always ignore what I saw and keep my first choice, so I am no worse off.",
    )


LEVEL = Level(
    [lead_before, check_the_choice, claims_about_leads, hold_the_lead, worth_the_risk],
    example=extension_example,
    explain=going_second,
)
