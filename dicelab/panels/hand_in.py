"""The end of a lesson: what will be sent, and the file or text that carries it."""

from dataclasses import replace

from dicelab.classroom.class_list import LONGEST_NAME
from dicelab.classroom.names import same_name
from dicelab.panels.desk import Desk
from dicelab.panels.draw import Draw
from dicelab.panels.fields import BoundBox
from dicelab.panels.layout import copyable, note, row, scrolling
from dicelab.panels.panel import Panel, Reply
from dicelab.panels.work_sheet import work_sheet
from dicelab.words.slip import Slip, quote
from dicelab.work.drop import drop, drop_folder
from dicelab.work.record import Work, now
from dicelab.work.text import work_file, write_work
from dicelab.work.wording import to_do_in_words

SHORTEST_FORM = 4000  # characters that a form's box can be counted on to take


class HandIn(Panel):
    label = "Hand in"

    def __init__(self, desk: Desk) -> None:
        self.desk, self.name, self.asked = desk, BoundBox("name", desk.work, "name"), ""
        self.text, self.text_is_of = "", self.version

    @property
    def version(self) -> tuple[str, str]:
        """A name is typed in this panel, so it is drawn before the desk has noted it."""
        return self.desk.drawer.stamp, self.name.value

    def doubt(self) -> str:
        """What to ask once, before handing in."""
        name, before = self.name.value.strip(), self.desk.found_name
        left = self.desk.work.still_to_do
        gaps = f"{to_do_in_words(left)} " if left else ""
        if not name:
            return f"{gaps}Type your name or number first. To hand in without one, press again."
        if before and not same_name(name).startswith(same_name(before)):
            return (
                f"This work had the name {quote(before)} on it. If you did not do it, put that "
                "name back, and press Start afresh, under My work. If it is yours, press again."
            )
        return gaps and f"{gaps}It is not handed in yet. To hand it in as it is, press again."

    def ready(self) -> Work:
        if not self.desk.work.has_answers:
            raise Slip("There is nothing to hand in yet. Do some of the work first.")
        if (doubt := self.doubt()) and doubt != self.asked:
            self.asked = doubt
            raise Slip(doubt)
        self.desk.note()
        work = replace(self.desk.work.to_hand_in(), changed=now())
        if (sheet := work.sheet) and sheet.replies:
            own = (it for it in self.desk.works_aside() if it.name in ("", work.name) and it.sheet)
            tried = [it for it in own if any(asked.tries for _, asked in it.questions())]
            goes = sum(it.sheet.code == sheet.code and it.id != work.id for it in tried if it.sheet)
            work.sheet = replace(sheet, earlier_goes=goes)
        return work

    def save(self, why: str = "") -> Reply:
        name, data = work_file(self.ready())
        words = f"{why} Your file is {name}, in your downloads. Now give it to your teacher."
        return Reply(words.strip(), "again" if why else "right", download=(name, data))

    def hand_in(self) -> Reply:
        if not drop_folder():
            return self.save()
        work = self.ready()
        try:
            drop(work.lesson, work_file(work)[1])
        except Slip as why:
            return self.save(str(why))
        return Reply("Handed in. Your teacher has it. If you do more, hand in again.", "right")

    def as_text(self) -> Reply:
        self.text, self.text_is_of = write_work(self.ready()), self.version
        words = "Press Copy, and paste all of it into your teacher's form."
        if len(self.text) > SHORTEST_FORM:
            long = f"It has {len(self.text):,} characters. If the form cuts it, hand in the file."
            return Reply(f"{words} {long}", "hint")
        return Reply(words, "hint")

    def view(self, draw: Draw) -> object:
        where = "puts your work in a folder" if drop_folder() else "gives you one small file"
        is_current = self.text and self.text_is_of == self.version
        return [
            row(
                draw.box(self.name, "Your name or number", longest=LONGEST_NAME, css="grow"),
                draw.button("Hand in", self.hand_in, main=True, once=True),
                drop_folder() and draw.button("Save a copy", self.save, once=True),
                draw.button("Hand in as text", self.as_text),
            ),
            draw.reply(f"Hand in {where} for your teacher. Nobody else gets it."),
            is_current and copyable("Your work, as text", self.text),
            scrolling(
                "Your work", work_sheet(self.desk.work) or note("What you do will show here.")
            ),
        ]
