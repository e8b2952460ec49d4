"""The story of a finished race, told by its chances."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from markupsafe import Markup

from dicelab.games import game_of, race_from
from dicelab.games.live import RaceStory
from dicelab.panels.layout import heading, note
from dicelab.panels.racing.leaderboard import chance_in_words
from dicelab.panels.racing.rolls import small_dice
from dicelab.pictures.chance_lines import NAMED, chance_lines
from dicelab.pictures.markup import tag
from dicelab.words.wording import number, percent


@lru_cache(maxsize=2)
def story_of(text: str) -> RaceStory:
    """It is slow enough to feel, and any press on the page may redraw it."""
    race = race_from(text)
    return game_of(race.rules).story_of(race)


def how_often(chance: float) -> str:
    """As "4.0% of the time, or about 1 in 25", or only the first half if it is common."""
    often = f"{percent(Fraction(chance), 1 if chance < 0.1 else 0)} of the time"
    return (
        f"{often}, or about 1 in {number(1 / Fraction(chance), 0)}" if 0 < chance < 0.3 else often
    )


def story_chart(story: RaceStory, across: str, rounds: Sequence[str]) -> Markup:
    chart = chance_lines(
        story.steps,
        story.chances,
        story.winner,
        (story.turning.step, story.turning.before, story.turning.after),
        across,
        rounds,
    )
    simulated = story.trials and note(f"A simulation of {story.trials:,} races from most points.")
    named = len(story.chances) > len(NAMED) and note(
        "Named: the winner, and the two whose chances rose highest."
    )
    return tag("div", chart, named, simulated or None, css="sheet-page charted")


def story_words(story: RaceStory, rarity: Sequence[str]) -> Markup:
    turning = story.turning
    if not turning.name:
        what: object = "The toss."
    else:
        landed = turning.go.row.name if turning.go else "The tie-break"
        what = [tag("b", turning.name), small_dice(turning.roll), f"{landed}."]
    before, after = (chance_in_words(it, story.trials) for it in (turning.before, turning.after))
    if turning.after == 1 and turning.step == len(story.steps) - 1:
        after = chance_in_words(1)
    return tag(
        "div",
        heading("★ The roll that mattered most"),
        tag("p", what, css="turning"),
        tag("p", f"It took {story.winner} from {before} to {after}."),
        heading("How rare was that?"),
        (tag("p", each) for each in rarity),
        css="sheet-page told-over",
        role="group",
        aria_label="The story in words",
        tabindex=0,
    )
