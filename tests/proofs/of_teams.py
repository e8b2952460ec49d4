import re
from itertools import combinations

from paper_games import SETS, mean

from proofs.reading import (
    only,
    proves,
    read,
)


def places_in(text, sketch):
    places = [int(each) for each in re.findall(r"(\d)(?:st|nd|rd|th)", text)]
    assert sketch == ["places", 6, places]
    return places


@proves("teams")
def score(text, sketch):
    read(text, "Your team comes … What is its score?")
    return sum(places_in(text, sketch))


@proves("teams")
def who_wins(text, sketch):
    read(text, "Team Oak comes … Ash takes the other three places. Which team wins?")
    oak = places_in(text, sketch)
    return "Oak" if sum(oak) < sum(set(range(1, 7)) - set(oak)) else "Ash"


@proves("teams")
def other_score(text, _):
    ours = read(text, "teams of three race. Your team scores #. What does the other team score?")
    return only({sum(set(range(1, 7)) - set(each)) for each in SETS if sum(each) == ours})


@proves("teams")
def ways_to_score(text, _):
    total = read(text, "Six runners race. How many different sets of three places add up to #?")
    return sum(sum(each) == total for each in SETS)


@proves("teams")
def chance_of_score(text, _):
    total = read(text, "teams of three… the chance that your team scores #?")
    return mean(sum(each) == total for each in SETS)


@proves("teams")
def other_races(text, _):
    runners, ours = map(int, read(text, "# runners race, and # of them… different sets"))
    return len(list(combinations(range(runners), ours)))


@proves("teams")
def this_score_or_better(text, _):
    most = read(text, "teams of three… the chance that your team scores # or less?")
    return mean(sum(each) <= most for each in SETS)
