"""Time, measurement, probability and statistics, taught through two dice games."""

from dicelab.chance.chart import Chart
from dicelab.chance.distribution import Distribution, dice
from dicelab.chance.race import Player
from dicelab.chance.reading import parse_chance
from dicelab.cross_country.duel import duel, hill_chances
from dicelab.cross_country.race import CrossCountryRace
from dicelab.cross_country.race_time import RaceTime
from dicelab.cross_country.rules import CrossCountry
from dicelab.cross_country.teams import team_scores
from dicelab.rowing.race import RowingRace
from dicelab.rowing.rules import Rowing

__all__ = [
    "Chart",
    "CrossCountry",
    "CrossCountryRace",
    "Distribution",
    "Player",
    "RaceTime",
    "Rowing",
    "RowingRace",
    "dice",
    "duel",
    "hill_chances",
    "parse_chance",
    "team_scores",
]
