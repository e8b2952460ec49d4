"""A race as the screen shows it. Each game fills these in, and the same views draw them."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from dicelab.chance.chart import Chart
from dicelab.chance.rolls import Roll
from dicelab.games.race import Go
from dicelab.pictures.racing.grounds import Ground, Weather

MOST_LANES = 10  # More than this are drawn as a pack.

Cue = Literal["roll", "mishap", "burst", "tie", "win"]  # as sound.js has them


class Racer(NamedTuple):
    """A line of the score sheet. `at` is how far across the picture it stands, from 0 to 1."""

    name: str
    players: Sequence[str]  # whose characters are drawn
    kit: int
    at: float
    moment: str  # as its figure is drawn
    event: str  # what it has just rolled
    place: int
    score: str
    behind: str  # the gap to the leader, if there is one
    team: str = ""


class Post(NamedTuple):
    """A labelled line across the course."""

    at: float
    label: str
    kind: Literal["", "finishing", "zone"] = ""


class Shown(NamedTuple):
    """A roll on display. It has a `go` once its move has been made on a chart."""

    roll: Roll
    chart: Chart | None = None
    who: str = ""
    working: str = ""
    go: Go | None = None


class Tied(NamedTuple):
    """One of those in a tie, with the rolls that may settle it."""

    name: str
    players: Sequence[str]
    said: str = ""
    rolls: Sequence[Roll] = ()
    is_ahead: bool = False


class Tie(NamedTuple):
    title: str
    words: str
    level: Sequence[Tied]
    is_photo: bool = False


class Scene(NamedTuple):
    """`rolled` holds this round's rolls so far, and `up` names whoever goes next."""

    ground: Ground
    weather: Weather
    racers: Sequence[Racer] = ()
    marks: Sequence[Post] = ()
    progress: object = None
    story: str = ""
    rolled: Sequence[Shown] = ()
    up: str = ""
    winner: str = ""
    tie: Tie | None = None
    cue: Cue = "roll"

    @property
    def is_pack(self) -> bool:
        return len(self.racers) > MOST_LANES


class Placing(NamedTuple):
    """A step of the podium. A team's `score` is written out as a sum."""

    place: int
    name: str
    players: Sequence[str]
    kit: int
    score: str


class Best(NamedTuple):
    """The best result that a person got. It competes with others of its `kind`: lower is better."""

    kind: object
    value: int
    name: str
