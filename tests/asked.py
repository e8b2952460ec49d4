"""The questions that the content tests go through."""

from fractions import Fraction
from functools import cache
from itertools import combinations, product
from random import Random
from statistics import median, multimode

import icepool
import paper_games as games
from paper_games import COURSE, FACES, ROLLS, SETS, SQUARE, START, mean, push, stroke
from proofs.reading import solve

from dicelab import CrossCountry
from dicelab.exercises.values import Blank
from dicelab.questions.distance import distance
from dicelab.questions.kinds import LEVELS
from dicelab.questions.stopwatch import new_time
from dicelab.topics import TOPICS
from dicelab.topics.data.story import read_your_chart
from dicelab.topics.hill import Hill
from dicelab.topics.labs import LABS
from dicelab.topics.push.story import build_the_sum


def kinds_of(topic):
    return [kind for level in LEVELS for kind in TOPICS[topic].kinds(level)]


def with_examples(topic):
    """The kinds of this Topic, its worked examples, and then the kinds that only its quiz has."""
    kinds = [kind for level in LEVELS for kind in topic.kinds(level)]
    examples = filter(None, map(topic.example, LEVELS))
    return [*kinds, *examples, *(kind for kind in topic.quiz if kind not in kinds)]


SEEDS = 100
KINDS = [(topic, kind.name) for topic in TOPICS for kind in with_examples(TOPICS[topic])]
LAB_CREWS = [20, 19, 21, 20, 24, 18, 21, 20, 22]


@cache
def drawn(topic, name):
    """The different questions that a kind gives, over many seeds."""
    kind = next(kind for kind in with_examples(TOPICS[topic]) if kind.name == name)
    return list(
        {repr(question): question for question in map(kind.question, range(SEEDS))}.values()
    )


def lab_values(topic):
    """The questions behind those of its exercises whose answer is a value."""
    return {
        name: each.question for name, each in topic.exercises.items() if isinstance(each, Blank)
    }


def lab_answers():
    """Each blank of each code lab, worked out from what its notebook asks."""
    wet_lap = games.TWO.map(games.flat) + games.HILL["push"] + icepool.Die([30, 30, 10, 0, 0, 0])
    wet_race = 2 @ wet_lap + games.TWO.map(games.sprint)
    return {
        "first-steps": {"seconds": 300, "lost_in_all": 60, "course": COURSE * SQUARE},
        "time": {
            "long_start": 3 * START // 2,
            "finish": START + 30 + 40 - 20,
            "gap": (31 * 60 + 10) - (29 * 60 + 40),
        },
        "metres": {
            "short_course": 20 * SQUARE,
            "to_go": (COURSE - 27) * SQUARE,
            "km_to_go": Fraction(13 * SQUARE, 1000),
        },
        "push": {
            "bad_rolls": sum(total <= 6 for total in ROLLS),
            "strong": mean(total >= 6 for total in ROLLS),
            "steep_mean": games.mean_push(penalty=70),
        },
        "teams": {
            "sets_of_two": len(list(combinations(range(4), 2))),
            "low_score": mean(sum(places) <= 8 for places in SETS),
            "sets_of_four": len(list(combinations(range(8), 4))),
        },
        "crab": {
            "sevens": ROLLS.count(7),
            "weak": mean(stroke(total) == 1 for total in ROLLS),
            "stuck": mean(1 in roll for roll in product(FACES, FACES)),
        },
        "data": {
            "twenties": LAB_CREWS.count(20),
            "middle": median(LAB_CREWS),
            "spread": max(LAB_CREWS) - min(LAB_CREWS),
        },
        "averages": {
            "short_rate": Fraction(20, 11),
            "our_rate": Fraction(COURSE, 23),
            "overall": COURSE / mean([17, 20, 25]),
        },
        "risk": {
            "steady_quick": games.race_time("steady").probability("<=", START + 20),
            "slow": games.race_time("push").probability(">", 31 * 60),
            "lone": games.steady_beats_pushers(2),
        },
        "strategy": {
            "safe": games.last_hill(60, "steady"),
            "comeback": games.last_hill(-20, "push"),
            "against_steady": games.best_play_beats_steady(),
        },
        "invent": {
            "kind_mean": games.mean_push(gain=20),
            "gentle_mean": games.mean_push(penalty=30),
            "penalty": solve(lambda cost: games.mean_push(high=4, penalty=cost) - 10),
        },
        "cross-country": {"otter_time": START + games.flat(10) + push(4)},
        "rowing": {"otter_squares": stroke(7) + stroke(10)},
        "investigation": {
            "slow_crews": 1 - games.finish_within(22),
            "wet_chance": wet_race.probability("<=", 0),
        },
    }


def about_a_class(crews):
    modes = multimode(crews)
    answers = {"median": median(map(Fraction, crews))}
    answers["range"] = max(crews) - min(crews)
    if len(modes) == 1:
        answers["mode"] = modes[0]
    asked = {question.text: question for question in read_your_chart(crews)}
    assert len(asked) == len(answers)
    return [(asked[f"What is the {word}?"], answer) for word, answer in answers.items()]


@cache
def outside_the_bank():
    """Every other question that is judged, each with an answer worked out here."""
    costs, labs, random = [push(total) for total in ROLLS], lab_answers(), Random(1)
    parts = [costs.count(40), costs.count(-10), sum(costs), mean(costs)]
    pairs = list(zip(build_the_sum(Hill(CrossCountry())), parts, strict=True))
    for lab, topic in (TOPICS | LABS).items():
        pairs += [(question, labs[lab][name]) for name, question in lab_values(topic).items()]
    for size in [*range(1, 40), 150]:
        pairs += about_a_class([random.randint(16, 25) for _ in range(size)])
    # The race pages ask these two when Work it out is on.
    for before, change in product(range(START - 60, START + 60, 10), [0, *games.EVENTS.values()]):
        pairs.append((new_time(before, change, ""), before + change))
    return pairs + [(distance(squares, "", COURSE), squares * SQUARE) for squares in range(45)]
