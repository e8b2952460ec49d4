"""Comparing runners, and choosing a trial to trust."""

from random import Random

from dicelab.chance.summary import mean, median, spread
from dicelab.games.cross_country.pooling import RACES_EACH
from dicelab.games.cross_country.race_time import clock
from dicelab.games.cross_country.rules import CHOICES, CrossCountry
from dicelab.questions.forms import by_letter, put_in_order
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Misconception, Question, explain
from dicelab.questions.stopwatch import gap_in_hundreds
from dicelab.topics.hill import Hill, change
from dicelab.topics.risk.plans import ranked
from dicelab.topics.risk.questions import (
    BIGGER,
    HUNDRED,
    MEDIAN,
    NO_SPREAD,
    ONE_RESULT,
    PLANS,
    UNSORTED,
    five_times,
    good_minute,
    runs_in_words,
    some_times,
    written,
)
from dicelab.words.wording import about, rounded

HEADCOUNT = Misconception(
    "the trial with the most pupils is the best",
    "Luck evens out over races, whoever runs them. Count all the races in each trial.",
    ONE_RESULT.step,
)


@skill("Find the median time")
def median_time(random: Random, rules: CrossCountry) -> Question:
    times = five_times(random, rules)
    return Question(
        f"A pusher's times are {written(times)}. What is the median time?",
        median(times),
        "time",
        [f"In order: {written(sorted(times))}.", f"The middle one is {clock(median(times))}."],
        ("Put the times in order, fastest first.", "The median of five is the third."),
        {UNSORTED: times[2]},
    )


@skill("Find the mean time")
def mean_time(random: Random, rules: CrossCountry) -> Question:
    base = good_minute(rules)
    best = min(time for time in rules.seconds("steady").ways if time >= base)
    times: list[int] = []
    while not times or sum(times) % RACES_EACH:  # The mean must be a whole second.
        times = [max(time, best) for time in five_times(random, rules, "steady")]
    extra = [time - base for time in times]
    return Question(
        f"A steady runner's times are {written(times)}. What is the mean time?",
        mean(times),
        "time",
        [
            f"Seconds over {clock(base)}: {' + '.join(map(str, extra))} = {sum(extra)}",
            f"{sum(extra)} ÷ 5 = {mean(extra)} s, so the mean is {clock(mean(times))}.",
        ],
        (
            f"Write each time as seconds over {clock(base)}.",
            f"Share {sum(extra)} s between 5 races, and add that to {clock(base)}.",
        ),
        {MEDIAN: median(times)},
    )


@skill("Say which trial to trust most", "put in order")
def trials_to_trust(random: Random) -> Question:
    while True:
        sizes = random.sample([2, 4, 6, 8, 10, 12, 20, 30], 4)
        trials = {
            f"{pupils} pupils, {each} races each": (pupils, each)
            for pupils, each in zip(sizes, random.sample([2, 3, 4, 5, 10, 20], 4), strict=True)
        }
        races = {card: pupils * each for card, (pupils, each) in trials.items()}
        shown, right = list(trials), sorted(trials, key=lambda card: -races[card])
        if len(set(races.values())) == len(shown) and shown != right:
            break
    return put_in_order(
        "In each trial, half the pupils push and half climb steadily. Put the trials in order. "
        "Start with the one that you would trust most.",
        shown,
        right,
        [
            "Races in all: "
            + ", ".join(f"{trials[card][0]} × {trials[card][1]} = {races[card]}" for card in shown)
            + ".",
            "More races leave less to luck: " + by_letter(shown, right) + ".",
        ],
        ("In which trial does luck matter least?", "Work out how many races each trial has."),
        {HEADCOUNT: sorted(trials, key=lambda card: -trials[card][0])},
    )


@skill("Judge a plan after bad luck")
def one_bad_result(random: Random, rules: CrossCountry) -> Question:
    """One push that goes against the means."""
    better, worse = ranked(rules)
    row = Hill(rules).worst if better == "push" else Hill(rules).best
    total, hills = random.randint(row.low, row.high), random.choice([20, 30, 40, 50, 100])
    push, steady = (rules.hill(plan).effects().mean() for plan in CHOICES)
    places = 2 if rounded(push, 1) == rounded(steady, 1) else 1
    return Question(
        f"Otter pushes, rolls {total} and {change(row.effect, 'loses', 'saves')}. Otter has "
        f"{hills} more hills to climb and wants the lowest total time. Which plan is better now, "
        "push or steady?",
        better.title(),
        "choice",
        [
            f"A push still has a mean cost of {about(push, places)} s, and steady costs "
            f"{about(steady, places)} s. So {'keep' if better == 'push' else 'change'} to {better}."
        ],
        (
            "Has that roll changed the chart?",
            "Compare the mean cost of a push with a steady climb.",
        ),
        {ONE_RESULT: worse.title()},
        choices=PLANS,
    )


