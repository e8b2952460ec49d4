"""What marking gives back: a workbook, a class report and feedback slips."""

from collections import Counter
from fractions import Fraction
from typing import Any

from dicelab.classroom.lines import lines_of
from dicelab.classroom.saving import Rows, xlsx_bytes
from dicelab.pictures.palette import PALE_GOLD, PALE_GREEN, PALE_ORANGE
from dicelab.printing.output import Output
from dicelab.printing.typeset import CannotPrint, typeset, unprintable
from dicelab.questions.question import Misconception
from dicelab.teacher.answer_table import set_label
from dicelab.teacher.delivery import seal
from dicelab.teacher.marking.scripts import Mark, Marked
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
        scores = [SCORES[mark.verdict.state] for mark in script.marks]
        marks.append([*who, *scores, script.count("right"), script.out_of])
        for number, item, given, verdict in script.marks:
            row = [*who, f"Q{number}", given, item.question.shown()]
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


def _hardest(marked: Marked) -> list[tuple[str, str, str]]:
    """Each kind of question that somebody missed, the lowest share of right answers first."""
    by_kind: dict[tuple[str, str], list[Mark]] = {}
    for mark in marked.marks():
        if mark.item.kind != "explain" and mark.verdict.state != "again":
            by_kind.setdefault((mark.item.lesson, mark.item.kind), []).append(mark)
    return [
        (
            listed(f"Q{n}" for n in sorted({mark.number for mark in marks})),
            marks[0].item.question.text,
            f"{_count(marks, 'right')} of {len(marks)}",
        )
        for marks in sorted(by_kind.values(), key=lambda marks: _count(marks, "right") / len(marks))
        if _count(marks, "right") < len(marks)
    ]


def _count(marks: list[Mark], state: str) -> int:
    return sum(mark.verdict.state == state for mark in marks)


def _misconceptions(marked: Marked) -> list[tuple[str, str, str]]:
    """How many pupils showed each, commonest first, and where to go back to."""
    pupils: Counter[tuple[str, Misconception]] = Counter()
    for script in marked.scripts:
        shown = [(m.item.lesson, why) for m in script.marks if (why := m.verdict.misconception)]
        pupils.update(dict.fromkeys(shown, 1))
    return [
        (
            counted(count, "pupil"),
            why.in_words,
            f"“{why.step}”, in the reveal of {lesson}" if why.step else lesson,
        )
        for (lesson, why), count in pupils.most_common()
    ]


def summary(marked: Marked) -> dict[str, Any]:
    """The class report as plain data, for the page and the PDF."""
    right = sum(script.count("right") for script in marked.scripts)
    out_of = sum(script.out_of for script in marked.scripts)
    problems = Counter(sort.lower() for sort, _ in marked.problems)
    return {
        "figures": [
            ("Pupils marked", str(len(marked.scripts))),
            ("Right answers", percent(Fraction(right, out_of)) if out_of else "none marked"),
            ("Left for you to read", str(_count(marked.marks(), "again"))),
        ],
        "hardest": _hardest(marked)[:ON_REPORT],
        "misconceptions": _misconceptions(marked)[:ON_REPORT],
        "problems": listed(f"{sort}: {count}" for sort, count in problems.items()),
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
    wrong = (mark.given for mark in marked.marks() if mark.verdict.state == "wrong")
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
    files = {"marks.xlsx": _workbook(marked)}
    about = {"title": homework.title, "seed": homework.seed}
    try:
        report = summary(marked) | about
        files["report.pdf"] = typeset("report", homework.paper, examples=shown, **report)
        files["slips.pdf"] = typeset("slips", homework.paper, slips=slips, **about)
    except CannotPrint as why:
        notices.append(f"There is no report or slips. {why}")
    return Output(files, notices)
