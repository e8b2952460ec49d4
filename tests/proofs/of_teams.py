import re
from itertools import combinations, permutations

from paper_games import SETS, mean

from proofs.reading import between, how_often, numbers, only, proves, ranking, read


def places_in(text):
    return [int(each) for each in re.findall(r"(\d+)(?:st|nd|rd|th)", text)]


def sets_of(size, runners):
    return list(combinations(range(1, int(runners) + 1), int(size)))


def scoring(total, sets=SETS):
    return [each for each in sets if sum(each) == total]


def rest(places):
    return set(range(1, 7)) - set(places)


def still_to_list(text, sets):
    given = {tuple(map(int, each)) for each in re.findall(r"(\d) (\d) (\d)", text)}
    assert given < set(sets)
    return set(sets) - given


@proves("teams")
def score(text, sketch):
    assert sketch == ["places", 6, places_in(text)]
    read(text, "Your team comes … What is its score?")
    return sum(places_in(text))


@proves("teams")
def new_or_not(text, _):
    read(text, "so far. Can each of these go on the list? Places: …A new set?")
    first, second, *tries = (
        tuple(sorted(map(int, each))) for each in re.findall(r"(\d), (\d), (\d)", text)
    )
    assert first != second and {first, second} < set(SETS)
    return ["Yes" if each in set(SETS) - {first, second} else "No" for each in tries]


@proves("teams")
def ways_to_score(text, _):
    total = read(text, "Six runners race. List the … sets of three places that add up to #.")
    return still_to_list(text, scoring(total))


@proves("teams", "finish_the_list", "list_every_set", "list_and_check")
def every_set(text, sketch):
    read(text, "Your team takes three of the six places.")
    assert re.search("every set|list them all", text) and "20" not in text and sketch[1] == 6
    return still_to_list(text, SETS)


@proves("teams")
def finish_the_bars(text, sketch):
    sets = sets_of(2, read(text, "race of # runners, your team has just two"))
    blank = read(text, "Sets that score #: □. Sets that score #: □. Add up all the bars: □")
    assert sketch[3] == {
        str(total): 0 if total in blank else len(scoring(total, sets)) for total in map(sum, sets)
    }
    return [*(len(scoring(total, sets)) for total in blank), len(sets)]


@proves("teams")
def support_example(text, sketch):
    free = between(text, "Two runners take two of these places:", "How many different sets")
    assert sketch == ["places", 6, free]
    return len(set(map(frozenset, permutations(free, 2))))


@proves("teams")
def who_wins(text, sketch):
    read(text, "Team Oak comes … Ash takes the other three places. Which team wins?")
    oak = places_in(text)
    assert sketch == ["places", 6, oak]
    return "Oak" if sum(oak) < sum(rest(oak)) else "Ash"


@proves("teams")
def other_score(text, _):
    ours = read(text, "scores their place. Your team scores #. What does the other team score?")
    return only({sum(rest(each)) for each in scoring(ours)})


@proves("teams", "chance_of_score", "how_likely_a_score")
def chance_of_score(text, _):
    total = read(text, "teams of three… the chance that your team scores #?")
    return mean(sum(each) == total for each in SETS)


@proves("teams")
def order_the_scores(text, _):
    read(text, "teams of three… in order of chance, least likely first")
    return ranking(text, lambda card: len(scoring(only(numbers(card)))))


@proves("teams")
def core_example(text, _):
    runners = read(text, "# runners race. The best runner in your team of three…different sets")
    return sum(min(each) == only(places_in(text)) for each in sets_of(3, runners))


@proves("teams")
def try_every_set(text, _):
    places = set(places_in(text))
    if "that scores" in text:
        total = read(text, "teams of three race, a team that scores # has a runner in")
        return how_often(places < set(each) for each in scoring(total))
    result = re.search(r"teams of three race, a team with runners in .* (wins|loses)\.", text)[1]
    return how_often(
        result == ("wins" if sum(each) < sum(rest(each)) else "loses")
        for each in SETS
        if places < set(each)
    )


@proves("teams")
def this_score_or_better(text, _):
    edge = read(text, "teams of three… the chance that your team scores # or")
    sign = {"less": 1, "more": -1}[re.search(r"or (\w+)\?", text)[1]]
    return mean(sign * sum(each) <= sign * edge for each in SETS)


@proves("teams", "other_races", "extension_example")
def other_races(text, _):
    runners, ours = read(text, "# runners race, and # of them… different sets")
    return len(sets_of(ours, runners))


@proves("teams")
def spot_the_slip(text, _):
    runners, total = read(text, "# runners race…team of two scores #…first to go wrong")
    sets = sets_of(2, runners)
    first, second, lists = read(text, "A: There are # × # = # lists of two places")
    count = read(text, "B: So there are # different sets")
    ways, score, top, bottom = read(text, "C: # sets score #, so it is # in #")
    assert (first * second, score, top, bottom) == (lists, total, ways, count)
    right = {
        "A": lists == len(list(permutations(range(int(runners)), 2))),
        "B": count == lists / 2,
        "C": ways == len(scoring(total, sets)),
    }
    return [
        only(line for line in right if not right[line]),
        mean(sum(each) == total for each in sets),
    ]


@proves("teams")
def winning_places(text, _):
    read(text, "teams of three… scores their place. Which of these could be the winning team's")
    winners = [list(each) for each in SETS if sum(each) < sum(rest(each))]
    return lambda choices: only(each for each in choices if places_in(each) in winners)


@proves("teams")
def next_in_the_list(text, sketch):
    written = read(text, "three places from six, in order… (#, #, #) and (#, #, #)… comes next?")
    at = sorted(SETS).index(tuple(written[:3]))
    _, last, after = sorted(SETS)[at : at + 3]
    assert list(last) == written[3:] == sketch[2]
    return ", ".join(map(str, after))


@proves("teams")
def sets_of_two(text, sketch):
    read(text, "Two runners take two of these places: … How many different sets")
    assert sketch == ["places", 6, places_in(text)]
    return len(set(map(frozenset, permutations(places_in(text), 2))))
