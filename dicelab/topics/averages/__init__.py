"""Level out the strokes to find a mean."""

from pathlib import Path

from dicelab.games import game_of
from dicelab.games.rowing.papers import ROLLS_TALLY
from dicelab.games.rowing.rules import Rowing
from dicelab.panels.results import Results
from dicelab.questions.topic import Topic
from dicelab.topics.averages import (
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
from dicelab.topics.averages.panels import LevelOut, Rates

TOPIC = Topic(
    "The average stroke",
    folder=Path(__file__).parent,
    blurb="Level out the strokes to find a mean.",
    ages=(10, 13),
    rules=Rowing(),
    check_rules=story.check_rules,
    charts=lambda rules: game_of(rules).charts,
    scene=scene.scene,
    prediction=story.prediction,
    panels={"level": LevelOut, "results": Results, "rates": Rates},
    steps=story.steps,
    questions={"support": support.LEVEL, "core": core.LEVEL, "extension": extension.LEVEL},
    quiz=quiz.KINDS,
    exit=questions.exit_question,
    exercises=lab.exercises,
    notes=notes.notes,
    papers=[ROLLS_TALLY],
    asks_about_charts=False,
    place_in_mixed=6,
)
