"""Decide when to play safe."""

from pathlib import Path

from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.topic import Topic
from dicelab.topics.hill import race_charts
from dicelab.topics.strategy import (
    core,
    extension,
    lab,
    notes,
    questions,
    quiz,
    scene,
    story,
    support,
)
from dicelab.topics.strategy.panels import GoingSecond, LastHill

TOPIC = Topic(
    "The last hill",
    folder=Path(__file__).parent,
    blurb="Decide when to play safe.",
    ages=(13, 14),
    rules=CrossCountry(),
    check_rules=story.check_rules,
    charts=race_charts,
    scene=scene.scene,
    prediction=story.prediction,
    panels={"lead": LastHill, "second": GoingSecond},
    steps=story.steps,
    questions={"support": support.LEVEL, "core": core.LEVEL, "extension": extension.LEVEL},
    quiz=quiz.KINDS,
    exit=questions.exit_question,
    exercises=lab.exercises,
    notes=notes.notes,
)
