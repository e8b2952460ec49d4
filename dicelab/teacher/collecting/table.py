"""All that was collected as one long table, for pandas and for the workbook."""

from collections.abc import Iterator
from typing import Any

from dicelab.games import game_of, read_rules
from dicelab.teacher.collecting.collection import Collection
from dicelab.work.record import Asked, Work
from dicelab.work.wording import chart_in_words, check_in_words, race_in_words

COLUMNS = (
    *("pupil", "lesson", "part", "level", "skill", "question", "typed", "answer"),
    *("outcome", "right", "hints", "misconception", "step", "value", "file"),
)
Cells = dict[str, Any]


def _question(level: str, asked: Asked) -> Cells:
    why = next(filter(None, (verdict.misconception for verdict in asked.verdicts)), None)
    return {
        "part": "second try" if asked.second_try else "practice" if level else "along the way",
        "level": level or None,
        "skill": asked.skill,
        "question": asked.question.wording,
        "typed": " | ".join(asked.tries) or asked.typing,
        "answer": asked.question.shown(),
        "outcome": asked.outcome,
        "right": asked.outcome == "right first time" if asked.is_marked else None,
        "hints": asked.hints,
        "misconception": why and why.in_words,
        "step": why and why.step,
    }


def _parts(work: Work) -> Iterator[Cells]:
    if guess := work.guess:
        is_right = guess.chosen == guess.right
        asked = {"question": guess.question, "typed": guess.chosen, "answer": guess.right}
        yield {"part": "guess", "right": is_right} | asked
    part = {"part": "homework"} if work.sheet else {}
    yield from (_question(*each) | part for each in work.questions())
    if (said := work.explanation) and work.explained:
        asked = {"question": said.question, "typed": work.explained, "answer": said.good_answer}
        yield {"part": "explanation", "outcome": "compared" if said.compared else None} | asked
    for name, check in work.checks.items():
        outcome = f"{check_in_words(check)} (checked on the pupil's computer)"
        yield {"part": "lab check", "question": name, "outcome": outcome, "hints": check.hints}
    yield from ({"part": "race", "outcome": race_in_words(text)} for text in work.races)
    if entered := work.results:
        game = game_of(read_rules(entered.rules))
        for value, plan, _, made_up in entered.results:
            if not made_up:
                typed = f"{game.write(value)} {plan or ''}".strip()
                yield {"part": "result", "question": game.title, "typed": typed, "value": value}
    for name, chart in work.charts.items():
        yield {"part": "chart", "question": name, "typed": chart_in_words(name, chart)}


def work_rows(collection: Collection) -> Iterator[Cells]:
    for lesson in collection.lessons:
        for pupil, (source, work, _) in lesson.by_pupil.items():
            whose = {"pupil": pupil, "lesson": lesson.label, "file": source}
            yield from (whose | part for part in _parts(work))
        for pupil in collection.missing(lesson):
            yield {"pupil": pupil, "lesson": lesson.label, "part": "missing"}


def remark_rows(collection: Collection) -> Iterator[Cells]:
    for sort, source, words in collection.remarks:
        part = "not counted" if sort == "Not counted" else "note"
        yield {"part": part, "outcome": words, "file": source}
