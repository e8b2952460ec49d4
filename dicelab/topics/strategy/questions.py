"""Choosing to win, rather than to be fast on average."""

from fractions import Fraction
from random import Random

from dicelab.chance.chart import Chart
from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.counting import TWO, grid_with
from dicelab.questions.kinds import Source, skill
from dicelab.questions.question import Misconception, Question, explain
from dicelab.topics.hill import Hill, change, plus
from dicelab.topics.strategy.leads import chances, clear_leads, gap, leads
from dicelab.words.slip import quote
from dicelab.words.wording import percent, rounded

ON_AVERAGE = Misconception(
    "the best choice on average is the most likely to win",
    "Pushing is faster on average, but you only need to stay ahead. "
    "Compare the chances of winning.",
    "Win, not just fast",
)
ALWAYS_SAFE = Misconception(
    "a leader should always play safe",
    "This lead is too small to sit on. Compare the two chances of winning.",
    "The exact answer",
)
ALWAYS_BOLD = Misconception(
    "a push is always worth the risk",
    "You only need to stay ahead. Compare the chances of winning.",
    "Win, not just fast",
)
WRONG_WAY = Misconception(
    "losing time makes a lead bigger",
    "Seconds that you lose shrink your lead. So do seconds that your rival saves.",
    "Win, not just fast",
)
EVEN = Misconception(
    "two results must be equally likely",
    "Winning and losing are not equally likely here. Count the rolls that give each.",
    "The exact answer",
)
OPPOSITE = Misconception(
    "the question asked for the chance of losing",
    "That is the chance of losing. The question asks for the chance of winning.",
    "The exact answer",
)
OWN_ROLL = Misconception(
    "only your own roll matters",
    "Your rival climbs the hill too. Think about what their climb does to the lead.",
    "Going second",
)
GAP_IN_PERCENT = Misconception(
    "a gap in percentages is a number of races",
    "That is the gap in every 100 races. Now scale it up.",
    "The exact answer",
)

ALL = TWO.total
NEW_STEADY, NEW_PENALTY, NEW_GAIN = 10, 40, 10  # on the new hill that some questions bring


def gives_away(hill: Hill) -> str:
    return f"gives away only {hill.steady} s" if hill.steady > 0 else "gives away nothing"


def exit_question(rules: CrossCountry) -> Question:
    hill = Hill(rules)
    is_faster = hill.mean < hill.steady
    fact, still = ("Pushing is faster on average. ", "still ") if is_faster else ("", "")
    return explain(
        f"{fact}Explain why a runner with a big lead should {still}climb the last hill steadily.",
        f"A win counts the same however big it is. A steady climb {gives_away(hill)} and keeps a "
        f"big lead, but a bad push {change(hill.penalty, 'gives away', 'saves only')} and could "
        "lose it.",
    )


def last_section(random: Random) -> tuple[str, list[object], int, int]:
    """A hill that ends the race: its words, its sketch, and its bad and good rolls."""
    high = random.choice([3, 4, 6, 7, 8, 9])
    rows = [(2, high, "Out of breath", NEW_PENALTY), (high + 1, 12, "Strong climb", -NEW_GAIN)]
    push = Chart("New hill, push", 2, rows)
    steady = Chart("New hill, steady", 0, [(0, 0, "Steady climb", NEW_STEADY)])
    words = (
        f"This race ends on a new hill, which has its own charts. Steady costs {NEW_STEADY} s. "
        f"On a push, totals from 2 to {high} are out of breath and cost {NEW_PENALTY} s. "
        f"The rest save {NEW_GAIN} s."
    )
    bad, good = map(push.ways, push.rows)
    return words, grid_with(steady, push), bad, good


def quoted_chances(rules: CrossCountry, lead: int) -> str:
    push, steady = map(percent, chances(rules, lead).values())
    return f"With a lead of {lead} s, pushing wins {push} of the time and steady wins {steady}."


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


@skill("Find your chance when a rival pushes")
def rival_pushes(random: Random) -> Question:
    hill, sketch, bad, good = last_section(random)
    lead = random.randint(2, NEW_STEADY + NEW_GAIN - 2)
    return Question(
        f"{hill} You lead by {lead} s. You climb steadily and your rival pushes. "
        "What is your chance of winning?",
        f"{bad} in {ALL}",
        "chance",
        [
            f"A strong climb gains {NEW_STEADY + NEW_GAIN} s on you and wins.",
            f"You need them out of breath: {bad} in {ALL}.",
        ],
        (
            "Try each result of their push. Who is ahead?",
            "Count the rolls that leave them out of breath.",
        ),
        {EVEN: Fraction(1, 2), OPPOSITE: f"{good} in {ALL}"},
        sketch=sketch,
    )


@skill("Turn chances into extra wins")
def extra_wins(random: Random, rules: CrossCountry) -> Question:
    lead, races = random.choice(clear_leads(rules)), random.choice([200, 300, 500, 1000])
    low, high = sorted(rounded(chance, 2) for chance in chances(rules, lead).values())
    return Question(
        f"{quoted_chances(rules, lead)} In {races:,} races, "
        "how many more wins should the better choice bring?",
        races * (high - low),
        "wins",
        [
            f"{percent(high)} − {percent(low)} = {percent(high - low)}",
            f"{percent(high - low)} of {races:,} is {races * (high - low)}.",
        ],
        ("Find the gap between the percentages.", f"Work out {percent(high - low)} of {races:,}."),
        {GAP_IN_PERCENT: 100 * (high - low)},
    )


def both_push(random: Random, leading: bool) -> Question:
    hill, sketch, bad, good = last_section(random)
    apart = random.randrange(10, NEW_PENALTY + NEW_GAIN, 5)
    swap = Fraction(bad * good, ALL**2)
    answer = 1 - swap if leading else swap
    won = f"1 − {swap} = {answer}" if leading else answer
    where = f"You lead by {apart} s" if leading else f"You are {apart} s behind"
    return Question(
        f"{hill} {where}, and you both push. What is your chance of winning?",
        answer,
        "chance",
        [
            "The lead changes only if the leader is out of breath and the other climbs strongly.",
            f"That has a chance of {bad}/{ALL} × {good}/{ALL} = {swap}.",
            f"You win with a chance of {won}, about {percent(answer)}.",
        ],
        (
            "List the four ways the two pushes can go.",
            "Only one changes the lead. Multiply its chances.",
        ),
        {OWN_ROLL: f"{good} in {ALL}", OPPOSITE: 1 - answer, EVEN: Fraction(1, 2)},
        sketch=sketch,
    )


@skill("Find the chance of holding a lead")
def hold_the_lead(random: Random) -> Question:
    return both_push(random, leading=True)


@skill("Find the chance of catching up")
def come_from_behind(random: Random) -> Question:
    return both_push(random, leading=False)


KINDS: dict[str, list[Source]] = {
    "support": [new_lead, read_the_chances],
    "core": [you_push, rival_pushes, extra_wins],
    "extension": [hold_the_lead, come_from_behind],
}
