"""Work out the chances with two dice."""

from pathlib import Path

from dicelab.games import game_of
from dicelab.games.rowing.rules import Rowing
from dicelab.questions.topic import Topic
from dicelab.topics.crab import core, extension, lab, notes, questions, quiz, scene, story, support
from dicelab.topics.crab.panels import AtLeastOnce, FindWays, RollTotals

TOPIC = Topic(
    "Catching a crab",
    folder=Path(__file__).parent,
    blurb="Work out the chances with two dice.",
    ages=(10, 13),
    rules=Rowing(),
    check_rules=story.check_rules,
    charts=lambda rules: game_of(rules).charts,
    scene=scene.scene,
    prediction=story.prediction,
    panels={"ways": FindWays, "roll": RollTotals, "at least once": AtLeastOnce},
    steps=story.steps,
    questions={"support": support.LEVEL, "core": core.LEVEL, "extension": extension.LEVEL},
    quiz=quiz.KINDS,
    exit=questions.exit_question,
    exercises=lab.exercises,
    notes=notes.notes,
    place_in_mixed=4,
)
