"""Design a chart, balance it and play it."""

from pathlib import Path

from dicelab.games import game_of
from dicelab.games.cross_country.rules import CrossCountry
from dicelab.games.rowing.rules import Rowing
from dicelab.questions.topic import Topic
from dicelab.topics.hill import hill_charts
from dicelab.topics.invent import (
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
from dicelab.topics.invent.panels import Design, PlayDesign

TOPIC = Topic(
    "Invent a game",
    folder=Path(__file__).parent,
    blurb="Design a chart, balance it and play it.",
    ages=(11, 14),
    rules=CrossCountry(),
    check_rules=story.check_rules,
    charts=hill_charts,
    scene=scene.scene,
    prediction=story.prediction,
    panels={"design": Design, "play": PlayDesign},
    steps=story.steps,
    questions={"support": support.LEVEL, "core": core.LEVEL, "extension": extension.LEVEL},
    quiz=quiz.KINDS,
    exit=questions.exit_question,
    exercises=lab.exercises,
    notes=notes.notes,
    papers=game_of(Rowing()).papers,  # Pupils may design for either game.
    asks_about_charts=False,
)
