"""The number of rolls that a crew took."""

import re
from functools import lru_cache

from dicelab.games.rowing.odds import fewest_rolls
from dicelab.games.rowing.rules import MOST_ROLLS, Rowing
from dicelab.words.reading import read_numbers, tidy
from dicelab.words.slip import Slip


def likely_rolls(rules: Rowing) -> range:
    middle = round(rules.mean_rolls())
    return range(max(fewest_rolls(rules.course), middle - 5), middle + 7)


@lru_cache(maxsize=4096)
def read_rolls(text: str, rules: Rowing) -> int:
    """A number of rolls in which a crew could finish."""
    numbers = read_numbers(re.sub(r" ?(rolls?|turns?|throws?|strokes?|goes)$", "", tidy(text)))
    if not numbers or numbers[0].value.denominator != 1:
        raise Slip("That is not a whole number of rolls. Write it like 21.")
    rolls, fewest = int(numbers[0].value), fewest_rolls(rules.course)
    if rolls < fewest:
        raise Slip(f"No crew can row {rules.squares} squares in fewer than {fewest} rolls.")
    if rolls > min(MOST_ROLLS, int(5 * rules.mean_rolls())):
        raise Slip(f"{rolls:,} is over five times the usual number of rolls. Is it a typing slip?")
    return rolls
