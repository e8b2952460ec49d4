"""The grammar of answers, on questions whose answers are written out here."""

from fractions import Fraction
from random import Random

import pytest
from asked import kinds_of
from hypothesis import given
from hypothesis import strategies as st

from dicelab.questions.distance import distance
from dicelab.questions.judge import judge
from dicelab.questions.question import Question
from dicelab.questions.stopwatch import new_time
from dicelab.topics import TOPICS
from dicelab.topics.data.story import read_your_chart
from dicelab.words.wording import about, percent, ways_in

KINDS = {f"{name}-{kind.name}": kind for name in TOPICS for kind in kinds_of(name)}
QUESTIONS = {
    "10 in 36": Question("", "10 in 36", "chance"),
    "30 in 36": Question("What is your chance of winning?", "30 in 36", "chance"),
    "109/144": Question("", "109/144", "chance"),
    "2/3": Question("", "2/3", "chance"),
    "exactly 1/81": Question("", "1/81", "chance", exact=True),
    "35/9 s": Question("", "35/9", "s"),
    "110/9 s": Question("", "110/9", "s"),
    "120 s": Question("How many seconds do you lose overall?", "120", "s"),
    "1,760 s": Question("", "1,760", "s"),
    "80 s": Question("Otter and Heron finish. How many seconds faster is Otter?", "80", "s"),
    "−10 s": Question("", "−10", "s"),
    "1,810 s from 30:10": Question("", "1,810", "s", exact=True, convert=True),
    "30:30": new_time(1800, 30, ""),
    "33:10": Question("", "33:10", "time"),
    "30:24 from 30.4": Question("", "30:24", "time", convert=True),
    "650 m": distance(13, "", 40),
    "200 m": distance(4, "", 40),
    "1,650 m": Question("It has gone 7 squares. How many metres are still to go?", "1,650", "m"),
    "1.35 km": Question("", "1.35", "km", exact=True, convert=True),
    "2.05 squares": Question("", "43/21", "squares", places=2),
    "12.5": Question("", "12.5", ""),
    "5": Question("", "5", ""),
    "15 ways": Question("How many of the 36 rolls is that?", "15", "ways"),
    "23 rolls": Question("Seven crews row. What is the median?", "23", "rolls"),
    "Oak": Question("", "Oak", "choice", choices=("Oak", "Ash")),
    "Push": Question("Otter loses 40 s. Which?", "Push", "choice", choices=("Push", "Steady")),
    "Same": Question("", "Same", "choice", choices=("Higher", "Lower", "Same")),
}
# For each question and verdict, what was typed, with | between answers.
TYPED = {
    ("10 in 36", "right"): "10/36|5/18|10 in 36|10 out of 36|28%|0.28|0,28| 27.8 % |.278|"
    "ten in thirty-six|10 in 36 (5/18, 28%)|27.78 per cent|a 10 in 36 chance|five eighteenths|"
    "P(2 to 5) = 10/36|1 - 26/36|10 rolls out of the 36|10 over 36|0.27777777|0.2777...|27,8%",
    ("10 in 36", "again"): "0.3|27%|28|ten|1/0|3 in 0|__import__('os')|10:36|10 to 36|28 m|0.30",
    ("10 in 36", "wrong"): "26/36|36/10|30%|0|26/36 = 72%|half",
    ("30 in 36", "right"): "5/6 = 83%|83.00%|30/36 = 5/6|30 out of 36 rolls|5/6 (83%)|0.83...|"
    "0.83…|83.3 recurring %|30/36,5/6|5/6 or 0.83|5/6 ≈ 0.833|⅚|five sixths|it's 5 in 6|"
    "5/6 83%|5/6, about 0.8|5 in 6 chance of winning|0.8333333333333334|0.83 (2 dp)",
    ("30 in 36", "again"): "5/6 = 0.999|5/6 or 7|5/6 or 1|1/6 or 5/6|not 5/6|over 83%|83% or more|"
    "5/6 chance of losing|5/6 = 80%|>83%|5/6 against|at least 5/6|5/6 seconds|5/6 = 83",
    ("109/144", "right"): "109/144, about 76%|76%|109/144 (0.757)",
    ("2/3", "right"): "0.66...|0.6 recurring|0.67|0.6666666|two thirds|66⅔%",
    ("2/3", "again"): "0.66|0.7",
    ("exactly 1/81", "right"): "1/81|16/1296 = 1/81|1/9 × 1/9 = 1/81|1/81 = 1.2%|16 in 1,296",
    ("exactly 1/81", "again"): "1.2%|0.012",
    ("35/9 s", "right"): "3.9|3.89|35/9|3 8/9|140/36|about 3,9 s|+3.9 seconds|3.90|3.9 s a push|"
    "(400 - 260) ÷ 36 = 3.9|three point nine|3 and 8/9|3.9 s/push|35/9, about 4|mean = 3.9",
    ("35/9 s", "again"): "4|3.8|3.88|4.00|35/9 = 4.9",
    ("35/9 s", "wrong"): "−3.9|15|3.5|140|36/140",
    ("110/9 s", "right"): "110/9, about 12.22 s|12.2|12.2r",
    ("110/9 s", "again"): "110/9 = 99",
    ("120 s", "right"): "160-40=120|x = 120|160 − 40|4 x 40 - 4 x 10 = 120 s|you lose 120 seconds|"
    "120 secnds|2 min|2:00|120 s = 2 minutes|a hundred and twenty|120 (160 - 40)|120 (seconds)|"
    "I think it is 120!|Answer: 120|120 s in total|120 overall|120.00|160 take away 40 is 120",
    ("120 s", "again"): "160-40=130|160-30=120|160-30|120 m|120 kg|120 rolls|120 hours|£120|120%|"
    "it isn't 120|more than 120|twice 120|120 squared|120 or 130|120 s saved|120+|"
    "120 thousand|120 milliseconds|Answer - 120|120 or something|half of 120|120 bananas",
    ("120 s", "wrong"): "200|160 + 40 = 200|120 min|-120|1.20|twenty",
    (
        "1,760 s",
        "right",
    ): "1760|1,760|1.760|1 760|1, 760|29:20|one thousand seven hundred and sixty",
    ("1,760 s", "wrong"): "1.76|1,800",
    ("80 s", "right"): "80 seconds faster|1:20|1 min 20 s|1m20s|1 minute and 20 seconds|eighty|"
    "Otter is 80 s faster than Heron",
    ("80 s", "again"): "1.20|1.2|1.20 min|80 seconds slower|0:80",
    ("−10 s", "right"): "-10|−10|– 10 s|minus 10|negative ten|x = -10",
    ("−10 s", "wrong"): "10",
    ("1,810 s from 30:10", "right"): "1810|30:10 = 1,810 s|30 × 60 + 10 = 1810|1800 + 10",
    ("1,810 s from 30:10", "again"): "30:10|30 min 10 s",
    ("30:30", "right"): "30:30|30.30|30 min 30 s| 30 : 30 |30 minutes and 30 seconds|1830 s|30 30|"
    "30m30|30'30\"|0:30:30|30:00 + 40 s - 10 s = 30:30|29:90 = 30:30|thirty thirty|30.5 minutes|"
    "30:30 mins|30 minutes, 30 seconds|my time is now 30:30|30;30|30,30",
    ("30:30", "again"): "30.3|30.5|half past|3030|30:3|30:00 + 30 s|30:30 or 30:40|30:30 km",
    ("30:30", "wrong"): "29:90|29:30|30:03|30|30:00 - 30 = 29:30",
    ("33:10", "right"): "33:10 secs",
    ("33:10", "again"): "33:010|33.010|33:10:10|before 33:10",
    ("30:24 from 30.4", "right"): "30:24|30.4 min = 30:24",
    ("30:24 from 30.4", "again"): "30.4|30.4 minutes|1824 s",
    ("650 m", "right"): "650|650 m|650m|0.65 km|0,65km|650 metres.|６５０|13*50|600+50|"
    "13 squares = 650 m|13 × 50 m = 650 m|650 m or 0.65 km|six hundred and fifty metres",
    ("650 m", "wrong"): "13|13 squares|1,300|0.65|700|650 km",
    ("650 m", "again"): "650 s|650 cm|650 miles|650 squares|12 squares = 650 m",
    ("200 m", "again"): "200 rolls",
    ("1,650 m", "right"): "1.65 kilometers to go|1 km 650 m|2 km - 350 m|1650 left|1.650 km",
    ("1,650 m", "again"): "1,650 m gone|33 squares|1.7 km",
    ("1.35 km", "right"): "1.35|1,35|1,350|1.350 km|1350 m = 1.35 km|1350 ÷ 1000 = 1.35",
    ("1.35 km", "again"): "1.4|1350 m",
    ("2.05 squares", "right"): "2.05|43/21|2.048|2.05 squares a roll|43 ÷ 21 is about 2.05",
    ("2.05 squares", "again"): "2.0|2|2.04|2.05 rolls",
    ("12.5", "right"): "12½|twelve and a half|25% of 50 = 12.5",
    ("5", "right"): "five|5 different ways|there are 5|5 sets altogether|10/2",
    ("5", "again"): "5/36|5 in 36|5 out of 36|5 s|5th|5%",
    ("15 ways", "right"): "15 rolls|15 out of 36|15 of the 36 rolls|1+2+3+4+5 = 15",
    ("15 ways", "again"): "15 crews|15 in 36|15/36|15 out of 20",
    ("23 rolls", "right"): "23 rolls|the median is 23|twenty-three throws",
    ("23 rolls", "again"): "23 crews|23 squares|23 different crews|23 (crews)",
    ("Oak", "right"): "oak|Team Oak!|O|Oak wins|I think Oak will win|Oak beats Ash|"
    "Oak because Ash has more points",
    ("Oak", "again"): "oak or ash|not oak|?|Oak loses|Oak doesn't|anyone but Oak|Oak came last",
    ("Oak", "wrong"): "Ash|Ash beats Oak",
    ("Push", "right"): "pushing|I would push|push is better than steady|Push, as it is not as slow",
    ("Push", "again"): "don't push|dont push|never push|push is worse|avoid pushing|push loses|"
    "stop pushing|push/steady|pushover",
    ("Push", "wrong"): "climb steadily",
    ("Same", "right"): "the same as usual|it stays the same|Same, 1 in 36",
    ("Same", "again"): "not the same|same or higher|almost the same",
}
# Sentences, on the bank's own questions: a kind, its answer, and what is right and asked again.
SENTENCES = [
    (
        "time-gap",
        "60",
        "a minute|Heron is 60 seconds slower|Otter wins by 60|Q2: 60|the answer to this one is 60",
        "Heron is 60 seconds faster|Heron wins by 60|Otter is 60 s behind|nearly 60|60 and a bit|"
        "Otter takes 60 seconds longer|anything but 60|60 is too high|60 is incorrect",
    ),
    ("time-faster", "29:20", "29 minuets 20 secounds|1) 29:20", "29:20 metres"),
    ("push-add_up_pushes", "60", "I lose 60 s", "I gain 60 seconds|60 s better|60 per hill"),
    ("push-saved_in_a_season", "1,760", "pushing saves 1760 s", "steady saves 1760 s"),
    (
        "push-chance_of_strong_climb",
        "10 in 36",
        "10/36ths|10 out 36|10/36 chances|10/36 = 0.3|nearly 28%",
        "10/36 to fail|10/36 maybe more|10/36 of a percent|10/36 = 0.2",
    ),
    ("metres-metres_to_go", "300", "300 m left", "300 m so far|300 m done"),
    ("teams-score", "10", "10 points", "10th|10th place"),
    ("teams-other_score", "6", "the other team scores 6", "my team scores 6"),
    ("data-range_of_list", "4", "the range is 4", "the mode is 4"),
    ("data-mean_from_chart", "476/23", "20.7|20.70", "20.69"),
    ("averages-whole_race", "40/17", "2.35 squares per roll", "2.35 squares per second"),
    ("strategy-new_lead", "60", "I lead by 60|my rival is 60 s behind", "my rival leads by 60"),
    ("invent-covered_twice", "10", "10 is covered twice", "twice 10"),
    (
        "teams-who_wins",
        "Oak",
        "team oak wins the race|Oak came first|Oak by 1 point|Oak has the lowest score|"
        "1+4+5=10 so Oak|Oak wins, Ash loses",
        "Oak so Ash wins|Oak because they lose|Oak is runner up|Oak, so the other team wins",
    ),
    (
        "risk-one_bad_result",
        "Push",
        "Otter should push|its push|push becuase its quicker|push - lower average|push, not steady|"
        "push because you lose less time|push because you lose 10 with steady",
        "push because steady is better|push because it is worse|shouldnt push|push half the time",
    ),
    (
        "crab-is_it_due",
        "Same",
        "its still the same|equal|The same, dice have no memory|same as any other roll",
        "same because it gets higher|the same but a bit more|unequal",
    ),
]


