"""A sheet as a pupil's work: from its code, and back to the set that it belongs to."""

from collections.abc import Sequence

from dicelab.questions.stored import stored_chart
from dicelab.questions.topic import Topic
from dicelab.sheets.codes import Coded, write_code
from dicelab.sheets.dealing import Dealer
from dicelab.sheets.ladders import EXPLAIN
from dicelab.sheets.record import Item
from dicelab.sheets.setting import charts_of, set_number, sheet_code, title_of
from dicelab.work.record import Asked, SheetFacts, Task, Work

HOMEWORK = Topic("Homework")


def work_title(title: str, number: int) -> str:
    return f"{title} (set {number})"


def task_for(level: str, items: Sequence[Item]) -> Task:
    asked = [Asked(it.question, it.skill, it.kind) for it in items if it.kind != EXPLAIN]
    return Task(level, len(asked), asked=asked)


def begin(work: Work, coded: Coded) -> Work:
    """The work, with a sheet in it that holds all it needs, as a later release may not deal it."""
    order, items, replies = coded
    number = set_number(order.scope.name, order.seed)
    work.title, work.tasks = work_title(title_of(order), number), [task_for(order.level, items)]
    work.sheet = SheetFacts(
        write_code(order, items, replies),
        order.scope.name,
        number,
        sheet_code(order),
        replies,
        has_hints=not order.scope.assessment,
        example=Dealer(order.seed).example(order, items),
        explain=items[-1].question if items[-1].kind == EXPLAIN else None,
        charts=[list(map(stored_chart, charts_of(order, rung))) for rung in order.rungs],
    )
    return work
