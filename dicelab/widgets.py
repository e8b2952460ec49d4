"""The few names that notebooks import."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from IPython.core.getipython import get_ipython
from IPython.display import display
from ipywidgets import Tab

from dicelab.exercises.checker import Checker
from dicelab.exercises.shell import tutor_of
from dicelab.games import GAMES, game_of
from dicelab.games.cross_country.rules import CrossCountry
from dicelab.panels.asking import QuestionPanel
from dicelab.panels.cross_country.records import Records
from dicelab.panels.desk import Desk
from dicelab.panels.fields import Box, Slider, Switch
from dicelab.panels.hand_in import HandIn
from dicelab.panels.keeper import STRIP, Keeper
from dicelab.panels.keeping import follow_notebook, keeper_for, kept_by_cell, key_of_lesson
from dicelab.panels.my_work import MyWork
from dicelab.panels.odds import Odds
from dicelab.panels.panel import Panel
from dicelab.panels.practise import Practise
from dicelab.panels.quiz import Quiz
from dicelab.panels.racing.panel import RacePanel
from dicelab.panels.results import Results
from dicelab.panels.reveal import Reveal
from dicelab.panels.room import Room
from dicelab.panels.rules import HowToPlay
from dicelab.panels.screen import Screen
from dicelab.panels.stages import Afterwards, Charts, ExitQuestion, Opening, Predict
from dicelab.panels.three_levels import ThreeLevels
from dicelab.panels.widget import PanelWidget
from dicelab.questions.checking import vetted
from dicelab.questions.feedback import Feedback
from dicelab.questions.kinds import LEVELS
from dicelab.questions.question import Question
from dicelab.questions.topic import Topic
from dicelab.sheets.doing import DoSheet
from dicelab.sheets.on_screen import HOMEWORK
from dicelab.sheets.setting import set_homework
from dicelab.teacher.delivery import deliver
from dicelab.teacher.panels.collect import Collect
from dicelab.teacher.panels.homework import SetHomework
from dicelab.teacher.panels.marking import MARKING, Marking
from dicelab.teacher.panels.notes import NotesIndex
from dicelab.teacher.panels.pack import Pack
from dicelab.teacher.worksheets import print_homework
from dicelab.topics import TOPICS, find_topic, pooling_lessons
from dicelab.topics.labs import LABS
from dicelab.topics.menu import menu
from dicelab.words.calling import call_with
from dicelab.words.plain import plain
from dicelab.words.slip import Slip, quote
from dicelab.words.wording import listed
from dicelab.work.record import Asked

if TYPE_CHECKING:
    from pandas import DataFrame

__all__ = ["Box", "Lesson", "Panel", "Slider", "Switch", "menu", "page"]

Maker = Callable[..., Panel]

OTHERS = LABS | {HOMEWORK.name: HOMEWORK}  # They keep work, but are no lesson of the unit.

EVERY_LESSON: dict[str, Maker] = {
    "scene": Opening,
    "charts": Charts,
    "predict": Predict,
    "reveal": Reveal,
    "practise": Practise,
    "quiz": Quiz,
    "levels": ThreeLevels,
    "exit": lambda room: ExitQuestion(room.topic.exit, room),
    "worksheet": lambda room: SetHomework(room.topic),
}


class NamedPanel(NamedTuple):
    """`takes` holds the standard rules of each game whose rules it can follow."""

    make: Maker
    takes: Sequence[object] = ()


PAGES = {
    **{f"{name} rules": NamedPanel(HowToPlay, [game.standard()]) for name, game in GAMES.items()},
    **{name: NamedPanel(RacePanel, [game.standard()]) for name, game in GAMES.items()},
    "records": NamedPanel(Records, [CrossCountry()]),
    "odds": NamedPanel(Odds, [game.standard() for game in GAMES.values()]),
    "notes": NamedPanel(NotesIndex),
    "homework": NamedPanel(SetHomework),
    "pack": NamedPanel(Pack),
    "marking": NamedPanel(Marking),
    "collect": NamedPanel(Collect),
}


def _no_such_panel(name: object, known: Iterable[str]) -> Slip:
    return Slip(f"There is no panel {quote(name)} here. Choose {listed(map(quote, known), 'or')}.")


def _rules_for(name: object, rules: object) -> Sequence[object]:
    """The rules to give this page, if it takes any."""
    if isinstance(name, Topic) or isinstance(name, str) and name in TOPICS:
        raise Slip('That is a lesson. Give it to Lesson, like Lesson("push").show("predict").')
    if not isinstance(name, str) or name not in PAGES:
        raise _no_such_panel(name, PAGES)
    takes = PAGES[name].takes
    if rules is None:
        return takes[:1]
    if type(game_of(rules).rules) not in map(type, takes):
        makers = listed((f"{type(each).__name__}()" for each in takes), "or")
        raise Slip(f"{quote(name)} takes {f'rules made with {makers}' if takes else 'no rules'}.")
    return [rules]


def page(name: "str | Question | Panel | type[Panel]", rules: object = None) -> PanelWidget:
    """A panel that belongs to no lesson, as an ipywidget.

    Give a name, such as "rowing" or "odds", with any `rules`. Or give your own Question or Panel.
    """
    if isinstance(name, type) and issubclass(name, Panel):
        name = name()
    if isinstance(name, Question):
        question = vetted(name)
        name = ExitQuestion(question) if name.unit == "explain" else QuestionPanel(Asked(question))
    if isinstance(name, Panel) and rules is not None:
        raise Slip(
            "Your own question or panel takes no rules here. Put it in a Topic that has some."
        )
    if isinstance(name, Panel):
        return PanelWidget(Screen(name))
    given = _rules_for(name, rules)
    if name in GAMES:  # A race is work to keep, as a lesson is.
        return _show(_keeper(LABS[name], rules, None, one_a_cell=True), "race")
    if name == MARKING.name:  # So are a teacher's ticks.
        keeper = _keeper(MARKING, None, None, one_a_cell=True)
        keeper.desk.is_marking = True
        return _show(keeper, name)
    make = PAGES[name].make
    return kept_by_cell(get_ipython(), f'page("{name}")', lambda: PanelWidget(Screen(make(*given))))


def _nearby(topic: Topic) -> list[str]:
    """A game's page and the lessons that pool its results can read each other's work."""
    if not (topic.rules and ("results" in topic.panels or topic.name in GAMES)):
        return []
    return [game_of(topic.rules).name, *pooling_lessons(topic.rules)]


def _keeper(
    usual: Topic, rules: object, seed: Any, questions: object = (), one_a_cell: bool = False
) -> Keeper:
    topic = usual.under(rules).asking_too(questions)
    is_usual = usual in (*TOPICS.values(), *OTHERS.values(), MARKING) and topic.rules == usual.rules
    desk = Desk(topic, lambda: Random(seed), _nearby(topic))
    return keeper_for(get_ipython(), key_of_lesson(topic, is_usual, seed), desk, one_a_cell)


def _show(keeper: Keeper, name: object) -> PanelWidget:
    desk = keeper.desk

    def make(room: Room) -> Panel:
        makers: dict[str, Maker] = {STRIP: lambda: MyWork(desk), "hand in": lambda: HandIn(desk)}
        makers = EVERY_LESSON | makers | ({"results": Results} if room.rules else {})
        makers |= {"sheet": lambda: DoSheet(desk)} if room.topic.name == HOMEWORK.name else {}
        makers |= {MARKING.name: lambda: Marking(desk)} if desk.is_marking else {}
        makers |= room.topic.panels
        if name not in makers:
            raise _no_such_panel(name, makers)
        given = makers[str(name)]
        panel = call_with(given, room) if callable(given) else given
        if not isinstance(panel, Panel):
            raise Slip(f"{quote(name)} is not a panel. Write it as class MyPanel(Panel): …")
        return Afterwards(room, panel) if panel.after_reveal else panel

    name = name if isinstance(name, str) else repr(name)
    follow_notebook(get_ipython(), keeper)
    return keeper.show(name, make)


class Lesson:
    """One topic's panels and code-lab checks. `topic` is a lesson's name, or your own Topic.

    A `seed` makes its questions and rolls repeat. It follows any `rules`, and any `questions` of
    your own come first in its practice and go on its worksheet.
    """

    def __init__(
        self,
        topic: str | Topic,
        seed: int | None = None,
        *,
        rules: object = None,
        questions: object = (),
    ) -> None:
        if not isinstance(plain(seed), int | float | str | bytes | None):
            raise Slip('A seed is a number. Name anything else, like Lesson("push", rules=…).')
        found = topic if isinstance(topic, Topic) else OTHERS.get(str(topic)) or find_topic(topic)
        self._keeper = keeper = _keeper(found, rules, plain(seed), questions)
        self._checker = Checker(self._room.topic, lambda: keeper.desk.work.checks)
        shell = get_ipython()
        self._tutor = tutor_of(shell) if shell else None

    @property
    def _room(self) -> Room:
        return self._keeper.desk.room

    def __repr__(self) -> str:
        return f"<dicelab lesson: {self._room.topic.title}>"

    def _ipython_display_(self) -> None:
        """As the last line of a cell, a lesson is a tab for each of its stages."""
        topic = self._room.topic
        stages = {
            "charts": topic.charts,
            "predict": topic.prediction,
            **topic.panels,
            "reveal": topic.steps,
            "practise": topic.extras or any(map(topic.kinds, LEVELS)),
            "exit": True,
            "hand in": True,
        }
        names = [name for name, has in stages.items() if has]
        _show_or_tell(lambda: Tab([self.show(name) for name in names], titles=names))

    def show(self, name: str) -> PanelWidget:
        """A panel of this lesson, as an ipywidget. Showing it again keeps what was done in it."""
        return _show(self._keeper, name)

    def results(self) -> "DataFrame":
        """The class results entered so far, as a pandas table."""
        if not self._room.rules:
            raise Slip("This topic has no class results, as it has no rules. Give it a game's.")
        return self._room.results.to_frame()

    def worksheet(
        self,
        out: str | Path,
        *,
        level: str = "core",
        versions: int = 1,
        seed: int | None = None,
        paper: str = "a4",
        force: bool = False,
    ) -> None:
        """Write worksheets, their key, and the files for marking, into the folder `out`."""
        if not isinstance(out, str | Path):
            raise Slip('Give the name of a folder, like lesson.worksheet("homework").')
        homework = set_homework(self._room.topic, level, (), versions, seed, paper)
        print(*deliver(print_homework(homework), Path(out).expanduser(), force), sep="\n")

    def check(self, *bare: Any, **named: Any) -> Feedback:
        """Feedback on a code-lab exercise: lesson.check(gap=gap)."""
        return self._told(self._checker.check(bare, named))

    def hint(self, name: object = None, **named: Any) -> Feedback:
        """A hint for an exercise: lesson.hint("gap"). Asking again adds a bigger one."""
        return self._told(self._checker.hint(next(iter(named), name)))

    def solution(self, name: object = None, **named: Any) -> Feedback:
        """One way to do an exercise: lesson.solution("gap")."""
        return self._told(self._checker.solution(next(iter(named), name)))

    def _told(self, feedback: Feedback) -> Feedback:
        self._keeper.note()
        if self._tutor:
            self._tutor.make_sure_of(feedback)
        return feedback


def _show_or_tell(make: Callable[[], object]) -> None:
    """Left to IPython, a slip here would be followed by the thing's repr."""
    try:
        display(make())
    except Slip:
        assert shell
        shell.showtraceback()


# A teacher's own question or panel comes alive as the last line of a cell.
if (shell := get_ipython()) and (formats := shell.display_formatter):
    for own in (Question, Panel):
        formats.ipython_display_formatter.for_type(own, lambda it: _show_or_tell(lambda: page(it)))