@pytest.mark.parametrize(("kind", "answer", "right", "again"), SENTENCES)
def test_the_words_round_an_answer_must_agree_with_it(kind, answer, right, again):
    question = next(q for q in map(KINDS[kind].question, range(1, 999)) if q.answer == answer)
    wanted = dict.fromkeys(right.split("|"), "right") | dict.fromkeys(again.split("|"), "again")
    assert {text: judge(question, text).state for text in wanted} == wanted


@pytest.mark.parametrize(("question", "state"), TYPED)
def test_answers_as_children_type_them(question, state):
    verdicts = {
        text: judge(QUESTIONS[question], text) for text in TYPED[question, state].split("|")
    }
    assert {text: each for text, each in verdicts.items() if each.state != state} == {}


@pytest.mark.parametrize(
    ("question", "typed", "reply"),
    [
        (new_time(1800, -10, ""), "29:90", "A minute has 60 seconds, not 100."),
        (new_time(1840, 30, ""), "30:40 + 30 = 30:70", "one whole minute"),
        (QUESTIONS["exactly 1/81"], "1.2%", "wants the exact answer"),
        (QUESTIONS["110/9 s"], "110/9 = 99", "do not agree"),
        (QUESTIONS["23 rolls"], "23 crews", "in rolls"),
        (QUESTIONS["120 s"], "121", "too high"),
        (QUESTIONS["120 s"], "119", "too low"),
        (QUESTIONS["33:10"], "33:20", "too high"),
        (QUESTIONS["10 in 36"], "1/4", "too low"),
        (QUESTIONS["650 m"], "1300 m", "not 100 m"),
        (QUESTIONS["650 m"], "1.3 km", "not 100 m"),
        (QUESTIONS["35/9 s"], " ", "Type your answer first"),
    ],
)
def test_replies(question, typed, reply):
    assert reply in judge(question, typed).reply


