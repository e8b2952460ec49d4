"""A panel keeps its state in Python, and draws itself afresh after every action."""

import logging
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from random import Random
from typing import Any

from markupsafe import Markup

from dicelab.classroom.limits import LARGEST_FILE
from dicelab.panels.surface import Surface
from dicelab.pictures.markup import tag
from dicelab.words.slip import Slip

Action = Callable[..., None]
FAULT = "Sorry, that did not work. Try it again. If it still fails, reload the page."
TRIALS = (1, 10, 100, 1000)

log = logging.getLogger("dicelab")
log.addHandler(logging.NullHandler())  # or Python would print the traceback in the notebook

# The panel that was pressed, then those it changed. They redraw after it, so it answers sooner.
_acting: list["Panel"] = []


class Panel:
    """Subclasses write view(). Controls made there are the only actions the page can ask for."""

    label = ""

    def __init__(self, random: Random | None = None) -> None:
        self.random = random or Random()
        self.fields: dict[str, str] = {}
        self.message, self.tone = "", ""
        self.focus = ""
        self.fault: Exception | None = None
        self._actions: dict[str, Action] = {}
        self._on_page: dict[str, str] = {}
        self._surface: Surface | None = None

    def view(self) -> object:
        raise NotImplementedError

    @property
    def surface(self) -> Surface:
        if self._surface is None:
            self._surface = Surface(frame=self._frame())
            self._surface.panel = self
        return self._surface

    def _repr_mimebundle_(self, **options: Any) -> Any:
        return self.surface._repr_mimebundle_(**options)

    def __repr__(self) -> str:
        return f"<dicelab panel: {self.label}>"

    def _frame(self) -> dict[str, Any]:
        self._actions = {}
        html = str(tag("div", self.view(), css="body", role="group", aria_label=self.label))
        # Only fields that we changed are sent, so that typing under way is never overwritten.
        changed = {k: v for k, v in self.fields.items() if self._on_page.get(k) != v}
        self._on_page, focus, self.focus = dict(self.fields), self.focus, ""
        return {"html": html, "fields": changed, "focus": focus}

    def redraw(self, done: bool = False) -> None:
        if _acting and self is not _acting[0]:
            _acting.append(self)
        elif self._surface is not None and self._surface.panel is self:
            self._surface.show(self._frame(), done)

    def lend(self, other: "Panel") -> None:
        """Let another panel take this one's place on the page."""
        other._surface, self.surface.panel = self.surface, other
        other.redraw()

    def receive(self, content: Mapping[str, Any], buffers: Sequence[Any]) -> None:
        _acting.append(self)
        try:
            # Half an emoji could not be sent back, so it becomes a question mark.
            typed = {
                name: str(text).encode(errors="replace").decode()
                for name, text in content.get("fields", {}).items()
                if name in self.fields
            }
            self.fields.update(typed)
            self._on_page.update(typed)
            if action := self._actions.get(content["action"]):  # a stale click finds none
                self.say("")
                try:
                    action(*([str(content["file"]), bytes(buffers[0])] if buffers else []))
                except Slip as slip:
                    self.say(str(slip), "again")
            _, *others = dict.fromkeys(_acting)
            _acting.clear()
            self.surface.panel.redraw(done=True)
            for panel in others:
                if panel._surface is not self.surface:
                    panel.redraw()
        except Exception as error:
            log.exception("A panel failed")
            self.fault = error
            self.surface.send({"fault": FAULT})
        finally:
            _acting.clear()

    def say(self, message: str, tone: str = "") -> None:
        self.message, self.tone = message, tone

    def download(self, name: str, data: bytes) -> None:
        self.surface.send({"download": name}, [data])

    def progress(self, message: str) -> None:
        """Show a message while the action carries on."""
        self.say(message)
        self.redraw()

    def reply(self, idle: str = "") -> Markup:
        """The last message. Screen readers announce it."""
        return tag("p", self.message or idle, css=f"reply {self.tone}", role="status")

    def _offer(self, action: Action, *args: object) -> str:
        key = action.__name__ + "".join(f" {arg}" for arg in args)
        self._actions[key] = partial(action, *args)
        return key

    def button(
        self,
        label: object,
        action: Action,
        *args: object,
        css: str = "",
        on: bool | None = None,
        off: bool = False,
        **more: object,
    ) -> Markup:
        """`on` makes it a switch. `off` greys it out, but it keeps the keyboard's focus."""
        key = self._offer(action, *args)
        if off:
            del self._actions[key]
        return tag(
            "button",
            label,
            type="button",
            css=css or None,
            data_do=key,
            aria_pressed=None if on is None else str(on).lower(),
            aria_disabled="true" if off else None,
            **more,
        )

    def switch(self, label: str, name: str) -> Markup:
        """A button that turns the attribute `name` on and off."""
        return self.button(label, self.flip, name, on=getattr(self, name), css="switch")

    def flip(self, name: str) -> None:
        setattr(self, name, not getattr(self, name))

    def tabs(self, name: str, labels: Mapping[Any, str], action: Action | None = None) -> Markup:
        """Buttons that choose the attribute `name`, or pass the choice to `action`."""
        now = getattr(self, name)
        choose = [action] if action else [self.choose, name]
        buttons = (self.button(text, *choose, key, on=key == now) for key, text in labels.items())
        return tag("div", buttons, css="tabs")

    def choose(self, name: str, value: object) -> None:
        setattr(self, name, value)

    def trials(self, action: Action, verb: str) -> Markup:
        buttons = (
            self.button(f"{n:,}", action, n, css="main", aria_label=f"{verb} {n:,}") for n in TRIALS
        )
        return tag("div", tag("b", verb), tag("div", buttons, css="tabs"), css="field")

    def nothing(self) -> None:
        """For a control whose new value only needs a redraw."""

    def _field(self, label: object, control: Markup, after: str = "", css: str = "") -> Markup:
        return tag("label", tag("b", label), tag("span", control, after), css=f"field {css}")

    def box(
        self,
        label: str,
        name: str,
        enter: Action | None = None,
        *,
        value: str = "",
        unit: str = "",
        rows: int = 0,
        live: Action | None = None,
        longest: int = 200,
        css: str = "",
    ) -> Markup:
        """A text box. Enter runs `enter`; every keystroke runs `live`."""
        value = self.fields.setdefault(name, value)
        common = {"name": name, "data_change": live and self._offer(live), "spellcheck": "false"}
        if rows:
            return self._field(label, tag("textarea", "\n" + value, rows=rows, **common), css=css)
        key = enter and self._offer(enter)
        control = tag(
            "input",
            type="text",
            value=value,
            data_enter=key,
            autocomplete="off",
            maxlength=longest,
            **common,
        )
        return self._field(label, control, unit, css)

    def menu(
        self,
        label: object,
        name: str,
        options: Mapping[str, str] | Iterable[object],
        change: Action | None = None,
        css: str = "",
    ) -> Markup:
        named = options if isinstance(options, Mapping) else {str(o): str(o) for o in options}
        if self.fields.get(name) not in named:
            self.fields[name] = next(iter(named))
        choices = (
            tag("option", text, value=key, selected=key == self.fields[name])
            for key, text in named.items()
        )
        return self._field(
            label,
            tag("select", choices, name=name, data_change=self._offer(change or self.nothing)),
            css=css,
        )

    def slider(self, label: str, name: str, values: range) -> Markup:
        control = tag(
            "input",
            type="range",
            name=name,
            min=values[0],
            max=values[-1],
            step=values.step,
            value=self.fields[name],
            data_change=self._offer(self.nothing),
        )
        return self._field(label, control)

    def slid(self, name: str, values: range, start: int) -> int:
        """Where the slider `name` is."""
        text = self.fields.setdefault(name, str(start))
        return next((value for value in values if str(value) == text), start)

    def upload(self, label: str, action: Action) -> Markup:
        """A file chooser. The action is given the file's name and bytes."""
        control = tag(
            "input", type="file", data_upload=self._offer(action), data_limit=LARGEST_FILE
        )
        return tag("label", label, control, css="upload")
