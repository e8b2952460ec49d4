"""An answer for every kind of question, worked out from its words and its sketch alone.

PROOFS[topic][kind](text, sketch) gives a number (times are in seconds), or one of the choices.
"""

import re
from collections import Counter, defaultdict
from fractions import Fraction
from itertools import combinations, product
from statistics import median, multimode

import paper_games as games
from paper_games import COURSE, FACES, ROLLS, SETS, SQUARE, STEADY, mean, push, stroke
from sums import NUMBER, value

PROOFS = defaultdict(dict)


def proves(topic, *kinds):
    def add(proof):
        PROOFS[topic].update(dict.fromkeys(kinds or [proof.__name__], proof))
        return proof

    return add


def numbers(text):
    return [value(each) for each in re.findall(NUMBER, text)]


def read(text, wording):
    """The numbers in the text, where the wording has # for one, or … for any words at all."""
    pattern = re.escape(wording).replace(r"\#", f"({NUMBER})").replace("…", ".*?")
    found = re.search(pattern, text)
    assert found, f"{text!r} does not say {wording!r}"
    values = [value(each) for each in found.groups()]
    return values[0] if len(values) == 1 else values


def between(text, before, after):
    return numbers(re.search(f"{before}(.*?){after}", text)[1])


def chance(event):
    return mean(map(event, ROLLS))


def agrees(quoted, exact, places):
    """A figure that a question quotes must be the game's, rounded."""
    assert abs(quoted - exact) <= Fraction(1, 2 * 10**places), (quoted, float(exact))
    return quoted


def only(candidates):
    (one,) = candidates
    return one


def solve(equation):
    """The root of a straight line."""
    return equation(0) / (equation(0) - equation(1))


@proves("time", "held_up", "faster")
def one_event(text, _):
    before, seconds = read(text, "Your time is #. …! That makes you # s … What is your time now?")
    change = {"slower": seconds, "faster": -seconds}[re.search(r"s (\w+)\. What", text)[1]]
    assert change == games.EVENTS[re.search(r"\. ([\w ]+)!", text)[1].lower()]
    return before + change


@proves("time", "back_past_a_minute", "chain")
def events(text, _):
    found = re.findall(rf"({'|'.join(games.EVENTS)})\W+?([+−]\d+) s", text.lower())
    assert len(found) == text.count(" s)") + text.count(" s.")
    assert all(games.EVENTS[name] == value(change) for name, change in found)
    return read(text, " #. … What is your time now?") + sum(value(each) for _, each in found)


@proves("time", "gap")
def gap_in_seconds(text, _):
    otter, heron = read(
        text, "Otter finishes in # and Heron in #. How many seconds faster is Otter"
    )
    return heron - otter


@proves("time")
def all_in_seconds(text, _):
    return read(text, "How many seconds is #?")


@proves("time")
def decimal_minutes(text, _):
    return 60 * read(text, "# minutes. Write that in minutes and seconds")


@proves("metres")
def gone(text, _):
    return SQUARE * read(text, "has gone # squares. How many metres is that?")


@proves("metres")
def squares_to_go(text, _):
    return COURSE - read(text, "is 40 squares. A boat has gone #. How many squares are to go?")


@proves("metres")
def metres_to_go(text, _):
    return 2000 - SQUARE * read(text, "40 squares of 50 m… # squares. How many metres are still")


@proves("metres", "gap")
def gap_in_metres(text, _):
    otter, heron = read(text, "gone # squares and Heron #. What is the gap in metres?")
    return abs(otter * SQUARE - heron * SQUARE)


@proves("metres")
def back_to_squares(text, _):
    return read(text, "has gone # m. How many squares is that?") / SQUARE


@proves("metres")
def kilometres_to_go(text, _):
    return 2 - read(text, "gone # squares. Exactly how many kilometres are to go?") * SQUARE / 1000


@proves("metres")
def from_the_rolls(text, _):
    return sum(SQUARE * stroke(total) for total in between(text, "rolls", "Use .* many metres"))


@proves("push")
def count_the_ways(text, _):
    low, high = read(text, "totals from # to # leave you out of breath. How many of the 36 rolls")
    return sum(low <= total <= high for total in ROLLS)


@proves("push")
def add_up_pushes(text, _):
    bad, good = read(
        text, "usual hill, you are out of breath # times and climb strongly # times… lose overall?"
    )
    return bad * games.EVENTS["out of breath"] + good * games.EVENTS["strong climb"]


@proves("invent", "chance_of_a_row")
@proves("push", "chance_of_strong_climb")
def chance_of_totals(text, _):
    low, high = read(text, "from # to #. What is … chance")
    return chance(lambda total: low <= total <= high)


@proves("push")
def new_penalty(text, _):
    high, penalty, gain = read(text, "from 2 to # costs # s, and the rest save # s… the mean cost")
    return games.mean_push(high=high, penalty=penalty, gain=gain)


