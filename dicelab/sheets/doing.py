"""Doing a sheet on screen, one question at a time. It never shows an answer."""

from dicelab.panels.asking import QuestionPanel, question_heading
from dicelab.panels.desk import Desk
from dicelab.panels.draw import Draw
from dicelab.panels.facts import Kept
from dicelab.panels.fields import BoundBox, Box
from dicelab.panels.layout import heading, note, row, split
from dicelab.panels.panel import Panel, Reply
from dicelab.panels.words import glossed, read_aloud
from dicelab.pictures.dice import die
from dicelab.pictures.markup import tag
from dicelab.pictures.sketches import is_drawn_on, sketch
from dicelab.questions.question import Question
from dicelab.questions.stored import chart_from
from dicelab.sheets.codes import read_code
from dicelab.sheets.on_screen import begin
from dicelab.words.slip import Slip
from dicelab.words.wording import listed
from dicelab.work.record import LONGEST_EXPLANATION, Explanation, SheetFacts, Work
from dicelab.work.wording import SIGNS, to_do_in_words

START = 0


def worked_example(example: Question) -> object:
    lines = [*example.working, tag("b", f"Answer: {example.shown()}")]
    words = [
        tag("p", glossed(example.wording), read_aloud(example.wording)),
        tag("div", (tag("p", it) for it in lines), css="working"),
    ]
    picture = is_drawn_on(example.sketch) and sketch(example.sketch)
    return tag("div", split(words, picture), css="example")


