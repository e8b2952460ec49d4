"""A regatta as a tree, with the final at its root."""

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from dicelab.games.rowing.race import Heat, RowingRace


class Fixture(NamedTuple):
    """A race's `name`, its `heat` once that is made, and the `feeders` of its lanes, in order."""

    name: str
    heat: "Heat | None"
    feeders: list["Fixture"]


def bracket(race: "RowingRace") -> Fixture:
    """The final, and all that leads to it. A race without heats is one fixture."""
    made = {heat.name: heat for heat in race.heats}
    fixtures: list[Fixture] = []
    for stage in race._stages:
        fixtures = [
            Fixture(
                name, made.get(name), [fixtures[feeder] for feeder in lanes] if fixtures else []
            )
            for name, lanes in stage
        ]
    return fixtures[0]
