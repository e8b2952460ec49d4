"""Setting homework: who has which sheet, and any questions that the teacher has changed."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from string import ascii_uppercase
from typing import NamedTuple

from dicelab.chance.chart import Chart
from dicelab.chance.rolls import LARGEST_SEED, new_seed
from dicelab.classroom.class_list import Pupil
from dicelab.games import write_rules
from dicelab.games.charts import chart_data
from dicelab.questions.topic import Topic
from dicelab.sheets.codes import has_codes, write_code
from dicelab.sheets.dealing import DECK, Dealer, Order
from dicelab.sheets.ladders import Rung, ladder
from dicelab.sheets.record import MOST_SHEETS, Homework, Sheet
from dicelab.sheets.scope import Scope, scope_of
from dicelab.words.slip import Slip, require_whole


class Seat(NamedTuple):
    """Who a sheet is for. One with no name is a version."""

    name: str
    level: str
    large_print: bool = False


def set_number(name: str, seed: int) -> int:
    """What sheets print. The seed would let a pupil make the key on the teacher's page."""
    number = 10_000 + int(sha256(f"{name} {seed}".encode()).hexdigest(), 16) % 89_999
    return number + (number == seed)


def sheet_code(order: Order) -> str:
    return str(order.place + 1) if order.named else ascii_uppercase[order.place % 26]


def title_of(order: Order) -> str:
    return "Follow-up: " * order.follows_up + order.scope.title


def charts_of(order: Order, rung: Rung) -> list[Chart]:
    """A check or a test asks only questions that give their own numbers."""
    return [] if order.scope.assessment else rung.topic.question_charts


def charts_for(orders: Iterable[Order]) -> list[Chart]:
    firsts = {rung.topic: (order, rung) for order in orders for rung in order.rungs}
    return list(dict.fromkeys(chart for each in firsts.values() for chart in charts_of(*each)))


def seats_for(pupils: Sequence[Pupil], versions: int, level: str) -> list[Seat]:
    require_whole(versions, "The number of versions", 1, len(ascii_uppercase))
    require_whole(len(pupils), "The number of pupils", 0, MOST_SHEETS)
    if pupils and versions > 1:
        raise Slip(
            "Choose names or versions, not both. Named sheets already differ from each other."
        )
    return [Seat(name, own or level) for name, own in pupils] or [Seat("", level)] * versions


def deal_set(orders: Sequence[Order], seats: Sequence[Seat], paper: str, large: bool) -> Homework:
    first = orders[0]
    scope, dealer, sheets = first.scope, Dealer(first.seed), []
    replies = (False, True) if has_codes(scope) else ()
    for order, (name, _, large_print) in zip(orders, seats, strict=True):
        items = dealer.items(order)
        codes = [write_code(order, items, each) for each in replies]
        example = dealer.example(order, items)
        sheets.append(
            Sheet(sheet_code(order), name, order.level, example, items, large_print, codes)
        )
    if len({len(sheet.items) for sheet in sheets}) > 1:
        raise Slip("This topic's levels have different numbers of questions. Set one at a time.")
    charts = list(map(chart_data, charts_for(orders)))
    number, rules = set_number(scope.name, first.seed), scope.rules
    about = scope.name, title_of(first), first.seed, paper, large
    return Homework(*about, charts, sheets, number, write_rules(rules) if rules else "")


@dataclass
class Draft:
    """A set that can still be changed. A `short` one is all in large print, with fewer questions.

    A kind is drawn again on every sheet that has it, so that they still share it out evenly.
    """

    scope: Scope
    seed: int
    short: bool = False
    swaps: dict[tuple[str, int], Rung] = field(default_factory=dict)  # by level and place
    redraws: Counter[tuple[str, str]] = field(default_factory=Counter)

    def order(self, level: str) -> Order:
        """The first sheet of a level. A check or a test has only one."""
        self.scope.topics[0].kinds(level)  # This refuses a level that there is not.
        level = "core" if self.scope.assessment else level
        usual = ladder(self.scope, level, self.seed, self.short)
        rungs = [self.swaps.get((level, place), rung) for place, rung in enumerate(usual)]
        rungs = [it._replace(draw=(it.draw + self.redraws[it.key]) % DECK) for it in rungs]
        return Order(self.scope, self.seed, level, self.short, rungs)

    def homework(self, seats: Sequence[Seat], paper: str = "a4") -> Homework:
        require_whole(self.seed, "The seed", 0, LARGEST_SEED)
        firsts = {level: self.order(level) for level in {seat.level for seat in seats}}
        orders = [
            firsts[seat.level]._replace(place=place, named=bool(seat.name))
            for place, seat in enumerate(seats)
        ]
        return deal_set(orders, seats, paper, self.short)


def set_homework(
    topic: Topic | str,
    level: str = "core",
    pupils: Sequence[Pupil] = (),
    versions: int = 1,
    seed: int | None = None,
    paper: str = "a4",
    large_print: bool = False,
) -> Homework:
    draft = Draft(scope_of(topic), new_seed() if seed is None else seed, large_print)
    return draft.homework(seats_for(pupils, versions, level), paper)
