"""Level out a crew's strokes to see their mean."""

from dicelab.chance.summary import mean
from dicelab.panels.draw import Draw
from dicelab.panels.layout import board, row, split
from dicelab.panels.panel import Panel, Reply
from dicelab.panels.room import Room
from dicelab.pictures.tally import bar_chart, tidy_top, towers
from dicelab.topics.averages.questions import in_squares
from dicelab.topics.averages.rates import level_once, strokes_of
from dicelab.words.wording import number

STROKES = 10
TRIES = 100  # Some charts have no strokes that are far apart.
TALLEST_TOWER = 4


class LevelOut(Panel):
    label = "Level out the strokes"

    def __init__(self, room: Room) -> None:
        self.random, self.stroke = room.random, strokes_of(room.rules)
        self.row_again()

    def row_again(self) -> None:
        for _ in range(TRIES):
            self.strokes = self.stroke.sample(STROKES, self.random)
            if level_once(level_once(self.strokes)) != level_once(self.strokes):
                break  # Any that are level in one move are no fun.
        self.shared = False

    def level(self) -> Reply:
        levelled = level_once(self.strokes)
        self.shared = levelled == self.strokes or len(set(levelled)) == 1
        self.strokes = levelled
        done = f"Every stroke is now {in_squares(mean(levelled))}. That is the mean."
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
        heights = [float(share if self.shared else each) for each in self.strokes]
        if (longest := max(self.stroke.ways)) <= TALLEST_TOWER:
            return split(towers(heights), controls)
        bars = {str(place): height for place, height in enumerate(heights, 1)}
        return split(bar_chart(bars, "Stroke", "Squares", top=tidy_top(longest)), controls)
