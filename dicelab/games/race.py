"""What both games share: a race is its rules plus its list of moves."""

from abc import ABC, abstractmethod
from collections.abc import Generator, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from dicelab.chance.chart import DICE_WORDS, Chart, Row
from dicelab.chance.rolls import LARGEST_SEED, Roll, new_seed, read_roll, roll_dice
from dicelab.games.resume import pack, unpack
from dicelab.pictures.cards import card, image, titled
from dicelab.words.plain import is_missing, plain
from dicelab.words.slip import Slip, quote, require_list, require_whole
from dicelab.words.wording import listed

if TYPE_CHECKING:
    from pandas import DataFrame

LONGEST_NAME = 24
LARGEST_FIELD = 40
MOST_NAMED = 10  # in a repr
Move = Roll | str


class Player(NamedTuple):
    """A `name` in a race. The computer plays for it when `computer` says how."""

    name: str
    computer: str | None = None


class Turn(NamedTuple):
    """What the race is waiting for from `player`: one of `choices`, or else a roll.

    A roll is of this many `dice` with this many `sides`, and is read on `chart` if there is one.
    `kind` is "section", "hill" or "tie-break" on land, and "stroke", "wind" or "toss" on water.
    """

    kind: str
    player: Player | None
    dice: int = 0
    chart: Chart | None = None
    choices: tuple[str, ...] = ()
    sides: int = 6


Turns = Generator[Turn, Any, None]


@dataclass(frozen=True)
class Go:
    """A `player`'s `roll` on a `chart`, and the seconds or squares that they had `before` it."""

    player: Player
    chart: Chart
    roll: Roll
    before: int

    @property
    def row(self) -> Row:
        """The row of the chart that the roll landed on."""
        return self.chart.row(self.roll.total)

    @property
    def after(self) -> int:
        """The seconds or squares once the roll has had its effect."""
        return self.before + self.row.effect


def read_players(players: Iterable[Player | str]) -> list[Player]:
    """Players whose names can be told apart on a score sheet."""
    entries = require_list(players, 'Give the names as a list, like ["Otter", "Heron"].')
    if isinstance(players, set | frozenset):
        entries.sort(key=str)  # a set's order changes from day to day, and a seed's race must not
    named: dict[str, Player] = {}
    for place, given in enumerate(entries, 1):
        name, computer = map(plain, given if isinstance(given, Player) else Player(given))
        if isinstance(name, tuple | frozenset | dict):
            raise Slip(f'Name {place} is several things. Write "Otter" or Player("Otter", "push").')
        if computer is not None and type(computer) not in (str, bool, int, float):
            raise Slip(f'The computer plays one way, like Player({str(name)!r}, "push").')
        name = "" if is_missing(name) else " ".join(str(name).split())
        if not name:
            raise Slip(f"Name {place} is blank. Type a name, or take that seat away.")
        if len(name) > LONGEST_NAME:
            raise Slip(f"{quote(name)} is too long. Keep names to {LONGEST_NAME} letters.")
        if "<" in name or ">" in name or any(letter < " " for letter in name):
            raise Slip(f"{quote(name)} looks like computer code. Take out signs such as < and >.")
        if name.casefold() in named:
            raise Slip(f"{quote(name)} is there twice. Add an initial to tell them apart.")
        named[name.casefold()] = Player(name, computer)
    return list(named.values())


