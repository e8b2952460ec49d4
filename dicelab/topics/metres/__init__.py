"""Change squares into metres and kilometres."""

from pathlib import Path

from dicelab.games import game_of
from dicelab.games.rowing.papers import HEATS
from dicelab.games.rowing.rules import Rowing
from dicelab.questions.topic import Topic
from dicelab.topics.metres import (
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
from dicelab.topics.metres.panels import TwoBoats

TOPIC = Topic(
    "How far to go?",
    folder=Path(__file__).parent,
    blurb="Change squares into metres and kilometres.",
    ages=(9, 11),
    rules=Rowing(),
    check_rules=story.check_rules,
    charts=lambda rules: game_of(rules).charts,
    scene=scene.scene,
    prediction=story.prediction,
    panels={"course": TwoBoats},
    steps=story.steps,
    questions={"support": support.LEVEL, "core": core.LEVEL, "extension": extension.LEVEL},
    quiz=quiz.KINDS,
    exit=questions.exit_question,
    exercises=lab.exercises,
    notes=notes.notes,
    papers=[HEATS],
    place_in_mixed=2,
)
