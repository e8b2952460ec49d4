"""The games' pages, and the code labs that belong to no lesson, under their notebooks' names."""

from dicelab.games.cross_country.rules import CrossCountry
from dicelab.games.rowing.rules import Rowing
from dicelab.panels.racing.panel import RacePanel
from dicelab.questions.topic import Topic
from dicelab.topics import pooling_lessons
from dicelab.topics.labs import cross_country, first_steps, investigation, rowing

RACE = {"race": lambda room: RacePanel(room.rules, room, pooling_lessons(room.rules))}
LABS = {
    "first-steps": Topic("First steps in Python", exercises=first_steps.exercises),
    "cross-country": Topic(
        "Cross-country", rules=CrossCountry(), panels=RACE, exercises=cross_country.exercises
    ),
    "rowing": Topic("Rowing", rules=Rowing(), panels=RACE, exercises=rowing.exercises),
    "investigation": Topic("The misprinted table", exercises=investigation.exercises),
}
for name, topic in LABS.items():
    topic.name = name
