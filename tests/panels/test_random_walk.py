"""A seeded walk over every control of every panel, with odd text in every field."""

from collections import deque
from random import Random

import pytest
from driver import FIXTURES, ROOT, Driver

from dicelab.topics import TOPICS
from dicelab.widgets import EVERY_LESSON, PAGES, Lesson, page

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
    *(path.read_bytes() for path in sorted(FIXTURES.iterdir())),
]


def state(thing, seen=None):
    """All that a panel holds, through its parts and fields, as plain values."""
    seen = set() if seen is None else seen
    if isinstance(thing, Random):
        return thing.getstate()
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
    if control.has_attr("data-upload"):
        driver.send(control["data-upload"], data=random.choice(FILES), text="upload")
    elif control.has_attr("data-do"):
        kept = random.choice(ODD) if control.has_attr("data-kept") else None
        driver.send(control["data-do"], text=kept)
    else:
        usual = [option["value"] for option in control.select("option")]
        usual += [control[end] for end in ("min", "max") if control.has_attr(end)]
        value = random.choice(usual if usual and random.random() < 0.9 else ODD)
        driver.send(
            control.get("data-enter") or control.get("data-change", ""), {control["name"]: value}
        )
    assert not driver.page.select("script, img")
    html = driver.widget.frame["html"]
    html.encode()
    if random.random() < 0.1:
        before = state(driver.panel)
        assert driver.widget.screen.frame().content["html"] == html
        assert state(driver.panel) == before, "Drawing changed something."


@pytest.mark.parametrize("topic", TOPICS)
def test_a_lesson(topic):
    lesson, random = Lesson(topic, seed=2), Random(topic)
    shared = [name for name in EVERY_LESSON if name != "worksheet"]  # That one is "homework".
    notebook = (ROOT / "lessons" / f"{topic}.ipynb").read_text("utf-8")
    own = [name for name in {"results": None} | TOPICS[topic].panels if f'"{name}\\"' in notebook]
    drivers = [Driver(lesson.show(name)) for name in [*shared, *own]]
    for driver in random.choices(drivers, [1] * len(shared) + [4] * len(own), k=400):
        step(driver, random)


@pytest.mark.parametrize("name", PAGES)
def test_a_page(name, monkeypatch):
    random = Random(name)
    for module in ("games.race", "teacher.setting"):
        monkeypatch.setattr(f"dicelab.{module}.new_seed", lambda: random.randrange(1000))
    for _ in range(1 if name == "pack" else 6):
        driver = Driver(page(name))
        getattr(driver.panel, "random", Random()).seed(name)
        if name in ("cross-country", "rowing"):
            driver.press("Draw names and start")
        for _ in range(12 if name == "pack" else 60):
            step(driver, random)
