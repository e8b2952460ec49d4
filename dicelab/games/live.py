"""What the screen is told about a race: its odds as it goes, and its story once it is over."""

from typing import NamedTuple

from dicelab.chance.rolls import Roll
from dicelab.games.race import Go


class LiveOdds(NamedTuple):
    """Chances of winning, by name. Only the impossible is 0, and only the certain is 1.

    `teams` is empty except in a team race. It comes from this many simulated `trials`, or is
    computed if that is 0. `racers` is always computed.
    """

    racers: dict[str, float]
    teams: dict[str, float]
    trials: int


class Turning(NamedTuple):
    """The `roll`, by `name`, that raised the winner's chance most: from `before` to `after`.

    `step` is the first of the story's steps to include it. A tie die has no `go`, and a toss has
    neither that nor a name.
    """

    step: int
    go: Go | None
    name: str
    roll: Roll
    before: float
    after: float


class RaceStory(NamedTuple):
    """Each name's `chances` at each of the `steps`, which count rounds. `trials` is as in LiveOdds.

    `alone` is the chance that one who races as the first-placed did does as well or better, and
    `field` is the chance that somebody in this field does.
    """

    winner: str
    steps: list[float]
    chances: dict[str, list[float]]
    turning: Turning
    alone: float
    field: float
    trials: int
