"""The two names that notebooks use: Lesson, and page()."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from dicelab.chance.slip import Slip, quote
from dicelab.chance.wording import listed
from dicelab.widgets.code_lab import Feedback, check_blank, find_blank
from dicelab.widgets.panel import Panel
from dicelab.widgets.room import Room

if TYPE_CHECKING:
    from pandas import DataFrame

# Panels are named here as "module.Class", so that a page imports only its own.
EVERY_LESSON = {
    "charts": "charts.Charts",
    "predict": "predict.Predict",
    "reveal": "reveal.Reveal",
    "practise": "practise.Practise",
    "exit": "exit_question.ExitQuestion",
}
RESULTS = {"results": "results.Results"}
IDEAS = {
    "time": {"stopwatch": "ideas.stopwatch.Stopwatch"},
    "metres": {"course": "ideas.course.Course"},
    "push": {
        "count": "ideas.push_count.PushCount",
        "roll": "ideas.push_roll.PushRoll",
        "penalty": "ideas.penalty.Penalty",
    },
    "teams": {"collect": "ideas.collect_sets.CollectSets"},
    "crab": {
        "ways": "ideas.find_ways.FindWays",
        "roll": "ideas.roll_totals.RollTotals",
        "at least once": "ideas.at_least_once.AtLeastOnce",
    },
    "data": {**RESULTS, "build": "ideas.build_chart.BuildChart"},
    "averages": {**RESULTS, "level": "ideas.level_out.LevelOut", "rates": "ideas.rates.Rates"},
    "risk": {
        **RESULTS,
        "split": "ideas.split_class.SplitClass",
        "misled": "ideas.misled.Misled",
        "six": "ideas.race_of_six.RaceOfSix",
    },
    "strategy": {"lead": "ideas.last_hill.LastHill", "second": "ideas.going_second.GoingSecond"},
    "invent": {"design": "ideas.design.Design", "play": "ideas.play_design.PlayDesign"},
}
PAGES = {
    "cross-country rules": "games.rules.CrossCountryRules",
    "cross-country": "games.cross_country.CrossCountryGame",
    "records": "games.records.Records",
    "rowing rules": "games.rules.RowingRules",
    "rowing": "games.rowing.RowingGame",
    "odds": "games.odds.Odds",
    "notes": "teacher.notes.Notes",
    "homework": "teacher.homework.Homework",
    "pack": "teacher.pack.Pack",
    "marking": "teacher.marking.Marking",
}


def _build(name: str, known: dict[str, str], *args: object) -> Panel:
    if name not in known:
        raise Slip(
            f"There is no panel {quote(name)} here. Choose {listed(map(quote, known), 'or')}."
        )
    module, _, kind = known[name].rpartition(".")
    panel: Panel = getattr(import_module(f"dicelab.widgets.{module}"), kind)(*args)
    return panel


def page(name: str) -> Panel:
    """A panel that belongs to no lesson, such as "rowing" or "odds"."""
    return _build(name, PAGES)


class Lesson:
    """One topic's panels and code-lab checks. A seed makes its questions and rolls repeat."""

    def __init__(self, topic: str, seed: int | None = None) -> None:
        self._room = Room(topic, seed)
        self._panels: dict[str, Panel] = {}

    def show(self, name: str) -> Panel:
        """A panel of this lesson. Showing it again keeps what was done in it."""
        if name not in self._panels:
            self._panels[name] = _build(name, EVERY_LESSON | IDEAS[self._room.topic], self._room)
        return self._panels[name]

    def results(self) -> "DataFrame":
        """The class results entered so far."""
        return self._room.results.to_frame()

    def check(self, **blanks: Any) -> Feedback:
        """Feedback on a code-lab blank: lesson.check(gap=gap)."""
        if len(blanks) != 1:
            raise Slip("Check one blank at a time, by name, like lesson.check(gap=gap).")
        return check_blank(self._room.script, *blanks.popitem())

    def hint(self, name: str) -> Feedback:
        return Feedback("hint", find_blank(self._room.script, name).question.hints[0])

    def solution(self, name: str) -> Feedback:
        return Feedback("solution", f"{name} = {find_blank(self._room.script, name).solution}")
