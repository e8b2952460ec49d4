"""Level out a crew's strokes to see their mean."""

from dicelab.chance.summary import mean
from dicelab.games.rowing.rules import STROKE
from dicelab.panels.draw import Draw
from dicelab.panels.layout import board, row, split
from dicelab.panels.panel import Panel, Reply
from dicelab.panels.room import Room
from dicelab.pictures.tally import towers
from dicelab.topics.averages.rates import level_once
from dicelab.words.wording import number

STROKES = 10


class LevelOut(Panel):
    label = "Level out the strokes"

    def __init__(self, room: Room) -> None:
        self.random = room.random
        self.row_again()

    def row_again(self) -> None:
        self.strokes = [0]
        while level_once(level_once(self.strokes)) == level_once(
            self.strokes
        ):  # too level to be fun
            self.strokes = STROKE.effects().sample(STROKES, self.random)
        self.shared = False

    def level(self) -> Reply:
        levelled = level_once(self.strokes)
        self.shared = levelled == self.strokes or len(set(levelled)) == 1
        self.strokes = levelled
        done = f"Every stroke is now {number(mean(levelled))} squares. That is the mean."
        return Reply(
            done if self.shared else "One square moved from the longest stroke to the shortest.",
            "right" if self.shared else "",
        )

    def view(self, draw: Draw) -> object:
        total, share = sum(self.strokes), mean(self.strokes)
        whole = level_once(self.strokes) != self.strokes
        controls = [
            row(
                draw.button(
                    "Move a square" if whole else "Share what is left",
                    self.level,
                    main=True,
                    off=self.shared,
                ),
                draw.button("New strokes", self.row_again),
            ),
            board(f"{total} squares ÷ {STROKES} rolls = {number(share) if self.shared else '?'}"),
            draw.reply("Make all the strokes the same, without losing any squares."),
        ]
        return split(towers([float(share)] * STROKES if self.shared else self.strokes), controls)
