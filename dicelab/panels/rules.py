"""Short illustrated rules for each game."""

from collections.abc import Sequence

from dicelab.chance.chart import Chart
from dicelab.games import game_of
from dicelab.games.cross_country.rules import CrossCountry
from dicelab.games.game import Points
from dicelab.games.rowing.rules import Rowing
from dicelab.panels.layout import chart_card, split
from dicelab.panels.panel import Panel
from dicelab.pictures.markup import tag


def _listed(each: Points) -> object:
    return tag("ul", (tag("li", tag("b", f"{title}. "), text) for title, text in each), css="rules")


def _rules(picture: object, basics: Points, charts: Sequence[Chart], variations: Points) -> object:
    return [
        split(picture, _listed(basics)),
        tag(
            "details",
            tag("summary", "The charts"),
            tag("div", map(chart_card, charts), css="cards"),
        ),
        tag("details", tag("summary", "Variations"), _listed(variations)),
    ]


class CrossCountryRules(Panel):
    label = "Cross-country rules"
    game = game_of(CrossCountry())

    def view(self) -> object:
        game = self.game
        return _rules(game.picture(), game.how_to_play, game.charts, game.variations_in_words)


class RowingRules(CrossCountryRules):
    label = "Rowing rules"
    game = game_of(Rowing())
