"""Marking hand-ins from the screen, and writing any marks as work for the class's folder."""

from dataclasses import replace
from hashlib import sha256
from time import time

from dicelab.questions.judge import judge
from dicelab.questions.question import Question
from dicelab.questions.verdict import Verdict
from dicelab.sheets.on_screen import HOMEWORK, task_for, work_title
from dicelab.sheets.record import Homework, Sheet
from dicelab.teacher.answer_table import set_label
from dicelab.teacher.collecting.collection import BLANK, sort_out
from dicelab.teacher.collecting.pile import Arrival, Pile
from dicelab.teacher.collecting.register import Register, could_be_one
from dicelab.teacher.marking.scripts import PAPER, SCREEN, Mark, Marked, Script
from dicelab.words.slip import quote
from dicelab.words.wording import counted
from dicelab.work.record import LONGEST_EXPLANATION, Asked, Explanation, SheetFacts, Work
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
    for (source, work, _), sheet in sorted(found, key=lambda each: each[0].work.changed):
        is_own = not work.name or work.name == sheet.code or could_be_one(work.name, sheet.name)
        other = (
            None if is_own else owners.get(register.whole(work.name) or register.partly(work.name))
        )
        owner = other or sheet
        if not is_own:
            words = f"{source} has the name {quote(work.name)} and the code for {sheet.name}."
            marked.problems.append(("Check the name", f"{words} It counts as {owner.name}’s."))
        if (before := latest.get(owner.code)) and before.hand_in[0] != work.id:
            words = f"{owner.name} did it more than once. The latest counts: {source}."
            marked.problems.append(("Repeat", words))
        latest[owner.code] = _script(owner.name, owner.code, work, sheet)
    marked.scripts += latest.values()


def _by_name(marked: Marked, found: list[tuple[Arrival, Sheet]], names: list[str]) -> None:
    pile, sheets = Pile(), {id(arrival): sheet for arrival, sheet in found}
    pile.arrivals = [arrival for arrival, _ in found]
    collection = sort_out(pile, Register(names))
    for lesson in collection.lessons:
        for name, arrival in lesson.by_pupil.items():
            sheet = sheets[id(arrival)]
            marked.scripts.append(_script(name, sheet.code, arrival.work, sheet))
    doubts = (each for each in collection.remarks if each.sort != "Name")
    marked.problems += [(sort, f"{source}: {words}") for sort, source, words in doubts]


def mark_hand_ins(homework: Homework, pile: Pile, names: list[str]) -> Marked:
    """The pile may be a class's whole folder. `names` are for a set that has none."""
    marked, found, others = Marked(homework), [], 0
    for sort, source, words in pile.remarks:
        marked.problems += [(sort, f"{source}: {words}")] * (sort == "Not counted")
    for arrival in pile.arrivals:
        facts, sheet = arrival.work.sheet, _sheet_of(arrival.work, homework)
        if sheet and arrival.work.has_answers:
            found.append((arrival, sheet))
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


def _as_work(script: Script, homework: Homework) -> Work:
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
    made_up = sha256(ascii((set_label(homework), script.seat, script.name)).encode()).hexdigest()
    work = Work(HOMEWORK.name, work_title(homework.title, homework.number), "", 0, name=script.name)
    work.id, work.tasks = own_id or made_up[:12], [task]
    # It comes just after the hand-in that it marks, so that one done later still counts.
    work.changed = changed + 1 if changed else int(1000 * time())
    work.sheet = SheetFacts(
        "", homework.topic, homework.number, sheet.code, marked_from=script.source
    )
    if homework.has_explain and (words := script.marks[-1].given):
        last = sheet.items[-1].question
        work.explanation = Explanation(last.text, last.answer, words[:LONGEST_EXPLANATION])
    return work


def folder_file(marked: Marked) -> bytes:
    """Every pupil's marks as a hand-in, so that collecting counts them with the lessons."""
    about = f"dicelab marks for set {marked.homework.number}. Keep this in the class's folder."
    works = (write_work(_as_work(script, marked.homework)) for script in marked.scripts)
    return "\n\n".join([about, *works, ""]).encode()
