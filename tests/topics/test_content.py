"""What the lessons show and say: charts, replies, units, rounding and secrets."""

import re
from itertools import combinations

import nbformat
import pytest
from asked import KINDS, drawn, kinds_of
from bs4 import BeautifulSoup
from driver import ROOT, Driver

from dicelab.pictures.tally import bar_chart, hundred_dots, paired_bars
from dicelab.questions.judge import judge
from dicelab.sheets.setting import set_homework
from dicelab.topics import TOPICS
from dicelab.widgets import EVERY_LESSON, Lesson, page

HILL, NEW = ["Hill, steady", "Hill, push"], ["New hill, steady", "New hill, push"]
CHARTS_SHOWN = {
    ("push", "core"): [[], ["Deep mud"], ["New hill, push"], HILL],
    ("push", "extension"): [HILL],
    ("strategy", "support"): [HILL, HILL, HILL, [], NEW],
    ("strategy", "core"): [HILL, NEW, HILL, NEW, HILL],
    ("strategy", "extension"): [HILL, HILL, HILL, NEW, []],
    ("crab", "core"): [["Stroke"]] * 3,
    ("metres", "extension"): [["Stroke"]] * 2,
    ("invent", "support"): [[]] * 2,
    ("invent", "core"): [[]] * 3,
    ("invent", "extension"): [[]] * 2,
}
# A lesson's findings, as it words them.
SECRETS = {
    "time": r"29:40|32:50|32:90",
    "metres": r"1,350",
    "push": r"3\.9|35/9|stop paying|still pays",
    "teams": r"\b20\b|never be equal",
    "crab": r"1 in 36|1 in 11",
    "data": r"19 to 22|80%",
    "averages": r"little (less|under)|1\.98",
    "risk": r"25(\.5)?%|fooled|misled",
    "strategy": r"lead of 40|should still climb|second helps",
    "invent": r"Steady is better|10\.8",
}


def alt(picture):
    return BeautifulSoup(picture, "html.parser").svg["aria-label"]


def step(topic, title):
    return next(each for each in TOPICS[topic].steps if each.title == title)


@pytest.mark.parametrize(("topic", "level"), CHARTS_SHOWN)
def test_practice_shows_only_the_charts_that_a_question_is_about(topic, level):
    practise = Driver(Lesson(topic, seed=1).show("practise"))
    if level != "core":
        practise.press(level.title())
    for titles in CHARTS_SHOWN[topic, level]:
        assert [
            each.contents[0] for each in practise.page.select(".chart:not(details *) caption")
        ] == titles
        practise.press("Skip")


def test_on_paper_a_question_says_when_it_is_not_about_the_charts_at_the_top():
    for topic, kind in KINDS:
        for question in drawn(topic, kind) if topic in ("push", "strategy") else ():
            if re.search(r"total\w* from 2 to", question.text):  # It gives a chart's rows.
                assert "its own chart" in question.text, kind
    assert set_homework("invent").charts == []


@pytest.mark.parametrize("topic", TOPICS)
def test_nothing_gives_the_answer_away_before_the_reveal(topic):
    lesson = Lesson(topic, seed=1)
    shown = {name: Driver(lesson.show(name)) for name in EVERY_LESSON | TOPICS[topic].panels}
    del shown["predict"], shown["worksheet"]  # One offers the answer, and one is the teacher's.
    cells = nbformat.read(ROOT / "lessons" / f"{topic}.ipynb", 4).cells
    prose = " ".join(cell.source for cell in cells if cell.cell_type == "markdown")
    words = [prose.partition("## Code lab")[0], *(each.text for each in shown.values())]
    stills = (cell for cell in cells if re.match(r'lesson.show\("(?!predict)', cell.source))
    words += [cell.outputs[0].data["text/plain"] for cell in stills]
    assert not re.search(SECRETS[topic], " ".join(words))
    assert shown["exit"].text == "This opens with the reveal. Open it now"
    shown["reveal"].press("Reveal without a guess")
    assert TOPICS[topic].exit.text in shown["exit"].text


def test_the_teams_reveal_lists_all_twenty_sets_in_order():
    listing = step("teams", "List them in order")
    drawn_sets = re.findall(r">(\d), (\d), (\d)<", listing.picture)
    assert drawn_sets == re.findall(r"(\d), (\d), (\d)", alt(listing.picture))
    assert drawn_sets == list(combinations("123456", 3))
    assert re.findall(r"move the (\w+) place up", listing.text) == ["last", "middle", "first"]


def test_rounding_never_makes_a_chance_certain_or_impossible():
    texts = [question.text for question in drawn("strategy", "read_the_chances")]
    assert any("70 s, pushing wins 97% of the time and steady wins over 99%" in t for t in texts)
    assert "70, Steady: 99.83%" in alt(step("strategy", "The exact answer").picture)
    assert "Rare, but possible: 28:50" in alt(step("risk", "Spread").picture)
    assert "33:00, 33:10." in alt(step("risk", "Spread").picture)
    heights = {"a": 99.9999, "b": 100, "c": 0.001}
    assert "a: over 99.99%, b: 100%, c: 0.001%" in alt(bar_chart(heights, "", "", unit="%"))
    assert "A: 0.2%; 0, B: over" in alt(paired_bars({"0": [0.2, 99.9999]}, "AB", "", ""))
    assert [alt(hundred_dots(share, "dots:")) for share in (0, 0.05, 25.48, 99.9)] == [
        f"Of 100 dots: {count}" for count in ("about 0", "fewer than 1", "about 25", "more than 99")
    ]
    assert hundred_dots(0.05, "").count("h.01") == hundred_dots(0, "").count("h.01") + 1


@pytest.mark.parametrize(
    ("topic", "kind", "words", "typed", "reply"),
    [
        ("teams", "other_score", "scores 12", "12", "your own team's score"),
        ("teams", "score", "1st, 2nd and 4th", "14", "the other team's score"),
        ("teams", "other_races", "4 runners race, and 2", "12", "The same places in another order"),
        ("push", "where_pushing_stops_paying", "costs 20 s", "46", "can cost more"),
        ("averages", "missing_stroke", "mean of 2", "10", "take away the four"),
        ("strategy", "new_lead", "lead by 50 s", "70", "seconds that your rival saves"),
        ("invent", "covered_twice", "2 to 4, 5 to 8", "4", "the next row starts after it"),
        (
            "invent",
            "fair_reward",
            "10 s. On a new push chart, totals from 2 to 4 cost 110",
            "34",
            "Take steady's cost away",
        ),
    ],
)
def test_a_reply_fits_its_question(topic, kind, words, typed, reply):
    question = next(each for each in drawn(topic, kind) if words in each.text)
    assert reply in judge(question, typed).reply


def test_a_count_says_what_it_counts():
    bare = {kind for topic, kind in KINDS if not drawn(topic, kind)[0].unit}
    assert bare == {"draw_the_chart", "covered_twice"}


@pytest.mark.parametrize(
    ("topic", "kind", "effects"),
    [
        ("crab", "chance_of_a_stroke", ["1 square", "3 squares"]),
        ("strategy", "you_push", ["+40 s", "−10 s"]),
    ],
)
def test_a_questions_own_chart_keeps_its_unit(topic, kind, effects):
    (question,) = [each.question(1) for each in kinds_of(topic) if each.name == kind]
    cells = {cell.text for cell in Driver(page(question)).page.select(".chart td")}
    assert set(effects) <= cells
