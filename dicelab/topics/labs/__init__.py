"""The code labs that belong to no lesson, under the names of their notebooks."""

from dicelab.questions.topic import Topic
from dicelab.topics.labs import cross_country, first_steps, investigation, rowing

LABS = {
    "first-steps": Topic("First steps in Python", exercises=first_steps.exercises),
    "cross-country": Topic("Cross-country from code", exercises=cross_country.exercises),
    "rowing": Topic("Rowing from code", exercises=rowing.exercises),
    "investigation": Topic("The misprinted table", exercises=investigation.exercises),
}
