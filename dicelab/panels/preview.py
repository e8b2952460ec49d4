"""How a table was read, shown before it is used, with controls to read it another way."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Generic, TypeVar

from dicelab.classroom.account import Account, Choice, Unclear, whole
from dicelab.panels.layout import heading, note, row, table
from dicelab.panels.panel import Panel
from dicelab.pictures.markup import tag
from dicelab.words.slip import Slip
from dicelab.words.wording import counted

Found = TypeVar("Found")
UNUSED = "unused"
MOST_ROWS, MOST_CHIPS = 12, 120


def chips(texts: Iterable[object]) -> object:
    shown = list(texts)
    more = len(shown) > MOST_CHIPS and note(f"and {len(shown) - MOST_CHIPS:,} more")
    return tag("div", (tag("span", each) for each in shown[:MOST_CHIPS]), more, css="chips")


class Preview(Generic[Found]):
    """Part of a panel. `roles` are what a person may say that a column holds."""

    def __init__(
        self,
        panel: Panel,
        read: Callable[[bytes | str, Choice], tuple[Found, Account]],
        roles: Mapping[str, str],
    ) -> None:
        self.panel, self.read, self.roles = panel, read, roles
        self.forget()

    def forget(self) -> None:
        self.source: bytes | str = ""
        self.file_name, self.problem, self.about = "", "", ""
        self.choice = Choice()
        self.found: Found | None = None
        self.account: Account | None = None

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

    def read_again(self, choice: Choice | None = None) -> None:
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
            chosen = {n: role for role, numbers in self.choice.columns.items() for n in numbers}
            self.panel.fields["heading row"] = str(account.header.number if account.header else 0)
            for column in account.columns:
                role = chosen.get(str(column + 1)) or account.roles.get(column, UNUSED)
                self.panel.fields[f"column {column + 1}"] = role

    def settled(self) -> Found:
        """What was read, once no question is left."""
        if self.found is None:
            raise Slip(self.problem or "There is nothing to read yet. Paste or upload it first.")
        return self.found

    def choose_sheet(self, sheet: str) -> None:
        self.read_again(Choice(sheet=sheet))

    def choose_headings(self) -> None:
        typed = self.panel.fields["heading row"]
        if typed.isdecimal() and len(typed) < 9:
            self.read_again(replace(self.choice, columns={}, heading_row=int(typed)))

    def choose_columns(self) -> None:
        """Fix each role that is on show, or was. Those never seen are still worked out."""
        account, fields = self.account, self.panel.fields
        assert account
        columns: dict[str, list[str]] = {
            role: []
            for role in (*self.choice.columns, *account.roles.values())
            if role in self.roles
        }
        for number in (str(column + 1) for column in account.columns):
            role = fields[f"column {number}"]
            was_used = int(number) - 1 in account.roles or any(
                number in each for each in self.choice.columns.values()
            )
            if role in self.roles or role == UNUSED and was_used:
                columns.setdefault(role, []).append(number)
        chosen = {role: numbers or ["none"] for role, numbers in columns.items()}
        self.read_again(replace(self.choice, columns=chosen))

    def keep_row(self, number: int) -> None:
        self.read_again(replace(self.choice, keep={*self.choice.keep, number}))

    def columns(self, account: Account) -> object:
        def line(column: int) -> tuple[object, ...]:
            role, name = account.roles.get(column, UNUSED), f"column {column + 1}"
            options = {UNUSED: "Not used", **self.roles}
            control = (
                self.panel.menu(f"Use {name} as", name, options, self.choose_columns, css="bare")
                if role in options
                else f"dicelab's own {role}"
            )
            cells = "; ".join(text[:24] for text in account.sample(column)[:2])
            return f"{column + 1}. {account.heading(column)[:40]}", cells, control

        lines = {
            str(n.number): f"Row {n.number}: {whole(n)[:40]}" for n in account.table.lines[:30]
        }
        rows = map(line, account.offered())
        return [
            self.panel.menu(
                "The headings are in", "heading row", {"0": "No row"} | lines, self.choose_headings
            ),
            table("Columns", ("Column", "It starts", "Use it as"), rows, css="words columns"),
        ]

    def rows_set_aside(self, account: Account) -> object:
        aside = sorted(account.aside, key=lambda each: (not each.can_keep, each.row))
        rows = (
            (
                each.row,
                each.text[:60],
                each.why[0].upper() + each.why[1:],
                each.can_keep
                and self.panel.button(
                    "Use it", self.keep_row, each.row, aria_label=f"Use row {each.row}"
                ),
            )
            for each in sorted(aside[:MOST_ROWS])
        )
        more = len(aside) - MOST_ROWS
        return aside and [
            table(
                "Rows set aside",
                ("Row set aside", "It says", "Why", "Mend"),
                rows,
                css="words columns",
            ),
            more > 0 and note(f"{counted(more, 'more row')} set aside."),
        ]

    def view(self, title: str = "", found: object = None, buttons: object = None) -> object:
        """`title`, `found` and `buttons` are for when the table has been read."""
        account, panel = self.account, self.panel
        if not self.source:
            return None
        is_read, is_open = self.found is not None, self.about == "columns" or self.choice.columns
        sheets = (
            account
            and len(account.sheets) > 1
            and row(
                panel.button(
                    name,
                    self.choose_sheet,
                    name,
                    on=self.about != "sheet" and name == account.table.sheet,
                )
                for name in account.sheets
            )
        )
        details = (
            account
            and self.about != "sheet"
            and [
                is_read
                and tag(
                    "ul", (tag("li", each) for each in account.taken()[: MOST_ROWS * 3]), css="told"
                ),
                self.rows_set_aside(account),
                tag(
                    "details",
                    tag("summary", "Change the columns"),
                    tag("div", self.columns(account), css="stack"),
                    open="" if is_open else None,
                ),
            ]
        )
        controls = row(
            is_read and buttons,
            self.about == "columns"
            and panel.button("Use these columns", self.choose_columns, css="main"),
            self.file_name and panel.button("Take this file away", self.forget),
        )
        top = (
            [heading(title), found] if is_read else tag("p", self.problem, css="ask", role="alert")
        )
        return tag(
            "div",
            self.file_name and note(self.file_name[:80]),
            top,
            self.about == "columns"
            and note("Every column that is not set to Not used will be read."),
            sheets,
            details,
            controls,
            css="stack preview" if is_read else "stack preview unclear",
            data_key="preview",
        )
