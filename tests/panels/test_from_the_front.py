"""The vote, the quiz, the three levels and the prompts."""

import re
from collections import Counter

import pytest
from driver import Driver
from visit import Visit

from dicelab import Question, Topic
from dicelab.panels import vote
from dicelab.panels.facts import facts_of, recall
from dicelab.topics import TOPICS
from dicelab.widgets import Lesson

CLASS = {"class_name": "7A"}


def taught(topic, *panels, storage=None, **options):
    return Visit(topic, storage, panels=["my work", *panels], around=CLASS, **options)


def opened(topic, name, seed=1):
    return Driver(Lesson(topic, seed=seed).show(name)).press("Open it now")


def crowds(panel):
    """How many pupils are drawn in colour over each option."""
    columns = panel.page.select(".crowd")
    return [sum(it["fill"] != "#d9d3c3" for it in each.select(".pupil")) for each in columns]


def test_a_vote_is_drawn_met_again_and_taken_twice():
    visit = taught("teams", "predict", "reveal")
    predict, reveal = visit["predict"], visit["reveal"]
    predict.fill("first vote 6", 12).fill("first vote 20", " 4 ").press(*["One more for 120"] * 3)
    predict.press("One fewer for 6")
    assert crowds(predict) == [11, 0, 4, 3] and predict.reply == "18 hands counted."
    assert re.findall(r"First vote: (\d+)", reveal.text) == ["11", "0", "4", "3"]
    assert not reveal.page.select(".right") and "The answer" not in reveal.text
    reveal.fill("second vote 20", 15).fill("second vote 6", 2).press("Reveal the answer")
    for panel in (reveal, taught("teams", "reveal", storage=visit.storage)["reveal"]):
        assert "At first, 4 of 18 chose it. In the second vote, 15 of 17 chose it." in panel.text
        assert panel.page.select_one(".crowd.right b").text == "20"
        assert crowds(panel) == [2, 0, 15, 0]
    assert "Step 1 of 4" in reveal.press("Next step").text
    assert "Vote again" in reveal.press("Back", "Back").text and not visit.lesson._room.revealed


@pytest.mark.parametrize("typed", ["lots", "-1", "100", "2.5"])
def test_a_count_that_cannot_be_read_is_kept_and_explained(typed):
    predict = taught("teams", "predict")["predict"].fill("first vote 10", typed)
    assert predict.reply.startswith("The count for “10”") and "0 to 99" in predict.reply
    assert crowds(predict) == [0] * 4 and predict.page.select("input")[1]["value"] == typed


def test_a_view_reads_each_count_once(monkeypatch):
    predict = taught("teams", "predict")["predict"].fill("first vote 6", 12)
    read, parse = [], vote.parse_whole
    monkeypatch.setattr(vote, "parse_whole", lambda *it: read.append(it[0]) or parse(*it))
    predict.widget.screen.frame()
    assert read == ["12", "0", "0", "0"]


def test_with_no_vote_a_class_goes_straight_to_the_steps():
    assert "Step 1 of 5" in taught("push", "reveal")["reveal"].press("Reveal the answer").text


def test_a_notebook_can_count_hands_too():
    lesson = Lesson("time")
    predict, reveal = Driver(lesson.show("predict")), Driver(lesson.show("reveal"))
    predict.press("Count hands", "One more for 29:80")
    assert "0 of 1 chose it" in reveal.press("Reveal the answer").text


def test_the_reveal_builds():
    reveal = Driver(Lesson("metres").show("reveal")).press("Reveal without a guess")
    steps = reveal.press("Next step", "Next step").page.select(".built li")
    assert [each.text for each in steps[:2]] == ["Squares into metres", "Gone and to go"]
    assert len(steps) == 3 and "17 − 13" in steps[2].text and "Kilometres" not in reveal.text


def options(quiz):
    return [each.text for each in quiz.page.select(".letters .lettered b")]


def test_a_wrong_letter_shows_the_thought_and_the_step_that_treats_it():
    quiz = opened("metres", "quiz")
    squares = int(re.search(r"gone (\d+) squares", quiz.page.select_one(".ask").text)[1])
    shown = options(quiz)
    assert "✓" not in quiz.text and len(shown) == 4
    quiz.send(f"tap {shown.index(f'{100 * squares:,} m')}")
    assert "you may think that a square is 100 m." in quiz.text
    assert "Step 1: Squares into metres" in quiz.text and "✓" not in quiz.text
    quiz.press("Back to the question", "Show the answer")
    right = shown.index(f"{50 * squares:,} m")
    assert f"{'ABCD'[right]} is right." in quiz.text
    assert quiz.page.select(".letters button")[right].text.endswith("✓")


