"""Choosing to win, rather than to be fast on average."""

from fractions import Fraction
from random import Random

from dicelab.chance.chart import Chart
from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.counting import TWO, grid_with
from dicelab.questions.question import Misconception, Question, explain
from dicelab.topics.hill import Hill, change
from dicelab.topics.strategy.leads import chances, crossover
from dicelab.words.wording import percent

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
TOO_SAFE = Misconception(
    "the safe choice is always the best one",
    "Steady is only safe when you are far enough ahead. Compare the chances of winning.",
    "Win, not just fast",
)

PLANS = ("Push", "Steady")
ENDS_HERE = "The race ends on the usual hill."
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
    where = f"With a lead of {lead} s" if lead > 0 else f"From {-lead} s behind"
    return f"{where}, pushing wins {push} of the time and steady wins {steady}."


def unspoilt(rules: CrossCountry, leads: list[int]) -> list[int]:
    """Without the lead that pupils are asked to predict, unless it is the only one."""
    return [lead for lead in leads if lead != crossover(rules).safe] or leads


def standing(lead: int) -> str:
    return f"{abs(lead)} s {'ahead' if lead > 0 else 'behind'}"


def too_bold(hill: Hill) -> Misconception:
    return ON_AVERAGE if hill.mean < hill.steady else ALWAYS_BOLD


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
