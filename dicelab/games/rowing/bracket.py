"""A regatta as a tree, with the final at its root."""

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from dicelab.games.rowing.race import Heat, RowingRace


class Slot(NamedTuple):
    """A race's `name`, its `heat` once that is made, and the `feeders` of its lanes, in order."""

    name: str
    heat: "Heat | None"
    feeders: list["Slot"]


def bracket(race: "RowingRace") -> Slot:
    """The final, and all that leads to it. A race without heats is one slot."""
    made = {heat.name: heat for heat in race.heats}
    slots: list[Slot] = []
    for stage in race._stages:
        slots = [
            Slot(name, made.get(name), [slots[feeder] for feeder in lanes] if slots else [])
            for name, lanes in stage
        ]
    return slots[0]
