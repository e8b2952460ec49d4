"""Every sum that dicelab shows its working for is true."""

import re

import pytest
from asked import KINDS, drawn, outside_the_bank
from driver import Driver
from sums import VALUE, check_sums, rounds_to, value

from dicelab import CrossCountry
from dicelab.questions.kinds import LEVELS
from dicelab.teacher.pack import sections
from dicelab.topics import TOPICS
from dicelab.topics.hill import Hill
from dicelab.topics.push.story import sum_so_far
from dicelab.widgets import Lesson

TRUE = {
    "10 × 40 − 26 × 10 = 400 − 260 = 140 s": 2,
    "Push: 2 × (10 × 40 − 26 × 10) = 280 s": 1,
    "30:50 + 10 s = 31:00, then 31:00 − 20 s = 30:40": 2,
    "140 ÷ 36 = 35/9, about 3.9 s": 2,
    "−10 + 1×4 = −6": 1,
    "25% of 1,200 is 300.": 1,
    "1,350 m = 1.35 km, as 1,350 ÷ 1,000 = 1.35 km": 2,
    "From 29:40 to 31:10 is 90 s.": 1,
    "5 in 36 = 5/36": 1,
    "Work out 13 × 50.": 0,
}
FALSE = [
    *("3 × 40 = 130", "3 × 40 = 120 = 121", "(2 + 3) × 4 = 14", "2 + 3 × 4 = 20", "2 ÷ 3 = 0.67"),
    *("30:50 + 20 s = 30:70", "30:00 − 10 s = 30:10", "140 ÷ 36 is about 3.8", "25% of 12 is 4"),
    *("1,350 m = 13.5 km", "30.4 minutes = 30:40", "5/36, about 15%", "3% is more than 4%"),
]
UNREADABLE = [
    "3 × four = 12",
    "3 × 4 is about a dozen",
    "3 × 4 makes 12",
    "3 * 4 = 4",
    "3 × 4 is twelve",
]


def test_the_reader_of_sums():
    assert {text: check_sums(text) for text in TRUE} == TRUE
    for texts, why in ((FALSE, "False|not a time"), (UNREADABLE, "Cannot read")):
        for text in texts:
            with pytest.raises(AssertionError, match=why):
                check_sums(text)


def sums_of(question):
    """A hint may leave a ? for the answer."""
    hints = [re.sub(r"(?<= )\?", question.answer, hint) for hint in question.hints]
    replies = [why.reply for _, why in question.mistakes]
    return sum(map(check_sums, [*question.working, *hints, *replies]))


def ends_in_its_answer(question):
    last, whole = question.working[-1], " ".join(question.working)
    if question.unit == "fill-in":
        return all(part.lower() in whole.lower() for part in question.parts())
    if question.unit == "order":
        return last.rstrip(".").endswith(question.answer.replace(" ", ", "))
    if question.unit == "list":
        return str(len(question.parts()) + sum(map(len, question.frame))) in last
    if question.choices:
        any_case = re.I * (len(question.answer) > 1)  # or "a" would be line A
        named = re.findall(rf"\b(?:{'|'.join(question.choices)})", last, any_case)
        return named[-1].lower() == question.answer.lower()
    *_, end = re.finditer(rf"(about )?({VALUE})", last)
    exact = value(question.answer)
    return rounds_to(exact, end[2]) if end[1] else exact == value(end[2])


@pytest.mark.parametrize(("topic", "kind"), KINDS)
def test_a_working_is_true_and_ends_in_its_answer(topic, kind):
    for question in drawn(topic, kind):
        sums_of(question)
        assert ends_in_its_answer(question), question


@pytest.mark.parametrize("topic", TOPICS)
def test_the_sums_in_good_explanations(topic):
    for level in LEVELS:
        for seed in range(30):
            check_sums(TOPICS[topic].explain(level).question(seed).answer)


def test_most_kinds_show_sums():
    counts = [sums_of(drawn(topic, kind)[0]) for topic, kind in KINDS]
    assert sum(map(bool, counts)) >= 50 and sum(counts) >= 90


def test_workings_outside_the_bank():
    worked = [question for question, _ in outside_the_bank() if question.working]
    assert sum(map(sums_of, worked)) >= 100
    assert all(map(ends_in_its_answer, worked))


def test_reveals_notes_and_model_answers():
    reveals, notes, models = [sum_so_far(Hill(CrossCountry()), 4)], [], []
    for topic in TOPICS:
        reveals += [words for step in TOPICS[topic].steps for words in (step.text, step.sum)]
        notes += [words for section in sections(TOPICS[topic]) for _, words in section.rows]
        models.append(TOPICS[topic].exit.answer)
    # The notes set one equation, whose root is the penalty that makes the plans equal.
    notes = [re.sub(r"(?<=\d)p\b", " × 62", words) for words in notes]
    counts = [sum(map(check_sums, texts)) for texts in (reveals, notes, models)]
    assert counts[0] >= 20 and min(counts) >= 3, counts


def test_the_sum_under_the_penalty_slider():
    penalty = Driver(Lesson("push").show("penalty")).press("Open it now")
    for seconds in range(30, 91):
        written = penalty.fill("penalty", seconds).page.select_one(".sum").text
        assert check_sums(written.replace("\xa0", " ")) == 1
