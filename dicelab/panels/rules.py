"""Short illustrated rules for each game."""

from collections.abc import Sequence

from dicelab.chance.chart import Chart
from dicelab.games import how_to_play as rules
from dicelab.games.cross_country.rules import CrossCountry
from dicelab.games.rowing.rules import SQUARE_METRES, STROKE, Rowing
from dicelab.panels.layout import chart_card, split
from dicelab.panels.panel import Panel
from dicelab.pictures.lanes import lanes
from dicelab.pictures.markup import tag
from dicelab.pictures.trail import trail


def _listed(each: rules.Rules) -> object:
    return tag("ul", (tag("li", tag("b", f"{title}. "), text) for title, text in each), css="rules")


def _rules(
    picture: object, basics: rules.Rules, charts: Sequence[Chart], variations: rules.Rules
) -> object:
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

    def view(self) -> object:
        picture = trail(
            [("Otter", "Hill"), ("Heron", "Flat"), ("Badger", "Flat")], "One lap, then the sprint"
        )
        game = CrossCountry()
        return _rules(
            [picture, chart_card(game.push)],
            rules.cross_country(game),
            game.charts,
            rules.cross_country_variations(),
        )


class RowingRules(Panel):
    label = "Rowing rules"

    def view(self) -> object:
        game = Rowing()
        picture = lanes([("Otter", 17), ("Heron", 13), ("Badger", 15)], game.squares, SQUARE_METRES)
        return _rules(picture, rules.rowing(game), [STROKE], rules.rowing_variations())
