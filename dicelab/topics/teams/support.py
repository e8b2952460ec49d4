"""Sets of places, in small steps."""

from collections import Counter
from itertools import combinations, permutations
from random import Random

from dicelab.games.cross_country.teams import Places, place_sets
from dicelab.questions.forms import box, fill_in, pick
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Question, explain
from dicelab.topics.teams.questions import (
    ALL_PLACES,
    ORDER,
    OTHER_TEAM,
    TWICE,
    added,
    ask_for_sets,
    commas,
    every_set,
    sets_scoring,
)
from dicelab.words.wording import counted, listed, ordinal

YES, NO = ANSWERS = ("Yes", "No")
STARTED = 6  # far enough to show the middle place move up


def jumbled(random: Random, places: Places) -> Places:
    """The same places, with the lowest no longer first."""
    return random.choice([each for each in permutations(places) if each[0] != min(places)])


@skill("Find a team's score")
def score(random: Random) -> Question:
    places = random.choice(place_sets())
    return Question(
        f"Each runner scores their place. Your team comes {listed(map(ordinal, places))}. "
        "What is its score?",
        sum(places),
        "points",
        [f"{added(places)} = {sum(places)}"],
        ("1st scores 1, 2nd scores 2, and so on.", f"Start with {added(places[:2])}."),
        {OTHER_TEAM: ALL_PLACES - sum(places)},
        sketch=["places", 6, list(places)],
    )


@skill("Tell a new set from a repeat", "fill in a table")
def new_or_not(random: Random) -> Question:
    *found, new, other = random.sample(place_sets(), 4)
    repeat, twice = random.choice(found), (other[0], other[2], other[2])
    tries = {
        jumbled(random, new): (YES, "is not on the list yet"),
        jumbled(random, repeat): (NO, f"is the same set as {commas(repeat)}"),
        jumbled(random, twice): (NO, f"uses {ordinal(other[2])} place twice"),
    }
    _, repeated, doubled = tries
    shown = random.sample(list(tries), len(tries))
    return fill_in(
        f"Otter is listing sets of three places, and has ({commas(found[0])}) and "
        f"({commas(found[1])}) so far. Can each of these go on the list?",
        [
            ["Places", *map(commas, shown)],
            ["A new set?", *(pick(tries[each][0], ANSWERS) for each in shown)],
        ],
        [f"{tries[each][0]}: {commas(each)} {tries[each][1]}." for each in shown],
        (
            "Write each one again with its lowest place first. Does Otter have it already?",
            "Could three runners really finish in those places?",
        ),
        {
            why: [YES if each == fooled else ... for each in shown]
            for why, fooled in ((ORDER, repeated), (TWICE, doubled))
        },
    )


@skill("List the sets that make a score", "make a list")
def ways_to_score(random: Random) -> Question:
    total = random.randint(9, 12)
    sets = [each for each in place_sets() if sum(each) == total]
    sets.insert(0, sets.pop(random.randrange(len(sets))))
    return ask_for_sets(
        f"Six runners race. List the different sets of three places that add up to {total}. "
        "One is done for you.",
        sets,
        [sets_scoring(total), f"That is {len(sets)} sets."],
        (
            "Write each set with its lowest place first.",
            "Try sets that start with 1, then 2, then 3.",
        ),
        given=1,
    )


@skill("Finish the list of every set", "make a list", for_all=True)
def finish_the_list(_: Random) -> Question:
    return every_set(
        "Your team takes three of the six places. Carry on the list until it has every set. "
        "Count up the last number first, then the middle one, then the first.",
        given=STARTED,
    )


@skill("Finish a bar chart of scores", "finish a chart")
def finish_the_bars(random: Random) -> Question:
    runners = random.choice([5, 6])
    pairs = list(combinations(range(1, runners + 1), 2))
    ways = Counter(sorted(map(sum, pairs)))
    # An even score tempts a pupil to use a place twice.
    even = random.choice([score for score in ways if score % 2 == 0])
    blank = sorted([even, random.choice([score for score in ways if score % 2])])
    counts = [ways[score] for score in blank]
    doubled = [count + (score == even) for score, count in zip(blank, counts, strict=True)]
    return fill_in(
        f"In a race of {runners} runners, your team has just two. The chart shows how many sets "
        "of two places make each score. Draw the two missing bars.",
        [
            *(f"Sets that score {score}: {box(ways[score], 'sets')}" for score in blank),
            f"Add up all the bars: {box(len(pairs), 'sets')} sets",
        ],
        [
            *(
                f"Score {score}: {listed(added(each) for each in pairs if sum(each) == score)}. "
                f"That is {counted(ways[score], 'set')}."
                for score in blank
            ),
            f"{added(tuple(ways.values()))} = {len(pairs)} sets",
        ],
        (
            f"Use two different places from 1 to {runners}, with the lower one first.",
            "Try 1 and another place, then 2 and another place, and so on.",
        ),
        {
            ORDER: [*(2 * count for count in counts), len(pairs) + sum(counts)],
            TWICE: [*doubled, len(pairs) + 1],
        },
        ["bars", "Team score", "Sets", {str(n): 0 if n in blank else ways[n] for n in ways}],
    )


def support_example(random: Random) -> Question:
    free = sorted(random.sample(range(1, 7), 4))
    pairs = list(combinations(free, 2))
    return Question(
        f"Two runners take two of these places: {listed(free)}. How many different sets of "
        "places could they take?",
        len(pairs),
        "sets",
        [
            *(
                f"Start with {first}: "
                + " ".join(f"({commas(each)})" for each in pairs if each[0] == first)
                for first in free[:-1]
            ),
            f"({commas(pairs[0][::-1])}) is not a new set. "
            f"So there are 3 + 2 + 1 = {len(pairs)} sets.",
        ],
        ("Write the lower place first.", "Keep the first place, and change the second."),
        {ORDER: 2 * len(pairs)},
        sketch=["places", 6, free],
    )


def why_list_in_order(random: Random) -> Question:
    sets = [jumbled(random, each) for each in random.sample(place_sets(), 3)]
    return explain(
        f"Wren lists sets in any order: {' '.join(f'({commas(each)})' for each in sets)} and so "
        "on. What could go wrong? Tell Wren a better way.",
        "Wren could miss a set, or write the same set twice in different orders. It is better to "
        "write the lowest place first, and find every set that starts with 1, then 2, and so on.",
        ["Wren might…", "It is better to start with…", "Then…"],
    )


LEVEL = Level(
    [score, new_or_not, ways_to_score, finish_the_list, finish_the_bars],
    example=support_example,
    explain=why_list_in_order,
)
