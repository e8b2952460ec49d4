"""Taking turns, which both games do alike."""

from collections import deque
from typing import NamedTuple

from markupsafe import Markup

from dicelab.chance.chart import Chart
from dicelab.chance.rolls import Roll
from dicelab.games.race import Move, Turn
from dicelab.panels.layout import big_dice, board, chart_card, heading, keepsake, note, row, split
from dicelab.panels.race_setup import AnyRace, Setup
from dicelab.pictures.dice import die
from dicelab.pictures.markup import tag
from dicelab.questions.question import Question

COMPUTER_PAUSE = 1300  # milliseconds: long enough to read the last roll


class Shown(NamedTuple):
    """The roll on display."""

    roll: Roll | None
    chart: Chart | None
    working: str = ""


class Game(Setup[AnyRace]):
    def __init__(self, invented: bool) -> None:
        super().__init__(invented)
        self.real_dice = self.work_it_out = False
        self.marks: deque[int] = deque(maxlen=200)  # where each Undo goes back to
        self.settle()

    # What each game fills in.
    def picture(self, race: AnyRace) -> object: ...
    def sheet(self, race: AnyRace) -> object: ...
    def extras(self, race: AnyRace) -> object: ...
    def story(self, race: AnyRace) -> str:
        raise NotImplementedError

    def prompt(self, race: AnyRace, turn: Turn) -> str:
        raise NotImplementedError

    def last_roll(self, race: AnyRace) -> Shown:
        raise NotImplementedError

    def sum_for(self, race: AnyRace, move: Move) -> tuple[Question, Shown] | None:
        """What a player must work out before this move is made."""
        raise NotImplementedError

    def settle(self) -> None:
        self.pending: tuple[Move, Shown] | None = None
        self.first_face = 0
        self.pose(None)

    def adopt(self, race: AnyRace) -> None:
        super().adopt(race)
        self.marks.clear()
        self.settle()

    @property
    def live(self) -> AnyRace:
        assert self.race
        return self.race

    def computer_is_next(self) -> bool:
        turn = self.live.turn
        return bool(turn and turn.player and turn.player.computer)

    def only_computers(self) -> bool:
        return all(player.computer for player in self.live.entered)

    def move(self, _: int, given: object = None) -> None:
        """The move's number comes first, which makes a click meant for an earlier move stale."""
        race, by_person = self.live, not self.computer_is_next()
        move = race.next_move(given)
        asked = self.sum_for(race, move) if self.work_it_out and by_person else None
        self.settle()
        if asked:
            self.pending, self.focus = (move, asked[1]), "answer"
            self.pose(asked[0])
        else:
            self.commit(move, mark=by_person or self.only_computers())

    def commit(self, move: Move, mark: bool = True) -> None:
        if mark:
            self.marks.append(len(self.live.moves))
        self.live.play(move)

    def answered(self, unaided: bool) -> None:
        assert self.pending
        self.commit(self.pending[0])
        self.settle()

    def tap_face(self, number: int, face: int) -> None:
        turn = self.live.turn
        if turn and turn.dice == 2 and not self.first_face:
            self.first_face = face
        else:
            self.move(number, (self.first_face, face) if self.first_face else face)

    def typed_roll(self) -> None:
        self.move(0, self.fields["total"])
        self.fields["total"] = ""

    def skip(self, _: int, to_end: bool) -> None:
        self.marks.append(len(self.live.moves))
        if self.pending:
            self.live.play(self.pending[0])
        if not self.live.finished:
            (self.live.play_to_end if to_end else self.live.play_round)()
        self.settle()

    def undo(self) -> None:
        if not (self.pending or self.first_face):
            race = self.live
            race.undo(len(race.moves) - self.marks.pop() if self.marks else 1)
            while race.moves and self.computer_is_next() and not self.only_computers():
                race.undo()
        self.settle()

    def again(self) -> None:
        self.adopt(self.live.again())

    def turn_buttons(self, race: AnyRace, turn: Turn) -> object:
        number = len(race.moves)
        if self.computer_is_next():
            alone = self.only_computers()
            label = "Next move" if alone else "The computer is playing…"
            auto = {} if alone else {"data_auto": COMPUTER_PAUSE, "aria_disabled": "true"}
            return row(
                tag(
                    "button",
                    label,
                    type="button",
                    css="main go",
                    data_do=self._offer(self.move, number),
                    data_once="",
                    **auto,
                )
            )
        if turn.choices:
            return row(
                self.button(each.title(), self.move, number, each, css="main go", data_once="")
                for each in turn.choices
            )
        if not self.real_dice:
            return row(
                self.button(
                    "Toss" if turn.kind == "toss" else "Roll",
                    self.move,
                    number,
                    css="main go",
                    data_once="",
                )
            )
        return self.real_roll(race, turn)

    def real_roll(self, race: AnyRace, turn: Turn) -> object:
        number, blue = len(race.moves), turn.dice == 2 and not self.first_face
        faces = (
            self.button(
                die(face, blue), self.tap_face, number, face, data_once=None if blue else ""
            )
            for face in range(1, 7)
        )
        which = (
            "Tap your die"
            if turn.dice == 1
            else "Tap your first die"
            if blue
            else f"{self.first_face} and…? Tap your second die"
        )
        typed = row(
            self.box("Or type the total", "total", self.typed_roll, css="answer"),
            self.button("Enter", self.typed_roll, data_once=""),
        )
        return [note(which), tag("div", faces, css="keys faces"), typed]

    def controls(self, race: AnyRace) -> list[object]:
        roll, chart, working = self.pending[1] if self.pending else self.last_roll(race)
        dice = big_dice(roll, chart.dice if chart else 2, key=len(race.moves) + bool(self.pending))
        card = chart and chart_card(chart, chart.row(roll.total) if roll else None)
        if self.pending:
            return [dice, self.asking(), card]
        if race.turn:
            action = [heading(self.prompt(race, race.turn)), self.turn_buttons(race, race.turn)]
        else:
            action = [
                heading(f"🏆 {race.winner} wins!"),
                row(self.button("Race again", self.again, css="main go", data_once="")),
            ]
        outcome = tag("div", dice, board(working or "Ready to roll"), css="outcome", role="status")
        return [tag("div", action, css="stack turn"), outcome, card]

    def view(self) -> object:
        if self.setting_up or not self.race:
            return [self.setup(), self.race and self.resume_text(self.race)]
        race, number = self.race, len(self.race.moves)
        tools = row(
            self.button("Undo", self.undo, off=not (race.moves or self.pending or self.first_face)),
            self.button("Play a round", self.skip, number, False, off=race.finished, data_once=""),
            self.button(
                "Play to the end", self.skip, number, True, off=race.finished, data_once=""
            ),
            self.button("New race", self.flip, "setting_up"),
            self.switch("Real dice", "real_dice"),
            self.switch("Work it out", "work_it_out"),
        )
        story = tag("p", self.story(race), css="story", role="status")
        told = self.message and not self.pending and self.reply()
        playing = split([self.picture(race), story], [self.controls(race), told], self.sheet(race))
        return [tools, playing, self.extras(race), self.resume_text(race)]

    def resume_text(self, race: AnyRace) -> Markup:
        return keepsake(f"Resume text (seed {race.seed})", self.keep_as, race.resume_text())
