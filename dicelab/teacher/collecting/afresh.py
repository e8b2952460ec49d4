"""A file says what was typed. What is right comes from today's lesson, wherever it can."""

from dataclasses import replace
from functools import lru_cache

from dicelab.games import read_rules
from dicelab.questions.topic import Topic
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


def asked_again(work: Work) -> tuple[Work, set[str]]:
    """The work with today's questions for the stored ones, and what the teacher should know."""
    topic, said, guess = topic_of(work), set(), work.guess
    prediction = topic and topic.prediction
    if guess and prediction and guess.chosen in prediction.options:
        question, options, right = prediction
        guess = Guess(question, list(options), right, guess.chosen)

    def again(level: str, asked: Asked) -> Asked:
        for kind in topic.kinds(level) if topic else ():
            today = kind.name == asked.kind and kind.question(asked.seed)
            if today and today.text == asked.question.text:
                said.update([OTHER_ANSWER] * (today.answer != asked.question.answer))
                return replace(asked, question=today, skill=kind.skill)
        said.add(NOT_OURS)
        return asked

    tasks = [replace(it, asked=[again(it.level, each) for each in it.asked]) for it in work.tasks]
    return replace(work, guess=guess, tasks=tasks), said
