"""The strip that says whose work this is, and saves it, opens it or starts afresh."""

import os
from functools import lru_cache

from dicelab.classroom.class_list import LONGEST_NAME
from dicelab.games import game_of, read_rules
from dicelab.panels.desk import Desk
from dicelab.panels.draw import Draw
from dicelab.panels.fields import BoundBox
from dicelab.panels.layout import note, row
from dicelab.panels.panel import Panel, Reply
from dicelab.pictures.dice import die
from dicelab.pictures.markup import tag
from dicelab.words.slip import Slip, quote
from dicelab.words.wording import counted
from dicelab.work.drawer import PutAside
from dicelab.work.files import works_in_file
from dicelab.work.record import Work, now
from dicelab.work.text import read_work, work_file

KEPT = {
    "browser": "kept in this browser",
    "notebook": "kept in this notebook",
    "": "kept as you go",
}
TROUBLE = {
    "off": "This browser is set to keep nothing.",
    "full": "This browser has no room left, so your latest work is not kept.",
}
ON_BINDER = (
    "This is Binder. It forgets your work when you leave, or after ten quiet minutes. "
    "Press Save my work before you stop, and Open my work next time."
)
MINUTES = {"day": 24 * 60, "hour": 60, "minute": 1}


def is_on_binder() -> bool:
    return "BINDER_LAUNCH_HOST" in os.environ or "BINDER_REPO_URL" in os.environ


def ago(moment: int) -> str:
    minutes = (now() - moment) // 60_000
    for unit, size in MINUTES.items():
        if minutes >= size:
            return f"{counted(minutes // size, unit)} ago"
    return "just now"


@lru_cache(maxsize=64)
def _in_brief(text: str) -> str:
    """Enough to tell two pieces of work with no name apart."""
    try:
        work = read_work(text)
    except Slip:
        return ""
    asked = sum(1 for _ in work.questions())
    parts = [work.guess and f"guessed {work.guess.chosen}", asked and counted(asked, "question")]
    parts = [work.title] if work.sheet else parts
    return "".join(f", {part}" for part in parts if part)


def _not_here(theirs: Work, ours: Work) -> str:
    if theirs.sheet:
        return "It is homework. Go to the Homework page, and open it there."
    if theirs.lesson != ours.lesson or not theirs.rules:
        return f"It is for {quote(theirs.title)}. Go to that lesson, and open it there."
    return f"It is for this lesson with other rules: {game_of(read_rules(theirs.rules)).title}."


