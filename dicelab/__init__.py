"""Time, measurement, probability and statistics, taught through two dice games."""

from dicelab.chance.chart import Chart
from dicelab.chance.distribution import Distribution, dice
from dicelab.games.cross_country.duel import duel, hill_chances
from dicelab.games.cross_country.race import CrossCountryRace
from dicelab.games.cross_country.race_time import RaceTime
from dicelab.games.cross_country.rules import CrossCountry
from dicelab.games.cross_country.teams import team_scores
from dicelab.games.race import Player
from dicelab.games.rowing.race import RowingRace
from dicelab.games.rowing.rules import Rowing
from dicelab.questions.question import Question
from dicelab.questions.topic import Topic
from dicelab.words.reading import parse_chance

__all__ = [
    "Chart",
    "CrossCountry",
    "CrossCountryRace",
    "Distribution",
    "Player",
    "Question",
    "RaceTime",
    "Rowing",
    "RowingRace",
    "Topic",
    "dice",
    "duel",
    "hill_chances",
    "parse_chance",
    "team_scores",
]
