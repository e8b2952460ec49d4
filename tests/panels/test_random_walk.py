"""A seeded walk over every control of every panel, with odd text in every field."""

import re
from collections import deque
from random import Random

import pytest
from bs4 import BeautifulSoup
from driver import FIXTURES, Driver
from visit import Visit, panels_of

from dicelab.panels.screen import Screen
from dicelab.topics import TOPICS
from dicelab.widgets import PAGES, page

SCRIPT = '"><script>alert(1)</script><img src=x onerror=alert(1)>'
ODD = [
    *(
        "",
        " ",
        "0",
        "-1",
        "2",
        "7",
        "12",
        "20",
        "62",
        "2-5",
        "1/0",
        "30:20",
        "29:90",
        "1e9",
        "²",
        "٣",
    ),
    *(
        "9" * 5000,
        "李明🎲",
        "=1+1",
        "#panic()",
        "\x00",
        "\ud800",
        '"',
        "a,b\n1,2,3",
        "A\nB\nC\nD",
        "19 21 20",
    ),
    *(
        "push,30:20\nsteady,30.5",
        "Time,Time\n30:00,30:10",
        "dicelab1.AAAA",
        SCRIPT,
        f"Name,Time\n{SCRIPT},{SCRIPT}",
    ),
]
FILES = [
    b"PK\x03\x04junk",
    b"\xff\xfe\x00",
    b"{}",
    b"[]",
    *(path.read_bytes() for path in sorted(FIXTURES.rglob("*.*"))),
]


def state(thing, seen=None):
    """All that a panel holds, through its parts and fields, as plain values."""
    seen = set() if seen is None else seen
    if isinstance(thing, Random):
        return thing.getstate()
    if isinstance(thing, Screen):
        return state(thing.panel, seen)
    if isinstance(thing, dict):
        return [(repr(key), state(each, seen)) for key, each in thing.items()]
    if isinstance(thing, list | tuple | deque):
        return [state(each, seen) for each in thing]
    if "panels" not in type(thing).__module__.split("."):
        return repr(thing)
    if id(thing) in seen:
        return id(thing)
    seen.add(id(thing))
    return state(vars(thing), seen)


def step(driver, random):
    controls = driver.page.select("[data-do]:not([aria-disabled]), [name], [data-upload]")
    if not controls:
        return
    control = random.choice(controls)
    if control.has_attr("multiple"):
        driver.upload_many(control.parent.text, {random.choice(ODD): random.choice(FILES)})
    elif control.has_attr("data-upload"):
        driver.send(control["data-upload"], data=random.choice(FILES), text="upload")
    elif control.has_attr("data-do"):
        driver.send(control["data-do"])
    else:
        usual = [option["value"] for option in control.select("option")]
        usual += [control[end] for end in ("min", "max") if control.has_attr(end)]
        value = random.choice(usual if usual and random.random() < 0.9 else ODD)
        # A pupil's name is cut as it is stored, and its box takes no more than that.
        if control.name == "textarea" or control["name"] in ("name", "my name"):
            value = value[: int(control.get("maxlength", len(value)))]
        driver.send(
            control.get("data-enter") or control.get("data-change", ""), {control["name"]: value}
        )
    assert not driver.page.select("script, img:not([src^='data:image/svg'])")
    html = driver.widget.frame["html"]
    html.encode()
    if random.random() < 0.1:
        before = state(driver.panel)
        assert driver.widget.screen.frame().content["html"] == html
        assert state(driver.panel) == before, "Drawing changed something."


def lasting(driver):
    """What a panel shows, less its last reply, its Undo, and a correction or preview under way."""
    page = BeautifulSoup(driver.widget.frame["html"], "html.parser")
    for each in page.select(
        ".reply, .preview, .copyable, .rolls:not(:has(small, .filled)) + .note"
    ):
        each.decompose()
    down = [each.text for each in page.select("[aria-pressed=true]") if each.text]
    typed = [each["value"] for each in page.select("input[value], option[selected]")]
    pictures = [each.get("aria-label") for each in page.select("svg.picture")]
    texts = [page.get_text(" "), *down, *typed, *pictures]
    return [re.sub("[\0\ufffd]", "", text).split() for text in texts]  # No file can hold a null.


@pytest.mark.every_lesson
@pytest.mark.parametrize("topic", TOPICS)
def test_a_lesson_and_that_a_reload_shows_it_all_again(topic, caplog):
    around = {"class_name": "7A" * (topic in ("push", "teams", "data", "strategy"))}
    visit, random = Visit(topic, seed=2, around=around), Random(topic)
    names = panels_of(topic)
    weights = [4 if name in {"results", *TOPICS[topic].panels} else 1 for name in names]
    for name in random.choices(names, weights, k=300):
        step(visit[name], random)
    for name in names:
        for label in ("Tap", "Cancel", "Take this file away"):
            for button in visit[name].page.find_all("button", string=label):
                visit[name].send(button["data-do"])
    again = Visit(topic, visit.storage, seed=2, around=around)
    for name in names[1:]:
        assert lasting(again[name]) == lasting(visit[name]), name
    assert caplog.text == ""


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(it, marks=[pytest.mark.slow] * (it in ("homework", "rowing", "odds")))
        for it in PAGES
    ],
)
def test_a_page(name, monkeypatch):
    random = Random(name)
    for module in ("games.race", "sheets.setting"):
        monkeypatch.setattr(f"dicelab.{module}.new_seed", lambda: random.randrange(1000))
    for _ in range({"pack": 1, "notes": 1, "collect": 3}.get(name, 6)):
        driver = Driver(page(name))
        getattr(driver.panel, "random", Random()).seed(name)
        if name in ("cross-country", "rowing"):
            driver.press("Start the race")
        for _ in range(12 if name == "pack" else 60):
            step(driver, random)
