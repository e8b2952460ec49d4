"""Turn your own races into a bar chart."""

from pathlib import Path

from dicelab.games import game_of
from dicelab.games.rowing.papers import ROLLS_TALLY
from dicelab.games.rowing.rules import Rowing
from dicelab.panels.results import Results
from dicelab.questions.topic import Topic
from dicelab.topics.data import core, extension, lab, notes, questions, quiz, scene, story, support
from dicelab.topics.data.panels import BuildChart

TOPIC = Topic(
    "Our class regatta",
    folder=Path(__file__).parent,
    blurb="Turn your own races into a bar chart.",
    ages=(9, 12),
    rules=Rowing(),
    check_rules=story.check_rules,
    charts=lambda rules: game_of(rules).charts,
    scene=scene.scene,
    prediction=story.prediction,
    panels={"results": lambda room: Results(room, by_hand_first=True), "build": BuildChart},
    steps=story.steps,
    questions={"support": support.LEVEL, "core": core.LEVEL, "extension": extension.LEVEL},
    quiz=quiz.KINDS,
    exit=questions.exit_question,
    exercises=lab.exercises,
    notes=notes.notes,
    papers=[ROLLS_TALLY],
    asks_about_charts=False,
)
