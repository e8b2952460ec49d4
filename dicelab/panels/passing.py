"""Results that come from the game's page, or from another lesson about the same game."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from dicelab.classroom.results import ClassResults, Query, Result
from dicelab.games import game_of, race_from, read_rules
from dicelab.panels.draw import Draw
from dicelab.panels.layout import row
from dicelab.panels.panel import Reply
from dicelab.panels.racing.earlier import mark_of
from dicelab.panels.room import Room
from dicelab.pictures.markup import tag
from dicelab.words.slip import Slip, quote
from dicelab.words.wording import counted
from dicelab.work.record import Work


class Raced(NamedTuple):
    """What one race gave under one set of rules. A regatta's heats may differ in their wind."""

    mark: int
    rules: Any
    results: list[Result]
    is_sent: bool


def _raced(works: Sequence[Work]) -> list[Raced]:
    found, sent = {}, {mark for work in works for mark in work.races_sent}
    for text in (text for work in works for text in work.races):
        with suppress(Slip):
            race = race_from(text)
            by_rules: dict[Any, list[Result]] = {}
            for rules, value, plan in game_of(race.rules).results_of(race) if race.finished else ():
                by_rules.setdefault(rules, []).append(Result(value, plan))
            for place, (rules, results) in enumerate(by_rules.items()):
                mark = mark_of(race)
                found[mark + place] = Raced(mark + place, rules, results, mark in sent)
    return list(found.values())


def _real(results: Sequence[Result]) -> Counter[Result]:
    return Counter(each for each in results if not each.made_up)


class Passing:
    """Part of the results panel. Nothing comes unasked if it could push out a real result."""

    def __init__(
        self,
        room: Room,
        store: Callable[[ClassResults], None],
        add: Callable[[list[Result], Sequence[Query], Any], Reply],
    ) -> None:
        self.room, self.store, self.add, self.news = room, store, add, ""
        self.met: set[int] = set()  # Sent races come once in a visit, so that Undo holds.
        self._read()

    def _read(self) -> None:
        self.works = self.room.surroundings.works()
        self.raced = _raced(self.works)

    def look_around(self) -> None:
        """A shared computer may hold another pupil's work, so only a class's passes by itself."""
        self._read()
        around = self.room.surroundings
        if around.class_name and around.is_arriving and (newer := self.newer):
            assert newer.results
            ours, theirs = self.room.results, newer.results
            is_safe = _real(ours.results) <= _real(theirs.results) and not ours.queries
            if is_safe and newer.results_at > self.room.work.results_at:
                self.news = self.take_lesson()
        sent = [each for each in self.raced if each.is_sent and each.mark not in self.met]
        self.met.update(each.mark for each in sent)
        if coming := self._unused(self.raced if around.is_back_from_race else sent):
            try:
                self.news = self.take_races(coming).text
            except Slip as why:
                self.news = str(why)

    @property
    def newer(self) -> Work | None:
        """The lesson whose results changed last, if that is not this one and they differ."""
        others = (it for it in self.works if it.results and it.results.results)
        latest = max(others, key=lambda it: it.results_at, default=None)
        work = self.room.work
        if not latest or not latest.results or latest.results == work.results:
            return None
        return latest if not work.results or latest.results_at > work.results_at else None

    def _unused(self, raced: Sequence[Raced]) -> list[Raced]:
        """Races that have not been counted: those under our rules, or else the latest's."""
        used = {*self.room.work.races_used}
        raced = [each for each in raced if each.mark not in used]
        ours = [each for each in raced if each.rules == self.room.results.rules]
        return ours or [each for each in raced if each.rules == raced[-1].rules]

    def take_lesson(self) -> str:
        theirs = self.newer
        assert theirs and theirs.results
        entered = theirs.results
        self.store(ClassResults(read_rules(entered.rules), entered.results, entered.queries))
        work = self.room.work
        work.results_at, work.races_used = theirs.results_at, theirs.races_used
        return f"{counted(len(entered.results), 'result')} came from {quote(theirs.title)}."

    def take_races(self, raced: Sequence[Raced]) -> Reply:
        work = self.room.work
        reply = self.add([result for each in raced for result in each.results], (), raced[0].rules)
        work.races_used = [*work.races_used, *(each.mark for each in raced)]
        return reply._replace(text=f"From your {'races' if raced[1:] else 'race'}: {reply.text}")

    @property
    def said(self) -> str:
        newer = self.newer
        return self.news or (f"{quote(newer.title)} has other results." if newer else "")

    def offers(self, draw: Draw) -> object:
        newer, unused = self.newer, self._unused(self.raced)
        add = f"Add {sum(len(each.results) for each in unused)} from races"
        if unused and unused[0].rules != self.room.results.rules:
            add += f" ({game_of(unused[0].rules).title})"
        use = newer and newer.results and f"Use the {len(newer.results.results):,} from "
        return row(
            newer and draw.button(f"{use}{quote(newer.title)}", self.take_lesson, css="filled"),
            unused and draw.button(add, self.take_races, unused, css="filled", key="races"),
        )

    def link(self) -> object:
        """The page notes where this was followed from, and offers the way back."""
        address = f"{game_of(self.room.rules).name}.ipynb#race"
        return tag("a", "Race on screen", href=address, css="upload lesson-link", data_errand="")
