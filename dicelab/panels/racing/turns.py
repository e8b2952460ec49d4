"""Taking turns in one race, which every game does alike."""

from random import Random
from typing import Any, NamedTuple

from dicelab.games.race import Move, Race
from dicelab.panels.asking import Asking, asked_in
from dicelab.panels.facts import Kept
from dicelab.panels.fields import Box, Switch
from dicelab.panels.panel import Reply
from dicelab.panels.racing.scene import MOST_LANES, Shown
from dicelab.panels.racing.venue import Venue
from dicelab.work.record import Asked

MOST_SUMS = 200  # that a pupil's work keeps
MOST_MARKS = 200


class Manner(NamedTuple):
    """How races are played on this page. It lasts from one race to the next."""

    real_dice: Switch
    work_it_out: Switch
    together: Switch


class Pending(NamedTuple):
    """A move that waits for its sum to be worked out."""

    move: Move
    shown: Shown
    asking: Asking


class TurnTaking:
    """Actions are offered under the move's number, so a click meant for an earlier one is stale."""

    marks: Kept[list[int]]  # where each Undo goes back to
    interlude_at: Kept[int]  # the move before which the venue's interlude was opened

    def __init__(self, race: Race, venue: Venue[Any], manner: Manner, log: list[Asked]) -> None:
        self.race, self.venue, self.manner, self.log = race, venue, manner, log
        self.marks, self.interlude_at, self.total = [], 0, Box("total")
        self._was_set_running = False
        self.settle()

    def settle(self) -> None:
        self.pending: Pending | None = None
        self.first_face = 0

    @property
    def computer_is_next(self) -> bool:
        turn = self.race.turn
        return bool(turn and turn.player and turn.player.computer)

    @property
    def only_computers(self) -> bool:
        return all(player.computer for player in self.race.entered)

    @property
    def field(self) -> int:
        """How many are on the course."""
        return self.venue.field(self.race)

    @property
    def is_together(self) -> bool:
        """Real dice and sums are one player's, except that a whole class does one sum a round."""
        real_dice, work_it_out, together = self.manner
        return together.on and not real_dice.on and (not work_it_out.on or self.field > MOST_LANES)

    @property
    def is_by_round(self) -> bool:
        """A race that runs by itself shows each stroke, unless there are too many to watch."""
        return self.field > MOST_LANES if self.is_running else self.is_together

    @property
    def can_run(self) -> bool:
        real_dice, work_it_out, _ = self.manner
        is_hands_off = not (real_dice.on or work_it_out.on or self.pending)
        return self.venue.is_rhythmic and is_hands_off and not self.race.finished

    @property
    def is_running(self) -> bool:
        """By itself."""
        return self._was_set_running and self.can_run

    @property
    def interlude(self) -> str:
        """The button that opens the venue's interlude, if it has one here."""
        return self.venue.interlude(self.race, self.is_together) if not self.pending else ""

    @property
    def is_in_interlude(self) -> bool:
        return bool(self.interlude) and self.interlude_at == len(self.race.moves)

    def open_interlude(self) -> None:
        self.interlude_at = len(self.race.moves)

    def _mark(self) -> None:
        self.marks = [*self.marks, len(self.race.moves)][-MOST_MARKS:]

    def move(self, _: int, given: object = None) -> Reply:
        move, by_person = self.race.next_move(given), not self.computer_is_next
        if self.manner.work_it_out.on and by_person and (asked := self._ask(move)):
            return asked
        self.commit(move, mark=by_person or self.only_computers)
        return Reply()

    def _ask(self, move: Move) -> Reply | None:
        if not (asked := self.venue.sum_for(self.race, move)):
            return None
        del self.log[: max(0, len(self.log) + 1 - MOST_SUMS)]
        open_sums = [each for each in self.log[-1:] if not each.is_settled]
        this_sum = asked_in(open_sums, asked[0], self.venue.skill)
        asking = Asking(this_sum, self.log, lambda: self.commit(move, mark=not self.is_together))
        self.pending, self.first_face = Pending(move, asked[1], asking), 0
        return Reply(focus=asking.answer)

    def commit(self, move: Move, mark: bool = True) -> None:
        if mark:
            self._mark()
        self.race.play(move)
        self.settle()

    def tap_face(self, number: int, face: int) -> Reply:
        turn = self.race.turn
        if turn and turn.dice == 2 and not self.first_face:
            self.first_face = face
            return Reply()
        return self.move(number, (self.first_face, face) if self.first_face else face)

    def typed_roll(self) -> Reply:
        reply = self.move(0, self.total.value)
        self.total.value = ""
        return reply

    def _taken_move(self) -> Move:
        """The move that is made for somebody who is not asked."""
        is_taken = self.is_together and not self.computer_is_next
        return self.race.next_move(self.venue.choice(self.race) if is_taken else None)

    def _begin_skip(self) -> None:
        self._mark()
        if self.pending:
            self.race.play(self.pending.move)
        self.settle()

    def play_round(self, _: int) -> Reply:
        race, started = self.race, self.race.round
        self._begin_skip()
        due = Random(f"{race.seed} sum {started}").randrange(self.field)  # whose sum it is
        is_asking = self.is_together and self.manner.work_it_out.on
        while race.turn and race.round == started:
            move, is_due = self._taken_move(), self.venue.gone(race) == due
            if is_asking and is_due and not self.computer_is_next and (asked := self._ask(move)):
                return asked
            race.play(move)
        return Reply()

    def play_on(self, _: int, to_end: bool) -> None:
        """To the end, or only as far as the next interlude."""
        race = self.race
        self._begin_skip()
        if self.venue.is_rhythmic and to_end:  # This refuses a race that would never end.
            race.play_to_end()
        while race.turn:
            race.play(self._taken_move())
            if not to_end and self.interlude:
                break

    def run(self, is_running: bool) -> None:
        self._was_set_running = is_running

    def run_on(self, number: int) -> None:
        """One beat of a race that is running by itself. Undo takes back a round of them."""
        turn = self.race.turn
        if self.interlude and not self.is_in_interlude:
            self.open_interlude()
        elif self.is_by_round and turn and turn.player:
            self.play_round(number)
        else:
            self.commit(self.race.next_move(), mark=not self.venue.gone(self.race))

    @property
    def can_undo(self) -> bool:
        return bool(self.race.moves or self.pending or self.first_face)

    def undo(self) -> None:
        race, self._was_set_running = self.race, False
        is_mid_round = self.is_together and self.venue.gone(race)
        if race.moves and (is_mid_round or not (self.pending or self.first_face)):
            earlier = [mark for mark in self.marks if 0 <= mark < len(race.moves)]
            *self.marks, back = earlier or [len(race.moves) - 1]
            race.undo(len(race.moves) - back)
            is_waiting_for_people = not (self.only_computers or self.is_together)
            while race.moves and self.computer_is_next and is_waiting_for_people:
                race.undo()
        self.settle()
