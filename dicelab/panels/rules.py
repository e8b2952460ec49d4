"""A game's rules, short and illustrated."""

from markupsafe import Markup

from dicelab.chance.summary import spread
from dicelab.games import game_of
from dicelab.games.game import Points
from dicelab.games.race import LARGEST_FIELD
from dicelab.panels.draw import Draw
from dicelab.panels.layout import bullets, chart_card, note, split
from dicelab.panels.panel import Panel
from dicelab.panels.words import glossed
from dicelab.pictures.markup import tag


def _points(points: Points) -> Markup:
    return bullets(([tag("b", f"{title}. "), glossed(text)] for title, text in points), "rules")


def rules_in_brief(rules: object) -> object:
    """For a race that is on screen, so there is no need of a picture."""
    game = game_of(rules)
    return [
        _points(game.how_to_play),
        tag("div", map(chart_card, game.charts), css="cards"),
        note(f"On screen, up to {LARGEST_FIELD} can race."),
        tag("details", tag("summary", "Variations"), _points(game.variations_in_words)),
    ]


class HowToPlay(Panel):
    def __init__(self, rules: object) -> None:
        self.game = game_of(rules)
        self.label = f"{self.game.name.capitalize()} rules"

    def view(self, draw: Draw) -> object:
        game = self.game
        charts = tag("div", map(chart_card, game.charts), css="cards")
        biggest_gamble = max(game.charts, key=lambda chart: spread(chart.effects().outcomes()))
        return [
            split([game.picture(), chart_card(biggest_gamble)], _points(game.how_to_play)),
            tag("details", tag("summary", "The charts"), charts),
            tag("details", tag("summary", "Variations"), _points(game.variations_in_words)),
        ]
