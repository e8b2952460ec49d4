"""The stored form: what version 1 wrote still opens, and nothing else gets past unnoticed."""

import json
import textwrap
import zlib
from base64 import b64decode, b64encode
from random import Random

import pytest
from driver import FIXTURES
from visit import Visit

from dicelab.teacher.collecting.collection import sort_out
from dicelab.teacher.collecting.picture import labels, lesson_picture
from dicelab.teacher.collecting.pile import Pile
from dicelab.teacher.collecting.pooling import pool
from dicelab.teacher.collecting.table import work_rows
from dicelab.words.slip import Slip
from dicelab.work.text import read_work

FIRST = FIXTURES / "work-1"
# What each panel showed when its file was saved.
SHOWN = {
    "time": {"stopwatch": "30:00 + 40 s = 30:40", "predict": "Your guess: 29:40."},
    "metres": {"course": "Otter has gone 2 0.1 km"},
    "crab": {"ways": "Total 2 1 Total 3 ?", "roll": "= 4", "at least once": "42.6%"},
    "data": {"results": "4 results", "build": "What is the mode?"},
    "averages": {"level": "2 2 2 1 2 2 2 3 3 1", "rates": "20 ÷ rolls Crews 12"},
    "push": {
        "count": "Step 2 of 4",
        "roll": "Pushes 100 Total 350 s",
        "reveal": "Step 2 of 5",
        "practise": "Question 4 of 6",
        "exit": "It is shared out",
        "hand in": "5/ not checked Not tried, 1 hint",
    },
    "risk": {
        "split": "Always push 3 4 5 7 9",
        "results": "Push 1 29:40",
        "misled": "In your trials 30.0%",
        "six": "Each pusher",
    },
    "teams": {"collect": "7 1 2 4 1"},
    "strategy": {"lead": "Push won 52% Steady won 37%"},
    "invent": {"design": "Challenge met!", "play": "push or steady?"},
    "rowing": {"race": "you had gone 0 squares and move 2 more", "hand in": "won by"},
    "cross-country": {"race": "wins!"},
}


def stored(topic):
    return (FIRST / f"{topic}.dicelab.txt").read_text("utf-8").split()[-1]


def opened(text):
    return json.loads(zlib.decompress(b64decode(text.split(".")[1])))


def packed(data):
    plain = data if isinstance(data, bytes) else json.dumps(data).encode()
    return f"dicelabwork1.{b64encode(zlib.compress(plain)).decode()}."


def holds(now, was):
    """Whether all that was stored is still there. A later version may add fields."""
    if isinstance(was, dict):
        return all(holds(now[key], each) for key, each in was.items())
    if isinstance(was, list):
        return len(now) == len(was) and all(map(holds, now, was))
    return now == was


@pytest.mark.parametrize("topic", SHOWN)
def test_version_1_opens_whole(topic, caplog):
    visit = Visit(topic)
    visit["my work"].upload("Open my work", stored(topic).encode())
    assert "This is Otter’s work" in visit["my work"].text
    for panel, words in SHOWN[topic].items():
        assert words in visit[panel].text
    was, now = opened(stored(topic)), opened(visit.stored["work"])
    kept = [key for key in was if key not in ("changed", "panels")]
    assert [key for key in kept if not holds(now[key], was[key])] == []
    assert caplog.text == ""


def test_so_does_version_1_of_a_notebook_and_of_the_browsers_storage():
    notebook = (FIRST / "push.ipynb").read_bytes()
    drawer = json.loads(notebook)["metadata"]["dicelab_work"]["push"]
    visit = Visit("push", {"push": json.dumps(drawer)})
    assert "This is Heron’s work" in visit["my work"].text
    visit["my work"].press("Bring back")
    assert "Question 4 of 6" in visit["practise"].text
    assert "Heron’s" in Visit("push")["my work"].upload("Open my work", notebook, "x.ipynb").text


@pytest.mark.parametrize(
    "send",
    [
        lambda text: "\r\n".join(textwrap.wrap(text, 60)),
        lambda text: f"Here is my work Miss: “D{text[1:]}” thank you",
        lambda text: text.rstrip(".=") + " from Otter",
        lambda text: "> " + "\n> ".join(textwrap.wrap(text, 70)),
    ],
    ids=["wrapped", "in a message", "end lost", "quoted"],
)
def test_text_as_it_is_passed_on(send):
    assert read_work(send(stored("push"))).explained == "It is shared out"


def test_text_cut_anywhere_is_called_cut_short():
    text = stored("teams").rstrip(".=")
    for end in range(len("dicelabwork1."), len(text) - 1):
        with pytest.raises(Slip, match="cut short"):
            read_work(text[:end])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (stored("push")[:900] + stored("push")[950:], "damaged"),
        (stored("push").replace("dicelabwork1", "dicelabwork9"), "newer"),
        (packed(b" " * 50_000_000), "over the limit of 1 MB"),
        (packed(b"[" * 100_000), "damaged"),
    ],
    ids=["gap", "newer", "bomb", "deep"],
)
def test_what_cannot_be_read_says_why(text, words):
    with pytest.raises(Slip, match=words):
        read_work(text)


def places(data):
    for key in range(len(data)) if isinstance(data, list) else data:
        yield data, key
        if isinstance(data[key], list | dict):
            yield from places(data[key])


@pytest.mark.parametrize("topic", SHOWN)
def test_a_changed_file_is_refused_or_else_shows_and_is_marked(topic):
    random, visit, taken = Random(topic), Visit(topic), 0
    odd = [None, True, -1, 0, 10**12, 1e308, "", "1/0", "<img src=x>", "push", [], [[]], {}]
    for _ in range(40):
        data = opened(stored(topic))
        holder, key = random.choice(list(places(data)))
        alike = [each for each in odd if type(each) is type(holder[key])]
        holder[key] = random.choice(alike * 9 + odd)
        pile = Pile()
        pile.add_bytes("x.txt", packed(data).encode())
        collection = sort_out(pile)
        for lesson in collection.lessons:
            taken += bool(lesson_picture(collection, lesson, called := labels(collection, False)))
            assert pool(collection, called) and list(work_rows(collection))
        visit["my work"].upload("Open my work", packed(data).encode())
        assert not any(panel.page.select("img[src=x]") for panel in visit.panels.values())
    assert 0 < taken < 40
