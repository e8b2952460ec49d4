"""Add and take away minutes and seconds."""

from pathlib import Path

from dicelab.games.cross_country.papers import RECORD_BOARD
from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.topic import Topic
from dicelab.topics.time import core, extension, lab, notes, questions, quiz, scene, story, support
from dicelab.topics.time.panels import Stopwatch

TOPIC = Topic(
    "Beat the clock",
    folder=Path(__file__).parent,
    blurb="Add and take away minutes and seconds.",
    ages=(9, 10),
    rules=CrossCountry(),
    charts=questions.charts,
    scene=scene.scene,
    prediction=story.prediction,
    panels={"stopwatch": Stopwatch},
    steps=story.steps,
    questions={"support": support.LEVEL, "core": core.LEVEL, "extension": extension.LEVEL},
    quiz=quiz.KINDS,
    exit=questions.exit_question,
    exercises=lab.exercises,
    notes=notes.notes,
    papers=[RECORD_BOARD],
    place_in_mixed=1,
)
