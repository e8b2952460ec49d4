"""Finding and comparing chances of winning."""

from fractions import Fraction
from functools import lru_cache
from random import Random

from dicelab.chance.summary import mean
from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.forms import box, fill_in, put_in_order
from dicelab.questions.frames import LETTERS
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Misconception, Question, explain
from dicelab.topics.hill import Hill, plus
from dicelab.topics.strategy.leads import chances, clear_leads
from dicelab.topics.strategy.questions import (
    ALL,
    ENDS_HERE,
    EVEN,
    GAP_IN_PERCENT,
    NEW_GAIN,
    NEW_STEADY,
    OPPOSITE,
    WRONG_WAY,
    both_push,
    last_section,
    quoted_chances,
    standing,
    unspoilt,
)
from dicelab.words.wording import number, percent, rounded, signed

LEAD_ONLY = Misconception(
    "a bigger lead always means a better chance",
    "The lead is not all that counts. Who pushes matters too, so try each way a push can go.",
    "The exact answer",
)
# Your choice, and then your rival's.
WHO_PUSHES = {
    ("steady", "steady"): "nobody pushes",
    ("push", "steady"): "only you push",
    ("steady", "push"): "only your rival pushes",
    ("push", "push"): "you both push",
}


@skill("Tell a good mean from a good record", "fill in a table")
def means_and_wins(random: Random) -> Question:
    """Pushing has the better mean, and steady has more wins."""
    while True:
        push = [random.randrange(50, 100, 10), random.choice([-10, 30, 40])]
        push += random.choices([-10, -20, -30], k=2)
        steady = [*random.choices([10, 20], k=3), random.choice([-10, 10])]
        if sum(push) > sum(steady) and sum(push) % 4 == sum(steady) % 4 == 0:
            break
    leads = {"Push": random.sample(push, 4), "Steady": random.sample(steady, 4)}
    wins = {plan: sum(lead > 0 for lead in each) for plan, each in leads.items()}
    unsigned = [mean([abs(lead) for lead in each]) for each in leads.values()]
    return fill_in(
        "Wren tries each choice in four races. The table shows Wren's lead at the finish, in "
        "seconds. A minus means that Wren lost. Find each mean lead, and count the wins.",
        [
            ["Race", "1st", "2nd", "3rd", "4th", "Mean", "Wins"],
            *(
                [plan, *map(signed, each), box(mean(each), "s"), box(wins[plan], "wins")]
                for plan, each in leads.items()
            ),
        ],
        [
            *(
                f"{plan}: ({number(each[0])} {' '.join(map(plus, each[1:]))}) ÷ 4 = "
                f"{mean(each)} s. Wins: {wins[plan]}."
                for plan, each in leads.items()
            ),
            "The better mean does not bring more wins.",
        ],
        ("Add the leads, minus signs and all. Then share by 4.", "Any lead above 0 is one win."),
        {WRONG_WAY: [unsigned[0], ..., unsigned[1], ...]},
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


@lru_cache(maxsize=8)
def finishes_by_chance(rules: CrossCountry) -> dict[Fraction, list[tuple[int, str]]]:
    """Leads and choices that cannot end level. Both push only if four chances need it."""
    hill, found = Hill(rules), dict[Fraction, list[tuple[int, str]]]()
    reach = max(hill.penalty - hill.best.effect, 20)
    near = range(-reach, reach + 1, 5 if reach > 30 and reach % 5 == 0 else 1)
    for choices, words in WHO_PUSHES.items():
        if "steady" not in choices and len(found) >= 4:
            break
        ours, theirs = (rules.hill(choice).effects() for choice in choices)
        lost = ours - theirs
        for lead in near:
            if lead and lead not in lost.ways:
                chance = Fraction(sum(n for s, n in lost.ways.items() if s < lead), lost.total)
                found.setdefault(chance, []).append((lead, words))
    return found


@skill("Order finishes by the chance to win", "put in order")
def likeliest_finish(random: Random, rules: CrossCountry) -> Question:
    found, rolls = finishes_by_chance(rules), rules.push.all_ways
    while True:
        picked = {chance: random.choice(found[chance]) for chance in random.sample(list(found), 4)}
        if len({lead for lead, _ in picked.values()}) == 4 and list(picked) != sorted(picked):
            break
    cards = {chance: f"{standing(lead)}, {words}" for chance, (lead, words) in picked.items()}
    letters = dict(zip(cards, LETTERS, strict=False))

    def said(chance: Fraction) -> str:
        if chance in (0, 1):
            return "certain" if chance else "no chance"
        return f"{chance * rolls} in {rolls}" if rolls % chance.denominator == 0 else str(chance)

    return put_in_order(
        f"{ENDS_HERE} Put these in order of your chance of winning. Start with the smallest.",
        list(cards.values()),
        [cards[chance] for chance in sorted(cards)],
        [
            " ".join(f"{letter}: {said(chance)}." for chance, letter in letters.items()),
            f"Smallest first: {', '.join(letters[chance] for chance in sorted(cards))}.",
        ],
        ("Which are sure to win, or sure to lose?", "For the rest, count the rolls that win."),
        {LEAD_ONLY: [cards[chance] for chance in sorted(cards, key=picked.__getitem__)]},
    )


@skill("Find the chance of catching up")
def come_from_behind(random: Random) -> Question:
    return both_push(random, leading=False)


@skill("Turn chances into extra wins")
def extra_wins(random: Random, rules: CrossCountry) -> Question:
    lead = random.choice(unspoilt(rules, clear_leads(rules)))
    races = random.choice([200, 300, 400, 500, 1000])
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


def core_example(random: Random) -> Question:
    tries = random.choice([5, 7, 10])
    well = random.choice([n for n in range(2, tries) if 2 * n != tries])
    badly, answer = tries - well, f"{well * (tries - well)}/{tries**2}"
    return Question(
        f"A race ends on another hill, where a push goes well {well} times in {tries}. You are "
        "just behind, and you both push. What is your chance of winning?",
        answer,
        "chance",
        [
            "If the two pushes go the same way, you stay behind.",
            f"You need yours to go well ({well}/{tries}) and theirs to go badly ({badly}/{tries}).",
            f"Both must happen, so multiply: {well}/{tries} × {badly}/{tries} = {answer}.",
        ],
    )


def is_steady_safe(_: Random) -> Question:
    return explain(
        f"{ENDS_HERE} Wren is only just ahead of a rival who pushes. Wren says: “I am ahead, so "
        "steady is safe.” Explain why Wren is wrong.",
        "A good push gains time on a steady climb, and Wren's lead is too small to cover it. "
        "Wren needs the rival's push to go wrong. Steady is only safe with a big enough lead.",
    )


LEVEL = Level(
    [means_and_wins, rival_pushes, likeliest_finish, come_from_behind, extra_wins],
    example=core_example,
    explain=is_steady_safe,
)
