"""A topic: everything that one lesson says, asks and shows."""

import re
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from pathlib import Path
from random import Random
from typing import Any, TypeAlias, TypeVar

from markupsafe import Markup

from dicelab.chance.chart import Chart
from dicelab.games import game_of
from dicelab.printing.pages import Paper
from dicelab.questions.checking import readable, vetted
from dicelab.questions.kinds import LEVELS, Kind, Level, Source
from dicelab.questions.parts import Exercise, Notes, Prediction, Step
from dicelab.questions.question import Question, explain
from dicelab.words.calling import call_with
from dicelab.words.slip import Slip, quote
from dicelab.words.wording import listed

Given = TypeVar("Given")
Ruled: TypeAlias = Given | Callable[..., Given]  # a part, or a function from the rules to that part

ANY_EXIT = explain(
    "Choose one of your answers. Explain how you know that it is right.",
    "It gives each step, and a reason for it.",
)
PREDICTION_FORM = 'Write prediction=("The question?", ["One guess", "Another"], "The right guess").'
STEP_FORM = 'Write steps=[("A title", "What to say.", "A sum, if there is one"), …].'


class Topic:
    """Topic("Doubles", prediction=…, steps=[…], questions=[…], panels={…}), for Lesson().

    `charts`, `prediction`, `steps` and `exit` may each be a function of the `rules`. `questions`
    is a list for every level, or a dict of lists by level. Each is a Question, or a function that
    makes one from a Random. `panels` maps a name to a subclass of Panel. Its `title` gives it a
    `name` for files. The other arguments are for topics in the package: see docs/extending.md.
    """

    def __init__(
        self,
        title: str,
        *,
        rules: Any = None,
        charts: Ruled[Sequence[Chart]] = (),
        prediction: Ruled[Sequence[Any] | None] = None,
        steps: Ruled[Sequence[Sequence[Any]]] = (),
        questions: Sequence[Source] | Mapping[str, Sequence[Source] | Level] = (),
        exit: Ruled[Question | Sequence[str]] = ANY_EXIT,
        panels: Mapping[str, Callable[..., Any]] | None = None,
        folder: Path | None = None,
        blurb: str = "",
        ages: tuple[int, int] = (9, 14),
        check_rules: Callable[[Any], object] = lambda _: None,
        exercises: Ruled[Mapping[str, Exercise]] = dict,
        notes: Ruled[Notes | None] = None,
        papers: Sequence[Paper] = (),
        asks_about_charts: bool = True,
        place_in_mixed: int = 0,
        scene: Ruled[Markup | None] = None,
        quiz: Sequence[Source] = (),
    ) -> None:
        if not isinstance(title, str) or not title.strip():
            raise Slip('Give the topic a title first, like Topic("Doubles", …).')
        if not isinstance(panels, Mapping | None):
            raise Slip('Give each panel a name, like panels={"roll": RollDoubles}.')
        self.title, self.blurb, self.ages, self.rules = title, blurb, ages, rules
        self.name = folder.name if folder else "-".join(re.findall(r"\w+", title.lower()))[:40]
        self.name = self.name or "lesson"
        self.panels, self.papers = dict(panels or {}), papers
        self.asks_about_charts, self.place_in_mixed = asks_about_charts, place_in_mixed
        self._check_rules, self._charts, self._prediction = check_rules, charts, prediction
        self._steps, self._exit, self._exercises, self._notes = steps, exit, exercises, notes
        self._scene, self._quiz = scene, quiz
        by_level = isinstance(questions, Mapping)
        self._levels = {
            name: level if isinstance(level, Level) else Level(_listed(level))
            for name, level in (questions.items() if isinstance(questions, Mapping) else ())
        }
        self._extras = [] if by_level else _listed(questions)
        if not folder:  # The tests try the package's own topics, which need not slow each start.
            self._try_parts()

    def __repr__(self) -> str:
        return f"<dicelab topic: {self.title}>"

    def _try_parts(self) -> None:
        """So that a slip shows in the cell that made it, and not in front of a class."""
        if self.rules is not None:
            game_of(self.rules)
        self.charts, self.prediction, self.steps, self.exit
        for level in self._levels:
            self.kinds(level)
        _try_kinds([kind for level in LEVELS for kind in self.kinds(level)] + self.extras)

    def _ruled(self, part: Ruled[Given]) -> Given:
        return call_with(part, self.rules) if callable(part) else part

    def under(self, rules: object) -> "Topic":
        """This topic, taught with other rules. Rules that it cannot teach are refused."""
        if rules is None:
            return self
        if self.rules is None:
            raise Slip(f"“{self.title}” is not about a game, so it takes no rules.")
        if type(rules) is not type(self.rules):
            game = type(self.rules).__name__
            raise Slip(
                f"“{self.title}” needs rules made with {game}(), like rules={game}(). "
                "Any chart of your own goes inside those brackets, by name."
            )
        try:
            self._check_rules(rules)
        except Slip as why:
            raise Slip(f"“{self.title}” cannot be taught with those rules. {why}") from None
        other = copy(self)
        other.rules = rules
        return other

    def asking_too(self, questions: object) -> "Topic":
        """This topic, with more questions at every level."""
        other = copy(self)
        other._extras = [*_listed(questions), *self._extras]
        _try_kinds(other.extras)
        return other

    def is_like(self, other: "Topic") -> bool:
        """Whether it was made from the very same parts."""
        return vars(self) == vars(other)

    @property
    def age_range(self) -> str:
        """The ages that it suits, as "9–11"."""
        return f"{self.ages[0]}–{self.ages[1]}"

    @property
    def charts(self) -> list[Chart]:
        """The charts that its opening question needs."""
        charts = _listed(self._ruled(self._charts))
        if not all(isinstance(chart, Chart) for chart in charts):
            raise Slip("charts is a list of charts. Make each with Chart(title, dice, rows).")
        return charts

    @property
    def scene(self) -> Markup | None:
        """The picture that it opens on."""
        return self._ruled(self._scene)

    @property
    def question_charts(self) -> list[Chart]:
        """The charts that stand beside its practice, and at the top of its worksheets."""
        return self.charts if self.asks_about_charts else []

    @property
    def prediction(self) -> Prediction | None:
        """What pupils guess before they try anything."""
        match self._ruled(self._prediction):
            case None:
                return None
            case [str(question), [_, _, *_] as options, right]:
                if str(right) in map(str, options):
                    return Prediction(question, list(map(str, options)), str(right))
                raise Slip(f"The right guess, {quote(right)}, must be {listed(options, 'or')}.")
        raise Slip(PREDICTION_FORM)

    @property
    def steps(self) -> list[Step]:
        """The steps of its reveal."""
        steps = _listed(self._ruled(self._steps))
        if not all(isinstance(step, tuple | list) and 2 <= len(step) <= 4 for step in steps):
            raise Slip(STEP_FORM)
        return [Step(*step) for step in steps]

    @property
    def exit(self) -> Question:
        """Its last question, which is answered in words."""
        match self._ruled(self._exit):
            case Question(text=text, answer=answer) | [str(text), str(answer)]:
                return readable(explain(text, answer))
        raise Slip('Write exit=("Explain why…", "A good answer.").')

    @property
    def exercises(self) -> Mapping[str, Exercise]:
        """Its code lab's exercises, by the name that each one sets."""
        return self._ruled(self._exercises)

    @property
    def notes(self) -> Notes | None:
        """Its teacher's notes."""
        return self._ruled(self._notes)

    def _level(self, level: str) -> Level:
        if level not in LEVELS:
            raise Slip(f"There is no level {quote(level)}. Choose {listed(LEVELS, 'or')}.")
        return self._levels.get(level, Level(()))

    def kinds(self, level: str) -> list[Kind]:
        """The kinds of question that belong to one level."""
        return [Kind(source, self.rules) for source in self._level(level).kinds]

    def example(self, level: str) -> Kind | None:
        """The worked example at the top of a level's sheet, if it has one of its own."""
        source = self._level(level).example
        return Kind(source, self.rules) if source else None

    def explain(self, level: str) -> Kind:
        """The last question on a level's sheet, which is answered in words."""
        return Kind(self._level(level).explain or self.exit, self.rules)

    @property
    def extras(self) -> list[Kind]:
        """The kinds of question that are asked at every level."""
        return [Kind(source, self.rules) for source in self._extras]

    @property
    def quiz(self) -> list[Kind]:
        """The kinds of question that were written for mini-whiteboards."""
        return [Kind(source, self.rules) for source in self._quiz]


def _listed(given: Any) -> list[Any]:
    """One thing will do for a list of one."""
    return list(given) if isinstance(given, list | tuple) else [given]


def _try_kinds(kinds: list[Kind]) -> None:
    for kind in kinds:
        question = readable(kind.draw(Random(0)) if kind.varies else kind.source)
        if question.unit == "explain":
            raise Slip(
                f"{quote(question.text)} is answered in words, so I cannot mark it. "
                "Make it a topic's exit question: Topic(…, exit=question)."
            )
        if not kind.varies:  # A function's numbers are drawn again when they hide a mistake.
            vetted(question)
