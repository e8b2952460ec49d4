"""What marking gives back: a workbook, a class report and feedback slips."""

from collections import Counter
from fractions import Fraction
from typing import Any

from dicelab.classroom.lines import lines_of
from dicelab.classroom.saving import Rows, xlsx_bytes
from dicelab.pictures.palette import PALE_GOLD, PALE_GREEN, PALE_ORANGE
from dicelab.printing.output import Output
from dicelab.printing.typeset import CannotPrint, typeset, unprintable
from dicelab.teacher.answer_table import set_label
from dicelab.teacher.marked import Mark, Marked
from dicelab.teacher.typed_in import seal
from dicelab.words.wording import counted, listed, percent

TO_CHECK = "check"
SCORES: dict[str, object] = {"right": 1, "wrong": 0, "blank": "blank", "again": TO_CHECK}
ON_REPORT = 5


def _workbook(marked: Marked) -> bytes:
    numbers = [f"Q{n + 1}" for n in range(marked.homework.questions)]
    marks: list[list[object]] = [["Name", "Sheet", *numbers, "Right", "Out of"]]
    details: list[list[object]] = [
        ["Name", "Sheet", "Question", "Wrote", "Answer", "Result", "They probably thought"]
    ]
    to_check: list[list[object]] = [
        ["Name", "Sheet", "Question", "Wrote", "Answer", "Why it is left for you"]
    ]
    for script in marked.scripts:
        who = [script.name, script.sheet.code]
        marks.append(
            [
                *who,
                *(SCORES[mark.verdict.state] for mark in script.marks),
                script.count("right"),
                script.out_of,
            ]
        )
        for number, (item, given, verdict) in zip(numbers, script.marks, strict=True):
            row = [*who, number, given, item.question.shown()]
            thought = (why.thought or why.reply) if (why := verdict.misconception) else ""
            details.append([*row, TO_CHECK if verdict.state == "again" else verdict.state, thought])
            if verdict.state == "again":
                to_check.append([*row, verdict.reply])
    marks += [[name, code, *[why] * len(numbers), "", ""] for name, code, why in marked.unmarked]
    if marked.homework.named:  # In the order of the class list, to copy into a mark book.
        order = {sheet.code: place for place, sheet in enumerate(marked.homework.sheets)}
        marks[1:] = sorted(marks[1:], key=lambda row: order[str(row[1])])
    sheets: dict[str, Rows] = {
        "Marks": marks,
        "To check": to_check,
        "Every answer": details,
        "Pupils to look at": [("Problem", "Details"), *marked.problems],
        "Set": (about := [[set_label(marked.homework)], [marked.homework.title]]),
    }
    about.append(seal(map(lines_of, sheets.values())))
    return xlsx_bytes(sheets, {TO_CHECK: PALE_GOLD, "right": PALE_GREEN, "wrong": PALE_ORANGE})


def summary(marked: Marked) -> dict[str, Any]:
    """The class report as plain data, for the page and the PDF."""
    right, out_of = (
        sum(each)
        for each in zip(*((s.count("right"), s.out_of) for s in marked.scripts), strict=True)
    )
    waiting = sum(
        mark.verdict.state == "again" for script in marked.scripts for mark in script.marks
    )
    return {
        "figures": [
            ("Pupils marked", str(len(marked.scripts))),
            ("Right answers", percent(Fraction(right, out_of)) if out_of else "none marked"),
            ("Left for you to read", str(waiting)),
        ],
        "hardest": [
            (
                listed(f"Q{n}" for n in each.numbers),
                each.item.question.text,
                f"{each.right} of {each.marked}",
            )
            for each in marked.hardest()[:ON_REPORT]
            if each.right < each.marked
        ],
        "misconceptions": [
            (
                counted(count, "pupil"),
                why.thought[:1].upper() + why.thought[1:] or f"Something that needed: {why.reply}",
                f"“{why.step}”, in the reveal of {lesson}" if why.step else lesson,
            )
            for (lesson, why), count in marked.misconceptions()[:ON_REPORT]
        ],
        "problems": listed(
            f"{sort.lower()}: {count}"
            for sort, count in Counter(sort for sort, _ in marked.problems).items()
        ),
    }


def _feedback(mark: Mark, no_font: set[str]) -> list[str]:
    question, state = mark.item.question, mark.verdict.state
    if state == "again" or question.unit == "explain":
        to_read = ["To be read", "Your teacher will look at this one."]
        return ["Not tried", ""] if state == "blank" else to_read
    if state == "right":
        return ["Right", question.shown()]
    wrote = f"You wrote {mark.given}." if state == "wrong" and mark.given not in no_font else ""
    why = [mark.verdict.misconception.reply] if mark.verdict.misconception else question.working
    lines = [wrote, *why, f"Answer: {question.shown()}."]
    return ["Not yet" if state == "wrong" else "Not tried", "\n".join(filter(None, lines))]


def print_marks(marked: Marked) -> Output:
    homework, scripts = marked.homework, marked.scripts
    problems = [text[:110] for _, text in marked.problems[:ON_REPORT]]
    wrong = (
        mark.given for script in scripts for mark in script.marks if mark.verdict.state == "wrong"
    )
    no_font = unprintable([*(script.name for script in scripts), *wrong, *problems])
    slips = [
        {
            "name": "" if script.name in no_font else script.name,
            "code": script.sheet.code,
            "score": f"{script.count('right')} of {script.out_of}",
            "lines": [_feedback(mark, no_font) for mark in script.marks],
        }
        for script in scripts
    ]
    shown = [text for text in problems if text not in no_font]
    notices = [f"{sort}: {text}" for sort, text in marked.problems] + [
        f"No font here can print {script.name}, so slip {place} has no name. Write it in."
        for place, script in enumerate(scripts, 1)
        if script.name in no_font
    ]
    files, about = (
        {"marks.xlsx": _workbook(marked)},
        {"title": homework.title, "seed": homework.seed},
    )
    try:
        report = summary(marked) | about
        files["report.pdf"] = typeset("report", homework.paper, examples=shown, **report)
        files["slips.pdf"] = typeset("slips", homework.paper, slips=slips, **about)
    except CannotPrint as why:
        notices.append(f"There is no report or slips. {why}")
    return Output(files, notices)
