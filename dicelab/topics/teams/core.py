"""Sets of places, and the chance of a score."""

from random import Random

from dicelab.games.cross_country.teams import other_places, place_sets, team_scores
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Question
from dicelab.topics.teams.questions import (
    ALIKE,
    ALL_PLACES,
    HIGHEST,
    SAME_SCORE,
    TEAMS,
    added,
    sets_scoring,
)
from dicelab.words.wording import listed, ordinal


@skill("Say which team wins")
def who_wins(random: Random) -> Question:
    oak = random.choice(place_sets())
    ash = other_places(oak)
    winner, loser = ("Oak", "Ash") if sum(oak) < sum(ash) else ("Ash", "Oak")
    return Question(
        f"Team Oak comes {listed(map(ordinal, oak))}. Team Ash takes the other three places. "
        "Which team wins?",
        winner,
        "choice",
        [
            f"Oak: {added(oak)} = {sum(oak)}. Ash: {added(ash)} = {sum(ash)}.",
            f"The lower total wins, so {winner} wins.",
        ],
        (
            "Add up each team's places.",
            "Is it better to come 1st or 6th? So which total is better?",
        ),
        {HIGHEST: loser},
        choices=("Oak", "Ash"),
        sketch=["places", 6, list(oak)],
    )


@skill("Find the other team's score")
def other_score(random: Random) -> Question:
    ours = random.choice(team_scores().outcomes())
    return Question(
        f"Two teams of three race. Your team scores {ours}. What does the other team score?",
        ALL_PLACES - ours,
        "points",
        [f"All six places add up to {ALL_PLACES}.", f"{ALL_PLACES} − {ours} = {ALL_PLACES - ours}"],
        ("Between them, the teams take every place.", "Add up 1 to 6, then take off your score."),
        {SAME_SCORE: ours},
        sketch=["places", 6, []],
    )


@skill("Find the chance of a score")
def chance_of_score(random: Random) -> Question:
    scores = team_scores()
    total = random.choice(scores.outcomes())
    answer = f"{scores.count(total)} in {scores.total}"
    return Question(
        f"{TEAMS} What is the chance that your team scores {total}?",
        answer,
        "chance",
        [sets_scoring(total), f"There are {scores.total} sets in all, so the chance is {answer}."],
        (
            f"There are {scores.total} sets of places in all.",
            f"List the sets that add up to {total}.",
        ),
        {ALIKE: f"1 in {len(scores.ways)}"},
    )


LEVEL = Level([who_wins, other_score, chance_of_score])
