"""Each lesson's panels, driven through their controls."""

import pytest
from driver import Driver, pdf_pages

from dicelab.games.cross_country.teams import place_sets
from dicelab.panels.screen import FAULT
from dicelab.topics import TOPICS
from dicelab.widgets import Lesson
from dicelab.words.wording import ordinal


def panels(topic, *names):
    lesson = Lesson(topic, seed=1)
    return [Driver(lesson.show(name)) for name in names]


@pytest.mark.parametrize("topic", TOPICS)
def test_a_guess_is_met_again_at_the_reveal(topic):
    predict, reveal = panels(topic, "predict", "reveal")
    guess = predict.page.button.text
    predict.press(guess)
    assert "The answer" not in reveal.text
    assert f"{guess} The answer" in reveal.press("Reveal the answer").text
    assert predict.button(guess).has_attr("aria-disabled")
    assert "Step 3 of" in reveal.press("Next step", "Next step").text


def test_practice_feedback_and_hints():
    (practise,) = panels("time", "practise")
    question = practise.panel.now.asking.question
    assert "minutes and seconds" in practise.answer("dunno").reply
    wrong, why = question.mistakes[0]
    assert practise.answer(wrong).reply == why.reply
    assert practise.press("Hint", "Another hint").reply.startswith("Hint 2")
    assert question.working[0] in practise.press("Show me").text


@pytest.mark.parametrize(
    ("topic", "level", "low", "high"),
    [
        ("metres", "Core", "1", "9999"),
        ("time", "Core", "20:00", "40:00"),
        ("crab", "Core", "1/1000", "999/1000"),
    ],
)
def test_an_unforeseen_answer_is_too_high_or_too_low(topic, level, low, high):
    (practise,) = panels(topic, "practise")
    practise.press(level)
    assert "too low" in practise.answer(low).reply
    assert "too high" in practise.answer(high).reply


def test_the_exit_question_waits_for_an_attempt():
    (leaving,) = panels("teams", "exit")
    leaving.press("Open it now")
    assert "21" not in leaving.press("Compare with a good answer").reply
    assert "21" in leaving.press("Compare with a good answer").reply


