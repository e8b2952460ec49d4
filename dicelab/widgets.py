"""The two names that notebooks use: Lesson, and page()."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from dicelab.panels.charts import Charts
from dicelab.panels.cross_country.race import CrossCountryGame
from dicelab.panels.cross_country.records import Records
from dicelab.panels.exit_question import ExitQuestion
from dicelab.panels.odds import Odds
from dicelab.panels.panel import Panel
from dicelab.panels.practise import Practise
from dicelab.panels.predict import Predict
from dicelab.panels.reveal import Reveal
from dicelab.panels.room import Room
from dicelab.panels.rowing.race import RowingGame
from dicelab.panels.rules import CrossCountryRules, RowingRules
from dicelab.questions.checking import check_value
from dicelab.questions.feedback import Feedback
from dicelab.questions.parts import Blank
from dicelab.teacher.panels.homework import Homework
from dicelab.teacher.panels.marking import Marking
from dicelab.teacher.panels.notes import Notes
from dicelab.teacher.panels.pack import Pack
from dicelab.topics import find_topic
from dicelab.words.slip import Slip, quote
from dicelab.words.wording import listed

if TYPE_CHECKING:
    from pandas import DataFrame

__all__ = ["Lesson", "page"]

EVERY_LESSON = {
    "charts": Charts,
    "predict": Predict,
    "reveal": Reveal,
    "practise": Practise,
    "exit": ExitQuestion,
}
PAGES = {
    "cross-country rules": CrossCountryRules,
    "cross-country": CrossCountryGame,
    "records": Records,
    "rowing rules": RowingRules,
    "rowing": RowingGame,
    "odds": Odds,
    "notes": Notes,
    "homework": Homework,
    "pack": Pack,
    "marking": Marking,
}


def _build(name: str, known: Mapping[str, Callable[..., Panel]], *args: object) -> Panel:
    if name not in known:
        raise Slip(
            f"There is no panel {quote(name)} here. Choose {listed(map(quote, known), 'or')}."
        )
    return known[name](*args)


def page(name: str) -> Panel:
    """A panel that belongs to no lesson, such as "rowing" or "odds"."""
    return _build(name, PAGES)


class Lesson:
    """One topic's panels and code-lab checks. A seed makes its questions and rolls repeat."""

    def __init__(self, topic: str, seed: int | None = None) -> None:
        self._room = Room(find_topic(topic), seed)
        self._panels: dict[str, Panel] = {}

    def show(self, name: str) -> Panel:
        """A panel of this lesson. Showing it again keeps what was done in it."""
        if name not in self._panels:
            self._panels[name] = _build(name, EVERY_LESSON | self._room.topic.panels, self._room)
        return self._panels[name]

    def results(self) -> "DataFrame":
        """The class results entered so far."""
        return self._room.results.to_frame()

    def check(self, **blanks: Any) -> Feedback:
        """Feedback on a code-lab blank: lesson.check(gap=gap)."""
        if len(blanks) != 1:
            raise Slip("Check one blank at a time, by name, like lesson.check(gap=gap).")
        name, value = blanks.popitem()
        question = self._blank(name).question
        if value is ...:
            stuck = f'Stuck? Run lesson.hint("{name}").'
            return Feedback("blank", f"Replace the ... with your code. {stuck}")
        return check_value(question, value)

    def hint(self, name: str) -> Feedback:
        """A hint for a code-lab blank: lesson.hint("gap")."""
        return Feedback("hint", self._blank(name).hint)

    def solution(self, name: str) -> Feedback:
        """One way to fill a code-lab blank: lesson.solution("gap")."""
        return Feedback("solution", f"{name} = {self._blank(name).solution}")

    def _blank(self, name: str) -> Blank:
        blanks = self._room.topic.blanks
        if name not in blanks:
            has = listed(blanks) or "none"
            raise Slip(f"There is no blank {quote(name)} in this lesson. It has {has}.")
        return blanks[name]
