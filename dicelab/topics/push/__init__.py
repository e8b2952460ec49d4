"""Find out what a gamble costs on average."""

from pathlib import Path

from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.topic import Topic
from dicelab.topics.hill import hill_charts
from dicelab.topics.push import core, extension, lab, notes, questions, quiz, scene, story, support
from dicelab.topics.push.panels import Penalty, PushCount, PushRoll

TOPIC = Topic(
    "Push or steady?",
    folder=Path(__file__).parent,
    blurb="Find out what a gamble costs on average.",
    ages=(11, 14),
    rules=CrossCountry(),
    check_rules=story.check_rules,
    charts=hill_charts,
    scene=scene.scene,
    prediction=story.prediction,
    panels={"count": PushCount, "roll": PushRoll, "penalty": Penalty},
    steps=story.steps,
    questions={"support": support.LEVEL, "core": core.LEVEL, "extension": extension.LEVEL},
    quiz=quiz.KINDS,
    exit=questions.exit_question,
    exercises=lab.exercises,
    notes=notes.notes,
    place_in_mixed=5,
)
