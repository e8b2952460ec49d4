"""The files that collecting gives: marks, a report, slips and pooled results."""

from typing import Any

from dicelab.classroom.saving import csv_bytes
from dicelab.printing.output import Output
from dicelab.printing.typeset import CannotPrint, made_printable, typeset, unprintable
from dicelab.teacher.collecting.collection import Collection
from dicelab.teacher.collecting.growth import HEADINGS, growth
from dicelab.teacher.collecting.picture import (
    BANDS,
    ON_THEIR_COMPUTER,
    PROGRESS,
    SHARES,
    grouped_remarks,
    labels,
    lesson_picture,
    progress,
    standings_in,
)
from dicelab.teacher.collecting.pooling import pool
from dicelab.teacher.collecting.workbook import collected_workbook
from dicelab.words.wording import counted, listed
from dicelab.work.record import Asked, Work
from dicelab.work.skills import score

FILES = ("marks.xlsx", "report.pdf", "slips.pdf")
MOST_ON_A_SLIP = 3


def _look_again(asked: Asked) -> list[str]:
    """The question, and what to say of the first wrong try."""
    wrong = [
        (n, it) for n, it in zip(asked.tries, asked.verdicts, strict=True) if it.state == "wrong"
    ]
    typed, why = (f"You wrote {wrong[0][0]}.", wrong[0][1].misconception) if wrong else ("", None)
    typed *= asked.ticked is None  # On paper, only the sort of mistake is known.
    reply = [why.reply] if why else asked.question.working
    lines = [typed, *reply, f"Answer: {asked.question.shown()}."]
    return [asked.question.wording, "\n".join(filter(None, lines))]


def _slip(name: str, title: str, work: Work) -> dict[str, Any]:
    (right, out_of), found = score(work), standings_in(work)
    # The latest slip at each skill, with the skills that are still to come first.
    missed = {
        it.skill: it
        for _, it in work.questions()
        if it.is_marked and it.outcome != "right first time"
    }
    worst = sorted(missed.values(), key=lambda it: found[it.skill].band != "not yet")
    guess = work.guess
    return {
        "name": name,
        "title": title,
        "score": f"{right} of {out_of} right first time" if out_of else "No practice yet",
        "guess": f"You guessed: {guess.chosen}. The answer: {guess.right}." if guess else "",
        "can": [skill for skill, each in found.items() if each.band != "not yet"],
        "not": [skill for skill, each in found.items() if each.band == "not yet"],
        "again": list(map(_look_again, worst[:MOST_ON_A_SLIP])),
    }


def _slips(collection: Collection) -> tuple[list[dict[str, Any]], list[str]]:
    slips = [
        _slip(name, lesson.title, work)
        for lesson in collection.lessons
        for name, (_, work, _) in lesson.by_pupil.items()
        if work.guess or standings_in(work)
    ]
    no_font, places = unprintable(collection.pupils), dict[str, list[int]]()
    for place, slip in enumerate(slips, 1):
        if slip["name"] in no_font:
            places.setdefault(slip["name"], []).append(place)
            slip["name"] = ""
    return slips, [
        f"No font here can print {name}. The report has ? for it. Write it on slip {listed(where)}."
        for name, where in places.items()
    ]


def print_collection(collection: Collection, paper: str, hide_names: bool) -> Output:
    """Hiding names changes the report and the results. The marks and slips need theirs."""
    called = labels(collection, hide_names)
    pooled, (slips, notices) = pool(collection, called), _slips(collection)
    files = {"marks.xlsx": collected_workbook(collection)}
    remarks = grouped_remarks(collection)
    if hide_names and remarks:
        words = f"The Files sheet of marks.xlsx has {counted(len(collection.remarks), 'note')}."
        remarks = [("Hidden", "", words)]
    report = {
        "lessons": [lesson_picture(collection, each, called) for each in collection.lessons],
        "titles": [lesson.title for lesson in collection.unit],
        "progress": progress(collection, called),
        "title": listed(lesson.title for lesson in collection.lessons[:3]),
        "bands": [(band, f"{band}: {means}") for band, means in BANDS.items()],
        "shares": list(SHARES.items()),
        "unit": PROGRESS,
        "growth": growth(collection),
        "growth-headings": HEADINGS,
        "labs": ON_THEIR_COMPUTER,
        "remarks": remarks,
        "pooled": pooled.notes,
    }
    try:
        files["report.pdf"] = typeset("class", paper, **made_printable(report))
        files["slips.pdf"] = typeset("work-slips", paper, **made_printable({"slips": slips}))
    except CannotPrint as why:
        notices.append(f"There is no report or slips. {why}")
    files |= {name: csv_bytes(results.rows()) for name, results in pooled.files.items()}
    return Output(files, [*pooled.notes, *notices])