@skill("Check a comparison of two runners", "spot the mistake")
def check_the_comparison(random: Random, rules: CrossCountry) -> Question:
    """Each line stands alone, so only one is wrong."""
    low, middle, high = (some_times(random, rules, 1, n, n + 20)[0] for n in (-30, 10, 60))
    times = random.choice([[middle, low, high], [high, low, middle], [low, high, middle]])
    rival = middle + random.choice([-20, -10, 10, 20])
    rival_range, wrong = random.randrange(20, 60, 10), random.choice("ABC")
    faster, slower = ("Otter", "Heron") if middle < rival else ("Heron", "Otter")
    # Each is a true line, a false one, what lies behind the false one, and its mend.
    of_range = (
        f"Otter's range is {spread(times)} s.",
        f"Otter's range is {gap_in_hundreds(low, high)} s.",
        HUNDRED,
        f"From {clock(low)} to {clock(high)} is {spread(times)} s.",
    )
    of_median = (
        f"Otter's median is {clock(middle)}.",
        f"Otter's median is {clock(times[1])}.",
        UNSORTED,
        f"In order, Otter's middle time is {clock(middle)}.",
    )
    of_spread = (
        "Heron is more consistent.",
        "Otter is more consistent.",
        NO_SPREAD,
        "Heron has the smaller range, and so is more consistent.",
    )
    of_centre = (
        f"{faster} has the faster median.",
        f"{slower} has the faster median.",
        BIGGER,
        f"{faster}'s median is the smaller time, and so the faster.",
    )
    checks = [*random.sample([of_range, of_median], 2), random.choice([of_spread, of_centre])]
    lines = dict(zip("ABC", checks, strict=True))
    *_, why, mend = lines[wrong]
    return Question(
        f"Otter runs {written(times)}. Heron has a median of {clock(rival)} and a range of "
        f"{rival_range} s. Wren compares them. Which line is wrong?",
        wrong,
        "choice",
        [mend, f"The wrong line is {wrong}."],
        ("Put Otter's times in order.", "Find Otter's median and range for yourself."),
        {why: "B" if wrong == "C" else "C"},
        choices=list(lines),
        frame=[f"{letter}: {line[letter == wrong]}" for letter, line in lines.items()],
    )


def core_example(random: Random, rules: CrossCountry) -> Question:
    base, fast = good_minute(rules), random.randrange(30, 60, 10)
    slow = fast + random.randrange(10, 40, 10)
    # Neither mean is a median, and Otter is the more spread out.
    over = {
        "Heron": [slow + gap for gap in random.sample([20, -10, -10], 3)],
        "Otter": [fast + gap for gap in random.sample([-30, 50, -20], 3)],
    }
    runs = {name: [base + each for each in seconds] for name, seconds in over.items()}
    return Question(
        f"{runs_in_words(runs)} How many seconds faster is Otter's mean?",
        slow - fast,
        "s",
        [
            f"One race may be luck, so use them all. Count the seconds over {clock(base)}.",
            *(
                f"{name}: ({' + '.join(map(str, seconds))}) ÷ 3 = {mean(seconds)} s"
                for name, seconds in over.items()
            ),
            f"Otter's mean is faster by {slow} − {fast} = {slow - fast} s.",
        ],
    )


def pick_for_the_team(random: Random, rules: CrossCountry) -> Question:
    fast, slow = sorted(some_times(random, rules, 2, 10, 40))
    wide, narrow = random.randrange(120, 190, 10), random.randrange(20, 60, 10)
    return explain(
        f"Otter has a mean of {clock(fast)} and a range of {wide} s. Heron has a mean of "
        f"{clock(slow)} and a range of {narrow} s. Give a reason to pick each runner.",
        f"Otter's mean is {slow - fast} s less, so Otter is faster on average. Heron's range is "
        "much smaller, so Heron is more consistent and less likely to have a very slow race.",
    )


LEVEL = Level(
    [median_time, mean_time, trials_to_trust, one_bad_result, check_the_comparison],
    example=core_example,
    explain=pick_for_the_team,
)
