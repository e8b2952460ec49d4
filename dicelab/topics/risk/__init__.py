"""Compare two plans with a class experiment."""

from pathlib import Path

from dicelab.games.cross_country.papers import TIMES_TALLY
from dicelab.games.cross_country.rules import CrossCountry
from dicelab.panels.results import Results
from dicelab.questions.topic import Topic
from dicelab.topics.hill import race_charts
from dicelab.topics.risk import core, extension, lab, notes, questions, quiz, scene, story, support
from dicelab.topics.risk.panels import Misled, RaceOfSix, SplitClass

TOPIC = Topic(
    "Put it to the test",
    folder=Path(__file__).parent,
    blurb="Compare two plans with a class experiment.",
    ages=(11, 14),
    rules=CrossCountry(),
    check_rules=story.check_rules,
    charts=race_charts,
    scene=scene.scene,
    prediction=story.prediction,
    panels={"split": SplitClass, "results": Results, "misled": Misled, "six": RaceOfSix},
    steps=story.steps,
    questions={"support": support.LEVEL, "core": core.LEVEL, "extension": extension.LEVEL},
    quiz=quiz.KINDS,
    exit=questions.exit_question,
    exercises=lab.exercises,
    notes=notes.notes,
    papers=[TIMES_TALLY],
)
