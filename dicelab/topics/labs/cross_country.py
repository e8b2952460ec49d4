"""The exercises that play cross-country from code."""

from dicelab.exercises.functions import Function
from dicelab.exercises.values import Blank, slip
from dicelab.games.cross_country.race import CrossCountryRace
from dicelab.games.race import Player
from dicelab.questions.parts import Exercise
from dicelab.questions.question import Question

RIVALS = [Player("Otter", "push"), Player("Heron", "steady")]


def _winner(seed: int) -> str | None:
    return CrossCountryRace(RIVALS, seed=seed).play_to_end().winner


def _wins(name: str, seeds: range) -> int:
    return list(map(_winner, seeds)).count(name)


def exercises() -> dict[str, Exercise]:
    race = CrossCountryRace(RIVALS, draw=False).play(10).play(7)
    otter, heron = race.runners
    mistakes = {
        slip("That is Otter's time before the hill. Play the push and the roll first."): otter.time,
        slip("That is Heron's time. Otter is first in the list, at `[0]`."): heron.time,
    }
    race.play("push").play(4)
    return {
        "otter_time": Blank(
            """
            mine = CrossCountryRace(["Otter", "Heron"], draw=False)
            mine.play(10)
            mine.play(7)
            mine.play("push")
            mine.play(4)
            otter_time = mine.runners[0].time
            """,
            (
                'Add two lines above the blank. The first is `mine.play("push")`.',
                "Otter is `mine.runners[0]`, and a runner has a `.time`.",
            ),
            Question("", otter.time, "time", mistakes=mistakes),
        ),
        "winner_of": Function(
            """
            def winner_of(number):
                return CrossCountryRace(rivals, seed=number).play_to_end().winner
            """,
            (
                "The season's loop does this once for each seed.",
                "Make `CrossCountryRace(rivals, seed=number)`, play to the end, and ask who won.",
            ),
            _winner,
            [(seed,) for seed in range(12)],
            {
                "Leave out `draw=False`, so that the seed draws the names too.": (
                    lambda seed: (
                        CrossCountryRace(RIVALS, seed=seed, draw=False).play_to_end().winner
                    )
                )
            },
        ),
        "heron_wins": Function(
            """
            def heron_wins(races):
                wins = 0
                for number in range(races):
                    race = CrossCountryRace(rivals, seed=number).play_to_end()
                    if race.winner == "Heron":
                        wins += 1
                return wins
            """,
            (
                "Start a count at 0, and loop over the seeds.",
                'In `for number in range(races):`, add 1 `if winner_of(number) == "Heron"`.',
            ),
            lambda races: _wins("Heron", range(races)),
            [(10,), (1,), (25,), (40,), (7,)],
            {
                "Those are Otter's wins.": lambda races: _wins("Otter", range(races)),
                "The seeds start at 0. Use `range(races)`.": lambda races: _wins(
                    "Heron", range(1, races + 1)
                ),
            },
        ),
    }