def test_a_comma_that_could_be_the_known_mistake_is_asked_about():
    question = next(
        q for q in map(KINDS["metres-kilometres_to_go"].question, range(99)) if q.answer == "1.45"
    )
    assert [judge(question, text).state for text in ("1,450", "1.450", "1450")] == [
        "again",
        "right",
        "wrong",
    ]


@pytest.mark.parametrize("name", KINDS)
def test_every_form_that_dicelab_prints_is_accepted_and_no_mistake_is(name):
    for question in map(KINDS[name].question, range(40)):
        forms = [
            question.answer,
            question.answer if question.unit == "list" else question.brief(),  # "20 sets"
            question.shown(),
            f"Answer: {question.shown()}.",
        ]
        if question.unit == "chance":
            ways, total = map(int, question.answer.replace(" in ", "/").split("/"))
            chance = Fraction(ways, total)
            forms += [ways_in(ways, total)] * (chance > 0.005) + [f"{chance}, {percent(chance, 2)}"]
        elif "/" in question.answer and not question.places and question.unit != "fill-in":
            forms.append(about(Fraction(question.answer)))
        assert [form for form in forms if judge(question, form).state != "right"] == []
        for mistake, _ in question.mistakes:
            for form in (mistake, question.brief(mistake), question.shown(mistake)):
                assert judge(question, form).state != "right", (question.text, form)


def test_no_mistake_equals_the_answer_in_a_classs_own_results():
    random, reported = Random(1), [18, 19, 20, 21, 20, 20, 20, 22, 20, 19, 21]
    assert judge(read_your_chart(reported)[-1], "4").state == "right"
    for _ in range(300):
        crews = random.choices(range(17, 24), [1, 2, 4, 5, 4, 2, 1], k=random.randint(1, 60))
        for question in read_your_chart(crews):
            assert judge(question, question.shown()).state == "right"
            assert question.answer not in dict(question.mistakes)
            assert all(
                judge(question, text).misconception == why for text, why in question.mistakes
            )


def test_a_key_gives_the_form_that_the_question_asks_for():
    question = QUESTIONS["2.05 squares"]
    assert (question.brief(), question.shown()) == ("2.05", "2.05 squares")
    assert Question("", "1", "ways").shown() == "1 way"


WORDS = (
    "one half hundred thousand point in of out or min s km % x + - / ( ) = , . : ... 0 7 30".split()
)


@given(st.text() | st.lists(st.sampled_from([*WORDS, " ", " "]), max_size=40).map("".join))
def test_any_text_gets_a_reply(text):
    assert all(judge(question, text).reply for question in QUESTIONS.values())
