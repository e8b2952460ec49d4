"""What each choice does to a lead, in small steps."""

from fractions import Fraction
from random import Random

from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Question
from dicelab.topics.hill import Hill, change, plus
from dicelab.topics.strategy.leads import chances, gap, leads
from dicelab.topics.strategy.questions import (
    ALL,
    ALWAYS_BOLD,
    ALWAYS_SAFE,
    EVEN,
    NEW_GAIN,
    NEW_STEADY,
    ON_AVERAGE,
    OPPOSITE,
    OWN_ROLL,
    WRONG_WAY,
    last_section,
    quoted_chances,
)
from dicelab.words.slip import quote
from dicelab.words.wording import percent


@skill("Work out a new lead")
def new_lead(random: Random, rules: CrossCountry) -> Question:
    hill = Hill(rules)
    ours, theirs = hill.steady, hill.best.effect
    swing = ours - theirs
    lead = swing // 10 * 10 + random.randrange(10, 80, 10)
    climb = hill.words("makes a strong climb", f"pushes and gets {quote(hill.best.name)}")
    return Question(
        f"You lead by {lead} s. You climb steadily and your rival {climb}. What is your lead now?",
        lead - swing,
        "s",
        [
            f"You {change(ours)} and they {change(theirs)}.",
            f"{lead} {plus(-ours)} {plus(theirs)} = {lead - swing} s",
        ],
        (
            "Look up both climbs on the charts.",
            "Both of them make your lead smaller."
            if theirs < 0 < ours
            else "Take one climb at a time. What does it do to your lead?",
        ),
        {WRONG_WAY: lead + swing, OWN_ROLL: lead - ours},
    )


@skill("Find your chance when you push")
def you_push(random: Random) -> Question:
    hill, sketch, bad, good = last_section(random)
    behind = random.randint(2, NEW_STEADY + NEW_GAIN - 2)
    return Question(
        f"{hill} You are {behind} s behind. Your rival climbs steadily and you push. "
        "What is your chance of winning?",
        f"{good} in {ALL}",
        "chance",
        [
            f"A strong climb gains {NEW_STEADY + NEW_GAIN} s on steady, which is enough.",
            f"Its chance is {good} in {ALL}.",
        ],
        (
            "Try each result of your push. Who is ahead?",
            "Count the rolls that give a strong climb.",
        ),
        {EVEN: Fraction(1, 2), OPPOSITE: f"{bad} in {ALL}"},
        sketch=sketch,
    )


@skill("Choose by the chance of winning")
def read_the_chances(random: Random, rules: CrossCountry) -> Question:
    # Pupils must be able to see which is more, so 99% is never set against "over 99%".
    plain = (n for n in leads(rules)[1:] if min(chances(rules, n).values()) < 0.985)
    hill, lead = Hill(rules), random.choice([n for n in plain if gap(rules, n)])
    wins = chances(rules, lead)
    worse, better = sorted(wins, key=wins.__getitem__)
    too_bold = ON_AVERAGE if hill.mean < hill.steady else ALWAYS_BOLD
    return Question(
        f"A push {change(hill.mean, 'costs', 'saves')} on average, and steady "
        f"{change(hill.steady, 'costs', 'saves')}. {quoted_chances(rules, lead)} "
        "You want to win. Which do you choose?",
        better.title(),
        "choice",
        [f"{percent(wins[better])} is more than {percent(wins[worse])}, so choose {better}."],
        ("Do you want a fast time, or a win?", "Compare the two percentages."),
        {too_bold if worse == "push" else ALWAYS_SAFE: worse.title()},
        choices=("Push", "Steady"),
    )


LEVEL = Level([new_lead, you_push, read_the_chances])
