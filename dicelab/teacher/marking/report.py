"""What marking gives back: a workbook, a class report and feedback slips."""

from collections import Counter
from fractions import Fraction
from typing import Any

from dicelab.classroom.lines import lines_of
from dicelab.classroom.saving import Rows, xlsx_bytes
from dicelab.pictures.palette import PALE_GOLD, PALE_GREEN, PALE_ORANGE
from dicelab.printing.output import Output
from dicelab.printing.typeset import CannotPrint, made_printable, typeset, unprintable
from dicelab.sheets.assessments import title_for_teacher
from dicelab.sheets.ladders import EXPLAIN, rungs_of
from dicelab.sheets.record import Item
from dicelab.teacher.answer_table import set_label
from dicelab.teacher.delivery import seal
from dicelab.teacher.marking.hand_ins import FOR_THE_FOLDER, folder_file
from dicelab.teacher.marking.scripts import PAPER, Mark, Marked, Script
from dicelab.topics import TOPICS
from dicelab.words.wording import counted, listed, percent

TO_CHECK = "check"
SCORES: dict[str, object] = {"right": 1, "wrong": 0, "blank": "blank", "again": TO_CHECK}
IN_GRID = {"right": "right", "again": TO_CHECK, "blank": "not tried", "wrong": "not yet"}
ON_REPORT, MOST_HELD = 5, 8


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
        who = [script.name, script.seat]
        scores = [SCORES[mark.verdict.state] for mark in script.marks]
        marks.append([*who, *scores, script.count("right"), script.out_of])
        for number, item, given, verdict in script.marks:
            row = [*who, f"Q{number}", given, item.question.shown()]
            thought = (why.thought or why.reply) if (why := verdict.misconception) else ""
            details.append([*row, TO_CHECK if verdict.state == "again" else verdict.state, thought])
            if verdict.state == "again":
                to_check.append([*row, verdict.reply])
    marks += [[*it[:2], *[it.sort.lower()] * len(numbers), "", ""] for it in marked.unmarked]
    if marked.homework.named:  # In the order of the class list, to copy into a mark book.
        order = {sheet.code: place for place, sheet in enumerate(marked.homework.sheets)}
        marks[1:] = sorted(marks[1:], key=lambda row: order[str(row[1])])
    grid = _grid(marked)
    sheets: dict[str, Rows] = {
        "Marks": marks,
        "Skills": [["Name", *grid["skills"]], *([name, *row] for name, _, row in grid["pupils"])],
        "To check": to_check,
        "Every answer": details,
        "Pupils to look at": [("Problem", "Details"), *marked.problems],
        "Set": (about := [[set_label(marked.homework)], [marked.homework.title]]),
    }
    about.append(seal(map(lines_of, sheets.values())))
    misses = dict.fromkeys(("wrong", "not yet"), PALE_ORANGE)
    return xlsx_bytes(sheets, {TO_CHECK: PALE_GOLD, "right": PALE_GREEN} | misses)


def _count(marks: list[Mark], state: str) -> int:
    return sum(mark.verdict.state == state for mark in marks)


def skill_of(item: Item) -> str:
    """A set from the first release names only the kind."""
    topics = [topic for topic in TOPICS.values() if topic.title == item.lesson]
    today = (it.kind for topic in topics for it in rungs_of(topic) if it.kind.name == item.kind)
    return item.skill or next((kind.skill for kind in today), item.question.text)


def _by_skill(marked: Marked) -> dict[tuple[str, str], list[tuple[str, Mark]]]:
    """Each lesson and skill, with the marks for it and whose they are."""
    found: dict[tuple[str, str], list[tuple[str, Mark]]] = {}
    for script in marked.scripts:
        for mark in (each for each in script.marks if each.item.kind != EXPLAIN):
            found.setdefault((mark.item.lesson, skill_of(mark.item)), []).append(
                (script.name, mark)
            )
    return found


def _needs(marked: Marked) -> list[tuple[str, str, str]]:
    """Each skill that somebody missed, the lowest share of right answers first, and who did."""
    skills, rows = _by_skill(marked), []
    has_lessons = len({lesson for lesson, _ in skills}) > 1
    for (lesson, skill), found in skills.items():
        marks = [mark for _, mark in found if mark.verdict.state != "again"]
        who = [name for name, mark in found if mark.verdict.state in ("wrong", "blank")]
        where = listed(f"Q{n}" for n in sorted({mark.number for mark in marks}))
        right, about = _count(marks, "right"), f"{lesson}, " * has_lessons + where
        if who:
            row = f"{skill} ({about})", f"{right} of {len(marks)}", ", ".join(dict.fromkeys(who))
            rows.append((right / len(marks), row))
    lasts = [(it.name, it.marks[-1]) for it in marked.scripts if marked.homework.has_explain]
    if who := [name for name, mark in lasts if mark.verdict.state == "wrong"]:
        where = f"Explain in words (Q{marked.homework.questions})"
        rows.append((1, (where, "not scored", ", ".join(who))))
    return [row for _, row in sorted(rows, key=lambda each: each[0])]


