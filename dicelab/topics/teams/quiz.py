"""Questions for mini-whiteboards. Each wrong answer shows one misconception."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import combinations, combinations_with_replacement
from random import Random

from dicelab.games.cross_country.teams import Places, place_sets, team_scores
from dicelab.questions.kinds import Source, skill
from dicelab.questions.question import Misconception, Mistake, Question
from dicelab.topics.teams.questions import (
    ALL_PLACES,
    HIGHEST,
    MISSED,
    ORDER,
    SCORING,
    TWICE,
    added,
    chance_of_scoring,
    commas,
)
from dicelab.topics.teams.story import ORDERS, WINNING
from dicelab.words.wording import listed, ordinal

FIRST_WINS = Misconception(
    "the team with 1st place always wins",
    "All three runners count. Add up the places: the lower total wins.",
    HIGHEST.step,
)
SKIPPED = Misconception(
    "a list in order can jump ahead",
    "That misses a set. Move up the last place that can move, and start the places after it as "
    "low as they can go.",
    MISSED.step,
)
ONLY_THE_FIRST = MISSED._replace(
    thought="the list ends when the sets with the best place run out",
    reply="Those sets all start with the best place. Now start with the next one, and carry on.",
)
PLACES = range(1, 7)
# Three places, as a pupil lists them who may use a place again.
WITH_REPEATS = list(combinations_with_replacement(PLACES, 3))


def _in_words(places: Iterable[int]) -> str:
    return listed(map(ordinal, places))


@skill("Pick out a winning set of places")
def winning_places(random: Random) -> Question:
    right = random.choice([each for each in place_sets() if sum(each) <= WINNING])
    losing = [each for each in place_sets() if sum(each) > WINNING]
    tempting: dict[Misconception, Sequence[Places]] = {
        HIGHEST: [each for each in losing if sum(each) > 12],
        FIRST_WINS: [each for each in losing if 1 in each],
        TWICE: [each for each in WITH_REPEATS if len(set(each)) == 2 and sum(each) <= 8],
    }
    mistakes = {why: _in_words(random.choice(sets)) for why, sets in tempting.items()}
    answer, ours = _in_words(right), sum(right)
    return Question(
        f"{SCORING} Which of these could be the winning team's places?",
        answer,
        working=[
            f"{added(right)} = {ours}, which leaves {ALL_PLACES} − {ours} = {ALL_PLACES - ours} "
            "for the other team.",
            f"The lower total wins: {answer}.",
        ],
        mistakes=mistakes,
        choices=sorted([answer, *mistakes.values()]),
        sketch=["places", 6, []],
    )


@skill("Carry on a list in order")
def next_in_the_list(random: Random) -> Question:
    """The list has just reached 6th place, which is where pupils go astray."""
    sets, (first, middle) = place_sets(), random.choice(list(combinations(range(1, 5), 2)))
    at, moved = sets.index((first, middle, 6)), middle + 1
    answer = commas(sets[at + 1])
    mistakes = {
        ORDER: commas((first, moved, first + 1)),
        TWICE: commas((first, moved, moved)),
        SKIPPED: commas((first, moved, 6) if moved < 5 else sets[at + 2]),
    }
    return Question(
        "Wren lists every set of three places from six, in order. Wren has just written "
        f"({commas(sets[at - 1])}) and ({commas(sets[at])}). Which set comes next?",
        answer,
        working=[
            f"The last place can go no further, so the middle one moves up to {moved}.",
            f"The last place starts again just above it: {answer}.",
        ],
        mistakes=mistakes,
        choices=sorted([answer, *mistakes.values()]),
        sketch=["places", 6, list(sets[at])],
    )


@skill("Count the sets of two places")
def sets_of_two(random: Random) -> Question:
    free = sorted(random.sample(PLACES, random.randint(4, 5)))
    pairs = list(combinations(free, 2))
    starts = tuple(range(len(free) - 1, 0, -1))
    return Question(
        f"Two runners take two of these places: {_in_words(free)}. "
        "How many different sets of places could they take?",
        len(pairs),
        "sets",
        [
            " ".join(f"({commas(each)})" for each in pairs),
            f"{added(starts)} = {len(pairs)} sets",
        ],
        mistakes={ORDER: 2 * len(pairs), TWICE: len(pairs) + len(free), ONLY_THE_FIRST: starts[0]},
        sketch=["places", 6, free],
    )


@skill("Find the chance of a score")
def how_likely_a_score(random: Random) -> Question:
    scores = team_scores()
    total = random.choice(scores.outcomes())
    question = chance_of_scoring(total)
    loosely = sum(sum(each) == total for each in WITH_REPEATS)
    also = (
        Mistake(f"{scores.count(total)} in {scores.total * ORDERS}", ORDER),
        Mistake(f"{loosely} in {scores.total}", TWICE),
    )
    return replace(question, mistakes=question.mistakes + also, sketch=["places", 6, []])


KINDS: list[Source] = [winning_places, next_in_the_list, sets_of_two, how_likely_a_score]
