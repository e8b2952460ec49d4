"""What a notebook can do with Lesson and page: boxes, other rules, and a topic of its own."""

import subprocess
import sys

import pytest
from driver import ROOT, Driver, dicelab, pdf_pages
from ipywidgets import IntSlider, Tab, VBox

from dicelab import Chart, CrossCountry, Question, Rowing, Topic, dice
from dicelab.sheets.record import from_json
from dicelab.sheets.setting import set_homework
from dicelab.widgets import Box, Lesson, Panel, Slider, Switch, page
from dicelab.words.slip import NotFetched, Slip

OWN_HILL = CrossCountry(push=Chart("Cliff", 2, [(2, 5, "Stuck", 70), (6, 12, "Up", -10)]))


class Adder(Panel):
    def __init__(self):
        self.total, self.step = 0, Slider("Step", range(1, 6), 2)
        self.twice, self.name = Switch("Twice"), Box("Name")

    def add(self):
        self.total += self.step.value * (1 + self.twice.on)
        return f"{self.name.value} has {self.total}."

    def view(self, draw):
        fields = [draw.slider(self.step), draw.switch(self.twice), draw.box(self.name)]
        return ["<i>Add</i>", fields, draw.button("Add", self.add)]


def sixes(random):
    count = random.randint(2, 99)
    return Question(f"What is {count} × 6?", 6 * count, working=f"{count} × 6 = {6 * count}")


def test_panels_go_straight_into_boxes():
    lesson = Lesson("push")
    panels = (lesson.show("predict"), page("odds"))
    assert VBox(panels).children == Tab(panels).children == panels
    assert lesson.show("predict") is panels[0]


