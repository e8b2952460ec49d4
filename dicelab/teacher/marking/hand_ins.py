"""Marking hand-ins from the screen, and writing any marks as work for the class's folder."""

from dataclasses import replace
from hashlib import sha256
from time import time

from dicelab.classroom.names import spellings
from dicelab.questions.judge import judge
from dicelab.questions.question import Question
from dicelab.questions.verdict import Verdict
from dicelab.sheets.on_screen import HOMEWORK, task_for, work_title
from dicelab.sheets.record import Homework, Sheet
from dicelab.teacher.answer_table import set_label
from dicelab.teacher.collecting.collection import BLANK, sort_out
from dicelab.teacher.collecting.markings import earlier_goes, still_standing
from dicelab.teacher.collecting.pile import Arrival, Pile
from dicelab.teacher.collecting.register import Register, could_be_one
from dicelab.teacher.marking.scripts import PAPER, SCREEN, Mark, Marked, Script
from dicelab.words.wording import counted
from dicelab.work.record import ABSENT, LONGEST_EXPLANATION, Asked, Explanation, SheetFacts, Work
from dicelab.work.text import write_work

FOR_THE_FOLDER = "marked.dicelab.txt"


def _sheet_of(work: Work, homework: Homework) -> Sheet | None:
    """The sheet that has these very questions."""
    if not work.sheet or work.sheet.number != homework.number:
        return None
    asked = [each.question.wording for _, each in work.questions()]
    for sheet in homework.sheets:
        ours = [each.question.wording for each in task_for(sheet.level, sheet.items).asked]
        if sheet.code == work.sheet.letter and ours == asked:
            return sheet
    return None


def _counted_try(asked: Asked, question: Question) -> tuple[str, Verdict]:
    """The first that could be read, judged by the teacher's own copy of the question."""
    tries = [(typed, judge(question, typed)) for typed in asked.tries or [""]]
    typed, verdict = next((it for it in tries if it[1].state in ("right", "wrong")), tries[-1])
    if asked.ticked is None:
        return typed, verdict
    return typed, verdict._replace(state="right" if asked.ticked else "wrong")


def _script(name: str, seat: str, work: Work, sheet: Sheet) -> Script:
    is_marked = bool(work.sheet and work.sheet.is_marked)
    asked = [each for _, each in (work if is_marked else work.to_hand_in()).questions()]
    asked = [each if is_marked else replace(each, ticked=None) for each in asked]
    asked.append(Asked(sheet.items[-1].question, tries=[work.explained]))
    marks = [
        Mark(number, item, *_counted_try(each, item.question))
        for number, (item, each) in enumerate(zip(sheet.items, asked, strict=False), 1)
    ]
    source = work.sheet.marked_from if work.sheet and is_marked else SCREEN
    return Script(name, sheet, marks, seat, source, (work.id, work.changed))


def _by_sheet(marked: Marked, found: list[tuple[Arrival, Sheet]]) -> None:
    """A named sheet is its own pupil's, unless another on the list has put their name to it."""
    sheets, latest = marked.homework.sheets, dict[str, Script]()
    register = Register([sheet.name for sheet in sheets])
    owners = dict(zip(register.pupils, sheets, strict=True))
    for (_, work, _), sheet in sorted(found, key=lambda each: each[0].work.changed):
        name, is_marked = work.name, work.sheet and work.sheet.is_marked
        is_own = name in ("", sheet.code) or could_be_one(name, sheet.name)
        is_own |= bool(spellings(name) & spellings(sheet.name))
        owner = (
            sheet if is_own else owners.get(register.whole(name) or register.partly(name), sheet)
        )
        script = _script(owner.name, owner.code, work, sheet)
        latest[f"{work.id} {owner.code}"] = script._replace(
            doubt="" if is_own or is_marked else name
        )
    marked.scripts += latest.values()


