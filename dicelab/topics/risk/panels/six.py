"""Who wins when pushers and steady runners race together."""

from collections import Counter
from fractions import Fraction

from dicelab.panels.draw import Draw
from dicelab.panels.fields import Slider
from dicelab.panels.layout import split, stats
from dicelab.panels.panel import Panel, Reply
from dicelab.panels.room import Room
from dicelab.pictures.tally import bar_chart
from dicelab.topics.risk.plans import mixed_race_chances, mixed_race_winners
from dicelab.words.wording import counted, percent

STEADY = range(1, 6)


class RaceOfSix(Panel):
    label = "A race of six"
    after_reveal = True

    def __init__(self, room: Room) -> None:
        self.rules, self.random, self.steady = room.rules, room.random, Slider("steady", STEADY)
        self.wins: dict[int, Counter[int]] = {steady: Counter() for steady in STEADY}

    def run(self, races: int) -> Reply:
        steady = self.steady.value
        wins = self.wins[steady]
        wins.update(mixed_race_winners(self.rules, steady, races, self.random))
        return Reply(
            f"Steady runners have won {sum(wins[n] for n in range(steady)):,} of "
            f"{counted(wins.total(), 'race')}."
        )

    def view(self, draw: Draw) -> object:
        steady = self.steady.value
        chances, wins = mixed_race_chances(self.rules, steady), self.wins[steady]
        names = [f"{'S' if seat < steady else 'P'}{seat + 1}" for seat in range(len(chances))]
        seen = {
            name: float(100 * Fraction(wins[seat], wins.total() or 1))
            for seat, name in enumerate(names)
        }
        exact = {name: float(100 * chance) for name, chance in zip(names, chances, strict=True)}
        top = 100 if max(*seen.values(), *exact.values()) > 60 else 60
        controls = [
            draw.slider(self.steady, f"{counted(steady, 'steady runner')} in the six"),
            draw.trials("Race", self.run),
            stats(
                ("Each steady runner", percent(chances[0], 1)),
                ("Each pusher", percent(chances[-1], 1)),
            ),
            draw.reply(),
        ]
        return split(
            bar_chart(
                seen, "S climbs steadily, P pushes", "Share of wins", top=top, exact=exact, unit="%"
            ),
            controls,
        )