def test_only_the_adapter_and_widgets_import_jupyter():
    code = (
        "import sys, dicelab.topics, dicelab.panels.screen, dicelab.teacher.panels.homework;"
        "print(*{'ipywidgets', 'anywidget', 'IPython', 'traitlets'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True, cwd=ROOT).strip() == ""


def test_pages_follow_their_rules():
    race = Driver(page("rowing", rules=Rowing(7, headwind=True))).press("Start the race")
    assert "with 350 m to row" in race.text and "3–4 Weak 0 squares" in race.text
    race = Driver(page("cross-country", rules=CrossCountry(3, wet=True)))
    assert "Lap 1 of 3, wet day" in race.press("Start the race").text
    assert "2–5 Stuck +70 s" in Driver(page("cross-country rules", rules=OWN_HILL)).text
    odds = Driver(page("odds", rules=OWN_HILL)).fill("table", "Means and extremes")
    assert "Mean cost of one push 12.22 s" in odds.text  # (700 − 260) ÷ 36
    assert "Best times: 3 laps" in Driver(page("records", rules=CrossCountry(3))).text


@pytest.mark.parametrize(
    ("call", "says"),
    [
        (lambda: page("rowing", rules=CrossCountry()), r"takes rules made with Rowing\(\)"),
        (lambda: page("rowing", rules=Rowing), "brackets and all"),
        (lambda: page("marking", rules=Rowing()), "takes no rules"),
        (lambda: page("records", rules=OWN_HILL), "standard charts"),
        (lambda: page(["odds"]), "There is no panel"),
        (lambda: Lesson("risk", rules=Rowing()), r"needs rules made with CrossCountry\(\)"),
        (lambda: Lesson(Topic("Mine"), rules=Rowing()), "takes no rules"),
        (lambda: Lesson("crab", questions=["Why?"]), "is not a question"),
        (lambda: Lesson("crab", questions=[lambda: None]), "is not a question"),
        (lambda: Lesson("crab", questions=Question("Why?", "As.", "explain")), "exit="),
        (lambda: Topic(""), "a title"),
        (lambda: Topic("Mine", prediction=("Which?", ["A", "B"], "C")), "must be A or B"),
        (lambda: Topic("Mine", prediction="Which?"), "Write prediction="),
        (lambda: Topic("Mine", steps=["Count."]), "Write steps="),
        (lambda: Topic("Mine", exit="Why?"), "Write exit="),
        (lambda: Topic("Mine", questions={"easy": [sixes]}), "no level “easy”"),
        (lambda: Topic("Mine", panels=[Adder]), "a name"),
        (lambda: Lesson(Topic("Mine", panels={"a": "Adder"})).show("a"), "is not a panel"),
        (lambda: Lesson(Topic("Mine")).show("predict"), "prediction="),
        (lambda: Lesson(Topic("Mine")).show("practise"), "questions="),
        (lambda: set_homework(Topic("Mine")), "has 0"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_slip_is_named(call, says):
    with pytest.raises(ValueError, match=says):
        call()


def test_a_panel_of_ones_own():
    adder = Driver(page(Adder())).fill("Step", 5).fill("Name", "<b>Wren").press("Twice", "Add")
    assert adder.reply == "<b>Wren has 10."
    assert "<i>Add</i> Step: 5" in adder.text


def test_buttons_with_lambdas_are_told_apart():
    class Pair(Panel):
        def view(self, draw):
            return [draw.button("A", lambda: "first"), draw.button("B", lambda: "second")]

    assert Driver(page(Pair)).press("B").reply == "second"


def test_a_slip_in_a_notebooks_panel_is_shown_in_one_line():
    space, sent = {"__name__": "__main__", "Adder": Adder}, []
    exec("class Broken(Adder):\n    def add(self): return totl", space)
    widget = page(space["Broken"])
    widget.send = lambda message, _=(): sent.append(message)
    widget._handle_custom_msg({"action": "add"}, [])
    slip = "This panel has a slip in add(). NameError: name 'totl' is not defined"
    assert sent == [{"fault": slip}, {"done": True}]


def test_a_press_that_lacks_a_library_says_so_and_is_done():
    class Offline(Adder):
        def add(self):
            raise NotFetched("Check the connection.")

    widget, sent = page(Offline), []
    widget.send = lambda message, _=(): sent.append(message)
    widget._handle_custom_msg({"action": "add"}, [])
    assert sent == [{"fault": "Check the connection."}, {"done": True}]


def test_a_lesson_of_ones_own():
    class Secret(Panel):
        after_reveal = True

        def __init__(self, room):
            self.room = room

        def view(self, draw):
            return f"You said {self.room.guess}, for {self.room.rules.squares} squares."

    topic = Topic(
        "Six times",
        rules=Rowing(),
        prediction=("What is 7 × 6?", [42, 48], 42),
        steps=lambda rules: [("Count", f"Row {rules.squares} squares.", "7 × 6 = 42")],
        questions={"support": [Question("What is 1 × 6?", 6)], "core": [sixes]},
        panels={"secret": Secret},
    )
    lesson = Lesson(topic, rules=Rowing(20))
    predict, reveal, secret, practise = (
        Driver(lesson.show(name)) for name in ("predict", "reveal", "secret", "practise")
    )
    predict.press("48")
    assert "48" not in secret.text
    assert "The answer 42" in reveal.press("Reveal the answer").text and "Row 20" in reveal.text
    assert secret.text == "You said 48, for 20 squares."
    assert "Extension" not in practise.text
    assert "1 of 1 right" in practise.press("Support").answer(6).press("Finish").text


@pytest.mark.parametrize(
    ("questions", "count", "has_example"),
    [
        ([Question("One?", 1)], 1, False),
        ([Question(f"Number {n}?", n) for n in range(9)], 9, False),
        ([Question("One?", 1), sixes], 6, True),
        ({"support": [Question("One?", 1)], "core": [sixes]}, 6, True),
    ],
)
def test_its_worksheet_has_every_question_once_and_opens_again(questions, count, has_example):
    sheet = Driver(Lesson(Topic("Mine?", questions=questions)).show("worksheet"))
    sheet.fill("seed", 1).press("Make worksheets", "homework.json", "worksheets.pdf")
    stored, printed = sheet.downloads.values()
    *items, last = from_json(stored).sheets[0].items
    text = " ".join(pdf_pages(printed))
    assert len({item.question.text for item in items}) == len(items) == count
    assert all(item.question.text in text for item in [*items, last])
    assert ("Worked example" in text) == has_example


def test_worksheets_for_a_variation_from_the_command_and_the_page(tmp_path):
    assert dicelab("worksheet", "time", "--wet", "--laps", 3, "--out", tmp_path).exit_code == 0
    page_one = pdf_pages((tmp_path / "worksheets.pdf").read_bytes())[0]
    assert "Beat the clock (3 laps, wet day)" in page_one and "Wet mud" in page_one
    refused = dicelab("worksheet", "time", "--squares", 20, "--out", tmp_path / "other")
    assert refused.exit_code == 2 and "options for rowing" in refused.output
    homework = Driver(page("homework")).fill("topic", "metres").fill("rules", "Short race")
    assert "How far to go? (20 squares)" in homework.press("Make worksheets").reply


def in_a_notebook(view):
    """A panel whose view is this expression, made as a cell would make it."""
    cell = {"__name__": "__main__", "Panel": Panel, "dice": dice, "IntSlider": IntSlider}
    exec(f"class Mine(Panel):\n    def view(self, draw):\n        return {view}", cell)
    return cell["Mine"]()


@pytest.mark.parametrize(
    ("view", "words"),
    [
        ("self.count", r"slip in view\(\). AttributeError: .*'count'"),
        ("draw.text('Hi')", r"slip in view\(\). AttributeError: .*'text'"),
        ("draw.slider(IntSlider())", "dicelab's own Slider"),
        ("draw.box('Guess')", "dicelab's own Box"),
        ("draw.switch(True)", "dicelab's own Switch"),
        ("draw.button(self.view, 'Go')", "after the label"),
        ("[IntSlider()]", "VBox"),
        ("None", "return"),
    ],
)
def test_a_slip_in_a_view_is_told_in_one_line(view, words):
    with pytest.raises(Slip, match=words):
        page(in_a_notebook(view))


@pytest.mark.parametrize(
    ("view", "shown"),
    [
        ("draw.bars([1, 2, 2])", "1: 1, 2: 2."),
        ("draw.bars([])", "No bars yet"),
        ("draw.bars({'Win': 0.25, 'Lose': 0.75}, 'Result', 'Chance')", ">0.75</text>"),
        ("draw.dice(3)", 'aria-label="white 3"'),
        ("[dice(1).to_frame()]", "<td>1/6</td>"),
        ("[dice(2)]", ">6 in 36</td>"),
    ],
)
def test_a_view_draws_what_a_teacher_would_give_it(view, shown):
    assert shown in page(in_a_notebook(view)).frame["html"]


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        (lambda: Lesson("risk", CrossCountry(wet=True)), "rules="),
        (lambda: Lesson("push", rules=OWN_HILL.push), "goes inside those brackets"),
        (lambda: page("risk"), "Give it to Lesson"),
        (lambda: page("rowing", rules=Rowing), r"brackets and all, not Rowing\."),
        (lambda: Slider("Dice", range(1, 6), 6), "from 1 to 5"),
    ],
    ids=["no-name", "bare-chart", "lesson-as-page", "no-brackets", "off-the-slider"],
)
def test_a_teachers_slip_names_its_mend(slip, words):
    with pytest.raises(Slip, match=words):
        slip()


@pytest.mark.parametrize(
    ("topic", "tabs"),
    [
        ("averages", "charts predict level results rates reveal practise exit"),
        (Topic("Sixes", questions=[sixes]), "practise exit"),
    ],
    ids=["ours", "theirs"],
)
def test_a_lesson_at_the_end_of_a_cell_is_its_stages(monkeypatch, topic, tabs):
    shown = []
    monkeypatch.setattr("dicelab.widgets.display", shown.append)
    lesson = Lesson(topic)
    lesson._ipython_display_()
    assert shown[0].titles == (*tabs.split(), "hand in")
    assert shown[0].children == tuple(map(lesson.show, shown[0].titles))


def test_mixed_practice_takes_no_variation(tmp_path):
    refused = dicelab("worksheet", "mixed", "--wet", "--out", tmp_path)
    assert refused.exit_code == 2 and "Choose one topic" in refused.output
