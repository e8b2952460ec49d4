"""What a view draws with. The controls drawn are all that the page may then ask for."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from markupsafe import Markup

from dicelab.chance.distribution import Distribution
from dicelab.chance.rolls import Roll
from dicelab.classroom.lines import LARGEST_FILE
from dicelab.panels import layout
from dicelab.panels.fields import Box, Field, Menu, Slider, Switch
from dicelab.panels.panel import Action, Reply, Tone
from dicelab.pictures.markup import tag
from dicelab.pictures.tally import bar_chart
from dicelab.words.plain import members
from dicelab.words.slip import Slip, quote, require_whole

TRIALS = (1, 10, 100, 1000)


class Offer(NamedTuple):
    action: Action
    arguments: tuple[object, ...]


def key_of(action: Callable[..., object], *arguments: object) -> str:
    """A control's name on the page. A click that names no control on show is stale."""
    return " ".join([getattr(action, "__name__", "action"), *map(str, arguments)])


def redraw() -> None:
    """The action of a control whose new value only needs showing."""


def _require(control: object, kind: type, example: str) -> None:
    if not isinstance(control, kind):
        name = kind.__name__
        raise Slip(
            f"draw.{name.lower()} needs dicelab's own {name}. Keep one in __init__, like "
            f"self.mine = {name}({example}), and write draw.{name.lower()}(self.mine)."
        )


def _flip(switch: Switch, then: Action) -> Any:
    switch.on = not switch.on
    return then()


def _pick(menu: Menu[Any], value: object, then: Action) -> Any:
    menu.value = value
    return then()