def _by_name(marked: Marked, found: list[tuple[Arrival, Sheet]], names: list[str]) -> None:
    pile, sheets = Pile(), {id(arrival): sheet for arrival, sheet in found}
    pile.arrivals = [arrival for arrival, _ in found]
    collection = sort_out(pile, Register(names))
    for lesson in collection.lessons:
        for name, arrival in lesson.by_pupil.items():
            sheet = sheets[id(arrival)]
            marked.scripts.append(_script(name, sheet.code, arrival.work, sheet))
    doubts = (each for each in collection.remarks if each.sort not in ("Name", "Started again"))
    marked.problems += [(sort, f"{source}: {words}") for sort, source, words in doubts]


def mark_hand_ins(homework: Homework, pile: Pile, names: list[str]) -> Marked:
    """The pile may be a class's whole folder. `names` are for a set that has none."""
    marked, found, others = Marked(homework), [], 0
    for sort, source, words in pile.remarks:
        marked.problems += [(sort, f"{source}: {words}")] * (sort == "Not counted")
    for arrival in still_standing(pile.arrivals):
        facts, sheet = arrival.work.sheet, _sheet_of(arrival.work, homework)
        if sheet and arrival.work.has_answers:
            found += [(arrival, sheet)] * (not (facts and facts.is_absent))
            if words := earlier_goes(arrival.work):
                marked.problems.append(("Started again", f"{arrival.source}: {words}"))
        elif facts and facts.number == homework.number:
            why = BLANK if sheet else "Its questions are not those of this homework.json."
            marked.problems.append(("Not counted", f"{arrival.source}: {why}"))
        else:
            others += 1
    if others:
        words = f"Left out {counted(others, 'hand-in')} from a lesson or another set."
        marked.problems.append(("Other work", words))
    _by_sheet(marked, found) if homework.named else _by_name(marked, found, names)
    return marked


def _as_work(script: Script, homework: Homework, now: int) -> Work:
    sheet, (own_id, changed) = script.sheet, script.hand_in
    task = task_for(sheet.level, sheet.items)
    for asked, (_, _, given, verdict) in zip(task.asked, script.marks, strict=False):
        foreseen = {why: wrong for wrong, why in asked.question.mistakes}
        typed = given or verdict.misconception and foreseen[verdict.misconception]
        if verdict.state == "again" and judge(asked.question, given).state != "again":
            typed = "?"  # A spreadsheet has changed what was written.
        asked.tries, asked.left = [typed] if typed else [], True
        if verdict.state in ("right", "wrong") and (
            script.source == PAPER or judge(asked.question, given).state != verdict.state
        ):
            asked.ticked = verdict.state == "right"
    work = _blank_work(homework, script.name, sheet, script.source, now)
    assert work.sheet
    work.id, work.tasks, work.sheet.passed_over = own_id or work.id, [task], [*script.passed_over]
    # It comes just after the hand-in that it marks, so that one done later still counts.
    work.changed = changed + 1 if changed else now
    if homework.has_explain and (words := script.marks[-1].given):
        last = sheet.items[-1].question
        work.explanation = Explanation(last.text, last.answer, words[:LONGEST_EXPLANATION])
    return work


def _blank_work(homework: Homework, name: str, sheet: Sheet, source: str, now: int) -> Work:
    own_id = sha256(ascii((set_label(homework), sheet.code, name)).encode()).hexdigest()[:12]
    title, tasks = work_title(homework.title, homework.number), [task_for(sheet.level, sheet.items)]
    facts = SheetFacts("", homework.topic, homework.number, sheet.code)
    facts.marked_from, facts.marked_at = source, now
    return Work(HOMEWORK.name, title, "", 0, own_id, now, name, tasks=tasks, sheet=facts)


def folder_file(marked: Marked) -> bytes:
    """Every pupil's marks as a hand-in, so that collecting counts them with the lessons."""
    homework, now = marked.homework, int(1000 * time())
    works = [_as_work(script, homework, now) for script in marked.scripts]
    sheets = {sheet.code: sheet for sheet in homework.sheets}
    for name, code, *_ in (each for each in marked.unmarked if each.sort == "Absent"):
        works.append(_blank_work(homework, name, sheets.get(code, homework.sheets[0]), ABSENT, now))
    about = f"dicelab marks for set {homework.number}. Keep this in the class's folder."
    return "\n\n".join([about, *map(write_work, works), ""]).encode()
