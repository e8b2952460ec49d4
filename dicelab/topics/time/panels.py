"""Build a chain of events, and watch each jump."""

from itertools import accumulate

from dicelab.games.cross_country.race_time import clock, explain_jump, plus_seconds, seconds_change
from dicelab.panels.draw import Draw
from dicelab.panels.facts import Kept
from dicelab.panels.layout import board, keys, row, split
from dicelab.panels.panel import Panel, Reply
from dicelab.panels.room import Room
from dicelab.pictures.markup import tag
from dicelab.pictures.stopwatch import stopwatch
from dicelab.topics.time.questions import boosts, delays
from dicelab.topics.time.story import line_of
from dicelab.words.slip import Slip

LONGEST_CHAIN = 8


class Stopwatch(Panel):
    label = "Stopwatch"
    changes: Kept[list[int]]

    def __init__(self, room: Room) -> None:
        self.start = int(room.rules.start.seconds)
        self.events = delays(room.rules) + boosts(room.rules)
        self.changes = []

    def _after_recall(self) -> None:
        """A file that has been changed must not ask for a number line with no end."""
        effects = {event.effect for event in self.events}
        self.changes = [each for each in self.changes[:LONGEST_CHAIN] if each in effects]

    @property
    def stops(self) -> list[int]:
        return list(accumulate(self.changes, initial=self.start))

    def jump(self, change: int) -> Reply:
        if len(self.changes) == LONGEST_CHAIN or self.stops[-1] + change < 0:
            raise Slip("That is a long chain! Undo a jump, or start again.")
        hops = explain_jump(self.stops[-1], change)
        self.changes.append(change)
        if len(hops) > 1:
            return Reply(f"Past a whole minute! {', then '.join(hops)}.", "hint")
        return Reply(f"{hops[0]}.")

    def keep(self, count: int) -> None:
        del self.changes[count:]

    def view(self, draw: Draw) -> object:
        stops = self.stops
        events = (
            draw.button(
                [seconds_change(each.effect), tag("small", each.name)],
                self.jump,
                each.effect,
                css="bad" if each.effect > 0 else "good",
            )
            for each in sorted(self.events, key=lambda event: -event.effect)
        )
        chain = " ".join([clock(self.start), *map(plus_seconds, self.changes)])
        controls = [
            keys(events, "three"),
            row(
                draw.button("Undo", self.keep, -1, off=not self.changes),
                draw.button("Start again", self.keep, 0, css="quiet"),
            ),
            draw.reply("What happens to your runner? Tap an event."),
        ]
        picture = [stopwatch(stops[-1]), line_of(stops, self.start, height=150)]
        return [split(picture, controls), board(chain, self.changes and f" = {clock(stops[-1])}")]
