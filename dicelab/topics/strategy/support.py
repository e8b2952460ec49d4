"""What each choice does to a lead, in small steps."""

from functools import lru_cache
from random import Random

from dicelab.games.cross_country.race_time import seconds_change
from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.forms import box, fill_in, pick
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Question, explain
from dicelab.topics.hill import Hill, change, plus
from dicelab.topics.strategy.leads import chances, crossover, gap, leads
from dicelab.topics.strategy.questions import (
    ALL,
    ALWAYS_SAFE,
    ENDS_HERE,
    EVEN,
    NEW_GAIN,
    NEW_STEADY,
    ON_AVERAGE,
    OPPOSITE,
    OWN_ROLL,
    PLANS,
    TOO_SAFE,
    WRONG_WAY,
    last_section,
    quoted_chances,
    standing,
    too_bold,
    unspoilt,
)
from dicelab.words.slip import quote
from dicelab.words.wording import by_size, number, percent, rounded

YES_OR_NO = ("Yes", "No")


@skill("Work out a new lead")
def new_lead(random: Random, rules: CrossCountry) -> Question:
    hill = Hill(rules)
    ours, theirs = hill.steady, hill.best.effect
    swing = ours - theirs
    lead = swing // 10 * 10 + random.randrange(10, 90, 5)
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


@lru_cache(maxsize=8)
def plain_leads(rules: CrossCountry) -> list[int]:
    """Pupils must be able to see which is more, so 99% is never set against "over 99%"."""
    tried = [*(-lead for lead in leads(rules)[1:]), *leads(rules)[1:]]
    return [
        lead
        for lead in unspoilt(rules, tried)
        if gap(rules, lead)
        and min(chances(rules, lead).values()) < 0.985
        and max(chances(rules, lead).values()) > 0.015
    ]


@skill("Choose by the chance of winning", "small steps")
def read_the_chances(random: Random, rules: CrossCountry) -> Question:
    hill, tried = Hill(rules), plain_leads(rules)
    # Few leads call for steady, so those come up more often.
    (lead,) = random.choices(tried, [1 + 2 * (n > crossover(rules).risky) for n in tried])
    wins = chances(rules, lead)
    worse, better = sorted(wins, key=wins.__getitem__)
    faster = by_size(rounded(hill.mean, 1), hill.steady, "Push", "Neither", "Steady")
    too_safe = ALWAYS_SAFE if lead > 0 else TOO_SAFE
    return fill_in(
        f"A push {change(hill.mean, 'costs', 'saves')} on average, and steady "
        f"{change(hill.steady, 'costs', 'saves')}. {quoted_chances(rules, lead)} "
        "You want to win. Which do you choose?",
        [
            f"{pick(faster, list(dict.fromkeys([*PLANS, faster])))} is faster on average.",
            f"To win, I choose {pick(better.title(), PLANS)}.",
        ],
        [
            f"{faster} is faster on average, but a win is what counts.",
            f"{percent(wins[better])} is more than {percent(wins[worse])}, so choose {better}.",
        ],
        ("Do you want a fast time, or a win?", "Compare the two percentages."),
        {too_bold(hill) if worse == "push" else too_safe: [..., worse.title()]},
    )


@skill("Try each way that a climb can go", "fill in a table")
def three_climbs(random: Random, rules: CrossCountry) -> Question:
    hill = Hill(rules)
    costs = [hill.steady, hill.best.effect, hill.penalty]
    gains = [hill.steady - cost for cost in costs[1:]]
    # Nobody is level, before or after.
    lead = random.choice([n for n in range(-30, 65, 5) if n and -n not in gains])
    after = [lead + gain for gain in gains]

    def ahead(leads: list[int]) -> list[str]:
        return [YES_OR_NO[each <= 0] for each in leads]

    def boxes(leads: list[int]) -> list[object]:
        return [*leads, *ahead(leads)]

    return fill_in(
        f"You are {standing(lead)}, and your rival climbs steadily. Try a steady climb, a good "
        "push and a bad push. Use a minus sign when you are behind.",
        [
            ["Your climb", *map(seconds_change, costs)],
            ["Rival's climb", *[seconds_change(hill.steady)] * len(costs)],
            ["New lead (s)", number(lead), *(box(each, "s") for each in after)],
            ["Ahead?", *ahead([lead]), *(pick(each, YES_OR_NO) for each in ahead(after))],
        ],
        [
            f"A {how} push {change(-gain, 'loses', 'gains')} on your rival: "
            f"{number(lead)} {plus(gain)} = {number(lead + gain)} s. Ahead? {answer}."
            for how, gain, answer in zip(("good", "bad"), gains, ahead(after), strict=True)
        ],
        (
            "Is your climb quicker or slower than your rival's? By how much?",
            "A quicker climb adds to your lead. A slower one takes from it.",
        ),
        {
            WRONG_WAY: boxes([lead - gain for gain in gains]),
            OWN_ROLL: boxes([lead - cost for cost in costs[1:]]),
        },
    )


