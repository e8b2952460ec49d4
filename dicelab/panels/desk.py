"""One pupil's work on one lesson, the panels that show it, and any work that is put aside."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any
from uuid import uuid4

from dicelab.chance.rolls import LARGEST_SEED
from dicelab.games import write_rules
from dicelab.panels.facts import facts_of, recall, tell_part
from dicelab.panels.panel import Panel
from dicelab.panels.room import Room
from dicelab.panels.screen import Screen, log
from dicelab.panels.surroundings import Surroundings
from dicelab.questions.topic import Topic
from dicelab.words.rebuilding import rebuild
from dicelab.words.slip import Slip
from dicelab.words.storable import storable_json
from dicelab.work.drawer import MOST_ASIDE, Drawer, PutAside, read_drawer
from dicelab.work.link import Wanted
from dicelab.work.record import Work, now
from dicelab.work.text import read_work, write_work

NO_STAMP = "none"  # as keeper.js has it
CHANGED = {
    "browser": "This lesson was changed in another tab.",
    "notebook": "This lesson now shows the work in its file.",
}
UNREADABLE = "Work that could not be opened"


class Desk:
    """Panels are made from the work, so other work is shown by making them again.

    `drawer` is what should be kept, and `met` is the stamp of the last one that came from outside.
    `home` is "browser" or "notebook", once a page has said that it will keep it. `nearby` names
    the pages whose results, groups and races its own could use.
    """

    def __init__(
        self, topic: Topic, new_random: Callable[[], Random], nearby: Sequence[str] = ()
    ) -> None:
        self.nearby = nearby
        self.topic, self.new_random, self.wanted = topic, new_random, Wanted()
        self.surroundings = Surroundings()
        self.screens: dict[str, Screen] = {}
        self._makers: dict[str, Callable[[Room], Panel]] = {}
        self._as_made: dict[str, object] = {}
        self.id, self.drawer, self.met = uuid4().hex[:12], Drawer(), ""
        self.home = self.trouble = self.too_big = self.notice = ""
        self.is_urgent = False
        self.is_marking = False  # It is a teacher's, and its work is named after a set.
        self.found_at, self.found_name = 0, ""  # of work that was here before this visit
        self.lay_out(self.new_work())

    @property
    def work(self) -> Work:
        return self.room.work

    def new_work(self) -> Work:
        topic = self.topic
        rules = write_rules(topic.rules) if topic.rules else ""
        return Work(topic.name, topic.title, rules, self.new_random().randrange(LARGEST_SEED))

    def add(self, name: str, make: Callable[[Room], Panel]) -> Screen:
        self.screens[name] = Screen(self._panel(name, make))
        self._makers[name] = make
        return self.screens[name]

    def remove(self, name: str) -> None:
        del self.screens[name], self._makers[name]

    def _panel(self, name: str, make: Callable[[Room], Panel]) -> Panel:
        panel = make(self.room)
        self._as_made[name] = facts_of(panel)
        if name in self.work.panels:
            try:
                recall(panel, self.work.panels[name])
                Screen(panel).frame()
            except Exception:  # A teacher has changed the panel, or somebody has changed the file.
                log.exception("A panel's facts no longer fit it")
                return make(self.room)
        return panel

    def lay_out(self, work: Work) -> None:
        self.room = Room(self.topic, self.new_random(), work, self.wanted, self.surroundings)
        for name, make in self._makers.items():
            with suppress(Slip):  # A teacher has taken this panel out of the lesson.
                self.screens[name].show(self._panel(name, make))
        self._noted = self._facts()

    def want(self, wanted: Wanted) -> None:
        """Follow a teacher's link. JupyterLab forgets the link, so its notebook must remember."""
        self.wanted = wanted
        self.lay_out(self.work)
        if self.home == "notebook":
            self.fill_drawer()

    def look_around(self, said: Any) -> None:
        """Take in what the page knows. A panel may act on it, in its _after_looking_around()."""
        vars(self.surroundings).update(vars(rebuild(Surroundings, said)))
        for screen in self.screens.values():
            tell_part(screen.panel, "_after_looking_around")
        self.note()

    def _facts(self) -> str:
        return storable_json(replace(self.work, changed=0))

    def note(self) -> None:
        """After anything that a pupil does. Only a change gives a new drawer."""
        for name, screen in self.screens.items():
            facts = facts_of(screen.panel)
            if facts != self._as_made[name]:
                self.work.panels[name] = facts
            else:
                self.work.panels.pop(name, None)
        if (latest := self._facts()) != self._noted:
            self.work.changed, self._noted = now(), latest
            self.fill_drawer()

    def fill_drawer(self, aside: list[PutAside] | None = None) -> None:
        try:
            text, self.too_big = write_work(self.work), ""
        except Slip as slip:
            text, self.is_urgent = self.drawer.work, self.is_urgent or not self.too_big
            self.too_big = str(slip)
        aside = self.drawer.aside if aside is None else aside
        self.drawer = Drawer(f"{self.id} {uuid4().hex[:8]}", text, aside[:MOST_ASIDE])

    def tell(self, notice: str, urgent: bool = False) -> None:
        self.notice, self.is_urgent = notice, urgent

    def as_put_aside(self) -> list[PutAside]:
        """The work on the desk, unless there is nothing in it."""
        work = self.work
        return [] if work.is_blank else [PutAside(work.name, work.changed, self.drawer.work)]

    def swap_for(self, work: Work) -> None:
        """Show other work, and put this aside."""
        self.note()
        texts = write_work(work), self.drawer.work
        aside = [each for each in self.drawer.aside if each.text not in texts]
        aside = self.as_put_aside() * (texts[0] != texts[1]) + aside
        self.lay_out(work)
        self.found_at, self.found_name = work.changed, work.name
        self.fill_drawer(aside)

    def carry_on(self, fresh: Work, is_begun: Callable[[Work], bool]) -> None:
        """Show the work that was put aside for this same job, or else the fresh one."""
        self.swap_for(next(filter(is_begun, self.works_aside()), fresh))

    def works_aside(self) -> Iterator[Work]:
        """Those that can be opened, the latest first."""
        for kept in self.drawer.aside:
            with suppress(Slip):
                yield read_work(kept.text)

    def meet(self, data: Any, written: str = "") -> None:
        """Take up what a browser or notebook holds. It has stored our drawer stamped `written`."""
        try:
            theirs = read_drawer(data)
        except Slip:
            stamp = data.get("stamp") if isinstance(data, dict) else None
            stamp = stamp if stamp and isinstance(stamp, str) else NO_STAMP
            theirs = Drawer(stamp, json.dumps(data))  # Any work inside will still be found.
        if theirs.stamp == self.met or theirs.stamp.startswith(self.id):
            return
        # A tab builds on what is stored, but a notebook's file may have been replaced whole.
        is_stored = self.home == "browser" and self.drawer.stamp in (self.met, written)
        is_stored &= not self.too_big
        ours, facts, is_first = self.as_put_aside(), self._facts(), not self.drawer.stamp
        self.met = theirs.stamp
        try:
            work = read_work(theirs.work)
        except Slip as why:
            self.tell(f"The work that was kept here is put aside. {why}", urgent=True)
            return self.fill_drawer([PutAside(UNREADABLE, 0, theirs.work), *theirs.aside])
        is_same = storable_json(replace(work, changed=0)) == facts
        self.drawer, self.too_big = theirs, ""
        if is_same:
            return
        # Even a link's choice of practice must not pass to the next pupil at this computer.
        self.lay_out(self.new_work() if work.is_blank and self.home == "browser" else work)
        self.found_at, self.found_name = 0 if work.is_blank else work.changed, work.name
        if ours and not is_stored:
            self.fill_drawer(ours + theirs.aside)
            self.tell(f"{CHANGED[self.home]} The work that was here is put aside.", True)
        elif not is_first and self.home == "browser":
            what = "Marking" if self.is_marking else "This lesson"
            self.tell(f"{what} is open in another tab too. This page has caught up.", True)
