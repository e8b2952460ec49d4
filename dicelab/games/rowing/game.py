"""Rowing as a Game. A result is the number of rolls that one crew takes."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import pairwise
from random import Random

from markupsafe import Markup

from dicelab.chance.chart import Chart
from dicelab.chance.rolls import roll_dice
from dicelab.games.game import Expected, Game, Groups, Points
from dicelab.games.live import LiveOdds, RaceStory
from dicelab.games.rowing import how_to_play, papers, trials, watching
from dicelab.games.rowing.race import RowingRace
from dicelab.games.rowing.results import likely_rolls, read_rolls
from dicelab.games.rowing.rules import (
    SHORT_RACE,
    SQUARE_METRES,
    Rowing,
    rules_data,
    rules_from_data,
)
from dicelab.pictures.lanes import lanes
from dicelab.pictures.tally import bar_chart
from dicelab.words.wording import Number, number


class RowingGame(Game[Rowing]):
    name, race = RowingRace.game, RowingRace
    variations = {
        "Standard race": Rowing(),
        "Short race": Rowing(SHORT_RACE),
        "Final sprint": Rowing(final_sprint=True),
        "Headwind blowing": Rowing(headwind=True),
    }
    variations_in_words = how_to_play.variations()
    boards = (papers.LANES_BOARD,)
    to_data, from_data = rules_data, rules_from_data

    everyone = "Crews"
    heading, measure, across = "rolls", "rolls", "Rolls to finish"
    has_limit = False

    @property
    def title(self) -> str:
        return self.rules.title

    @property
    def charts(self) -> list[Chart]:
        return self.rules.charts

    @property
    def how_to_play(self) -> Points:
        return how_to_play.basics(self.rules)

    def picture(self) -> Markup:
        squares, shares = self.rules.squares, {"Otter": 17, "Heron": 13, "Badger": 15}
        boats = [(name, squares * share // 40) for name, share in shares.items()]
        return lanes(boats, squares, SQUARE_METRES)

    def write(self, result: Number) -> str:
        return number(result, 1)

    def read(self, text: str, plan: str) -> tuple[int, str | None]:
        return read_rolls(text, self.rules), None

    def likely(self, plan: str | None = None) -> Sequence[int]:
        return likely_rolls(self.rules)

    def chances(self, plan: str | None, highest: int) -> Mapping[int, Fraction]:
        within = self.rules.finish_chances(highest)
        return {rolls: now - before for rolls, (before, now) in enumerate(pairwise(within), 1)}

    def made_up_class(self, pupils: int, random: Random) -> list[tuple[int, str | None]]:
        return [(boat.rolls, None) for boat in trials.row(self.rules, pupils, random)]

    def results_of(self, race: RowingRace) -> list[tuple[Rowing, int, str | None]]:
        """The race stops with its winner, so the seed rows the other boats on to the line."""
        random = Random(f"{race.seed} on to the line")
        results: list[tuple[Rowing, int, str | None]] = []
        for heat in (heat for heat in race.heats if heat.winner):
            for boat in heat.boats:
                rules, gone, rolls = heat.rules, boat.squares, len(boat.strokes)
                while not rules.has_crossed(gone):
                    chart = rules.chart(rules.squares - gone)
                    gone += chart.row(roll_dice(random, chart.dice).total).effect
                    rolls += 1
                if not all(player.computer for player in boat.crew):
                    results.append((rules, rolls, None))
        return results

    def live_odds(self, race: RowingRace) -> LiveOdds:
        return LiveOdds(race.win_chances(), {}, 0)

    def story_of(self, race: RowingRace) -> RaceStory:
        return watching.story_of(race)

    def tally(self, groups: Groups, axis: range, expected: Expected) -> Markup:
        counts = Counter(groups[self.everyone])
        exact = {str(rolls): float(n) for rolls, n in expected.get(self.everyone, {}).items()}
        heights = {str(rolls): counts[rolls] for rolls in axis}
        return bar_chart(heights, self.across, self.everyone, exact=exact)