def test_a_fault_is_a_plain_message_on_the_page_and_a_failure_here(monkeypatch):
    (watch,) = panels("time", "stopwatch")
    sent = []
    watch.widget.send = lambda message, _=(): sent.append(message)
    monkeypatch.setattr("dicelab.topics.time.panels.explain_jump", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        watch.press("+40 s Out of breath")
    assert sent == [{"fault": FAULT}, {"done": True}]


def test_only_offered_actions_run():
    (watch,) = panels("time", "stopwatch")
    before = watch.text
    assert watch.send("jump 999").send("__init__").send("keep -1").text == before


def test_stopwatch():
    (watch,) = panels("time", "stopwatch")
    assert (
        "30:00 + 40 s − 10 s = 30:30"
        in watch.press("+40 s Out of breath", "−10 s Strong climb").text
    )
    assert (
        "30:30 + 30 s = 31:00, then 31:00 + 10 s = 31:10"
        in watch.press("+40 s Out of breath").reply
    )
    assert "31:10" not in watch.press("Undo").text


def test_course():
    (course,) = panels("metres", "course")
    course.fill("Otter", 13).fill("Heron", 17)
    assert "gone 13 650 m Otter has to go 27 1,350 m Gap to Heron 4 200 m" in course.text
    assert "1.35 km" in course.press("Kilometres").text
    assert "1.35" not in course.press("Hide answers").text


def test_building_the_mean_of_a_push():
    count, roll, penalty = panels("push", "count", "roll", "penalty")
    assert "3.9" not in count.text + roll.text + penalty.text
    assert "not equally likely" in count.answer(4).reply
    count.answer(10).answer(26).answer(140).answer("3.9")
    assert "(10 × 40 − 26 × 10) ÷ 36 = 140 ÷ 36 ≈ 3.9 s" in count.text
    assert "Exact mean: 3.9 s" in roll.text
    roll.press(*["Push 1,000"] * 10)
    assert "each step along is 10 times as many" in roll.text
    assert 3 < float(roll.reply.split()[-2]) < 5
    penalty.press("Open it now").fill("penalty", 61)
    assert [penalty.reply, *(penalty.press("1 s more").reply for _ in range(2))] == [
        "Pushing still pays.",
        "You found it! The plans are exactly equal.",
        "Now steady is better.",
    ]


def test_collecting_all_the_sets():
    (teams,) = panels("teams", "collect")
    assert "20" not in teams.text
    assert "different order" in teams.press("1st", "2nd", "3rd", "3rd", "1st", "2nd").reply
    assert "Try 1, 2 and 4" in teams.press("Hint", "Hint", "Hint").reply
    for places in place_sets()[1:]:
        teams.press(*map(ordinal, places))
    assert "all 20" in teams.reply
    assert [int(cell.text) for cell in teams.page.select("tbody td:last-child")] == [
        1,
        1,
        2,
        3,
        3,
        3,
        3,
        2,
        1,
        1,
    ]


def test_finding_ways_and_rolling():
    ways, roll, once = panels("crab", "ways", "roll", "at least once")
    assert "looking for 2" in ways.press("Blue 2, white 1: empty").reply
    assert "make 12: 1 way" in ways.press("Blue 1, white 1: empty", "Blue 6, white 6: empty").reply
    assert "Total 7 6" in ways.press("Fill the rest").text
    assert roll.press("Real dice", "2", "2", "12").reply == "3 rolls: 2 crabs and 1 sprint."
    assert "11 in 36" in once.press("Open it now").text
    assert "42.6%" in once.press("A crab").text


def test_pupils_build_the_chart_before_the_computer_does():
    results, build = panels("data", "results", "build")
    results.press("20", "23", "20")
    assert not results.page.select("svg.picture")
    assert "next crew took 20" in build.press("23").reply
    build.press("20")
    results.press("19", "Undo")
    build.press("23", "20")
    assert "20: 2, 23: 1" in results.page.select_one("svg.picture")["aria-label"]
    assert "number of crews" in build.answer(2).reply
    assert "described" in build.answer(20).answer(20).answer(3).text


def test_levelling_and_rates():
    level, results, rates = panels("averages", "level", "results", "rates")
    total = sum(level.panel.strokes)
    while "That is the mean" not in level.reply:
        level.press(level.page.button.text)
    assert f"= {total / 10:g}" in level.text
    results.press("16", "25")
    assert "Mean of the dots 2.050 All squares ÷ all rolls 1.951" in rates.text
    assert "made up" in rates.press("Add made-up crews 100").reply


def test_drawing_the_groups_again_can_be_undone():
    (split,) = panels("risk", "split")

    def groups():
        return split.page.select_one(".groups").get_text(" ")

    seen = [groups()]
    for _ in range(3):
        split.press("Draw the groups")
        seen.append(groups())
    assert len(set(seen)) == 4
    assert "number of pupils" in split.fill("class", "lots").press("Draw the groups").reply
    for earlier in seen[-2::-1]:
        split.press("Undo")
        assert groups() == earlier
    assert split.button("Undo").has_attr("aria-disabled")


def test_risk():
    split, misled, six = panels("risk", "split", "misled", "six")
    assert (
        split.fill("class", "A\nB\nC\nD\n<i>")
        .press("Draw the groups")
        .reply.startswith("3 always push, and 2")
    )
    assert "<i>" in split.text
    assert "25.5%" in misled.press("Open it now").text
    assert "1.0%" in misled.fill("pupils", 30).text
    assert "better in about 1" in misled.text
    assert "better in fewer than 1" in misled.fill("pupils", 60).text
    assert "3.6%" in six.press("Open it now", "Race 100").text


def test_strategy():
    lead, second = panels("strategy", "lead", "second")
    lead.fill("lead", 60).press("Finish the race 1,000")
    wins = lead.panel.wins
    assert 900 < wins[60, "push"] < wins[60, "steady"]
    assert "going second helps" in second.press("Open it now").reply
    assert "no difference" in second.fill("lead", 70).reply
    assert (
        "out of breath 100.0% 100.0% Either Rival: strong climb 96.0% 99.8% Steady" in second.text
    )


def test_inventing_and_playing_a_game():
    design, play = panels("invent", "design", "play")
    assert "leaves out 5" in design.fill("hill rolls 0", "2-4").reply
    assert design.button("Play this game").has_attr("aria-disabled")
    assert "Challenge met" in design.fill("hill rolls 0", "2 to 5").fill("hill effect 0", 62).reply
    design.fill("hill name 0", "#Puffed").press("Print its rules card", "Play this game")
    assert "#Puffed +62 s" in pdf_pages(design.downloads["my-rules.pdf"])[0]
    play.press("Start the race", "Play a round", "Push", "Real dice").fill("total", 2).press(
        "Enter"
    )
    assert "+ 62 s" in play.text
    design.press("Stroke chart").fill("stroke effect 2", 5).press("Play this game")
    assert "5 squares" in play.press("Start the race").text
