"""A file says what was typed. What is right comes from today's lesson, wherever it can."""

from dataclasses import replace
from functools import lru_cache
from itertools import zip_longest

from dicelab.games import read_rules
from dicelab.questions.topic import Topic
from dicelab.sheets.codes import read_code
from dicelab.sheets.ladders import rungs_of
from dicelab.topics import TOPICS
from dicelab.topics.labs import LABS
from dicelab.words.slip import Slip
from dicelab.work.record import Asked, Guess, Work

NOT_OURS = (
    "Some questions are not ones that this dicelab asks, such as your own, "
    "so they are judged by the answers stored with them."
)
OTHER_ANSWER = "An answer stored in it is not dicelab's. dicelab's own answer is used."


@lru_cache(maxsize=64)
def _topic(lesson: str, title: str, rules: str) -> Topic | None:
    topic = (TOPICS | LABS).get(lesson)
    if not topic or topic.title != title:
        return None
    try:
        return topic.under(read_rules(rules) if rules else None)
    except Slip:
        return None


def topic_of(work: Work) -> Topic | None:
    """None for a lesson of a teacher's own."""
    return _topic(work.lesson, work.title, work.rules)


def _dealt_again(work: Work) -> tuple[Work, set[str]]:
    """A sheet's code deals its questions, unless it is from another release."""
    assert work.sheet
    (task,), said = work.tasks, set()
    try:
        today = [item.question for item in read_code(work.sheet.code).items]
    except Slip:
        today = []
    for asked, question in zip_longest(task.asked, today[: len(task.asked)]):
        asked.ticked = None
        if question and question.wording == asked.question.wording:
            said.update([OTHER_ANSWER] * (question.answer != asked.question.answer))
            asked.question = question
        else:
            said.add(NOT_OURS)
    return work, said


def asked_again(work: Work) -> tuple[Work, set[str]]:
    """The work with today's questions for the stored ones, and what the teacher should know."""
    if work.sheet:
        return (work, set()) if work.sheet.is_marked else _dealt_again(work.to_hand_in())
    topic, said, guess = topic_of(work), set(), work.guess
    prediction = topic and topic.prediction
    if guess and prediction and guess.chosen in prediction.options:
        question, options, right = prediction
        guess = Guess(question, list(options), right, guess.chosen)

    def again(asked: Asked) -> Asked:
        for _, kind, *_ in rungs_of(topic) if topic else ():
            today = kind.name == asked.kind and kind.question(asked.seed)
            if today and today.wording == asked.question.wording:
                said.update([OTHER_ANSWER] * (today.answer != asked.question.answer))
                return replace(asked, question=today, skill=kind.skill, ticked=None)
        said.add(NOT_OURS)
        return replace(asked, ticked=None)

    tasks = [replace(it, asked=list(map(again, it.asked))) for it in work.tasks]
    return replace(work, guess=guess, tasks=tasks), said