class Race(ABC):
    """A `game` is played by a generator, which yields each `turn` and is sent the move.

    A race keeps the players as `entered`, its `seed`, its `moves` and the `round` that it is in.
    """

    game: str
    rules: Any

    def __init__(self, players: Iterable[Player | str], seed: int | None) -> None:
        self.entered = read_players(players)
        self.seed = require_whole(new_seed() if seed is None else seed, "The seed", 0, LARGEST_SEED)
        self.moves: list[Move] = []
        self.turn: Turn | None = None
        self.round = 0

    @abstractmethod
    def _turns(self) -> Turns:
        """Set the race to its start, then run it turn by turn."""

    @property
    @abstractmethod
    def winner(self) -> str | None:
        """Who has won, once somebody has."""

    @abstractmethod
    def win_chances(self) -> Mapping[str, Fraction | float]:
        """Each one's chance of winning from here, by the names on the score sheet."""

    @abstractmethod
    def score_sheet(self) -> "DataFrame":
        """The race so far, as a pandas table."""

    @abstractmethod
    def _picture(self) -> str: ...

    @abstractmethod
    def _options(self) -> dict[str, Any]:
        """The rules and options, as plain data for _from_options()."""

    @classmethod
    @abstractmethod
    def _from_options(cls, players: list[Player], seed: int, options: dict[str, Any]) -> Self: ...

    def _choose(self, turn: Turn) -> str:
        """The choice made when none is given."""
        return turn.choices[0]

    def _replay(self, moves: Sequence[Any]) -> None:
        self.moves, self.round = [], 0
        self._running = self._turns()
        self.turn = next(self._running)
        for move in moves:
            self.play(move)

    @property
    def finished(self) -> bool:
        """Whether the last move has been made."""
        return self.turn is None

    def next_move(self, given: object = None) -> Move:
        """The move that play(given) would make, without making it."""
        turn, given = self.turn, plain(given)
        if turn is None:
            raise Slip("The race is over. Undo a move, or race again.")
        if turn.choices:
            if given is not None and not (isinstance(given, str) and given in turn.choices):
                raise Slip(f"Choose {listed(turn.choices, 'or')} first, not {quote(given)}.")
            return str(given or self._choose(turn))
        if given is None:
            # Seeding each move by its number means that undo cannot buy a better roll.
            return roll_dice(Random(f"{self.seed} {len(self.moves)}"), turn.dice, turn.sides)
        return read_roll(given, turn.dice, turn.sides)

    def play(self, move: object = None) -> Self:
        """Make one move: a choice, a total, a pair of faces, or by default the seed's roll."""
        made = self.next_move(move)
        self.moves.append(made)
        try:
            self.turn = self._running.send(made)
        except StopIteration:
            self.turn = None
        return self

    def play_round(self) -> Self:
        """Play until everybody has had this round's turn."""
        started = self.round
        self.play()
        while self.turn and self.round == started:
            self.play()
        return self

    def play_to_end(self) -> Self:
        """Play every move that is left."""
        while self.turn:
            self.play()
        return self

    def undo(self, moves: int = 1) -> Self:
        """Take back the last move, or several."""
        if not self.moves:
            raise Slip("There is nothing to undo yet.")
        moves = require_whole(moves, "The number of moves to undo", 1, len(self.moves))
        self._replay(self.moves[:-moves])
        return self

    def again(self, seed: int | None = None) -> Self:
        """A new race with the same players and rules, and a fresh draw."""
        return self._from_options(
            self.entered, new_seed() if seed is None else seed, self._options()
        )

    def _state(self) -> str:
        if not self.turn:
            return f"Won by {self.winner}"
        wanted = listed(self.turn.choices, "or") or f"roll {DICE_WORDS[self.turn.dice]}"
        who = self.turn.player.name if self.turn.player else f"the {self.turn.kind}"
        return f"Next is {who}: {wanted}"

    def __repr__(self) -> str:
        names = [name for name, _ in self.entered]
        if len(names) > MOST_NAMED:
            names = [*names[:3], f"{len(names) - 3} more"]
        return f"<{self.game} race of {listed(names)}. {self._state()}>"

    def _repr_html_(self) -> str:
        sheet = self.score_sheet().reset_index().astype(object).fillna("")
        table = card("Score sheet", list(sheet.columns), sheet.itertuples(index=False))
        return titled(self._state(), image(self._picture(), "The course", 480), table)

    def __reduce__(self) -> tuple[Any, ...]:
        # A generator that is under way cannot be copied or pickled, so the moves are played again.
        return self._rebuilt, (self.entered, self.seed, self._options(), self.moves)

    @classmethod
    def _rebuilt(
        cls, players: list[Player], seed: int, options: dict[str, Any], moves: Sequence[Any]
    ) -> Self:
        race = cls._from_options(players, seed, options)
        race._replay(moves)
        return race

    def resume_text(self) -> str:
        """Text from which resume() rebuilds this race."""
        data = [self.game, self.entered, self.seed, self._options()]
        return pack(data, self.moves)

    @classmethod
    def resume(cls, text: str) -> Self:
        """The race that resume_text() wrote down."""
        data, moves = unpack(text)
        try:
            game, players, seed, options = data
            if game != cls.game:
                raise Slip(f"That text is for a {game} race. Paste it on the {game} page.")
            return cls._rebuilt([Player(*player) for player in players], seed, options, moves)
        except Slip:
            raise
        except (TypeError, KeyError, ValueError):
            raise Slip("That resume text does not hold a race. Copy it again.") from None
