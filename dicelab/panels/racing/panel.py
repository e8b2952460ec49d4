"""A race of any game: the start line, the race itself, and the races before it."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from dicelab.games import game_of
from dicelab.games.race import Race
from dicelab.games.resume import move_in_words
from dicelab.panels.draw import Draw
from dicelab.panels.facts import Kept, KeptPart
from dicelab.panels.fields import Switch
from dicelab.panels.games import ON_SCREEN
from dicelab.panels.layout import copyable, heading, more, note, row
from dicelab.panels.panel import Panel, Reply
from dicelab.panels.racing.casting import cast_of
from dicelab.panels.racing.earlier import mark_of
from dicelab.panels.racing.ending import Sending
from dicelab.panels.racing.line_up import LineUp
from dicelab.panels.racing.pages import RULES, SERIES, Pages
from dicelab.panels.racing.rolls import MOST_LINES
from dicelab.panels.racing.series import Series
from dicelab.panels.racing.setup import Setup
from dicelab.panels.racing.trackside import Trackside
from dicelab.panels.racing.turns import Manner, TurnTaking
from dicelab.panels.racing.venue import SHEET, Venue
from dicelab.panels.room import Room
from dicelab.panels.rules import rules_in_brief
from dicelab.panels.styles import static
from dicelab.pictures.markup import tag
from dicelab.pictures.racing.figures import portrait_styles
from dicelab.words.slip import Slip
from dicelab.work.wording import race_in_words

MOST_RACES = 50
MOST_IN_TURN = 6  # A bigger field would be too long waiting for its turn.
EARLIER = "Earlier races"


class RacePanel(Panel):
    """The race on show is the last of the work's races. Its results can go to these `lessons`."""

    is_setting_up: Kept[bool]
    pending: Kept[str]  # a move that waits for its sum to be worked out
    venue: KeptPart[Venue[Any]]
    setup: KeptPart[Setup]
    turns: KeptPart[TurnTaking | None]
    series: KeptPart[Series]
    pages: KeptPart[Pages]
    trackside: KeptPart[Trackside]

    def __init__(self, rules: object, room: Room, lessons: Mapping[str, str] = {}) -> None:
        self.game, self.work, self.pending = game_of(rules), room.work, ""
        self.label = f"{self.game.name.capitalize()} race"
        self.venue = ON_SCREEN[self.game.name].venue(rules)
        self.setup, self.is_setting_up = Setup(self.venue, room.surroundings), True
        self.line_up, self.series, self.pages = LineUp(self.setup), Series(), Pages()
        self.trackside = Trackside(self.pages, self.work, Sending(self.work, lessons), self.series)
        self.real_dice, self.work_it_out = Switch("Real dice"), Switch("Work it out")
        self.together = Switch("Everyone at once")
        self.turns = None
        for text in self.work.races[-1:]:
            with suppress(Slip):  # An invented game may have changed from one kind to the other.
                self.show(self.game.race.resume(text))

    @staticmethod
    def _styles() -> str:
        return static("race.css", "arena.css") + portrait_styles()

    def _before_keeping(self) -> None:
        if turns := self.turns:
            race = turns.race
            self.work.races[-1] = race.resume_text()
            self.pending = move_in_words(turns.pending.move) if turns.pending else ""
            if not self.is_setting_up:
                self.series.score(self.mark, self.venue.places(race) if race.finished else {})

    def _after_recall(self) -> None:
        if self.turns and self.pending:
            self.turns.move(0, self.pending)

    def _after_looking_around(self) -> None:
        if self.setup.surroundings.is_sent_to_race and self.setup.enter_groups():
            self.set_up(True)

    def show(self, race: Race) -> None:
        manner = Manner(self.real_dice, self.work_it_out, self.together)
        self.turns, self.mark = TurnTaking(race, self.venue, manner, self.work.steps), mark_of(race)
        is_in_turn = self.turns.field <= MOST_IN_TURN and not self.venue.is_in_groups(race)
        self.together.on = self.venue.is_rhythmic or not is_in_turn
        self.setup.follow(race)
        self.set_up(False)

    def adopt(self, race: Race) -> None:
        """A race that had not begun is not worth keeping."""
        races = self.earlier if self.turns and not self.turns.race.moves else self.work.races
        text = race.resume_text()
        self.work.races[:] = [*(it for it in races if it != text), text][-MOST_RACES:]
        self.show(race)

    @property
    def earlier(self) -> list[str]:
        return self.work.races[:-1] if self.turns else self.work.races

    def start(self) -> None:
        self.adopt(self.setup.new_race())

    def again(self) -> None:
        assert self.turns
        was_together = self.together.on
        self.adopt(self.turns.race.again())
        self.together.on = was_together

    def bring_back(self, text: str) -> Reply:
        self.adopt(self.game.race.resume(text))
        return Reply("Your race is back, just where it stopped.", "right")

    def resume(self) -> Reply:
        reply = self.bring_back(self.setup.resume.value)
        self.setup.resume.value = ""
        return reply

    def set_up(self, now: bool) -> None:
        self.is_setting_up = now
        self.pages.close()
        self.line_up.close()
        if self.turns:
            self.turns.run(False)

    def undo(self) -> None:
        assert self.turns
        self.turns.undo()
        self.pages.close()

    def _earlier_races(self, draw: Draw) -> object:
        lines = (
            row(
                tag("p", tag("b", f"{n + 1}. "), race_in_words(text), css="grow"),
                draw.button("Bring it back", self.bring_back, text, key=f"back {n}", once=True),
            )
            for n, text in reversed([*enumerate(self.earlier)])
        )
        return [heading("Earlier races, the latest first"), lines]

    def _for_teachers(self, draw: Draw) -> object:
        setup, race = self.setup, self.turns and self.turns.race
        pasted = draw.box(
            setup.resume, "Paste a resume text", enter=self.resume, longest=100_000, css="grow"
        )
        inside = [
            self.is_setting_up and draw.box(setup.seed, "Seed, to repeat a race", enter=self.start),
            race
            and [
                note(f"This race’s seed is {race.seed}."),
                copyable("Resume text", race.resume_text()),
            ],
            row(pasted, draw.button("Resume", self.resume)),
        ]
        return tag("details", tag("summary", "For teachers"), tag("div", inside, css="stack"))

    def _tools(self, draw: Draw, *rare: object) -> object:
        """Those that are there before a race and during it."""
        pages, has_series = self.pages, self.series.is_kept.on or self.series.races
        return [
            pages.button(draw, RULES),
            more(
                rare,
                not (has_series and self.is_setting_up) and pages.button(draw, SERIES),
                self.earlier and pages.button(draw, EARLIER),
                self._for_teachers(draw),
            ),
        ]

    def _start_line(self, draw: Draw, page: object) -> object:
        series = self.series
        tools = [
            self.turns and draw.button("Back to the race", self.set_up, False),
            draw.switch(series.is_kept) if self.pages.showing != SERIES else None,
            (series.is_kept.on or series.races) and self.pages.button(draw, SERIES),
            self._tools(draw),
        ]
        news = self.setup.news
        main = [page or self.line_up.picture(draw), (draw.last.text or news) and draw.reply(news)]
        return tag(
            "div",
            tag("div", main, css="main-view"),
            tag("div", self.line_up.side(draw, self.start), css="stack choosing"),
            tag("div", tools, css="row within-reach"),
            css="race at-start",
            data_own_main="",
        )

    def _race_tools(self, draw: Draw, turns: TurnTaking) -> object:
        race, number = turns.race, len(turns.race.moves)
        if turns.can_undo or not self.earlier:
            undo = draw.button("Undo", self.undo, off=not turns.can_undo)
        else:
            undo = draw.button(
                "Last race", self.bring_back, self.earlier[-1], key="last", once=True
            )
        rare = race.turn and [
            draw.switch(self.together),
            not turns.is_together
            and draw.button("Play a round", turns.play_round, number, once=True),
            self.venue.has_heats(race)
            and draw.button("Finish this heat", turns.play_on, number, False, once=True),
            draw.button("Play to the end", turns.play_on, number, True, once=True),
        ]
        sheet, is_big = self.pages.button(draw, SHEET), turns.field > MOST_LINES
        return [
            undo,
            draw.switch(self.real_dice),
            draw.switch(self.work_it_out),
            draw.switch(self.trackside.chances),
            self.venue.tools(draw, race, self.pages),
            is_big and sheet,  # It has the sums for which the desk has no room.
            draw.button("New race", self.set_up, True),
            self._tools(draw, rare, self.trackside.switches(draw, turns), not is_big and sheet),
        ]

    def view(self, draw: Draw) -> object:
        turns = None if self.is_setting_up else self.turns
        rules = turns.race.rules if turns else self.venue.rules
        pages = {
            RULES: lambda: rules_in_brief(rules),
            SERIES: lambda: self.series.view(draw),
            EARLIER: lambda: self._earlier_races(draw),
        }
        if not turns:
            return self._start_line(draw, self.pages.view(draw, pages))
        cast = cast_of([player.name for player in turns.race.entered], self.setup.picks)
        page = self.pages.view(draw, {**pages, **self.venue.pages(turns.race, cast)})
        tools = self._race_tools(draw, turns)
        return self.trackside.view(draw, turns, cast, page, self.again, tools)
