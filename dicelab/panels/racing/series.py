"""A club's series: points that add up over several races."""

from collections import Counter
from collections.abc import Mapping

from dicelab.panels.draw import Draw
from dicelab.panels.facts import Kept
from dicelab.panels.fields import Switch
from dicelab.panels.layout import heading, note, row, table
from dicelab.words.wording import counted, ordinal

RECENT = 6  # races that have a column of their own
SCORING = "You get a point for finishing, and one for each player that you beat."

Points = dict[str, dict[str, int]]  # for each race by its mark, and then for each player


def points_for(places: Mapping[str, tuple[int, ...]]) -> dict[str, int]:
    """Points go up, not down as places do, so that missing a race is never a gain."""
    return {name: 1 + sum(it > own for it in places.values()) for name, own in places.items()}


class Series:
    races: Kept[Points]
    ended: Kept[Points]  # the last series, which can be put back

    def __init__(self) -> None:
        self.is_kept, self.races, self.ended = Switch("Keep a series"), {}, {}

    def score(self, mark: int, places: Mapping[str, tuple[int, ...]]) -> None:
        """A race that has been undone has no places."""
        if not places:
            self.races.pop(str(mark), None)
        elif str(mark) in self.races or self.is_kept.on and str(mark) not in self.ended:
            self.races[str(mark)] = points_for(places)

    def start_again(self) -> None:
        self.races, self.ended = {}, self.races

    def put_back(self) -> None:
        self.races, self.ended = self.ended | self.races, {}

    def _table(self) -> object:
        races, totals = list(self.races.values()), Counter[str]()
        for points in races:
            totals.update(points)
        shown, older = races[-RECENT:], races[:-RECENT]
        rows = (
            (
                f"{ordinal(1 + sum(other > total for other in totals.values()))} {name}",
                *([sum(points.get(name, 0) for points in older)] if older else []),
                *(points.get(name, "–") for points in shown),
                total,
            )
            for name, total in totals.most_common()
        )
        numbers = (f"Race {n + 1}" for n in range(len(older), len(races)))
        headings = ["Player", *["Earlier"] * bool(older), *numbers, "Total"]
        is_led = [*totals.values()].count(max(totals.values())) == 1
        return table("Series", headings, rows, 0 if is_led else None, "tight totalled")

    def view(self, draw: Draw) -> object:
        title = f"After {counted(len(self.races), 'race')}" if self.races else "No races yet"
        return [
            heading(f"The series: {title.lower()}"),
            note(SCORING),
            self.races and self._table(),
            row(
                draw.switch(self.is_kept),
                draw.button("New series", self.start_again, off=not self.races, once=True),
                self.ended and draw.button("Put the last one back", self.put_back),
            ),
        ]
