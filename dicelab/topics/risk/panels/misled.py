"""How often a class of this size would pick the wrong plan."""

from collections import Counter
from fractions import Fraction

from dicelab.games.cross_country.pooling import LARGEST_CLASS, misled_classes, pooled_chances
from dicelab.panels.afterwards import Afterwards
from dicelab.panels.layout import split, stats
from dicelab.panels.room import Room
from dicelab.pictures.tally import hundred_dots
from dicelab.words.wording import percent

SIZES = range(2, LARGEST_CLASS + 1)


class Misled(Afterwards):
    label = "How often a class is misled"

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self.tried: Counter[int] = Counter()
        self.misled: Counter[int] = Counter()

    def run(self, classes: int) -> None:
        pupils = self.slid("pupils", SIZES, 2)
        self.tried[pupils] += classes
        self.misled[pupils] += misled_classes(pupils, classes, self.random)
        self.say(
            f"Steady looked better in {self.misled[pupils]:,} of {self.tried[pupils]:,} "
            "made-up classes."
        )

    def inside(self) -> object:
        pupils = self.slid("pupils", SIZES, 2)
        exact, tried = pooled_chances(pupils)[2], self.tried[pupils]
        seen = percent(Fraction(self.misled[pupils], tried), 1) if tried else "?"
        controls = [
            self.slider(f"A class of {pupils}, with five races each", "pupils", SIZES),
            self.trials(self.run, "Try classes"),
            stats(("Misled, exactly", percent(exact, 1)), ("In your trials", seen)),
            self.reply(),
        ]
        return split(hundred_dots(float(100 * exact), "classes, steady looks better in"), controls)
