"""A race as it is watched: the course, the leaderboard, the dice, and at last the podium."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from dicelab.chance.chart import Chart
from dicelab.games import game_of
from dicelab.games.live import LiveOdds
from dicelab.panels.draw import Draw
from dicelab.panels.facts import Kept
from dicelab.panels.fields import Switch
from dicelab.panels.layout import chart_card, note, row
from dicelab.panels.panel import Action
from dicelab.panels.racing.arena import arena
from dicelab.panels.racing.casting import Cast
from dicelab.panels.racing.controls import controls, go
from dicelab.panels.racing.ending import Sending, new_record
from dicelab.panels.racing.leaderboard import leaderboard
from dicelab.panels.racing.pages import PODIUM, SERIES, STORY, Pages
from dicelab.panels.racing.podium import podium
from dicelab.panels.racing.rolls import last_rolled
from dicelab.panels.racing.scene import Scene, Shown
from dicelab.panels.racing.series import Series
from dicelab.panels.racing.story import story_chart, story_of, story_words
from dicelab.panels.racing.turns import TurnTaking
from dicelab.pictures.markup import tag
from dicelab.words.slip import Slip
from dicelab.work.record import Work

FASTER = 3
TOLD = "looking-back"


class Sight(NamedTuple):
    """What fills the top of the screen, and what is said under it."""

    main: object
    side: object = None
    told: str = ""
    assumed: str = ""
    css: str = ""


def _next_charts(turns: TurnTaking) -> Sequence[Chart]:
    if turns.pending and turns.pending.shown.chart:
        return [turns.pending.shown.chart]
    return turns.venue.charts(turns.race, turns.race.turn) if turns.race.turn else []


def _cards(charts: Sequence[Chart], rolled: Sequence[Shown]) -> Markup:
    """If one player has just rolled on one of them, that row is lit."""
    last = rolled[0] if len(rolled) == 1 else None
    cards = (
        chart_card(it, it.row(last.roll.total) if last and last.chart == it else None)
        for it in charts
    )
    is_roomy = len(charts) == 1 and len(charts[0].rows) <= 3
    return tag("div", cards, css="next-chart" + " roomy" * is_roomy)


def _desk_shape(turns: TurnTaking) -> str:
    """What the desk must make room for."""
    turn = turns.race.turn
    if not turn or turns.pending:
        return "asking" if turn else "over"
    if turn.choices and not turns.is_together and turns.venue.is_advising(turns.race):
        return "coached"
    if turns.manner.real_dice.on and not (turn.choices or turns.computer_is_next):
        return "tapping"
    return "" if turns.venue.is_rhythmic else "plain"


class Trackside:
    record: Kept[str]  # what the podium calls out

    def __init__(self, pages: Pages, work: Work, sending: Sending, series: Series) -> None:
        self.pages, self.work, self.sending, self.series = pages, work, sending, series
        self.record = ""
        self.chances, self.sound, self.faster = Switch("Chances"), Switch("Sound"), Switch("Faster")

    def switches(self, draw: Draw, turns: TurnTaking) -> object:
        return [draw.switch(self.sound), turns.venue.is_rhythmic and draw.switch(self.faster)]

    def to_podium(self, turns: TurnTaking) -> None:
        self.record = new_record(turns.race, turns.venue, self.work)
        self.pages.showing = PODIUM

    def to_story(self, turns: TurnTaking) -> None:
        story_of(turns.race.resume_text())  # One that is too long to work out is refused here.
        self.pages.showing = STORY

    def _odds(self, turns: TurnTaking) -> tuple[LiveOdds | None, str]:
        """The chances if they are wanted, and what must be said of them."""
        race = turns.race
        if not self.chances.on or race.finished:
            return None, ""
        try:
            odds = game_of(race.rules).live_odds(race)
        except Slip as why:
            return None, str(why)
        simulated = f" Teams: a simulation of {odds.trials:,} races."
        return odds, turns.venue.assumed(race) + simulated * bool(odds.trials)

    def _after(self, draw: Draw, turns: TurnTaking, again: Action) -> object:
        """Race again is never where the main button was, so one more press cannot reach it."""
        race, pages = turns.race, self.pages
        choices = row(
            draw.button("Race again", again, once=True, css="again"),
            self.sending.view(draw, race),
            turns.venue.recording(draw, race),
            self.series.races and pages.button(draw, SERIES),
        )
        if pages.showing == PODIUM:
            main = go(draw, "How it was won", self.to_story, turns, key="story")
        else:
            main = go(draw, "To the podium", self.to_podium, turns, key="podium", data_clicker=None)
        return [tag("div", choices, css="afterwards"), tag("div", row(main), css="turn")]

    def _desk(self, draw: Draw, turns: TurnTaking, scene: Scene, cast: Cast) -> object:
        race, pending = turns.race, turns.pending
        rolled = [pending.shown] if pending else scene.rolled[0 if turns.is_by_round else -1 :]
        if race.turn:
            turn = controls(draw, turns, race.turn, FASTER if self.faster.on else 1)
        else:
            turn = row(go(draw, "To the podium", self.to_podium, turns, key="podium"))
        charts = _next_charts(turns)
        return [
            last_rolled(rolled, charts, cast, len(race.moves) + bool(pending)),
            _cards(charts, rolled),
            tag("div", turn, css="stack turn"),
        ]

    def _sight(self, draw: Draw, turns: TurnTaking, scene: Scene, cast: Cast) -> Sight:
        race, venue = turns.race, turns.venue
        showing = self.pages.showing if race.finished else ""
        if showing == STORY:
            story = story_of(race.resume_text())
            words = story_words(story, venue.rarity(race, story))
            return Sight(story_chart(story, *venue.rounds(race)), words, css=TOLD)
        if turns.is_in_interlude:
            return Sight(venue.interlude_view(draw, race, cast))
        if showing == PODIUM:
            main = podium(scene, venue.podium(race), cast, self.record)
        else:
            main = arena(scene, lambda racer: venue.figure(racer, cast), cast, len(race.moves))
        odds, assumed = self._odds(turns)
        css = "of-class" * scene.is_pack
        return Sight(main, leaderboard(scene, cast, odds), scene.story, assumed, css)

    def view(
        self, draw: Draw, turns: TurnTaking, cast: Cast, page: object, again: Action, tools: object
    ) -> Markup:
        """A `page` is shown in place of the course."""
        race, is_after = turns.race, turns.race.finished and bool(self.pages.showing)
        scene = turns.venue.scene(race, turns.is_by_round, bool(turns.pending))
        sight = Sight(page) if page else self._sight(draw, turns, scene, cast)
        told = sight.told and tag("p", sight.told, css="story", role="status")
        if draw.last.text and not turns.pending:
            told = draw.reply()
        desk = self._after(draw, turns, again) if is_after else self._desk(draw, turns, scene, cast)
        cue = scene.cue if self.sound.on else None
        return tag(
            "div",
            tag("div", sight.main, css="main-view" if sight.side else "main-view alone"),
            tag("div", told, sight.assumed and note(sight.assumed), css="told-now"),
            tag("div", desk, css=f"desk {'after' if is_after else _desk_shape(turns)}"),
            tag("div", sight.side, css="side-view"),
            tag("div", tools, css="row within-reach"),
            tag("span", hidden="", data_sound=cue, data_key=len(race.moves)),
            css=f"race {sight.css}",
            data_own_main=None if sight.css == TOLD else "over" * is_after,
        )