class DoSheet(Panel):
    """`at` is the question on show, from 1. The start comes before, and the finish after."""

    label = "Homework"
    at: Kept[int]

    def __init__(self, desk: Desk) -> None:
        self.desk, self.work, self.at = desk, desk.work, START
        self.typed, self.is_changing, self.nudged = "", False, ""
        self.code = BoundBox("code", self, "typed")
        self.linked: Work | None = None  # the link's homework, if other work is here
        self.link_slip = ""
        if code := desk.wanted.code:
            self._follow_link(code)
        sheet = self.work.sheet
        self.asked = self.work.tasks[0].asked if sheet else []
        self.questions = [
            QuestionPanel(
                asked,
                list(map(chart_from, charts)),
                self.asked,
                "hints" if sheet.has_hints else "nothing",
                sheet.replies,
            )
            for asked, charts in zip(self.asked, sheet.charts if sheet else [], strict=False)
            if sheet
        ]
        self.words: Box = BoundBox("words", self, "explained")

    def _follow_link(self, code: str) -> None:
        try:
            coded = read_code(code)
        except Slip as slip:
            self.typed, self.link_slip = code, f"The link's code does not work. {slip}"
            return
        if not self.work.sheet:
            begin(self.work, coded)
        elif not _is_same(linked := begin(self.desk.new_work(), coded), self.work):
            self.linked = linked

    @property
    def explained(self) -> str:
        return self.work.explanation.words if self.work.explanation else ""

    @explained.setter
    def explained(self, words: str) -> None:
        if question := self.work.sheet and self.work.sheet.explain:
            self.work.explanation = Explanation(question.text, question.answer, words)

    def open(self) -> None:
        if not self.typed.strip():
            raise Slip("Type the code that your teacher gave you.")
        self.take(begin(self.desk.new_work(), read_code(self.typed)))

    def take(self, fresh: Work) -> None:
        """Homework that was begun before is carried on."""
        self.is_changing = False
        if _is_same(fresh, self.work):
            return
        # Work that was here before this visit may be another pupil's.
        fresh.name = name = "" if self.desk.found_at else self.work.name
        self.desk.carry_on(
            fresh, lambda it: _is_same(it, fresh) and (not name or it.name in ("", name))
        )

    def change(self, is_changing: bool) -> Reply:
        self.is_changing, self.typed = is_changing, ""
        return Reply(focus=self.code)

    def go(self, to: int) -> Reply:
        """An answer that cannot be read is pointed out once, while it can still be mended."""
        if 1 <= self.at <= len(self.questions) and to > self.at:
            asking = self.questions[self.at - 1].asking
            if (why := asking.unread()) and self.nudged != asking.asked.typing:
                self.nudged = asking.asked.typing
                raise Slip(f"{why} To go on anyway, press again.")
        self.at = to
        is_asked = 1 <= to <= len(self.questions)
        return Reply(focus=self.questions[to - 1].asking.answer if is_asked else self.words)

    def _steps(self, draw: Draw, sheet: SheetFacts, count: int) -> object:
        left = self.work.still_to_do

        def step(number: int) -> object:
            is_tried = sheet.replies and number <= len(self.asked) and self.asked[number - 1].tries
            outcome = self.asked[number - 1].outcome if is_tried else None
            said = outcome or ("to do" if number in left else "answered")
            tone = SIGNS[outcome][1] if outcome else "done" * (number not in left)
            return draw.button(
                [number, tag("small", SIGNS[outcome][0] if outcome else "•" * bool(tone))],
                self.go,
                number,
                css=f"step {tone}",
                key=f"step {number}",
                aria_label=f"Question {number}, {said}",
                aria_current="step" if number == self.at else None,
            )

        return tag("div", map(step, range(1, count + 1)), css="steps")

    def _asking_for_code(self, draw: Draw) -> object:
        box = draw.box(self.code, "Your homework code", enter=self.open, longest=400, css="code")
        return [
            heading("Type the code from your teacher."),
            row(
                box,
                draw.button("Open", self.open, main=True, once=True),
                self.work.sheet and draw.button("Back", self.change, False),
            ),
            draw.reply(self.link_slip, "again" if self.link_slip else ""),
        ]

    def _start(self, draw: Draw, sheet: SheetFacts, count: int) -> object:
        when = "You will hear at once if an answer is right. Your teacher sees your first try."
        when = when if sheet.replies else "Your teacher will mark it after you hand it in."
        return [
            tag("p", f"There are {count} questions. {when} Have paper ready for working."),
            sheet.example and [heading("Worked example"), worked_example(sheet.example)],
            row(draw.button("Start", self.go, 1, main=True, once=True)),
        ]

    def _explain(self, draw: Draw, question: Question, on: object) -> object:
        starters = [line for (line,) in question.frame]
        words = [
            question_heading(question, bool(self.work.sheet and self.work.sheet.has_hints)),
            starters and note("You could start: ", listed((f"“{it}”" for it in starters), "then")),
            draw.box(self.words, "Your explanation", rows=4, longest=LONGEST_EXPLANATION),
            row(on),
        ]
        return split(words, question.sketch and sketch(question.sketch))

    def _finish(self, draw: Draw) -> object:
        left = self.work.still_to_do
        words = to_do_in_words(left) if left else "You have answered them all."
        face = tag("span", die(6 if not left else 3, blue=True), aria_hidden="true")
        return [
            tag("div", face, heading(words), css="finish", role="status"),
            tag("p", "Your teacher gets only what you hand in. Hand in is down the page."),
            row(draw.button(f"Go to {n}", self.go, n, main=True) for n in left[:1]),
        ]

    def _page(self, draw: Draw, sheet: SheetFacts, count: int) -> object:
        at = self.at
        if not START < at <= count:
            return self._start(draw, sheet, count) if at == START else self._finish(draw)
        now = self.questions[at - 1] if at <= len(self.questions) else None
        is_ready = not (now and sheet.replies) or now.asking.settled
        label = "Finish" if at == count else "Next"
        on = draw.button(label, self.go, at + 1, main=is_ready, once=True)
        again = sheet.example and tag(
            "details", tag("summary", "The worked example"), worked_example(sheet.example)
        )
        if now:
            return [now.view(draw, on, enter=lambda: self.go(at + 1)), again]
        return sheet.explain and [self._explain(draw, sheet.explain, on), again]

    def view(self, draw: Draw) -> object:
        sheet = self.work.sheet
        if not sheet or self.is_changing:
            return self._asking_for_code(draw)
        count = len(self.asked) + bool(sheet.explain)
        linked = self.linked and row(
            tag("p", f"Your link is for {self.linked.title}.", css="reply again"),
            draw.button("Open that one", self.take, self.linked, main=True, key="linked"),
        )
        return [
            linked,
            self.link_slip and tag("p", self.link_slip, css="reply again"),
            tag("h3", self.work.title, tag("mark", f"Sheet {sheet.letter}"), css="titled"),
            self._steps(draw, sheet, count),
            self._page(draw, sheet, count),
            tag("div", draw.button("Use another code", self.change, True), css="aside"),
        ]


def _is_same(one: Work, other: Work) -> bool:
    return bool(one.sheet and other.sheet and one.sheet.code == other.sheet.code)
