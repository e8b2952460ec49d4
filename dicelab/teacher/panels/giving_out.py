"""A set that has been made: its files, one sheet alone, and its codes for the screen."""

from dicelab.panels.draw import Draw, redraw
from dicelab.panels.fields import BoundBox, Menu, Switch
from dicelab.panels.layout import copyable, note, row, table
from dicelab.panels.panel import Reply
from dicelab.pictures.markup import tag
from dicelab.printing.output import Output
from dicelab.printing.typeset import CannotPrint
from dicelab.sheets.assessments import ASSESSMENTS
from dicelab.sheets.record import Homework, to_json
from dicelab.teacher.answer_table import set_name
from dicelab.teacher.codes import CODE_FILES, code_rows, print_codes, with_links
from dicelab.teacher.panels.downloads import Downloads
from dicelab.teacher.worksheets import print_homework, print_one
from dicelab.words.slip import Slip
from dicelab.work.link import pupils_link

REPLIES = {True: "Replies at once", False: "No replies until I mark it"}
MOST_LISTED = 40
HOW_TO_DO_IT = (
    "Pupils choose Homework on the start page, type their code, and hand in. On their own devices "
    "they need your site, Binder or hub."
)


class GivingOut:
    """Part of a panel."""

    def __init__(self, homework: Homework, link: str = "") -> None:
        self.homework, self.prefix = homework, f"{set_name(homework)}-"
        try:
            output = print_homework(homework)
        except CannotPrint as why:  # It can still be set on screen.
            output = Output({"homework.json": to_json(homework)}, [str(why)])
        self.files = Downloads(output, "homework", self.prefix)
        sheets = {n: f"{it.code}. {it.name}".strip(". ") for n, it in enumerate(homework.sheets)}
        self.sheet, self.large = Menu("sheet", sheets), Switch("In large print")
        self.replies = Menu("replies", REPLIES, homework.topic not in ASSESSMENTS)
        self.typed = link or pupils_link()
        self.link = BoundBox("link", self, "typed")
        self.list_codes()

    def list_codes(self) -> None:
        self.rows, self.slip = list[list[str]](), ""
        try:
            self.rows = code_rows(self.homework, self.replies.value)
            self.rows = with_links(self.rows, self.typed)  # A bad link still leaves the codes.
        except Slip as slip:
            self.slip = str(slip)

    def print_one(self) -> Reply:
        output = print_one(self.homework, self.homework.sheets[self.sheet.value], self.large.on)
        ((name, data),) = output.files.items()
        return Reply(" ".join(output.notices), download=(self.prefix + name, data))

    def save_codes(self, name: str) -> Reply:
        link = "" if self.slip else self.typed
        output = print_codes(self.homework, self.replies.value, link, name.endswith(".pdf"))
        if name not in output.files:
            raise Slip(" ".join(output.notices))
        return Reply(download=(self.prefix + name, output.files[name]))

    def _codes(self, draw: Draw) -> object:
        if len(self.rows) == 1:
            ((*_, code, link),) = self.rows
            return [tag("p", code, css="sum"), link and copyable("The link for your class", link)]
        shown = [(name or f"Sheet {sheet}", tag("b", code)) for name, sheet, code, _ in self.rows]
        lines = "\n".join(
            f"{name or sheet}: {link or code}" for name, sheet, code, link in self.rows
        )
        return [
            note("Each sheet has its own code, so a slip in typing cannot open another pupil's."),
            table("Codes", ("For", "Code"), shown[:MOST_LISTED], css="words codes"),
            copyable("Every name, with its link" if self.rows[0][3] else "Every code", lines),
        ]

    def _on_screen(self, draw: Draw) -> object:
        slip = self.slip and tag("p", self.slip, css="reply again", role="alert")
        how = "For links too, paste any dicelab link that your pupils use (optional)"
        return (
            self.rows
            and [
                note(HOW_TO_DO_IT),
                row(draw.tabs(self.replies, self.list_codes)),
                draw.box(self.link, how, live=self.list_codes, longest=1000),
                slip,
                self._codes(draw),
                row(draw.button(name, self.save_codes, name) for name in CODE_FILES),
            ]
            or slip
        )

    def view(self, draw: Draw) -> object:
        one = row(
            draw.menu(self.sheet, "Sheet", redraw),
            draw.switch(self.large),
            draw.button("Download this sheet", self.print_one, once=True),
        )
        parts = {"Set it on screen": self._on_screen(draw), "Print one sheet alone": one}
        return [
            self.files.view(draw),
            (
                tag("details", tag("summary", title), tag("div", inside, css="stack"))
                for title, inside in parts.items()
            ),
        ]