class Draw:
    """One drawing of one panel."""

    def __init__(self, reply: Reply) -> None:
        self.last, self.has_replied = reply, False
        self.offers: dict[str, Offer] = {}
        self.fields: dict[str, Field] = {}

    def offer(self, action: Action, *arguments: object, key: str = "") -> str:
        if not callable(action):
            raise Slip(
                f"A control needs a method, not {quote(action)}. Give it after the label, with no "
                'brackets, like draw.button("Roll", self.roll).'
            )
        key, offer = key or key_of(action, *arguments), Offer(action, arguments)
        while self.offers.setdefault(key, offer) != offer:
            key += "+"
        return key

    def reply(self, idle: str = "", tone: Tone = "") -> Markup:
        """The reply to the last action, or else the `idle` text. Screen readers announce it."""
        self.has_replied = True
        text, tone = self.last[:2] if self.last.text else (idle, tone)
        return tag("p", text, css=f"reply {tone}", role="status")

    def button(
        self,
        label: object,
        action: Action,
        *arguments: object,
        main: bool = False,
        once: bool = False,
        on: bool | None = None,
        off: bool = False,
        css: str = "",
        key: str = "",
        **more: object,
    ) -> Markup:
        """A button that calls action(*arguments).

        `once` ignores the second half of a double click. `on` shows it as down or up. `off` greys
        it out, but it keeps the keyboard's focus.
        """
        key = key or key_of(action, *arguments)
        key = key if off else self.offer(action, *arguments, key=key)
        attributes = {
            "aria_pressed": None if on is None else str(on).lower(),
            "aria_disabled": "true" if off else None,
            "data_once": "" if once else None,
        }
        css = f"{'main' * main} {css}".strip()
        return tag(
            "button", label, type="button", css=css or None, data_do=key, **attributes | more
        )

    def onward(self, label: str, action: Action, *arguments: object, off: bool = False) -> Markup:
        """The button that a clicker presses. On a stage, the page's own Next stands in for it."""
        return self.button(
            label,
            action,
            *arguments,
            main=True,
            off=off,
            css="paced",
            data_onward=not off and label,
        )

    def trials(self, verb: str, action: Action) -> Markup:
        """Buttons that call the action with 1, 10, 100 and 1,000."""
        buttons = (
            self.button(f"{n:,}", action, n, main=True, aria_label=f"{verb} {n:,}") for n in TRIALS
        )
        return tag("div", tag("b", verb), tag("div", buttons, css="tabs trials"), css="field")

    def switch(self, switch: Switch, then: Action = redraw) -> Markup:
        _require(switch, Switch, '"Exact chances"')
        key = f"flip {switch}"
        return self.button(switch.label, _flip, switch, then, on=switch.on, css="switch", key=key)

    def tabs(self, menu: Menu[Any], then: Action = redraw) -> Markup:
        """A menu as a row of buttons."""
        buttons = (
            self.button(label, _pick, menu, each, then, on=each == menu.value, key=f"{menu} {each}")
            for each, label in menu.labels.items()
        )
        return tag("div", buttons, css="tabs")

    def _field(
        self, field: Field, label: object, control: Markup, after: str = "", css: str = ""
    ) -> Markup:
        if self.fields.setdefault(field.name, field) is not field:
            raise Slip(f"Two controls are called {quote(field.name)}. Give each its own name.")
        title = tag("b", label or field.name)
        return tag("label", title, tag("span", control, after), css=f"field {css}")

    def box(
        self,
        box: Box,
        label: str = "",
        *,
        enter: Action | None = None,
        live: Action | None = None,
        unit: str = "",
        rows: int = 0,
        longest: int = 0,
        css: str = "",
    ) -> Markup:
        """Enter calls `enter`, and every keystroke calls `live`."""
        _require(box, Box, '"Your guess"')
        common = {"name": box.name, "data_change": live and self.offer(live), "spellcheck": "false"}
        if rows:
            control = tag(
                "textarea", "\n" + box.value, rows=rows, maxlength=longest or None, **common
            )
        else:
            common |= {"data_enter": enter and self.offer(enter), "autocomplete": "off"}
            control = tag("input", type="text", value=box.value, maxlength=longest or 200, **common)
        return self._field(box, label, control, unit, css)

    def menu(self, menu: Menu[Any], label: str, then: Action = redraw, css: str = "") -> Markup:
        options = (
            tag("option", text, value=str(each), selected=each == menu.value)
            for each, text in menu.labels.items()
        )
        control = tag("select", options, name=menu.name, data_change=self.offer(then))
        return self._field(menu, label, control, css=css)

    def slider(self, slider: Slider, label: str = "") -> Markup:
        _require(slider, Slider, '"Dice", range(1, 7)')
        values = slider.values
        control = tag(
            "input",
            type="range",
            name=slider.name,
            min=values[0],
            max=values[-1],
            step=values.step,
            value=slider.value,
            data_change=self.offer(redraw),
        )
        return self._field(slider, label or f"{slider.name}: {slider.value}", control)

    def upload(self, label: str, action: Action, main: bool = False) -> Markup:
        """A file chooser. The action is given the file's name and bytes."""
        control = tag("input", type="file", data_upload=self.offer(action), data_limit=LARGEST_FILE)
        return tag("label", label, control, css="upload" + " main" * main)

    def upload_many(
        self, label: str, action: Action, limit: int, folder: bool = False, main: bool = True
    ) -> Markup:
        """The action is given a list of names and bytes, which come to no more than `limit`."""
        about = {"data_upload": self.offer(action), "data_limit": limit, "multiple": ""}
        control = tag("input", type="file", webkitdirectory="" if folder else None, **about)
        return tag("label", label, control, css="upload" + " main" * (main and not folder))

    # So that a panel in a notebook needs no other import.
    heading, row = staticmethod(layout.heading), staticmethod(layout.row)
    split, stats = staticmethod(layout.split), staticmethod(layout.stats)

    @staticmethod
    def dice(faces: int | Iterable[int]) -> Markup:
        """Large faces."""
        given = [faces] if (several := members(faces)) is None else several
        shown = tuple(require_whole(face, "A die's face", 1, 6) for face in given)
        return layout.big_dice(Roll(0, shown) if shown else None, key=shown)

    @staticmethod
    def bars(heights: Any, across: str = "", up: str = "") -> Markup:
        """A bar chart of a dict of heights, a list of results, or a distribution's ways."""
        if not isinstance(heights, Mapping):
            heights = {} if members(heights) == [] else Distribution(heights).ways
        bars = {str(each): float(height) for each, height in heights.items()} or {"": 0}
        are_chances = any(0 < height < 1 for height in bars.values()) and max(bars.values()) <= 1
        return bar_chart(bars, across, up, top=1 if are_chances else 0)
