"""A seeded walk over every control of every panel, with odd text in every field."""

from random import Random

import pytest
from driver import FIXTURES, Driver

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


def step(driver, random):
    controls = driver.page.select("[data-do]:not([aria-disabled]), [name], [data-upload]")
    if not controls:
        return
    control = random.choice(controls)
    if control.has_attr("data-upload"):
        driver.send(control["data-upload"], data=random.choice(FILES))
    elif control.has_attr("data-do"):
        driver.send(control["data-do"])
    else:
        usual = [option["value"] for option in control.select("option")]
        usual += [control[end] for end in ("min", "max") if control.has_attr(end)]
        value = random.choice(usual if usual and random.random() < 0.9 else ODD)
        driver.send(
            control.get("data-enter") or control.get("data-change", ""), {control["name"]: value}
        )
    assert not driver.page.select("script, img")
    driver.surface.frame["html"].encode()


@pytest.mark.parametrize("topic", TOPICS)
def test_a_lesson(topic):
    lesson, random = Lesson(topic, seed=2), Random(topic)
    drivers = [Driver(lesson.show(name)) for name in [*EVERY_LESSON, *TOPICS[topic].panels]]
    for driver in random.choices(
        drivers, [1] * len(EVERY_LESSON) + [4] * len(TOPICS[topic].panels), k=400
    ):
        step(driver, random)


@pytest.mark.parametrize("name", PAGES)
def test_a_page(name, monkeypatch):
    random = Random(name)
    for module in ("games.race", "teacher.setting"):
        monkeypatch.setattr(f"dicelab.{module}.new_seed", lambda: random.randrange(1000))
    for _ in range(1 if name == "pack" else 6):
        driver = Driver(page(name))
        driver.surface.panel.random.seed(name)
        if name in ("cross-country", "rowing"):
            driver.press("Draw names and start")
        for _ in range(12 if name == "pack" else 60):
            step(driver, random)
