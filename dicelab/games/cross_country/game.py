"""Cross-country as a Game. A result is a time in seconds."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from random import Random

from markupsafe import Markup

from dicelab.chance.chart import Chart
from dicelab.chance.summary import mean
from dicelab.games.cross_country import how_to_play, papers, watching
from dicelab.games.cross_country.pooling import RACES_EACH, split_sizes
from dicelab.games.cross_country.race import CrossCountryRace
from dicelab.games.cross_country.race_time import MINUTE, clock
from dicelab.games.cross_country.results import plan_in, possible_times, read_seconds
from dicelab.games.cross_country.rules import CHOICES, CrossCountry, rules_data, rules_from_data
from dicelab.games.game import Expected, Game, Groups, Points
from dicelab.games.live import LiveOdds, RaceStory
from dicelab.pictures.tally import dot_plots
from dicelab.pictures.trail import trail
from dicelab.words.slip import Slip, quote
from dicelab.words.wording import Number


class CrossCountryGame(Game[CrossCountry]):
    name, race = CrossCountryRace.game, CrossCountryRace
    variations = {
        "Standard race": CrossCountry(),
        "Longer race": CrossCountry(3),
        "Wet day": CrossCountry(wet=True),
    }
    variations_in_words = how_to_play.variations()
    boards = (papers.SCORE_SHEETS, papers.COURSE)
    to_data, from_data = rules_data, rules_from_data

    plans, everyone = CHOICES, "No plan given"
    heading, measure, unit, across = "time", "seconds", " s", "Race time"
    has_limit = True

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
        runners = [("Otter", "Hill"), ("Heron", "Flat"), ("Badger", "Flat")]
        return trail(runners, "One lap, then the sprint")

    def write(self, result: Number) -> str:
        return clock(result)

    def plan_in(self, text: str) -> str | None:
        return plan_in(text)

    def read(self, text: str, plan: str) -> tuple[int, str | None]:
        if plan and not plan_in(plan):
            raise Slip(f"The plan {quote(plan)} is unclear. Write push or steady.")
        return read_seconds(text, self.rules, plan_in(plan)), plan_in(plan)

    def likely(self, plan: str | None = None) -> Sequence[int]:
        return sorted(possible_times(self.rules, plan))

    def chances(self, plan: str | None, highest: int) -> Mapping[int, Fraction]:
        return dict(self.rules.seconds(plan).items()) if plan else {}

    def made_up_class(self, pupils: int, random: Random) -> list[tuple[int, str | None]]:
        return [
            (time, plan)
            for plan, size in zip(CHOICES, split_sizes(pupils), strict=True)
            for time in self.rules.seconds(plan).sample(RACES_EACH * size, random)
        ]

    def results_of(self, race: CrossCountryRace) -> list[tuple[CrossCountry, int, str | None]]:
        results = []
        for runner in race.runners if race.finished and not race.relay else ():
            hills = {box.chart for box in runner.boxes if box.section.name == "Hill"}
            plan = next((each for each in CHOICES if hills == {self.rules.hill(each)}), None)
            if not runner.players[0].computer:
                results.append((self.rules, runner.seconds, plan))
        return results

    def live_odds(self, race: CrossCountryRace) -> LiveOdds:
        return watching.live_odds(race)

    def story_of(self, race: CrossCountryRace) -> RaceStory:
        return watching.story_of(race)

    def tally(self, groups: Groups, axis: range, expected: Expected) -> Markup:
        minutes = range(-(-axis[0] // MINUTE) * MINUTE, axis[-1] + 1, MINUTE)
        means = {name: mean(times) for name, times in groups.items() if times}
        return dot_plots(
            {
                name: {float(time): counts[time] for time in axis}
                for name, counts in zip(groups, map(Counter, groups.values()), strict=True)
            },
            minutes[:: 1 + len(minutes) // 9],
            lambda time: clock(int(time)),
            self.across,
            exact={
                name: {float(time): float(count) for time, count in each.items()}
                for name, each in expected.items()
            },
            marks={name: (float(time), f"mean {clock(time)}") for name, time in means.items()},
        )