@proves("push")
def mean_of_mud(text, _):
    stuck, slip = read(text, "one die: a 1 costs # s, a 2 or 3 costs # s, … nothing… mean cost")
    return mean([stuck, slip, slip, 0, 0, 0])


@proves("push")
def saved_in_a_season(text, _):
    return read(text, "Over # climbs of the usual hill… save by always pushing") * (
        STEADY - games.mean_push()
    )


@proves("push")
def where_pushing_stops_paying(text, _):
    steady, high, gain = read(text, "climb costs # s… 2 to # leave you out… save # s… same mean?")
    return solve(lambda cost: games.mean_push(high=high, penalty=cost, gain=gain) - steady)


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


@proves("crab")
def ways_for_a_total(text, _):
    return ROLLS.count(read(text, "two dice… how many ways can they total #?"))


@proves("crab")
def chance_of_a_total(text, _):
    return Fraction(ROLLS.count(read(text, "the chance that two dice total #?")), len(ROLLS))


@proves("crab")
def chance_of_a_stroke(text, _):
    squares = games.STROKES[re.search(r"chance of a (\w+) stroke", text)[1]]
    return chance(lambda total: stroke(total) == squares)


@proves("crab")
def expected_count(text, _):
    totals = between(text, "expect a total of", r"\?")
    return read(text, "two dice # times") * chance(lambda total: totals[0] <= total <= totals[-1])


@proves("crab")
def is_it_due(text, _):
    read(text, "without a sprint. Is the chance of a sprint on the next roll higher")
    after = mean(stroke(then) == 4 for first, then in product(ROLLS, ROLLS) if stroke(first) != 4)
    usual = chance(lambda total: stroke(total) == 4)
    return "Higher" if after > usual else "Lower" if after < usual else "Same"


@proves("crab")
def at_least_once(text, _):
    stuck = between(text, "one die, and today", "sticks .* at least once in two laps")
    return mean(first in stuck or second in stuck for first, second in product(FACES, FACES))


@proves("crab")
def twice_running(text, _):
    total = read(text, "the chance of rolling a total of # twice in a row?")
    return mean(first == second == total for first, second in product(ROLLS, ROLLS))


def crews_in(text, question):
    crews = between(text, "crews took", f"rolls.*{question}")
    assert len(crews) == {"Six": 6, "Seven": 7, "Eight": 8, "Ten": 10}[text.split()[0]]
    return crews


def crews_on(sketch, text):
    crews = [int(rolls) for rolls in Counter(sketch[3]).elements()]
    assert read(text, "shows # crews, with # rolls the fewest") == [len(crews), min(crews)]
    return crews


@proves("data")
def frequency(text, _):
    return crews_in(text, "frequency").count(read(text, "frequency of #?"))


@proves("data")
def mode_from_chart(text, sketch):
    read(text, "What is the mode?")
    return only(multimode(crews_on(sketch, text)))


@proves("data")
def draw_the_chart(text, _):
    crews = crews_in(text, "How many numbers go along the bottom")
    return sum(min(crews) <= rolls <= max(crews) for rolls in range(100))


@proves("data")
def middle(text, _):
    return median(crews_in(text, "median"))


@proves("data")
def range_of_list(text, _):
    return max(a - b for a, b in product(crews_in(text, "range"), repeat=2))


@proves("data")
def mean_from_chart(text, sketch):
    read(text, "What is the mean number of rolls?")
    return mean(crews_on(sketch, text))


@proves("data")
def expected_crews(text, _):
    share, rolls, races = read(text, "About # of crews finish in # rolls or fewer… rows # races")
    return races * agrees(share, games.finish_within(int(rolls)), 2)


@proves("averages")
def level_out(text, sketch):
    strokes = between(text, "Five strokes move", "squares. What is the mean stroke")
    assert strokes == list(sketch[3].values()) and len(strokes) == 5
    return mean(strokes)


@proves("averages", "friendly_rate", "whole_race")
def rate(text, _):
    squares, rolls = read(text, "rows # squares in # rolls. What is its mean, in squares a roll?")
    return squares / rolls


@proves("averages")
def metres_a_roll(text, _):
    return 2000 / read(text, "40 squares of 50 m in # rolls. What is its mean, in metres a roll?")


@proves("averages")
def missing_stroke(text, _):
    wanted, known = read(text, "a mean of # squares"), between(text, "Four of them are", "fifth")
    return only(last for last in games.STROKES.values() if mean([*known, last]) == wanted)


@proves("averages")
def pool_two_crews(text, _):
    squares, *rolls = read(text, "each row # squares. One takes # rolls and the other #… together")
    return squares / mean(rolls)


@proves("averages")
def past_the_line(text, _):
    rolls, past, course = read(text, "After # rolls a boat is # squares past… the #-square course")
    return (course + past) / rolls


@proves("risk")
def range_of_times(text, _):
    return max(a - b for a, b in product(between(text, "times are", "range"), repeat=2))


