"""How often a class of this size would pick the wrong plan."""

from collections import Counter
from fractions import Fraction

from dicelab.games.cross_country.pooling import LARGEST_CLASS
from dicelab.panels.draw import Draw
from dicelab.panels.fields import Slider
from dicelab.panels.layout import split, stats
from dicelab.panels.panel import Panel, Reply
from dicelab.panels.room import Room
from dicelab.pictures.tally import hundred_dots
from dicelab.topics.risk.plans import misled, misled_classes, ranked
from dicelab.words.wording import percent

SIZES = range(2, LARGEST_CLASS + 1)


class Misled(Panel):
    label = "How often a class is misled"
    after_reveal = True

    def __init__(self, room: Room) -> None:
        self.random, self.pupils = room.random, Slider("pupils", SIZES)
        self.rules, self.worse = room.rules, ranked(room.rules)[1]
        self.tried: Counter[int] = Counter()
        self.misled: Counter[int] = Counter()

    def run(self, classes: int) -> Reply:
        pupils = self.pupils.value
        self.tried[pupils] += classes
        self.misled[pupils] += misled_classes(self.rules, pupils, classes, self.random)
        return Reply(
            f"{self.worse.title()} looked better in {self.misled[pupils]:,} of "
            f"{self.tried[pupils]:,} made-up classes."
        )

    def view(self, draw: Draw) -> object:
        pupils = self.pupils.value
        exact, tried = misled(self.rules, pupils), self.tried[pupils]
        seen = percent(Fraction(self.misled[pupils], tried), 1) if tried else "?"
        controls = [
            draw.slider(self.pupils, f"A class of {pupils}, with five races each"),
            draw.trials("Try classes", self.run),
            stats(("Misled, exactly", percent(exact, 1)), ("In your trials", seen)),
            draw.reply(),
        ]
        dots = hundred_dots(float(100 * exact), f"classes, {self.worse} looks better in")
        return split(dots, controls)
