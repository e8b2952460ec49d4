"""Each game's part of the screen, by the game's name."""

from collections.abc import Callable
from typing import Any, NamedTuple

from dicelab.games.cross_country.game import CrossCountryGame
from dicelab.games.rowing.game import RowingGame
from dicelab.panels.cross_country.race import Trail
from dicelab.panels.cross_country.variations import CrossCountryOdds
from dicelab.panels.odds_options import OddsOptions
from dicelab.panels.racing.venue import Venue
from dicelab.panels.rowing.race import River
from dicelab.panels.rowing.variations import RowingOdds


class OnScreen(NamedTuple):
    """Each is made from the rules to start with."""

    venue: Callable[[Any], Venue[Any]]
    odds: Callable[[Any], OddsOptions]


ON_SCREEN = {
    CrossCountryGame.name: OnScreen(Trail, CrossCountryOdds),
    RowingGame.name: OnScreen(River, RowingOdds),
}
