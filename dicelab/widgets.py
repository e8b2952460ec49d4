"""The two names that notebooks use: Lesson, and page()."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from dicelab.panels.code_lab import Feedback, check_blank, find_blank
from dicelab.panels.panel import Panel
from dicelab.panels.room import Room
from dicelab.words.slip import Slip, quote
from dicelab.words.wording import listed

if TYPE_CHECKING:
    from pandas import DataFrame

# Panels are named here as "module.Class", so that a page imports only its own.
EVERY_LESSON = {
    "charts": "panels.charts.Charts",
    "predict": "panels.predict.Predict",
    "reveal": "panels.reveal.Reveal",
    "practise": "panels.practise.Practise",
    "exit": "panels.exit_question.ExitQuestion",
}
RESULTS = {"results": "panels.results.Results"}
IDEAS = {
    "time": {"stopwatch": "topics.time.panels.stopwatch.Stopwatch"},
    "metres": {"course": "topics.metres.panels.course.Course"},
    "push": {
        "count": "topics.push.panels.count.PushCount",
        "roll": "topics.push.panels.roll.PushRoll",
        "penalty": "topics.push.panels.penalty.Penalty",
    },
    "teams": {"collect": "topics.teams.panels.collect.CollectSets"},
    "crab": {
        "ways": "topics.crab.panels.ways.FindWays",
        "roll": "topics.crab.panels.roll.RollTotals",
        "at least once": "topics.crab.panels.at_least_once.AtLeastOnce",
    },
    "data": {**RESULTS, "build": "topics.data.panels.build.BuildChart"},
    "averages": {
        **RESULTS,
        "level": "topics.averages.panels.level.LevelOut",
        "rates": "topics.averages.panels.rates.Rates",
    },
    "risk": {
        **RESULTS,
        "split": "topics.risk.panels.split.SplitClass",
        "misled": "topics.risk.panels.misled.Misled",
        "six": "topics.risk.panels.six.RaceOfSix",
    },
    "strategy": {
        "lead": "topics.strategy.panels.lead.LastHill",
        "second": "topics.strategy.panels.second.GoingSecond",
    },
    "invent": {
        "design": "topics.invent.panels.design.Design",
        "play": "topics.invent.panels.play.PlayDesign",
    },
}
PAGES = {
    "cross-country rules": "panels.rules.CrossCountryRules",
    "cross-country": "panels.cross_country.race.CrossCountryGame",
    "records": "panels.cross_country.records.Records",
    "rowing rules": "panels.rules.RowingRules",
    "rowing": "panels.rowing.race.RowingGame",
    "odds": "panels.odds.Odds",
    "notes": "teacher.panels.notes.Notes",
    "homework": "teacher.panels.homework.Homework",
    "pack": "teacher.panels.pack.Pack",
    "marking": "teacher.panels.marking.Marking",
}


def _build(name: str, known: dict[str, str], *args: object) -> Panel:
    if name not in known:
        raise Slip(
            f"There is no panel {quote(name)} here. Choose {listed(map(quote, known), 'or')}."
        )
    module, _, kind = known[name].rpartition(".")
    panel: Panel = getattr(import_module(f"dicelab.{module}"), kind)(*args)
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
