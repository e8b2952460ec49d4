"""A set's codes and links, to give to pupils who will do it on screen."""

from dicelab.classroom.saving import csv_bytes
from dicelab.printing.output import Output
from dicelab.printing.typeset import CannotPrint, made_printable, typeset, unprintable
from dicelab.sheets.codes import read_code
from dicelab.sheets.record import Homework
from dicelab.words.slip import Slip
from dicelab.work.link import homework_link

CODE_FILES = ("codes.csv", "codes.pdf")
BLANK = "_" * 16


def code_rows(homework: Homework, replies: bool) -> list[list[str]]:
    """Each sheet's name, number and code, and an empty place for its link."""
    if not homework.sheets[0].screen_codes:
        raise Slip(
            "This set is for paper only. A code cannot hold your own questions or charts, or a "
            "set from the first release."
        )
    codes = [sheet.screen_codes[replies] for sheet in homework.sheets]
    try:
        read_code(codes[0])
    except Slip:
        raise Slip(
            "This set was made with a release that had other questions, so its codes will not "
            "open here. It still prints and marks. For the screen, make a new set."
        ) from None
    return [
        [sheet.name, sheet.code, code, ""]
        for sheet, code in zip(homework.sheets, codes, strict=True)
    ]


def with_links(rows: list[list[str]], link: str) -> list[list[str]]:
    """`link` is any that pupils use for dicelab."""
    if not link.strip():
        return rows
    return [[name, sheet, code, homework_link(link, code)] for name, sheet, code, _ in rows]


def print_codes(
    homework: Homework, replies: bool, link: str = "", with_slips: bool = True
) -> Output:
    rows = with_links(code_rows(homework, replies), link)
    files = {CODE_FILES[0]: csv_bytes([["Name", "Sheet", "Code", "Link"], *rows])}
    if not with_slips:
        return Output(files, [])
    no_font = unprintable(name for name, *_ in rows)  # A line to write on, as its sheet has.
    named = [[BLANK if name in no_font else name, sheet, code] for name, sheet, code, _ in rows]
    slips = {"title": homework.title, "number": homework.number, "slips": named}
    try:
        files[CODE_FILES[1]] = typeset("codes", homework.paper, **made_printable(slips))
    except CannotPrint as why:
        return Output(files, [f"There are no slips for the codes. {why}"])
    return Output(files, [])