@proves("risk")
def more_consistent(text, _):
    read(text, "Who is more consistent?")
    runs = {name: numbers(times) for name, times in re.findall(r"(\w+) runs (.*?)\.", text)}
    ranges = {name: max(times) - min(times) for name, times in runs.items()}
    return only(name for name in ranges if ranges[name] == min(ranges.values()))


@proves("risk")
def median_time(text, _):
    return median(between(text, "times are", "median"))


@proves("risk")
def mean_time(text, _):
    return mean(between(text, "times are", "mean"))


@proves("risk")
def one_bad_result(text, _):
    total, lost = read(text, "rolls # and loses # s… the lowest total time. Which plan is better")
    assert push(total) == lost
    return "Push" if games.mean_push() < STEADY else "Steady"


@proves("risk")
def pairs_misled(text, _):
    share, pairs = read(text, "steady runner beats… about # of the time. # pairs… steady to look")
    return pairs * agrees(share, games.steady_has_lower_total(), 2)


@proves("risk")
def steady_among_pushers(text, _):
    share, races = read(text, "five pushers, and has a # chance… of # races… each pusher to win?")
    return (races - races * agrees(share, games.steady_beats_pushers(5), 3)) / 5


@proves("strategy")
def new_lead(text, _):
    lead = read(text, "lead by # s. You climb steadily and your rival makes a strong climb")
    return (lead + games.EVENTS["strong climb"]) - STEADY


def quoted_chances(text):
    lead, *quoted = read(text, "lead of # s, pushing wins # of the time and steady wins …#.")
    exact = [games.last_hill(int(lead), plan) for plan in ("push", "steady")]
    if "steady wins over" in text:
        assert quoted[1] < exact[1] < 1
        return [agrees(quoted[0], exact[0], 2), exact[1]]
    assert 1 not in quoted
    return [agrees(*each, 2) for each in zip(quoted, exact, strict=True)]


@proves("strategy")
def read_the_chances(text, _):
    agrees(read(text, "A push costs about # s… steady costs 10 s… to win"), games.mean_push(), 1)
    pushing, steady = quoted_chances(text)
    assert pushing != steady
    return "Push" if pushing > steady else "Steady"


@proves("strategy")
def extra_wins(text, _):
    races = read(text, "In # races, how many more wins should the better choice bring?")
    pushing, steady = quoted_chances(text)
    return abs(races * pushing - races * steady)


@proves("strategy", "you_push", "rival_pushes", "hold_the_lead", "come_from_behind")
def race_ends_on_a_hill(text, _):
    steady, *chart = read(text, "Steady costs # s… 2 to # are out… cost # s. The rest save # s.")
    lead = read(text, "You lead by # s") if "You lead" in text else -read(text, "are # s behind")
    pushes = Counter(push(int(total), *map(int, chart)) for total in ROLLS)
    climbs = {
        "Your rival climbs steadily and you push": (pushes, {steady: 36}),
        "You climb steadily and your rival pushes": ({steady: 36}, pushes),
        "you both push": (pushes, pushes),
    }
    ours, theirs = only(
        each for words, each in climbs.items() if f"{words}. What is your chance of winning" in text
    )
    assert all(lead - a + b != 0 for a, b in product(ours, theirs)), "The race could be a tie"
    return Fraction(
        sum(ours[a] * theirs[b] for a, b in product(ours, theirs) if a - b < lead), 1296
    )


def rows_covering(text):
    rows = [(int(low), int(high)) for low, high in re.findall(r"(\d+) to (\d+)", text)]
    return {total: sum(low <= total <= high for low, high in rows) for total in ROLLS}


@proves("invent")
def left_out(text, _):
    read(text, "Which total is left out?")
    return only(total for total, rows in rows_covering(text).items() if rows == 0)


@proves("invent")
def covered_twice(text, _):
    read(text, "Which total is covered twice?")
    return only(total for total, rows in rows_covering(text).items() if rows != 1)


@proves("invent")
def is_it_even(text, _):
    low, high, others = read(text, "totals from # to #… the other # totals. Who is more likely")
    first, second = re.findall(r"(\w+) scores", text)
    share = chance(lambda total: low <= total <= high)
    assert others == len({total for total in ROLLS if not low <= total <= high}) and 2 * share != 1
    return first if 2 * share > 1 else second


@proves("invent")
def mean_stroke(text, _):
    high, short, long = read(text, "2 to # move # and the rest move # squares… the mean stroke?")
    return mean(short if total <= high else long for total in ROLLS)


@proves("invent")
def fair_steady(text, _):
    high, penalty, gain = read(text, "2 to # cost # s and the rest save # s… equal on average?")
    return games.mean_push(high=high, penalty=penalty, gain=gain)


@proves("invent")
def fair_reward(text, _):
    steady, high, penalty = read(text, "Steady costs # s… 2 to # cost # s… save… equal on average?")
    return solve(lambda gain: games.mean_push(high=high, penalty=penalty, gain=gain) - steady)
