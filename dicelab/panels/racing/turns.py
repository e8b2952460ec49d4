"""Taking turns in one race, which every game does alike."""

from collections import deque
from typing import Any, NamedTuple

from markupsafe import Markup

from dicelab.games.race import Move, Race, Turn
from dicelab.panels.asking import Asking, asked_in
from dicelab.panels.draw import Draw
from dicelab.panels.fields import Box, Switch
from dicelab.panels.layout import big_dice, board, chart_card, heading, keys, note, row
from dicelab.panels.panel import Action, Reply
from dicelab.panels.racing.venue import Shown, Venue
from dicelab.pictures.dice import die
from dicelab.pictures.markup import tag
from dicelab.work.record import Asked

COMPUTER_PAUSE = 1300  # milliseconds: long enough to read the last roll
MOST_SUMS = 200  # that a pupil's work keeps


class Pending(NamedTuple):
    """A move that waits for its sum to be worked out."""

    move: Move
    shown: Shown
    asking: Asking


class TurnTaking:
    """Actions are offered under the move's number, so a click meant for an earlier one is stale."""

    def __init__(
        self,
        race: Race,
        venue: Venue[Any],
        real_dice: Switch,
        work_it_out: Switch,
        log: list[Asked],
    ) -> None:
        self.race, self.venue, self.log = race, venue, log
        self.real_dice, self.work_it_out = real_dice, work_it_out
        self.marks: deque[int] = deque(maxlen=200)  # where each Undo goes back to
        self.total = Box("total")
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

    def move(self, _: int, given: object = None) -> Reply:
        move, by_person = self.race.next_move(given), not self.computer_is_next
        asked = self.work_it_out.on and by_person and self.venue.sum_for(self.race, move)
        if not asked:
            self.commit(move, mark=by_person or self.only_computers)
            return Reply()
        del self.log[: max(0, len(self.log) + 1 - MOST_SUMS)]
        open_sums = [each for each in self.log[-1:] if not each.is_settled]
        this_sum = asked_in(open_sums, asked[0], self.venue.skill)
        asking = Asking(this_sum, self.log, lambda: self.commit(move))
        self.pending, self.first_face = Pending(move, asked[1], asking), 0
        return Reply(focus=asking.answer)

    def commit(self, move: Move, mark: bool = True) -> None:
        if mark:
            self.marks.append(len(self.race.moves))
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

    def skip(self, _: int, to_end: bool) -> None:
        self.marks.append(len(self.race.moves))
        if self.pending:
            self.race.play(self.pending.move)
        self.settle()
        if not self.race.finished:
            (self.race.play_to_end if to_end else self.race.play_round)()

    def undo(self) -> None:
        if not (self.pending or self.first_face):
            race = self.race
            race.undo(len(race.moves) - self.marks.pop() if self.marks else 1)
            while race.moves and self.computer_is_next and not self.only_computers:
                race.undo()
        self.settle()

    def tools(self, draw: Draw) -> object:
        race, number = self.race, len(self.race.moves)
        return [
            draw.button("Undo", self.undo, off=not (race.moves or self.pending or self.first_face)),
            draw.button("Play a round", self.skip, number, False, off=race.finished, once=True),
            draw.button("Play to the end", self.skip, number, True, off=race.finished, once=True),
        ]

    def buttons(self, draw: Draw, turn: Turn) -> object:
        def go(label: str, *given: object, **more: Any) -> Markup:
            number = len(self.race.moves)
            return draw.button(label, self.move, number, *given, css="main go", once=True, **more)

        tossing = self.venue.tossing(self.race)
        if self.only_computers and self.computer_is_next:
            return row(go("Next move"))
        if self.computer_is_next:
            return row(
                go("The computer is playing…", data_auto=COMPUTER_PAUSE, aria_disabled="true")
            )
        if turn.choices:
            choices = row(go(each.title(), each) for each in turn.choices)
            return [choices, self.venue.advice(self.race)]
        if not self.real_dice.on:
            return row(go("Toss" if tossing else "Roll"))
        if tossing:
            return [
                note("Who won your toss?"),
                row(go(name, n) for n, name in enumerate(tossing, 1)),
            ]
        return self.real_roll(draw, turn)

    def real_roll(self, draw: Draw, turn: Turn) -> object:
        number, blue = len(self.race.moves), turn.dice == 2 and not self.first_face
        faces = (
            draw.button(die(face, blue), self.tap_face, number, face, once=not blue)
            for face in range(1, 7)
        )
        which = "Tap your first die" if blue else "Tap your die"
        if self.first_face:
            which = f"{self.first_face} and…? Tap your second die"
        typed = row(
            draw.box(self.total, "Or type the total", enter=self.typed_roll, css="answer"),
            draw.button("Enter", self.typed_roll, once=True),
        )
        return [note(which), keys(faces, "faces"), typed]

    def controls(self, draw: Draw, last_roll: Shown, again: Action) -> object:
        race, pending = self.race, self.pending
        roll, chart, working = pending.shown if pending else last_roll
        dice = big_dice(roll, chart.dice if chart else 2, key=len(race.moves) + bool(pending))
        card = chart and chart_card(chart, chart.row(roll.total) if roll else None)
        if pending:
            return [dice, pending.asking.view(draw), card]
        if race.turn:
            action = [heading(self.venue.prompt(race, race.turn)), self.buttons(draw, race.turn)]
        else:
            rematch = draw.button("Race again", again, css="main go", once=True)
            action = [heading(f"🏆 {race.winner} wins!"), row(rematch)]
        outcome = tag("div", dice, board(working or "Ready to roll"), css="outcome", role="status")
        return [
            tag("div", action, css="stack turn"),
            outcome,
            card,
            draw.last.text and draw.reply(),
        ]