def test_back_undoes_each_press_in_the_quiz():
    quiz = opened("push", "quiz")
    seen = [
        quiz.text,
        *(quiz.press(it).text for it in ("Show the answer", "Next question", "Show the answer")),
    ]
    assert [quiz.press("Back").text for _ in range(3)] == seen[-2::-1]


@pytest.mark.parametrize(
    ("name", "presses"),
    [("quiz", ["Show the answer", "Next question"]), ("levels", ["New questions"])],
)
def test_the_questions_follow_their_number_however_it_is_set(name, presses):
    ahead, behind = opened("push", name).press(*presses), opened("push", name)
    assert behind.text != ahead.text
    recall(behind.panel.inside, facts_of(ahead.panel.inside))
    assert behind.send("typing").text == ahead.text


def test_the_right_letter_is_any_letter():
    quiz, letters = opened("time", "quiz"), Counter()
    for number in range(60):
        letters[re.search(r"([A-D]) is right", quiz.press("Show the answer").text)[1]] += 1
        quiz.press("More questions" if number % 4 == 3 else "Next question")
    assert len(letters) == 4 and max(letters.values()) < 30


def test_a_teachers_own_questions_make_a_quiz():
    double = Question("Chance of a double?", "6 in 36", mistakes={"1 in 36": "Any double will do."})
    quiz = opened(Topic("Doubles", questions=[Question("2 + 2?", 4), double]), "quiz")
    assert sorted(options(quiz)) == ["1 in 36", "6 in 36"] and "Question 1 of 1" in quiz.text
    assert "Any double will do." in quiz.send(f"tap {options(quiz).index('1 in 36')}").text
    assert "mistakes=" in opened(Topic("Sums", questions=[Question("2 + 2?", 4)]), "quiz").text


def test_three_levels_are_uncovered_one_at_a_time():
    levels = opened("teams", "levels")
    columns = levels.page.select(".level")
    assert [each.p.text for each in columns] == ["Support", "Core", "Extension"]
    asked = columns[0].select("p")[1].text
    score = sum(map(int, re.findall(r"(\d)(?:st|nd|rd|th)", asked)))
    assert not levels.page.select(".uncovered")
    assert [it.text for it in levels.send("uncover_next").page.select(".uncovered")] == [
        f"{score} points"
    ]
    for count in range(2, 7):
        assert len(levels.send("uncover_next").page.select(".uncovered")) == count
    assert not levels.page.select("[data-onward]")
    assert len(levels.press("Back").page.select(".uncovered")) == 5
    assert not levels.press("New questions").page.select(".uncovered") and asked not in levels.text


def test_an_answer_for_several_boxes_is_uncovered_in_them():
    levels = opened("data", "levels")
    for _ in range(5):
        if "Put them in order" not in levels.text:
            levels.press("New questions")
    rolls = sorted(re.findall(r"\d+", levels.page.select(".support p")[1].text), key=int)
    assert not levels.page.select(".gap.filled")
    boxes = levels.press("Support answer").page.select(".gap.filled")
    assert [box.text for box in boxes] == [*rolls[1:4], rolls[2]]


@pytest.mark.parametrize("topic", TOPICS)
def test_every_level_has_questions_that_suit_a_column(topic):
    levels = opened(topic, "levels")
    for _ in range(3):
        assert len(levels.page.select(".level")) == 3 and not levels.page.select(".level svg")
        levels.press("New questions")


def test_prompts_wait_to_be_asked_for_and_follow_the_panels():
    visit = taught("push", "scene", "predict", "count", "reveal", "penalty", "quiz", "exit")
    assert visit.keeper.prompts == {}
    visit.tell(prompts=True)
    minutes = {name: it["plan"][0][0] for name, it in visit.keeper.prompts.items() if it["plan"]}
    assert list(minutes.values()) == [
        f"Minutes {span}"
        for span in ("0 to 4", "4 to 8", "8 to 25", "25 to 35", "25 to 35", "35 to 45", "45 to 50")
    ]
    assert visit.keeper.prompts["predict"]["now"][0][1] == "Always push"
    assert visit.keeper.prompts["quiz"]["now"] == []
    visit["reveal"].press("Reveal the answer")
    assert visit.keeper.prompts["reveal"]["now"][0][0] == "Next: Add up 36 typical pushes"
    assert [words for _, words in visit.keeper.prompts["quiz"]["now"]].count("Right.") == 1
    assert not any("Minutes" in panel.text for panel in visit.panels.values())


def test_practice_keeps_the_twenty_sets_back_until_the_reveal():
    for level in ("Core", "Extension"):
        practise = Driver(Lesson("teams", seed=3).show("practise")).press(level)
        for _ in range(6):
            assert not re.search(r"in 20\b", practise.panel.now.asking.question.answer)
            practise.press("Skip")