@skill("Choose from a dot plot of pushes", "read a chart")
def beat_the_clock(random: Random) -> Question:
    steady = random.randrange(50, 90, 10)
    # Pushes are faster on average, and the slowest always misses the target.
    counts = [*random.sample([2, 2, 3], 3), *random.sample([0, 1, 1], 3), 1]
    dots = dict(zip(range(steady - 30, steady + 40, 10), counts, strict=True))
    target = steady + random.choice([-15, -5, 5, 15])
    pushes, climbs = sum(n for time, n in dots.items() if time < target), 10 * (steady < target)
    better, worse = PLANS if pushes > climbs else PLANS[::-1]
    return fill_in(
        f"On a real hill, Otter's steady climb always takes {steady} s. The dots show 10 pushes. "
        f"To win, Otter must take less than {target} s.",
        [
            f"Pushing wins {box(pushes)} times in 10.",
            f"Steady wins {box(climbs)} times in 10.",
            f"Otter's better choice is {pick(better, PLANS)}.",
        ],
        [
            f"Dots to the left of {target} s: {pushes}.",
            f"A steady {steady} s is {'always' if climbs else 'never'} enough: {climbs} wins.",
            f"So choose {better.lower()}.",
        ],
        (f"Find where {target} s would be on the line.", "Every steady climb takes the same time."),
        {ON_AVERAGE if climbs else TOO_SAFE: [..., ..., worse]},
        ["dots", "Seconds for a push", {str(time): count for time, count in dots.items()}],
    )


@skill("Find your chance when you push", "small steps")
def you_push(random: Random) -> Question:
    hill, sketch, bad, good = last_section(random)
    behind, gain = random.randint(2, NEW_STEADY + NEW_GAIN - 2), NEW_STEADY + NEW_GAIN
    return fill_in(
        f"{hill} You are {behind} s behind. Your rival climbs steadily and you push. "
        "What is your chance of winning?",
        [
            f"A strong climb puts you {box(gain - behind, 's')} s ahead.",
            f"Your chance of winning is {box(good)} in {ALL}.",
        ],
        [
            f"A strong climb gains {gain} s on steady: {gain} − {behind} = {gain - behind} s.",
            f"Its chance is {good} in {ALL}.",
        ],
        (
            "Try each result of your push. Who is ahead?",
            "Count the rolls that give a strong climb.",
        ),
        {EVEN: [..., ALL // 2], OPPOSITE: [..., bad], OWN_ROLL: [NEW_GAIN - behind, ...]},
        sketch,
    )


def support_example(random: Random) -> Question:
    lead, gain, loss = random.randint(3, 9), random.choice([12, 14]), random.choice([22, 24, 26])
    low, high = number(lead - loss), lead + gain
    return Question(
        f"A race ends on another hill, and you lead by {lead} s. Steady keeps that lead. A good "
        f"push gains {gain} s, and a bad push loses {loss} s. Which do you choose?",
        "Steady",
        "choice",
        [
            f"Good push: {lead} + {gain} = {high} s. You win.",
            f"Bad push: {lead} − {loss} = {low} s. You lose.",
            "A sure win is enough, so choose steady.",
        ],
        choices=PLANS,
        sketch=[
            "jumps",
            [f"{low} s", f"{lead} s", f"{high} s"],
            [f"bad push: −{loss} s", f"good push: +{gain} s"],
        ],
    )


def nothing_to_lose(_: Random) -> Question:
    return explain(
        f"{ENDS_HERE} Otter is just behind Heron, who climbs steadily. Explain why Otter should "
        "push, even though it could go badly.",
        "If Otter climbs steadily the gap stays the same, so Otter is sure to lose. A good push "
        "can win, and a bad push only loses a race that was already lost.",
        ["If Otter climbs steadily…", "If the push goes well…", "If it goes badly…"],
    )


LEVEL = Level(
    [new_lead, read_the_chances, three_climbs, beat_the_clock, you_push],
    example=support_example,
    explain=nothing_to_lose,
)
