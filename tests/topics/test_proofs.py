"""Answers and predictions, against ones worked out apart from dicelab's code."""

from fractions import Fraction

import paper_games as games
import pytest
from asked import KINDS, drawn, outside_the_bank
from paper_games import COURSE, ROLLS, SETS, SQUARE, START, STEADY, mean
from proofs import proved, stated
from proofs.reading import PROOFS, numbers, only, read
from sums import value

from dicelab.topics import TOPICS


def prove(topic, kind, question):
    assert stated(question) == proved(topic, kind, question, TOPICS[topic].rules), question.wording


def test_every_kind_has_a_proof():
    assert sorted(KINDS) == sorted((topic, kind) for topic in PROOFS for kind in PROOFS[topic])


@pytest.mark.parametrize(("topic", "kind"), KINDS)
def test_a_kind(topic, kind):
    for question in drawn(topic, kind):
        prove(topic, kind, question)


def test_questions_outside_the_bank():
    pairs = outside_the_bank()
    assert [value(question.answer) for question, _ in pairs] == [answer for _, answer in pairs]


def test_the_restated_rules_give_the_published_figures():
    figures = [
        games.last_hill(40, "steady"),
        games.last_hill(30, "push"),
        games.steady_beats_pushers(5),
        games.steady_has_lower_total(),
        games.finish_within(18),
        games.best_play_beats_steady(),
    ]
    percents = [round(float(100 * each), 2) for each in figures]
    assert percents == [89.69, 79.20, 3.60, 25.48, 11.91, 64.17]
    assert games.steady_beats_pushers(1) == 1 - Fraction(12090568301, 19591041024)


def compared(figure, other, *words):
    return words[(figure >= other) + (figure > other)]


def predict_time(text):
    before, faster = read(text, "Your time is #. A fast stretch makes you # seconds faster")
    assert (before, -faster) == (START, games.EVENTS["fast stretch"])
    return "{}:{:02}".format(*divmod(int(before - faster), 60))


def predict_metres(text):
    return f"{(COURSE - int(read(text, 'gone # squares. How far is still to go?'))) * SQUARE:,} m"


def predict_push(text):
    read(text, "Which plan costs less time")
    plans = ("Always push", "It makes no difference", "Always steady")
    return compared(games.mean_push(), STEADY, *plans)


def predict_teams(text):
    read(text, "three of the six places. How many different sets")
    return str(len(SETS))


def predict_crab(text):
    return f"{ROLLS.count(read(text, 'A total of # catches a crab… on one roll?'))} in {len(ROLLS)}"


def predict_data(text):
    read(text, "rows 40 squares. How many rolls will most crews need?")
    within = games.finish_within
    bands = ((10, 14), (15, 18), (19, 22))
    return only(f"{low} to {high}" for low, high in bands if within(high) - within(low - 1) > 0.5)


def predict_averages(text):
    read(text, "40 ÷ their number of rolls. What will the mean of their answers be?")
    within = games.finish_within
    rate = sum((within(n) - within(n - 1)) * Fraction(COURSE, n) for n in range(1, 41))
    assert 1 - within(40) < 1e-6 < abs(rate - 2) < 0.1  # slower crews cannot tip it
    return compared(rate, 2, "A little under 2", "Exactly 2", "A little over 2")


def predict_risk(text):
    read(text, "five races. About how often does the steady runner have the better total?")
    return f"1 time in {round(1 / games.steady_has_lower_total())}"


def predict_strategy(text):
    read(text, "your rival always pushes. From what lead should you climb steadily?")
    leads = range(0, 80, 10)
    safe = [n for n in leads if games.last_hill(n, "steady") > games.last_hill(n, "push")]
    assert safe == [n for n in leads if n >= safe[0]]
    return f"{safe[0]} s"


def predict_invent(text):
    high = read(text, "a total of # now leaves you out of breath too. Which plan is better")
    plans = ("Push is still better", "They are equal", "Steady is better")
    return compared(games.mean_push(high=high), STEADY, *plans)


@pytest.mark.parametrize("topic", TOPICS)
def test_a_prediction(topic):
    question, options, right = TOPICS[topic].prediction
    assert right == globals()[f"predict_{topic}"](question)
    assert list(options).count(right) == 1


def test_a_chart_beside_a_question_is_the_one_in_its_words():
    def mean_of(sketch):
        _, dice, rows, *_ = sketch[2][-1]
        totals = ROLLS if dice == 2 else games.FACES
        return mean(only(row[3] for row in rows if row[0] <= total <= row[1]) for total in totals)

    for question in [*drawn("push", "new_penalty"), *drawn("push", "mean_of_mud")]:
        assert mean_of(question.sketch) == value(question.answer)
    for kind in ("you_push", "rival_pushes", "hold_the_lead", "come_from_behind"):
        for question in drawn("strategy", kind):
            _, _, high, penalty, gain, _ = numbers(question.text)
            assert mean_of(question.sketch) == games.mean_push(
                high=high, penalty=penalty, gain=gain
            )
