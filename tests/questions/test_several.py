"""Answers with several parts: boxes, an order and a list."""

from fractions import Fraction
from itertools import combinations

import pytest
from driver import Driver
from hypothesis import given
from hypothesis import strategies as st

from dicelab import Question
from dicelab.questions.forms import box, fill_in, list_sets, pick, put_in_order
from dicelab.questions.judge import judge, why_unread
from dicelab.questions.question import Misconception
from dicelab.widgets import page

HUNDRED, CARRY, ORDER, TWICE, MISSED = (
    Misconception(name, f"{name}!", "A step") for name in "hundred carry order twice missed".split()
)
TABLE = fill_in(
    "Fill it in.",
    [
        ["Metres", 100, box(1350, "m")],
        ["Time", box(1870, "time"), pick("Push", ["Push", "Steady"])],
    ],
    [],
    [],
    {HUNDRED: [2700, ..., ...], CARRY: [..., "30:70", "Steady"]},
)
CARDS = put_in_order(
    "Shortest first.", ["1,350 m", "0.5 km", "20 squares"], ["0.5 km", "20 squares", "1,350 m"],
    [], [], {HUNDRED: ["0.5 km", "1,350 m", "20 squares"]},
)  # fmt: skip
SETS = list(combinations(range(1, 7), 3))
LIST = list_sets("List them.", SETS, 6, [], [], repeated=ORDER, twice=TWICE, missed=MISSED, given=2)
ALL = ["".join(map(str, each)) for each in SETS]


@pytest.mark.parametrize(
    ("question", "typed", "state", "says"),
    [
        (TABLE, "1,350; 31:10; Push", "right", ""),
        (TABLE, "1350 m, 31.10, push", "right", ""),
        (TABLE, "1350 31:10 Push", "right", ""),
        (TABLE, "1350,31:10,Push", "right", ""),
        (TABLE, "2700; 31:10; Push", "wrong", "hundred!"),
        (TABLE, "1350; 30:70; Push", "wrong", "carry!"),
        (TABLE, "1400; 30:70; Steady", "wrong", "boxes 1, 2 and 3"),
        (TABLE, "1350; 31:10; Steady", "wrong", "carry!"),
        (TABLE, "1.35 km; 31:10; Push", "again", "Box 1"),
        (TABLE, "1350; soon; Push", "again", "Box 2"),
        (TABLE, "1350; ; Push", "again", "every box"),
        (TABLE, "1350; 31:10", "again", "Give 3 answers"),
        (CARDS, "B C A", "right", ""),
        (CARDS, "b, c and then a", "right", ""),
        (CARDS, "BCA", "right", ""),
        (CARDS, "0.5 km; 20 squares; 1,350 m", "right", ""),
        (CARDS, "BAC", "wrong", "hundred!"),
        (CARDS, "ACB", "wrong", "back to front"),
        (CARDS, "BCC", "again", "each letter once"),
        (LIST, " ".join(ALL[2:]), "right", "all 20"),
        (LIST, ", ".join(each[::-1] for each in reversed(ALL)), "right", "all 20"),
        (LIST, "\n".join(f"({', '.join(each)})" for each in ALL), "right", "all 20"),
        (LIST, " ".join(ALL[:-1]), "wrong", "missed!"),
        (LIST, " ".join([*ALL, "654"]), "wrong", "order!"),
        (LIST, " ".join([*ALL, "112"]), "wrong", "twice!"),
        (LIST, " ".join([*ALL, "127"]), "wrong", "1, 2 and 7"),
        (LIST, "20", "again", "3 places"),
        (LIST, "1 2; 3 4 5 6", "again", "3 places"),
    ],
    ids=lambda each: each[:20] if isinstance(each, str) else each.unit,
)
def test_an_answer_as_people_write_it(question, typed, state, says):
    verdict = judge(question, typed)
    assert verdict.state == state and says in verdict.reply


def test_a_box_is_not_right_when_rounded():
    question = fill_in("How far?", [f"{box(1.35, 'km')} km"], [], [], {})
    assert [judge(question, typed).state for typed in ("1.35", "1.4")] == ["right", "again"]


@pytest.mark.parametrize("question", [TABLE, Question("Mean?", "35/9", "s"), CARDS, LIST])
def test_whether_an_answer_can_be_read_says_nothing_of_whether_it_is_right(question):
    near = {"fill-in": "1; 1:00; Steady", "s": "3.8", "order": "ABC", "list": "111"}
    assert why_unread(question, question.answer) == why_unread(question, near[question.unit]) == ""
    assert why_unread(question, "no idea")


def test_an_empty_box_is_pointed_out_whatever_the_others_hold():
    assert why_unread(TABLE, "1350; ; Push") == why_unread(TABLE, "7; ; Push") != ""


@given(st.text("123456789ABC;:,. ()\nmPush□⟦⟧|", max_size=40) | st.text(max_size=20))
def test_any_text_gets_a_reply(text):
    assert all(judge(question, text).reply for question in (TABLE, CARDS, LIST))


def test_boxes_on_screen_show_which_to_look_at_again():
    panel = Driver(page(TABLE)).answer("1350; 29:00; Push")
    assert ["slip" in each["class"] for each in panel.page.select(".blank")] == [False, True, False]
    assert "Yes!" in panel.fill("box 2", "31;10").press("Check").reply


def test_cards_are_tapped_into_order_and_taken_back():
    panel = Driver(page(CARDS)).press("B: 0.5 km", "A: 1,350 m", "A: 1,350 m", "C: 20 squares")
    assert "Yes!" in panel.press("A: 1,350 m", "Check").reply


def test_sets_are_tapped_in():
    panel = Driver(page(LIST)).press(*"".join(ALL[2:-1]), "6", "Rub out")
    assert "So far: 19 sets" in panel.text and panel.press("Check").reply == "missed!"
    assert "all 20" in panel.press(*"456", "Check").reply


def test_a_tap_changes_only_the_end_of_a_typed_list():
    panel = Driver(page(LIST)).fill("answer", "136 14; 15").press("6", "2")
    assert panel.page.textarea.text.split() == ["136", "14;", "15", "6;", "2"]


def test_a_box_can_ask_for_a_decimal_place():
    question = fill_in("Mean?", [f"{box(140)} ÷ 36 = {box(Fraction(35, 9), 's', 1)}"], [], [], {})
    assert (question.shown(), question.at_a_glance()) == ("140; 3.9 s", "140; 3.9")
    assert judge(question, "140; 3.8").reply == "Box 2: Close. Check your rounding."


@pytest.mark.parametrize(
    ("question", "typed"),
    [
        (Question("Chance?", "5 in 36"), "5"),
        (Question("How long?", 140, "s", convert=True), "2:20"),
    ],
)
def test_an_answer_in_the_wrong_form_is_pointed_out_too(question, typed):
    assert why_unread(question, typed) == judge(question, typed).reply


def test_a_ragged_frame_is_refused():
    with pytest.raises(ValueError, match="all of one length"):
        page(Question("How many?", 3, frame=[["Rolls", 1, 2], ["Crews", 3]]))
