"""Races on screen, set up as a person would or from moves that a test has scripted."""

import re

from driver import Driver

from dicelab import CrossCountry, CrossCountryRace
from dicelab.games import race_from
from dicelab.widgets import page

ONE_LAP = CrossCountry(laps=1)


def pupils(count):
    return [f"P{n + 1}" for n in range(count)]


def lined_up(game, names=("Otter", "Heron"), panel=None, seed=1, **computers):
    panel = (panel or Driver(page(game))).fill("names", "\n".join(names)).fill("seed", seed)
    for name, plan in computers.items():
        panel.press(f"{name}: change").fill(f"seat {name}", plan).press("Done")
    return panel


def started(game, *more, **options):
    return lined_up(game, *more, **options).press("Start the race")


def scripted(race, *moves, panel=None):
    for move in moves:
        race.play(move)
    panel = panel or Driver(page(race.game))
    return panel.fill("resume", race.resume_text()).press("Resume")


def one_lap(*moves, names=("Ada", "Ben"), panel=None, seed=1, **options):
    race = CrossCountryRace(names, ONE_LAP, draw=False, seed=seed, **options)
    return scripted(race, *moves, panel=panel)


def race_of(panel):
    return race_from(panel.kept)


def main(panel, presses=1):
    """Press the main button, whatever it says."""
    for _ in range(presses):
        panel.send(panel.page.select_one(".go")["data-do"])
    return panel


def texts(panel, selector):
    return [" ".join(each.get_text(" ").split()) for each in panel.page.select(selector)]


def board(panel):
    """The leaderboard's lines, in the order that they are seen."""
    lines = panel.page.select(".standings li")
    lines.sort(key=lambda line: [*map(int, re.findall(r"\d+", line["style"]))])
    return [" ".join(line.get_text(" ").split()) for line in lines]


def across(panel):
    return [
        float(re.search(r"([\d.]+)%", it["style"])[1]) / 100 for it in panel.page.select(".racer")
    ]


def moments(panel):
    return [each["class"][1].removeprefix("is-") for each in panel.page.select(".racer")]