class MyWork(Panel):
    """It may stand over another panel, so its words go on the desk and not in a Reply."""

    label = "My work"

    def __init__(self, desk: Desk) -> None:
        self.desk, self.naming = desk, False
        self.doomed: PutAside | None = None
        self.name = BoundBox("my name", self, "pupil")

    @property
    def pupil(self) -> str:
        return self.desk.work.name

    @pupil.setter
    def pupil(self, name: str) -> None:
        self.desk.work.name = name

    def name_it(self, naming: bool) -> Reply:
        self.naming = naming
        return Reply(focus=self.name if naming else (self.name_it, True))

    def save(self) -> Reply:
        self.desk.note()
        try:
            name, data = work_file(self.desk.work)
        except Slip as slip:
            self.desk.tell(str(slip))
            return Reply()
        has_end = "hand in" in self.desk.screens or self.desk.is_marking
        then = "Keep it somewhere safe." if has_end else "Keep it safe, or give it to your teacher."
        self.desk.tell(f"Saved as {name}, in your downloads. {then}")
        return Reply(download=(name, data))

    def _fitting(self, texts: list[str]) -> Work:
        ours, works = self.desk.new_work(), list(map(read_work, texts))
        for work in works:
            if (work.lesson, work.rules) == (ours.lesson, ours.rules):
                return work
        raise Slip(_not_here(works[0], ours))

    def open(self, name: str, data: bytes) -> None:
        try:
            self._take(self._fitting(works_in_file(name, data)), f"Opened {quote(name)}.")
        except Slip as slip:
            self.desk.tell(f"I cannot open {quote(name)}. {slip}")

    def _take(self, work: Work, said: str) -> None:
        before = self.desk.drawer.aside[:1]
        self.desk.swap_for(work)
        aside = self.desk.drawer.aside[:1] not in ([], before)
        self.desk.tell(said + " The work that was here is put aside." * aside)

    def start_afresh(self) -> None:
        fresh = self.desk.new_work()
        if self.desk.nearby and self.desk.surroundings.class_name:
            fresh.results_at = now()  # or another lesson's results would come straight back
        self._take(fresh, "Started afresh.")

    def bring_back(self, kept: PutAside) -> None:
        try:
            self._take(self._fitting([kept.text]), "The work is back.")
        except Slip as slip:
            self.desk.tell(f"I cannot open that. {slip}")

    def doom(self, kept: PutAside | None) -> Reply:
        self.doomed = kept
        return Reply(focus=(self.doom, None))

    def delete(self) -> Reply:
        self.desk.fill_drawer([each for each in self.desk.drawer.aside if each != self.doomed])
        self.desk.tell("Deleted.")
        return Reply(focus=(self.desk.tell, ""))

    def whose(self) -> tuple[object, str]:
        desk, name = self.desk, self.desk.work.name.strip()
        is_kept = not (desk.trouble or desk.too_big)
        where = "kept for this visit" if is_on_binder() else KEPT[desk.home]
        kept = f"It is {where}." if is_kept else "It is not being kept."
        if desk.is_marking:
            return tag("b", "Your marking"), kept
        if desk.surroundings.class_name:
            return tag("b", f"This lesson, for {desk.surroundings.class_name}"), kept
        if desk.found_at:
            title = f"This is {name}’s work" if name else "Is this your work?"
            mend = "Not you? Press Start afresh." if name else "If not, press Start afresh."
            return tag("b", title), f"It was last changed {ago(desk.found_at)}. {mend}"
        return tag("b", f"{name}’s work" if name else "Your work"), kept

    def put_aside(self, draw: Draw) -> object:
        def line(place: int, kept: PutAside) -> object:
            what = (kept.name or "No name") + f", {ago(kept.changed)}" * bool(kept.changed)
            what, key = what + _in_brief(kept.text), f"{place} {kept.changed}"
            if kept == self.doomed:
                return row(
                    tag("p", f"Delete this for good? {what}", css="reply wrong", role="alert"),
                    draw.button("Yes, delete it", self.delete),
                    draw.button("No, keep it", self.doom, None, main=True),
                )
            return row(
                tag("p", what, css="grow"),
                draw.button("Bring back", self.bring_back, kept, key=f"back {key}", once=True),
                draw.button("Delete", self.doom, kept, key=f"doom {key}", once=True),
            )

        aside = self.desk.drawer.aside
        lines = tag("div", (line(*each) for each in enumerate(aside)), css="stack")
        return aside and tag("details", tag("summary", f"Work put aside ({len(aside)})"), lines)

    def said(self, draw: Draw) -> object:
        desk = self.desk
        trouble = desk.too_big or desk.trouble and TROUBLE[desk.trouble]
        advice = desk.trouble and "Press Save my work before you leave."
        words = " ".join(filter(None, [desk.notice, trouble, advice]))
        undo = desk.notice.endswith("here is put aside.") and desk.drawer.aside[0]
        return row(
            tag("p", words, css=f"reply {'again' if trouble else 'hint'}", role="status"),
            undo and draw.button("Undo", self.bring_back, undo, key="undo swap", once=True),
            (desk.notice or desk.is_urgent) and draw.button("OK", desk.tell, ""),
        )

    def view(self, draw: Draw) -> object:
        desk = self.desk
        title, words = self.whose()
        if self.naming:
            label, done = "Your name or number", lambda: self.name_it(False)
            box = draw.box(self.name, label, enter=done, longest=LONGEST_NAME, css="grow")
            who: object = [box, draw.button("Done", self.name_it, False, main=True)]
        else:
            has_name = desk.is_marking or desk.surroundings.class_name or desk.work.name.strip()
            named = not has_name and draw.button("Add my name", self.name_it, True)
            face = tag("span", die(5, blue=True), aria_hidden="true")
            who = [tag("div", face, tag("p", title, tag("small", words)), css="whose"), named]
        buttons = [
            draw.button("Save my work", self.save, main=is_on_binder() or bool(desk.trouble)),
            draw.upload("Open my work", self.open),
            draw.button("Start afresh", self.start_afresh, once=True),
        ]
        return tag(
            "div",
            row(who, buttons),
            is_on_binder() and note(ON_BINDER),
            self.said(draw),
            self.put_aside(draw),
            css="stack my-work" + " urgent" * desk.is_urgent + " found" * bool(desk.found_at),
        )