def _held(marked: Marked) -> list[tuple[str, str, str]]:
    """Each misconception, commonest first, with where to go back to and who showed it."""
    pupils: dict[tuple[str, str], list[str]] = {}
    for script in marked.scripts:
        shown = [(m.item.lesson, why) for m in script.marks if (why := m.verdict.misconception)]
        for key in dict.fromkeys(
            (why.in_words, f"“{why.step}”, in the reveal of {lesson}" if why.step else lesson)
            for lesson, why in shown
        ):
            pupils.setdefault(key, []).append(script.name)
    return [
        (thought, step, f"{counted(len(who), 'pupil')}: {', '.join(who)}")
        for (thought, step), who in sorted(pupils.items(), key=lambda each: -len(each[1]))
    ]


def _grid(marked: Marked) -> dict[str, Any]:
    skills = list(_by_skill(marked))

    def cells(script: Script) -> list[str]:
        worst_last = sorted(script.marks, key=lambda it: list(IN_GRID).index(it.verdict.state))
        own = {(it.item.lesson, skill_of(it.item)): IN_GRID[it.verdict.state] for it in worst_last}
        return [own.get(skill, "") for skill in skills]

    pupils = [(it.name, f"{it.count('right')}/{it.out_of}", cells(it)) for it in marked.scripts]
    return {"skills": [skill for _, skill in skills], "pupils": pupils}


def _is_all_right(script: Script) -> bool:
    is_marked_down = any(mark.verdict.state == "wrong" for mark in script.marks)
    return script.count("right") == script.out_of > 0 and not is_marked_down


def summary(marked: Marked) -> dict[str, Any]:
    """The class report as plain data, for the page and the PDF."""
    right = sum(script.count("right") for script in marked.scripts)
    out_of = sum(script.out_of for script in marked.scripts)
    problems, to_read = (
        Counter(n.lower() for n, _ in marked.problems),
        _count(marked.marks(), "again"),
    )
    return {
        "figures": [
            ("Pupils marked", str(len(marked.scripts))),
            ("Right answers", percent(Fraction(right, out_of)) if out_of else "none marked"),
            ("Left for you to read", str(to_read)),
        ],
        "needs": _needs(marked),
        "held": _held(marked)[:MOST_HELD],
        "ready": [it.name for it in marked.scripts if _is_all_right(it)],
        "to-read": bool(to_read),
        "problems": listed(f"{sort}: {count}" for sort, count in problems.items()),
    }


def _feedback(mark: Mark, source: str, no_font: set[str]) -> list[str]:
    question, state = mark.item.question, mark.verdict.state
    if state == "again":
        return ["To be read", "Your teacher will look at this one."]
    if question.unit == "explain":
        if state == "right" and source == PAPER:  # It starts ticked, so it may not have been read.
            return ["Not scored", ""]
        good = f"A good answer: {question.answer}" * (state == "wrong")
        return [{"right": "Right", "wrong": "Not yet"}.get(state, "Not tried"), good]
    if state == "right":
        return ["Right", question.at_a_glance()]
    is_quoted = state == "wrong" and mark.given and mark.given not in no_font
    wrote = f"You wrote {mark.given}." if is_quoted else ""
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
            "code": script.seat,
            "score": f"{script.count('right')} of {script.out_of}",
            "lines": [_feedback(mark, script.source, no_font) for mark in script.marks],
        }
        for script in scripts
    ]
    shown = [text for text in problems if text not in no_font]
    notices = [f"{sort}: {text}" for sort, text in marked.problems] + [
        f"No font here can print {script.name}, so slip {place} has no name. Write it in."
        for place, script in enumerate(scripts, 1)
        if script.name in no_font
    ]
    files = {"marks.xlsx": _workbook(marked), FOR_THE_FOLDER: folder_file(marked)}
    about = {"title": homework.title, "number": homework.number}
    try:
        report = made_printable(summary(marked) | _grid(marked) | about)
        report["title"] = title_for_teacher(homework)
        files["report.pdf"] = typeset("report", homework.paper, examples=shown, **report)
        files["slips.pdf"] = typeset("slips", homework.paper, slips=slips, **about)
    except CannotPrint as why:
        notices.append(f"There is no report or slips. {why}")
    return Output(files, notices)
