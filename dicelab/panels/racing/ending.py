"""After the finish: records, and passing the results on."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from dicelab.classroom.results import ClassResults, Result
from dicelab.classroom.saving import csv_bytes
from dicelab.games import game_of, race_from
from dicelab.games.race import Race
from dicelab.panels.draw import Draw
from dicelab.panels.panel import Reply
from dicelab.panels.racing.earlier import mark_of
from dicelab.panels.racing.venue import Venue
from dicelab.pictures.markup import tag
from dicelab.words.slip import Slip, quote
from dicelab.words.wording import counted, listed
from dicelab.work.record import Work

ROWED_ON = " Boats that had not finished are rowed on to the line by the computer."


def new_record(race: Race, venue: Venue[Any], work: Work) -> str:
    """What to call out, if this race has beaten the board and every earlier race here."""
    if not (best := venue.best(race)):
        return ""
    earlier, mark = venue.club_best(race), mark_of(race)
    for text in work.races[:-1]:
        with suppress(Slip):
            other = race_from(text)
            is_rival = other.finished and other.game == race.game and mark_of(other) != mark
            theirs = is_rival and venue.best(other)
            earlier += [theirs.value] if theirs and theirs.kind == best.kind else []
    if not earlier or best.value >= min(earlier):
        return ""
    return f"New record! {best.name}’s {venue.write(best.value)} beats {venue.write(min(earlier))}."


class Sending:
    """`lessons` has the title of each lesson that pools this game's results, by name."""

    def __init__(self, work: Work, lessons: Mapping[str, str]) -> None:
        self.work, self.lessons = work, lessons

    def send(self, race: Race, count: int) -> Reply:
        self.work.races_sent = [*self.work.races_sent, mark_of(race)]
        where = listed(map(quote, self.lessons.values()))
        rowed_on = ROWED_ON * (not game_of(race.rules).has_limit)
        return Reply(f"Sent {counted(count, 'result')} to {where}.{rowed_on}", "right")

    def save(self, race: Race) -> Reply:
        """A regatta's heats may differ in their wind, and a file holds one set of rules."""
        every = game_of(race.rules).results_of(race)
        rules = every[0][0]
        results = [Result(value, plan) for its, value, plan in every if its == rules]
        left = len(every) - len(results)
        words = "Upload this file in the lesson's class results."
        words += f" It leaves out {counted(left, 'result')} from another wind." * bool(left)
        data = csv_bytes(ClassResults(rules, results).rows())
        return Reply(words, "right", download=("race-results.csv", data))

    def view(self, draw: Draw, race: Race) -> object:
        if not (count := self.lessons and len(game_of(race.rules).results_of(race))):
            return None
        save = draw.button("Save the results", self.save, race, key="save", css="lab-only")
        if mark_of(race) in self.work.races_sent:
            links = (
                tag("a", f"Open {quote(title)}", href=f"{name}.ipynb", css="upload lesson-link")
                for name, title in self.lessons.items()
            )
            return [links, save]
        label = "Send to class results"
        return [draw.button(label, self.send, race, count, key="send", css="lesson-link"), save]
