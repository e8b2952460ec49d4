"""The glossary, where its words are marked, and maths as it is read aloud."""

import re

import pytest
from bs4 import BeautifulSoup
from driver import Driver
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from topics.test_content import SECRETS

from dicelab.hosting.page import Prepare
from dicelab.hosting.shelf import PYTHON
from dicelab.panels.words import glossed, read_aloud
from dicelab.topics import TOPICS
from dicelab.widgets import Lesson
from dicelab.words.glossary import GLOSSARY


def soup(html):
    return BeautifulSoup(html, "html.parser")


def marks(html):
    return [word.text for word in soup(html).select(".dl-word")]


def test_definitions_are_short_and_give_no_answer_away():
    assert 30 <= len(GLOSSARY) <= 45
    for term, word in GLOSSARY.items():
        assert len(word.meaning.split()) <= 20 and word.meaning.endswith("."), term
        assert not re.search("|".join(SECRETS.values()), word.meaning, re.I), term


@pytest.mark.parametrize("term", GLOSSARY)
def test_every_word_can_be_found_with_its_own_definition(term):
    html = soup(glossed({"set": "Each set.", "pool": "Pool them."}.get(term, f"It is the {term}.")))
    assert (html.span["data-term"], html.span["data-meaning"]) == GLOSSARY[term][:2]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("The mean of a push is the mean of many pushes.", ["mean", "push"]),
        ("Frequencies, axes and tallies", ["Frequencies", "axes", "tallies"]),
        ("You are leading, so climb steadily.", ["leading", "steadily"]),
        ("How many different sets of places?", ["sets"]),
        ("That means you add. Then find the mean.", ["mean"]),
        ("Groups are picked by chance.", ["by chance"]),
        ("Find the mean, median and mode.", ["mean", "median", "mode"]),
    ],
)
def test_the_first_use_of_each_word_is_marked(text, words):
    assert marks(glossed(text)) == words and soup(glossed(text)).text == text


@pytest.mark.parametrize(
    "text",
    [
        *("That means less.", "What does this mean?", "A minus means time saved.", "I mean it."),
        *("Set finished", "Set out your sum.", "Here is a short set of questions.", "Set it to 4."),
        *("Press Push.", "Push the button.", "Ready, steady, go!", "This leads to a win."),
        *("Times range from 1 to 9.", "It makes no difference.", "The gap shows that it is rare."),
        *("Build the sample space.", "Tie your shoe.", "You get another chance to try."),
        *("A model, a pusher and an overlap", "a spread-out, fairly meaningful upset"),
    ],
)
def test_another_sense_is_left_alone(text):
    assert marks(glossed(text)) == []


def test_the_later_use_is_the_one_marked_when_the_first_has_another_sense():
    html = soup(glossed("What does it mean? Find the mean."))
    assert html.span.previous_sibling == "What does it mean? Find the "


def test_text_stays_text():
    text = '<b>"A crab" & 3 < 4</b>'
    assert soup(glossed(text)).text == text and not soup(glossed(text) + read_aloud(text)).b


def test_a_lesson_marks_its_own_words_and_not_a_pupils():
    lesson = Lesson("push", seed=1)
    predict, reveal, last = (Driver(lesson.show(name)) for name in ("predict", "reveal", "exit"))
    predict.press("Always push")
    reveal.press("Reveal the answer")
    last.fill("words", "The median crab is typical.").press("Compare with a good answer")
    assert [marks(each.widget.frame["html"]) for each in (predict, reveal, last)] == [
        [],
        ["equally likely"],
        ["mean", "push"],
    ]
    assert TOPICS["push"].exit.text in last.text


def prose(source, code="import dicelab", name="mine", tags=()):
    cells = [new_markdown_cell(source, metadata={"tags": list(tags)}), new_code_cell(code)]
    notebook = new_notebook(cells=cells, metadata={"kernelspec": PYTHON})
    _, resources = Prepare().preprocess(notebook, {"metadata": {"name": name}})
    return resources["page"].show(cells[0])


def test_prose_is_marked_but_not_headings_links_or_code():
    html = prose("## A crab\n\n[Push](a.ipynb) `total` & the **mean** crab < a crab.\n\nA total.")
    assert marks(html) == ["mean", "crab", "total"]
    assert "Push total & the mean crab < a crab." in soup(html).text


@pytest.mark.parametrize("how", [{"code": "1"}, {"name": "teacher"}, {"tags": ["menu"]}])
def test_some_prose_is_not_for_the_glossary(how):
    assert marks(prose("A crab.")) and not marks(prose("A crab.", **how))


SAID = {
    "30:20": "30 minutes 20 seconds",
    "It is 30:00.": "It is 30 minutes.",
    "1:01 or 0:40": "1 minute 1 second or 40 seconds",
    "33:00 − 10 s is 32:90": "33 minutes minus 10 seconds is 32 minutes 90 seconds",
    "Stuck (+30 s), then 1 s": "Stuck (plus 30 seconds), then 1 second",
    "1,350 m = 1.35 km": "1,350 metres equals 1.35 kilometres",
    "Give it in km.": "Give it in kilometres.",
    "13 × 50 ÷ 2": "13 times 50 divided by 2",
    "5/18, or 28%.": "5 over 18, or 28 per cent.",
    "1st, 2nd, 3rd and 12th": "first, second, third and twelfth",
    "□ × 50 = □ m": "blank times 50 equals blank metres",
    "30:□ and □/36": "30 minutes blank seconds and blank over 36",
    "Totals 2–5 give -10": "Totals 2 to 5 give minus 10",
    "I'm sure: 6 squares, 5 more, a 40-square course": None,
}


@pytest.mark.parametrize("text", SAID)
def test_maths_is_said_in_words(text):
    assert soup(read_aloud(text)).span["data-say"] == (SAID[text] or text)
