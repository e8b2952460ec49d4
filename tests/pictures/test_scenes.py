"""Each lesson's opening scene stands alone, keeps its secret, and follows the rules."""

import re
from xml.etree import ElementTree

import pytest
from topics.test_content import SECRETS

from dicelab import Chart, CrossCountry, Rowing
from dicelab.topics import TOPICS
from dicelab.topics.averages.scene import scene as averages
from dicelab.topics.crab.scene import scene as crab
from dicelab.topics.metres.scene import scene as metres
from dicelab.topics.time.scene import scene as time

SVG = "{http://www.w3.org/2000/svg}"
MOTIONS = {"arrive", "bob", "drift", "tumble"}
every_scene = pytest.mark.parametrize("topic", TOPICS)


def parsed(scene):
    return ElementTree.fromstring(scene)


def alt(scene):
    return parsed(scene).get("aria-label")


def written(scene):
    return [each.text for each in parsed(scene).iter(f"{SVG}text")]


def pips(scene):
    """A die's last shape is its pips, with one move for each."""
    dice = parsed(scene).findall(".//*[@class='tumble']")
    return [list(die.iter(f"{SVG}path"))[-1].get("d").count("M") for die in dice]


@every_scene
def test_a_scene_is_a_small_standalone_picture_with_a_text_alternative(topic):
    scene = TOPICS[topic].scene
    root = parsed(scene)
    assert (root.tag, root.get("viewBox"), root.get("role")) == (f"{SVG}svg", "0 0 640 480", "img")
    assert len(alt(scene).split()) >= 10
    assert len(scene.encode()) < 15_000
    assert all(int(each.get("font-size")) >= 24 for each in root.iter(f"{SVG}text"))


@every_scene
def test_scenes_can_share_a_page_that_animates_them(topic):
    inside = parsed(TOPICS[topic].scene).findall(".//*")
    assert {each.tag.removeprefix(SVG) for each in inside} <= {
        "g",
        "path",
        "ellipse",
        "rect",
        "text",
    }
    assert not [each for each in inside if "id" in each.attrib]
    moving = [each.attrib for each in inside if "class" in each.attrib]
    assert moving and all(each in [{"class": how} for how in MOTIONS] for each in moving)


@every_scene
def test_a_scene_gives_nothing_away(topic):
    scene = TOPICS[topic].scene
    assert not re.search(SECRETS[topic], " ".join([alt(scene), *written(scene)]))


def test_no_two_lessons_open_on_the_same_scene():
    assert len({alt(topic.scene) for topic in TOPICS.values()}) == len(TOPICS)


@pytest.mark.parametrize(("laps", "start"), [(2, "30:00"), (3, "45:00"), (20, "300:00")])
def test_the_stopwatch_shows_the_start_time(laps, start):
    scene = time(CrossCountry(laps=laps))
    assert written(scene) == [start] and start in alt(scene)


@pytest.mark.parametrize(("squares", "course"), [(40, "2,000 m"), (15, "750 m")])
def test_the_sign_shows_the_length_of_the_course(squares, course):
    scene = metres(Rowing(squares=squares))
    assert course in written(scene) and course in alt(scene)


def test_the_dice_beside_the_crab_catch_one():
    assert pips(crab(Rowing())) == [1, 1]
    late = Chart("Stroke", 2, [(2, 10, "Good", 2), (11, 12, "Crab", 0)])
    assert pips(crab(Rowing(stroke=late))) == [5, 6]


def test_the_trail_is_made_of_strokes_from_the_chart():
    assert written(averages(Rowing())) == ["4", "1", "3", "1"]
    own = Chart("Stroke", 2, [(2, 2, "Crab", 0), (3, 7, "Short", 2), (8, 12, "Long", 5)])
    assert set(written(averages(Rowing(stroke=own)))) == {"2", "5"}
