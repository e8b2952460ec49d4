"""Build a chain of events, and watch each jump."""

from itertools import accumulate

from dicelab.games.cross_country.race_time import (
    MINUTE,
    clock,
    explain_jump,
    plus_seconds,
    seconds_change,
)
from dicelab.panels.draw import Draw
from dicelab.panels.layout import board, keys, row, split
from dicelab.panels.panel import Panel, Reply
from dicelab.pictures.markup import tag
from dicelab.pictures.stopwatch import stopwatch, time_line
from dicelab.topics.time.questions import EVENTS, START
from dicelab.words.slip import Slip

LONGEST_CHAIN = 8


class Stopwatch(Panel):
    label = "Stopwatch"

    def __init__(self) -> None:
        self.changes: list[int] = []

    @property
    def stops(self) -> list[int]:
        return list(accumulate(self.changes, initial=START))

    def jump(self, change: int) -> Reply:
        if len(self.changes) == LONGEST_CHAIN:
            raise Slip("That is a long chain! Undo a jump, or start again.")
        hops = explain_jump(self.stops[-1], change)
        self.changes.append(change)
        return Reply(
            f"Past a whole minute! {hops[0]}, then {hops[1]}." if len(hops) > 1 else f"{hops[0]}.",
            "hint" if len(hops) > 1 else "",
        )

    def keep(self, count: int) -> None:
        del self.changes[count:]

    def view(self, draw: Draw) -> object:
        stops = self.stops
        low = min(START - MINUTE, min(stops) // MINUTE * MINUTE)
        high = max(START + 2 * MINUTE, (max(stops) + MINUTE - 1) // MINUTE * MINUTE)
        events = (
            draw.button(
                [seconds_change(each.effect), tag("small", each.name)],
                self.jump,
                each.effect,
                css="bad" if each.effect > 0 else "good",
            )
            for each in sorted(EVENTS, key=lambda event: -event.effect)
        )
        chain = " ".join([clock(START), *map(plus_seconds, self.changes)])
        controls = [
            keys(events, "three"),
            row(
                draw.button("Undo", self.keep, -1, off=not self.changes),
                draw.button("Start again", self.keep, 0),
            ),
            draw.reply("What happens to your runner? Tap an event."),
        ]
        picture = [stopwatch(stops[-1]), time_line(low, high, stops)]
        return [split(picture, controls), board(chain, self.changes and f" = {clock(stops[-1])}")]
