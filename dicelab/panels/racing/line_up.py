"""The start line, where pupils pick their characters."""

from math import ceil, sqrt

from markupsafe import Markup

from dicelab.panels.draw import Draw
from dicelab.panels.layout import heading, note, row
from dicelab.panels.panel import Action, Reply
from dicelab.panels.racing.arena import backdrop
from dicelab.panels.racing.controls import go
from dicelab.panels.racing.scene import MOST_LANES
from dicelab.panels.racing.setup import FEWEST_SEATS, MOST_SEATS, Setup
from dicelab.pictures.markup import tag
from dicelab.pictures.racing.cast import CAST, Character
from dicelab.pictures.racing.figures import on_foot, portrait

MOST_ABREAST = 7


class LineUp:
    def __init__(self, setup: Setup) -> None:
        self.setup, self.picking = setup, ""

    def open(self, seat: int) -> Reply:
        self.picking = list(self.setup.seats)[seat]
        return Reply(focus=(self.close,))

    def close(self) -> None:
        self.picking = ""

    def pick(self, number: int) -> str:
        owner = self._owners().get(CAST[number])
        self.setup.pick(self.picking, CAST[number].name)
        return f"Swapped: {owner[:40]} now races as {self.setup.cast[owner].name}." if owner else ""

    def _owners(self) -> dict[Character, str]:
        return {it: name for name, it in self.setup.cast.items() if name != self.picking}

    def _entrants(self, draw: Draw) -> Markup:
        setup, cast = self.setup, self.setup.cast
        is_pack = len(cast) > MOST_LANES
        buttons = (
            draw.button(
                [
                    portrait(cast[name]) if is_pack else setup.venue.entrant(cast[name], n),
                    tag("span", name, seat.value and tag("small", "computer")),
                ],
                self.open,
                n,
                aria_label=f"{name[:40]}{', computer' * bool(seat.value)}: change",
            )
            for n, (name, seat) in enumerate(setup.seats.items())
        )
        rows = ceil(len(cast) / min(MOST_ABREAST, ceil(sqrt(len(cast) * 1.4 + 1)))) or 1
        shape = f"--across:{ceil(len(cast) / rows) or 1}"
        return tag("div", buttons, css="entrants" + " pack" * is_pack, style=shape)

    def _picker(self, draw: Draw) -> Markup:
        name, setup = self.picking, self.setup
        chosen, owners = setup.cast[name], self._owners()
        characters = (
            draw.button(
                portrait(each),
                self.pick,
                n,
                on=each == chosen,
                css="taken" * (each in owners),
                aria_label=each.name + ", taken" * (each in owners),
            )
            for n, each in enumerate(CAST)
        )
        figure = on_foot(chosen, list(setup.seats).index(name), "win")
        who = draw.menu(setup.seats[name], "Who plays?", css="grow")
        return tag(
            "div",
            tag("div", figure, heading(f"{name[:40]} races as {chosen.name}."), css="chosen"),
            tag("div", characters, css="characters"),
            note("Faded ones are taken. Tap one to swap."),
            row(who, draw.button("Done", self.close, css="filled")),
            css="picker sheet-page",
        )

    def picture(self, draw: Draw) -> object:
        if self.picking in self.setup.seats:
            return self._picker(draw)
        hint = tag("p", "Tap a racer to change it.", css="so-far")
        return backdrop(self.setup.venue.start_line(), hint, self._entrants(draw), css="lining-up")

    def side(self, draw: Draw, start: Action) -> object:
        setup, count = self.setup, len(self.setup.names)
        sizes = row(
            draw.button("−", setup.take_one, off=count <= FEWEST_SEATS, aria_label="One fewer"),
            draw.button("+", setup.add_one, off=count >= MOST_SEATS, aria_label="One more"),
            draw.button(
                "Whole class", setup.enter_class, on=setup.names == setup.whole_class, css="grow"
            ),
        )
        label = f"Names, one on each line ({count})"
        return [
            row(go(draw, "Start the race", start)),
            draw.box(setup.typed, label, rows=3, live=setup.names_typed, css="names"),
            sizes,
            setup.venue.options(draw, setup.resize),
        ]
