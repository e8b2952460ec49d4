"""A set of questions with an end, and handing it in."""

import os

import pytest
from visit import Visit

from dicelab import Question
from dicelab.questions.kinds import LEVELS
from dicelab.topics import TOPICS
from dicelab.work.text import read_work


def listed(panel, css):
    return [each.text for each in panel.page.select(f".skills ul.{css} li")]


def pips(panel):
    return "".join(each.text for each in panel.page.select(".pips .pip"))


def test_every_kind_has_a_skill_of_its_own():
    for topic in TOPICS.values():
        skills = [kind.source.skill for level in LEVELS for kind in topic.kinds(level)]
        assert len(set(skills)) == len(skills) and max(map(len, skills)) <= 40


def test_a_perfect_set_ends_after_six_and_offers_the_next_level():
    panel = Visit("metres", seed=1).practise("rrrrrr")["practise"]
    assert "Set finished! 6 of 6 right first time." in panel.text and listed(panel, "not") == []
    assert listed(panel, "can") == [
        "Find the metres to go",
        "Find a gap in metres",
        "Change metres into squares",
        "Compare distances gone and to go",
        "Link squares, metres gone and to go",
    ]
    assert "Question 1 of 6" in panel.press("Try Extension").text


def test_each_skill_that_went_wrong_has_one_second_try_with_new_numbers():
    visit, asked = Visit("metres", seed=1), []
    panel = visit["practise"]
    for mark in "wrsrrw":
        asked.append(visit.question.text)
        visit.practise(mark)
    assert pips(panel) == "✓✓↻✓✓✓↻↻" and "A second try" in panel.text
    assert "still to go" in visit.question.text and visit.question.text not in asked
    assert "How many squares" in visit.practise("r").question.text
    visit.practise("w")
    assert "3 of 6 right first time. And 1 more on a second try." in panel.text
    assert listed(panel, "can")[:2] == ["Find the metres to go", "Find a gap in metres"]
    assert listed(panel, "not") == ["Change metres into squares"]
    assert "Try Extension" not in panel.text and pips(panel.press("More questions")) == "123456"


def test_a_hard_set_offers_the_level_below():
    panel = Visit("metres", seed=1).practise("s" * 11)["practise"]
    assert "Those were hard ones." in panel.text and listed(panel, "can") == []
    assert "main" in panel.button("Try Support")["class"]


def test_a_hint_or_an_unread_try_costs_nothing_and_copying_the_answer_gains_nothing():
    visit = Visit("time", link="?length=2", seed=1)
    panel = visit["practise"].press("Hint").answer("dunno")
    visit.practise("r")
    panel.press("Hint", "Another hint", "Show me").answer(visit.question.answer)
    assert pips(panel) == "✓↻↻"


def test_a_set_is_carried_on_after_a_look_at_another_level():
    visit = Visit("time", seed=1).practise("rr")
    question = visit.question
    assert "Question 3 of 6" in visit["practise"].press("Support", "Core").text
    assert visit.question == question


def test_a_link_chooses_the_level_and_length():
    visit = Visit("push", link="?token=x&level=Support&length=3")
    panel = visit["practise"]
    assert "Your teacher chose Support." in panel.text and "Extension" not in panel.text
    assert "Finish the grid of totals" in visit.question.text
    visit.practise("r")
    again = Visit("push", visit.storage, link="?level=support&length=3")
    assert "Question 2 of 3" in again["practise"].text
    assert "3 of 3 right" in again.practise("rr")["practise"].text
    other = Visit("push", visit.storage, link="?level=extension")
    assert "Question 1 of 6" in other["practise"].text
    assert "Practice: support" in other["hand in"].text


@pytest.mark.parametrize(
    ("link", "words"), [("?level=hard", "not “hard”"), ("?length=21", "from 1 to 20, not")]
)
def test_a_slip_in_a_link_is_said_and_the_usual_set_is_given(link, words):
    panel = Visit("push", link=link)["practise"]
    assert words in panel.text and "Question 1 of 6" in panel.text


def test_a_teachers_own_questions_are_all_asked_and_only_once():
    own = [Question(f"What is {n} + 1?", n + 1) for n in range(7)]
    visit, asked = Visit("crab", questions=own), []
    while visit["practise"].panel.now:
        asked.append(visit.question.text)
        visit.practise("r")
    assert asked == [each.text for each in own]


def test_handing_in_asks_for_a_name_and_sends_only_what_it_shows():
    visit = Visit("risk", seed=1)
    panel = visit["hand in"]
    assert "nothing to hand in" in panel.press("Hand in").reply
    visit["split"].fill("class", "Heron, Badger").press("Draw the groups")
    visit["results"].press("29:40")
    visit["practise"].answer("<b>soon")
    assert "name or number first" in panel.press("Hand in").reply and not panel.downloads
    assert "29:40 push" in panel.text and f"{visit.question.text} <b>soon" in panel.text
    text = panel.fill("name", "17").press("Hand in as text").kept
    data = panel.press("Hand in").downloads["risk-17.dicelab.txt"]
    for work in map(read_work, (text, data.decode())):
        assert work.name == "17" and work.tasks[0].asked[0].tries == ["<b>soon"]
        assert "Badger" not in repr(work)
    assert not panel.fill("name", "18").page.select("textarea.copy")


@pytest.mark.parametrize("topic", TOPICS)
def test_a_usual_hand_in_fits_a_form_that_takes_4000_letters(topic):
    visit = Visit(topic, seed=1).practise("rssrrrrr")
    visit["exit"].press("Open it now").fill("words", TOPICS[topic].exit.answer)
    assert len(visit["hand in"].fill("name", "Wren").press("Hand in as text").kept) < 4000


@pytest.fixture
def on_a_hub(monkeypatch, tmp_path):
    monkeypatch.setenv("DICELAB_DROP", str(tmp_path / "drop"))
    monkeypatch.setenv("JUPYTERHUB_USER", "../wren")
    return Visit("time").practise("r")["hand in"].fill("name", "Wren")


def test_on_a_hub_each_hand_in_is_a_new_file_in_the_drop_folder(on_a_hub, tmp_path):
    (tmp_path / "drop").mkdir()
    assert "Your teacher has it" in on_a_hub.press("Hand in", "Hand in").reply
    files = list((tmp_path / "drop").iterdir())
    assert [each.name[:13] for each in files] == ["_wren--time--"] * 2 and not on_a_hub.downloads


def test_a_drop_folder_that_is_missing_loses_nothing(on_a_hub):
    assert "could not be written to" in on_a_hub.press("Hand in").reply
    assert list(on_a_hub.downloads) == ["time-Wren.dicelab.txt"]


@pytest.mark.skipif(os.name != "posix", reason="Hubs run on Unix.")
@pytest.mark.parametrize(("mode", "used"), [(0o1777, False), (0o2770, False), (0o3773, True)])
def test_a_drop_folder_is_used_only_if_pupils_cannot_look_in(
    on_a_hub, tmp_path, monkeypatch, mode, used
):
    (tmp_path / "drop").mkdir()
    (tmp_path / "drop").chmod(mode)
    monkeypatch.setattr(os, "getuid", lambda: -1)  # It belongs to somebody else.
    assert ("Other pupils could read" in on_a_hub.press("Hand in").reply) != used
    assert (len(list((tmp_path / "drop").iterdir())), len(on_a_hub.downloads)) == (used, not used)
