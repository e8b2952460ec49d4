"""List every way that a team can finish."""

from pathlib import Path

from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.topic import Topic
from dicelab.topics.teams import core, extension, lab, notes, questions, quiz, scene, story, support
from dicelab.topics.teams.panels import CollectSets

TOPIC = Topic(
    "The team race",
    folder=Path(__file__).parent,
    blurb="List every way that a team can finish.",
    ages=(10, 14),
    rules=CrossCountry(),
    scene=scene.scene,
    prediction=story.prediction,
    panels={"collect": CollectSets},
    steps=story.steps,
    questions={"support": support.LEVEL, "core": core.LEVEL, "extension": extension.LEVEL},
    quiz=quiz.KINDS,
    exit=questions.exit_question,
    exercises=lab.exercises,
    notes=notes.notes,
    place_in_mixed=3,
)
