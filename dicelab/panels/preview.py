"""How a table was read, shown before it is used, with controls to read it another way."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Generic, TypeVar

from dicelab.classroom.account import Account, TableChoice, Unclear, whole
from dicelab.panels.draw import Draw
from dicelab.panels.fields import Menu
from dicelab.panels.layout import bullets, heading, note, row, table
from dicelab.pictures.markup import tag
from dicelab.words.slip import Slip
from dicelab.words.wording import counted

Found = TypeVar("Found")
UNUSED = "unused"
MOST_ROWS = 12


class Preview(Generic[Found]):
    """Part of a panel. `roles` are what a person may say that a column holds."""

    def __init__(
        self,
        read: Callable[[bytes | str, TableChoice], tuple[Found, Account]],
        roles: Mapping[str, str],
    ) -> None:
        self.read, self.roles = read, roles
        self.changed: Callable[[], None] = lambda: None  # called when `found` may have
        self.forget()

    def forget(self) -> None:
        self.source: bytes | str = ""
        self.file_name, self.problem, self.about = "", "", ""
        self.choice = TableChoice()
        self.found: Found | None = None
        self.account: Account | None = None
        self.changed()

    def take_file(self, name: str, data: bytes) -> None:
        self.forget()
        self.source, self.file_name = data, name
        self.read_again()

    def take_text(self, text: str) -> None:
        """What is in a box. It does not push out a file, nor undo choices if it is unchanged."""
        if text != self.source and not self.file_name:
            self.forget()
            self.source = text if text.strip() else ""
            self.read_again()

    def take_from(self, other: "Preview[Found]") -> None:
        """What another was given, read afresh. Choices that were made for it may not fit here."""
        self.source, self.file_name = other.source, other.file_name
        self.read_again(TableChoice())

    def read_again(self, choice: TableChoice | None = None) -> None:
        self.choice = choice or self.choice
        self.found, self.problem, self.about = None, "", ""
        try:
            if self.source:
                self.found, self.account = self.read(self.source, self.choice)
        except Unclear as unclear:
            self.problem, self.account, self.about = str(unclear), unclear.account, unclear.about
        except Slip as slip:
            self.problem = str(slip)
        if account := self.account:
            self.set_menus(account)
        self.changed()

    def set_menus(self, account: Account) -> None:
        rows = {n.number: f"Row {n.number}: {whole(n)[:40]}" for n in account.table.lines[:30]}
        now = account.header.number if account.header else 0
        self.heading_row = Menu("heading row", {0: "No row"} | rows, now)
        chosen = {n: role for role, numbers in self.choice.columns.items() for n in numbers}
        options = {UNUSED: "Not used", **self.roles}
        self.uses = {
            n: Menu(f"column {n + 1}", options, chosen.get(str(n + 1)) or account.roles.get(n))
            for n in account.columns
            if account.roles.get(n, UNUSED) in options
        }

    def settled(self) -> Found:
        """What was read, once no question is left."""
        if self.found is None:
            raise Slip(self.problem or "There is nothing to read yet. Paste or upload it first.")
        return self.found

    def choose_sheet(self, sheet: str) -> None:
        self.read_again(TableChoice(sheet=sheet))

    def choose_headings(self) -> None:
        self.read_again(replace(self.choice, columns={}, heading_row=self.heading_row.value))

    def choose_columns(self) -> None:
        """Fix each role that is on show, or was. Those never seen are still worked out."""
        account, chosen = self.account, self.choice.columns
        assert account
        columns: dict[str, list[str]] = {
            role: [] for role in (*chosen, *account.roles.values()) if role in self.roles
        }
        for column, use in self.uses.items():
            number = str(column + 1)
            was_used = column in account.roles or any(number in each for each in chosen.values())
            if use.value != UNUSED or was_used:
                columns.setdefault(use.value, []).append(number)
        columns = {role: numbers or ["none"] for role, numbers in columns.items()}
        self.read_again(replace(self.choice, columns=columns))

    def keep_row(self, number: int) -> None:
        self.read_again(replace(self.choice, keep={*self.choice.keep, number}))

    def columns(self, draw: Draw, account: Account) -> object:
        def line(column: int) -> tuple[object, ...]:
            control = (
                draw.menu(use, f"Use {use.name} as", self.choose_columns, css="bare")
                if (use := self.uses.get(column))
                else f"dicelab's own {account.roles[column]}"
            )
            cells = "; ".join(text[:24] for text in account.sample(column)[:2])
            return f"{column + 1}. {account.heading(column)[:40]}", cells, control

        rows = map(line, account.offered())
        inside = [
            draw.menu(self.heading_row, "The headings are in", self.choose_headings),
            table("Columns", ("Column", "It starts", "Use it as"), rows, css="words columns"),
        ]
        is_open = self.about == "columns" or self.choice.columns
        summary = tag("summary", "Change the columns")
        return tag(
            "details", summary, tag("div", inside, css="stack"), open="" if is_open else None
        )

    def rows_set_aside(self, draw: Draw, account: Account) -> object:
        aside = sorted(account.aside, key=lambda each: (not each.can_keep, each.row))
        rows = (
            (
                each.row,
                each.text[:60],
                each.why[0].upper() + each.why[1:],
                each.can_keep
                and draw.button(
                    "Use it", self.keep_row, each.row, aria_label=f"Use row {each.row}"
                ),
            )
            for each in sorted(aside[:MOST_ROWS])
        )
        headings, more = ("Row set aside", "It says", "Why", "Mend"), len(aside) - MOST_ROWS
        return aside and [
            table("Rows set aside", headings, rows, css="words columns"),
            more > 0 and note(f"{counted(more, 'more row')} set aside."),
        ]

    def details(self, draw: Draw, account: Account) -> object:
        sheet = None if self.about == "sheet" else account.table.sheet
        sheets = (draw.button(n, self.choose_sheet, n, on=n == sheet) for n in account.sheets)
        told = self.found is not None and bullets(account.taken()[: MOST_ROWS * 3], "told")
        return [
            len(account.sheets) > 1 and row(sheets),
            sheet is not None
            and [told, self.rows_set_aside(draw, account), self.columns(draw, account)],
        ]

    def view(self, draw: Draw, show: Callable[[Draw, Found], tuple[str, object, object]]) -> object:
        """`show` gives a title, a view and some buttons for what was read."""
        if not self.source:
            return None
        if self.found is None:
            top: object = tag("p", self.problem, css="ask", role="alert")
            buttons: object = None
        else:
            title, found, buttons = show(draw, self.found)
            top = [heading(title), found]
        is_unclear = self.about == "columns"
        controls = row(
            buttons,
            is_unclear and draw.button("Use these columns", self.choose_columns, main=True),
            self.file_name and draw.button("Take this file away", self.forget),
        )
        return tag(
            "div",
            self.file_name and note(self.file_name[:80]),
            top,
            is_unclear and note("Every column that is not set to Not used will be read."),
            self.account and self.details(draw, self.account),
            controls,
            css="stack preview" + " unclear" * (self.found is None),
            data_key="preview",
        )
