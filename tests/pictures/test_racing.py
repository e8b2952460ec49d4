"""The race art is small, safe to repeat on a page, and clear without colour."""

import re
from itertools import product
from typing import get_args
from urllib.request import urlopen
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup

from dicelab.pictures.racing.cast import CAST
from dicelab.pictures.racing.figures import (
    Footing,
    Rowed,
    afloat,
    on_foot,
    portrait,
    portrait_styles,
)
from dicelab.pictures.racing.grounds import Ground, Weather, coin, horizon, rosette, underfoot


def drawing(picture):
    return urlopen(BeautifulSoup(picture, "html.parser").img["src"]).read().decode()


def check(picture, css, most):
    assert picture.startswith(f'<img class="{css}" alt=""')
    root = ElementTree.fromstring(drawing(picture))
    assert root.tag == "{http://www.w3.org/2000/svg}svg"
    inside = root.findall(".//*")
    assert {each.tag.partition("}")[2] for each in inside} <= {"g", "path", "ellipse", "rect"}
    assert not any("id" in each.attrib or each.text or each.tail for each in inside)
    assert len(drawing(picture)) < most


def all_differ_without_colour(pictures):
    outlines = [re.sub(r" (fill|stroke)='[^']*'", "", drawing(each)) for each in pictures]
    return len(set(outlines)) == len(outlines)


def test_the_bare_animals_come_first_and_every_name_differs():
    names = [each.name for each in CAST]
    assert " ".join(names[:12]) == "Otter Heron Badger Wren Stoat Hare Vole Swift Newt Fox Owl Mole"
    assert names[21] == "Fox in a cap"
    assert len(set(names)) == 48


def test_portraits_are_square_and_differ_without_colour():
    found = re.findall(r'\.(cast-\d+){background-image:url\("(.*?)"\)}', portrait_styles())
    assert [*map(portrait, CAST)] == [f'<span class="portrait {css}"></span>' for css, _ in found]
    faces = [f'<img class="portrait" alt="" src="{source}">' for _, source in found]
    for face in faces:
        check(face, "portrait", 1250)
        *_, width, height = ElementTree.fromstring(drawing(face)).get("viewBox").split()
        assert width == height
    assert all_differ_without_colour(faces)


@pytest.mark.parametrize("moment", get_args(Footing))
def test_everyone_can_run(moment):
    for kit, character in enumerate(CAST):
        check(on_foot(character, kit, moment), "figure", 3400)


@pytest.mark.parametrize("moment", get_args(Rowed))
def test_everyone_can_row_alone_or_in_a_pair(moment):
    for kit, character in enumerate(CAST):
        check(afloat((character,), kit, moment), "boat", 4000)
        check(afloat((character, CAST[kit - 1]), kit, moment), "boat", 6500)


def test_moments_and_the_two_teams_differ_without_colour():
    runners = product((0, 1), get_args(Footing))
    assert all_differ_without_colour(on_foot(CAST[0], *each) for each in runners)
    boats = product((0, 1), get_args(Rowed))
    assert all_differ_without_colour(afloat(CAST[:1], *each) for each in boats)


@pytest.mark.parametrize("ground", get_args(Ground))
def test_every_ground_is_drawn_in_every_weather(ground):
    check(underfoot(ground), "underfoot", 6000)
    horizons = [horizon(ground, weather) for weather in get_args(Weather)]
    for each in horizons:
        check(each, "horizon", 6300)
    assert all_differ_without_colour(horizons)


def test_prizes():
    check(coin(), "coin", 1200)
    check(rosette(), "rosette", 1200)
