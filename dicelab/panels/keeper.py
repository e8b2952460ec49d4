"""A widget that is never drawn. It carries a desk's drawer to the browser or notebook, and back."""

import os
from collections.abc import Callable, Sequence
from typing import Any

import anywidget
import traitlets

from dicelab.panels.desk import Desk
from dicelab.panels.my_work import TROUBLE, MyWork, is_on_binder
from dicelab.panels.panel import Panel
from dicelab.panels.prompts import Prompter
from dicelab.panels.room import Room
from dicelab.panels.screen import log
from dicelab.panels.styles import static
from dicelab.panels.widget import PanelWidget
from dicelab.words.storable import storable_data
from dicelab.work.link import read_link
from dicelab.work.text import file_name

STRIP = "my work"
KEEPER_JS = static("shared.js", "keeper.js")


def hub_user() -> str:
    """A hub's pupils share one address, and so one storage. Binder has a new name each visit."""
    return "" if is_on_binder() else os.environ.get("JUPYTERHUB_USER", "")


class Keeper(anywidget.AnyWidget):
    """`key` tells this lesson's drawer from any other's. It reads those that are `nearby` too."""

    _esm = KEEPER_JS
    dicelab_kept = traitlets.Dict().tag(sync=True)  # The JupyterLab extension watches for this.
    prompts = traitlets.Dict().tag(sync=True)  # for each panel, once the page has asked

    def __init__(self, desk: Desk, key: str) -> None:
        self.desk, self.key = desk, key
        self.shown: dict[str, PanelWidget] = {}
        self._typed: dict[str, Any] = {}
        self._prompter: Prompter | None = None
        super().__init__(dicelab_kept=self._kept())
        self.on_msg(self._heard)

    def _kept(self) -> dict[str, Any]:
        desk = self.desk
        return {
            "id": desk.id,
            "key": self.key,
            "nearby": [name for name in desk.nearby if name != self.key],
            "user": hub_user(),
            "in_notebook": desk.home == "notebook",
            "drawer": storable_data(desk.drawer),
            "met": desk.met,
            "is_whole": not desk.too_big,
            "file": file_name(desk.work),
        }

    def show(self, name: str, make: Callable[[Room], Panel]) -> PanelWidget:
        if name not in self.shown:
            screen = self.desk.add(name, make)
            try:
                link = {"keeper": self.desk.id, "name": name}
                self.shown[name] = PanelWidget(screen, self.note, link)
            except Exception:
                self.desk.remove(name)
                raise
            self._type_in()
            if self._place_strip():
                self.catch_up()
        return self.shown[name]

    def note(self, acted: PanelWidget | None = None) -> None:
        """After a press or a check: keep what has changed, and redraw the other panels."""
        desk, stamp = self.desk, self.desk.drawer.stamp
        desk.note()
        is_strip = acted and (acted.screen.above or acted is self.shown.get(STRIP))
        if desk.drawer.stamp != stamp and not (is_strip or desk.is_urgent):
            desk.tell("")  # The pupil has moved on.
        self.catch_up(acted)

    def _place_strip(self) -> bool:
        """With no cell for the strip, the first panel carries it. True if it has moved."""
        first = next(iter(self.desk.screens.values()), None)
        is_needed = bool(self.desk.home) and STRIP not in self.desk.screens
        if not first or bool(first.above) == is_needed:
            return False
        first.above = MyWork(self.desk) if is_needed else None
        return True

    def catch_up(self, but: PanelWidget | None = None) -> None:
        self.dicelab_kept = self._kept()
        self._place_strip()
        for widget in self.shown.values():
            if widget is not but or self.desk.too_big:
                widget.refresh()
        if self._prompter:
            self.prompts = self._prompter.prompts()

    def in_notebook(self, drawers: Any) -> None:
        """The notebook holds these now. If it has fallen behind, it is sent ours again."""
        if theirs := isinstance(drawers, dict) and drawers.get(self.key):
            self.desk.meet(theirs)
        self.catch_up()
        if self.desk.drawer.stamp and theirs != self.dicelab_kept["drawer"]:
            self.send_state("dicelab_kept")

    def _heard(self, _: object, said: dict[str, Any], buffers: Sequence[Any]) -> None:
        desk = self.desk
        try:
            desk.home = desk.home or "browser"
            if "trouble" in said:
                desk.trouble = said["trouble"] if said["trouble"] in TROUBLE else ""
                desk.is_urgent = bool(desk.trouble)
            if said.get("drawer") is not None:
                desk.meet(said["drawer"], said.get("written", ""))
            if (typed := said.get("typed")) and typed["stamp"] == desk.drawer.stamp:
                self._typed = dict(typed["panels"])
            if (wanted := read_link(said.get("link", ""))) != desk.wanted and any(wanted):
                desk.want(wanted)
            if "surroundings" in said:
                desk.look_around(said["surroundings"])
            if "prompts" in said:
                self._prompter = Prompter(desk)
            self.catch_up()
            self._type_in()
        except Exception:
            log.exception("Kept work could not be taken up")

    def _type_in(self) -> None:
        """What was typed after the last kernel had stopped listening."""
        for name in self._typed.keys() & self.shown.keys():
            self.shown[name].type_in(self._typed.pop(name))
